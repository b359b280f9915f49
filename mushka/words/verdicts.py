"""Why a move is illegal, unwise or allowed, said to the player who made it."""

from mushka.engine.cards import Card, Rank
from mushka.engine.moves import ANNOUNCE, BUY, CONCEAL
from mushka.engine.naming import say
from mushka.engine.rulebook import HOUSE_DUTIES, RULES
from mushka.engine.verdict import Verdict
from mushka.i18n import N_, _, ngettext

from .blanks import filled

_NOW = {
    "trump": N_("First the dealer must name trumps."),
    "announce": N_("First comes the choice to announce Pamphile or to keep quiet."),
    "buy": N_("This is the buying round: pass, keep your hand, or choose cards to swap."),
    "discard": N_("You have just got the vertushka, so first discard another card."),
    "play": N_("The buying is over. Now you must play a card."),
    "lead": N_("You are on lead, so you must lay a card. Nobody buys on lead."),
    "lay": N_("In Lenturlu you lay a card, buy one, or pass."),
}


def why_allowed(verdict: Verdict, *alike: Card) -> str:
    """Say why a move is allowed, together with any cards that are allowed on the same grounds."""
    move, cards, suit = verdict.move, verdict.cards, verdict.suit
    if not isinstance(move, Card):
        if verdict.rule == "rule-4":
            return say(_("You do not hold {card}, so you may pass."), card=cards[0])
        return _("The rules let you buy here.") if move == BUY else _("That is a legal move.")
    match verdict.grounds:
        case "lead" if cards:
            return say(_("You may lead any card but {cards}."), cards=cards)
        case "lead":
            return _("You lead, so any card will do.")
        case "fits":
            return say(_("The run needs the next rank, and any {rank} will do."), rank=move.rank)
        case "follows" if verdict.because:
            return say(_("Pamphile calls for {suit}."), suit=suit)
        case "follows":
            follows = ngettext(
                "{suit} were led, and {cards} follows suit.",
                "{suit} were led, and {cards} follow suit.",
                1 + len(alike),
            )
            return say(follows, suit=suit, cards=(move, *alike))
        case "void" if cards:
            return say(
                _("Apart from {card} you have no {suit}, so any card will do."), suit=suit, card=cards[0]
            )
        case "void":
            return say(_("You have no {suit}, so any card will do."), suit=suit)
        case "free" if verdict.rule == "pamphile-free":
            return _("Pamphile may be played to any trick.")
        case "free" if verdict.rule == "rule-5":
            return _("The trump ace lies in the trick, so the mushka may overtake it.")
    allowed = say(_("The rules allow {cards}."), cards=(move, *alike))
    return f"{RULES[verdict.rule].ruling} {allowed}".strip() if verdict.rule in HOUSE_DUTIES else allowed


def explain(verdict: Verdict) -> str:
    """Say why a move is illegal, unwise or fine."""
    if verdict.standing == "fine":
        return why_allowed(verdict)
    match verdict.rule:
        case "wrong-phase" if verdict.phase == "lay" and verdict.move == BUY:
            return _("You have already laid a card in this turn, and buying comes before laying.")
        case "wrong-phase" if verdict.phase == "buy" and verdict.move in (ANNOUNCE, CONCEAL):
            return _("Only a player who was dealt Pamphile has that choice, and only before the buying.")
        case "wrong-phase":
            return _(_NOW[verdict.phase])
        case "stock-short" if verdict.number:
            return ngettext(
                "The stock has only {n} card left, so you cannot buy more than that.",
                "The stock has only {n} cards left, so you cannot buy more than that.",
                verdict.number,
            ).format(n=verdict.number)
        case "stock-short":
            return _("The stock is empty, so there is nothing to buy.")
    rule = RULES[verdict.because or verdict.rule]
    card = verdict.move if isinstance(verdict.move, Card) else None
    if not (sentence := rule.says()):
        choice = filled(_("{card} may not be played now. Your choice: {cards}."), verdict.cards, card=card)
        return choice if rule.id == "own-rule" else f"{rule.ruling or rule.title + '.'} {choice}"
    is_advice_on_suit = verdict.rule == "rule-6"  # Its suit is that of the cards, and not trumps.
    return filled(
        sentence,
        verdict.cards,
        card=card,
        suit=None if is_advice_on_suit else verdict.suit,
        trump=verdict.suit,
        rank=Rank(verdict.number) if verdict.rule in ("next-rank", "buy-closed") else None,
    )
