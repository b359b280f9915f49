"""Why a move is illegal or unwise, said to the player who made it."""

from mushka.engine.cards import Card, Rank
from mushka.engine.moves import BUY
from mushka.engine.rulebook import RULES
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


def explain(verdict: Verdict) -> str:
    match verdict.rule:
        case None:
            return _("That is a legal move.")
        case "wrong-phase" if verdict.phase == "lay" and verdict.move == BUY:
            return _("You have already laid a card in this turn, and buying comes before laying.")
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
