"""Why a trick was taken, a point was scored, or chips changed hands."""

from ..cards import Cards, Suit
from ..games import TrickGame, TrickView
from ..house import House
from ..i18n import N_, _, ngettext
from ..naming import chips, points, say
from ..verdict import Event, ScoreLine, Trick
from .voice import Voice

_TAKEN = {
    "highest-card": N_("{led} were led, nobody trumped, and {card} is the highest of them."),
    "highest-trump": N_("{trump} are trumps, and {card} is the highest trump played."),
    "rule-5": N_("The trump ace lay in the trick, so the mushka, the ace of spades, overtakes it."),
    "mushka-top": N_("At this table the mushka, the ace of spades, takes every trick that it is played to."),
    "mistigri-top": N_("The king of clubs is the Mistigri, and he stands above the ace of clubs."),
    "pamphile-top": N_("The jack of clubs is Pamphile, and nothing beats him."),
    "french-order": N_("In the French order {card} stands above the ace."),
}


def why_taken(game: type[TrickGame], cards: Cards, trump: Suit, house: House) -> tuple[str, str]:
    """The id of the rule that decides a trick, and the reason in words."""
    rule, best = game.taking_rule(cards, trump, house), game.taker(cards, trump, house)
    reason = _(_TAKEN[rule])
    if sum(card.suit is best.suit for card in cards) == 1:
        if rule == "highest-card":
            reason = _("{card} was led, and nobody followed suit or trumped.")
        elif rule == "highest-trump":
            reason = _("{card} is the only trump, and any trump beats the other suits.")
    return rule, say(reason, card=best, led=cards[0].suit, trump=trump)


def explain_trick(view: TrickView, trick: Trick, voice: Voice) -> tuple[str, str]:
    """The rule, and who took a trick and why."""
    rule, reason = why_taken(view.game, trick.cards, view.trump, view.house)
    return rule, voice.tell(
        trick.winner, _("You take the trick."), _("{who} takes the trick.")
    ) + " " + reason


def explain_score(line: ScoreLine) -> str:
    """What a line of the score sheet is for. It does not name the player."""
    match line.rule:
        case "rule-1":
            reason = ngettext("{n} trick: {points} off.", "{n} tricks: {points} off.", line.tricks)
        case "rule-2" if line.cards:
            reason = _("No trick, but the mushka spares its holder the remise.")
        case "rule-2":
            reason = _("No trick: a remise of {points}.")
        case "rule-3" if line.cards:
            reason = _("The mushka took the first trick as a trump: {points} off.")
        case "rule-3":
            reason = ngettext(
                "{n} trick, doubled because spades are trumps: {points} off.",
                "{n} tricks, doubled because spades are trumps: {points} off.",
                line.tricks,
            )
        case "mistigri-bonus":
            reason = _("The king of clubs in hand and a trick taken: another {points} off.")
        case "mistigri-remise":
            reason = _("The king of clubs in hand and no trick: a remise of {points}.")
        case "vertushka-eight":
            reason = _("The queen of spades took a trick: {points} off.")
        case _:
            reason = _("The king took the queen of spades: still {points} off, and no remise.")
    return reason.format(n=line.tricks, points=points(abs(line.points)))


_FOR_ALL = {
    "all-pass": N_("Everybody has passed, so nothing is scored."),
    "board": N_("Everybody stakes 25 chips on the board."),
    "void-deal": N_("Nobody can go on, so the deal is void and the stakes go back."),
}

_FOR_ONE = {
    "lone-player": (
        N_("Only you stay in, so all five tricks are yours without play."),
        N_("Only {who} stays in, and gets all five tricks without play."),
    ),
    "rule-9": (
        N_("You have written off all your points. You win the match, and {chips} from the others."),
        N_("{who} has written off all the points, and wins the match and {chips} from the others."),
    ),
    "flush": (
        N_("You show five cards of one suit and collect {chips}. The deal ends with no score."),
        N_("{who} shows five cards of one suit and collects {chips}. The deal ends with no score."),
    ),
    "announce": (N_("You collect {chips} for it."), N_("{who} collects {chips} for it.")),
    "queen-search": (
        N_("The queen of spades was still in the stock. It is dealt out, and she is card {n}: you get her."),
        N_(
            "The queen of spades was still in the stock. It is dealt out, and she is card {n}: {who} gets her."
        ),
    ),
    "five-spades": (
        N_("You show five spades with the queen. You win the match, and {chips} from the others."),
        N_("{who} shows five spades with the queen, and wins the match and {chips} from the others."),
    ),
    "first-king": (
        N_("You lay the first king and take the board and the fee: {chips}."),
        N_("{who} lays the first king and takes the board and the fee: {chips}."),
    ),
    "first-out": (
        N_("You are out of cards and take the board and the fee: {chips}."),
        N_("{who} is out of cards and takes the board and the fee: {chips}."),
    ),
    "king-ends-run": (
        N_("The king ends the run, and you lead."),
        N_("The king ends the run, and {who} leads."),
    ),
    "board-card": (
        N_(
            "{card} is on the board. You take its chips, all stake it again, and so you gain {chips}. You lead."
        ),
        N_(
            "{card} is on the board. {who} takes its chips, all stake it again, and so {who} gains {chips} and leads."
        ),
    ),
    "dead-end": (
        N_("Nobody can go on. You laid the last card, so you lead."),
        N_("Nobody can go on. {who} laid the last card, and so leads."),
    ),
}


def explain_event(event: Event, voice: Voice) -> str:
    if event.seat is None:
        return _(_FOR_ALL[event.rule])
    of_you, of_another = _FOR_ONE[event.rule]
    gain = chips(event.chips[event.seat]) if event.chips else ""
    return voice.tell(
        event.seat, _(of_you), _(of_another), chips=gain, card=event.cards[:1], n=len(event.cards)
    )
