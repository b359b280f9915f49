"""Why a move is illegal or unwise, said to the player who made it."""

from ..cards import Card, Rank
from ..i18n import N_, _, ngettext
from ..moves import BUY
from ..naming import say
from ..verdict import Verdict

_REASONS = {
    "deal-over": N_("The deal is over, so there is nothing more to play."),
    "not-in-hand": N_("You do not hold {cards}."),
    "keep-favourite": N_("{cards} is this game's favourite card, and it may not be discarded."),
    "follow-suit": N_("{suit} were led and you hold {cards}, so you must follow."),
    "rule-4": N_("You hold {cards}, and its holder may not pass."),
    "keep-trumps": N_("{suit} are trumps, and even a low trump can take a trick. Better keep {cards}."),
    "rule-6": N_("Better keep {cards}: a spade lead can force the mushka out and make the trump ace safe."),
    "rule-7": N_("You are on lead and hold {cards}, the trump king. The advice is to lead him."),
    "rule-8": N_("You hold both the ace and the king of {suit}. Play the king, and save the ace for later."),
    "next-rank": N_("After {cards} the run needs any {rank}, so {card} does not fit."),
    "must-lay": N_("You can lay {first}, so you may not pass."),
    "opening-king": N_("No king may be laid in the opening turn, so {cards} has to wait."),
    "buy-needless": N_("You already hold {cards}, two in a row, so you may not buy."),
    "buy-limit": N_("You have already bought two cards in this deal, and that is the limit."),
    "buy-closed": N_("The next card is a {rank}, and nobody may buy for a queen or a king."),
}

_NOW = {
    "trump": N_("First the dealer must name trumps."),
    "announce": N_("First comes the choice to announce Pamphile or to keep quiet."),
    "buy": N_("This is the buying round: pass, keep your hand, or choose cards to swap."),
    "discard": N_("You have just got the queen of spades, so first discard another card."),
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
    return say(
        _(_REASONS[verdict.rule]),
        card=verdict.move if isinstance(verdict.move, Card) else None,
        cards=verdict.cards,
        first=verdict.cards[:1],
        suit=verdict.suit,
        rank=Rank(verdict.number) if verdict.number else None,
    )
