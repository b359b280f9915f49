"""Why a right move is right. Every sentence is chosen by asking the engine, so that it is true of the cards."""

from ...cards import Card
from ...coach.goals import Advised, Collect, Goal, Lay, Legal, MostTrumps, Tricks, Win, WriteOff, result_for
from ...games import Position, TrickGame
from ...i18n import _, ngettext
from ...moves import BUY, PASS, Move
from ...naming import chips, say
from ...words import Line


def _line(text: str, rule: str | None = None, **values: object) -> Line:
    return Line("event", say(text, **values), rule)


def why_allowed(position: Position, card: Card) -> Line:
    """Why the player to move may play this card."""
    if not isinstance(position, TrickGame):
        if position.phase == "lead":
            return _line(_("You are on lead, so you may lay {card}."), card=card)
        return _line(_("{card} is one rank higher, and suits do not matter."), "next-rank", card=card)
    hand = position.hands[position.to_move or 0]
    is_free = all(other in position.legal_moves for other in hand)
    if not position.trick:
        if is_free:
            return _line(_("You are on lead, so you may play any card: {card} too."), card=card)
        return _line(_("The rules allow {card}."), card=card)
    lead = position.trick[0]
    led = position.suit_led(lead, position.trump)
    is_favourite = card is position.favourite
    if is_favourite and "pamphile-free" in position.rules:
        return _line(_("Pamphile may be played to any trick."), "pamphile-free")
    if led is not lead.suit and card.suit is led:
        return _line(
            _("{lead} calls for {suit}, and {card} is one."), "follow-suit", lead=lead, suit=led, card=card
        )
    if card.suit is led:
        return _line(_("{suit} were led, and {card} follows suit."), "follow-suit", suit=led, card=card)
    if is_free and not any(other.suit is led and other is not position.favourite for other in hand):
        text = _("You have no {suit} that you must follow with, so any card will do: {card} too.")
        return _line(text, "follow-suit", suit=led, card=card)
    if (
        is_favourite
        and position.taking_rule((*position.trick, card), position.trump, position.house) in _OVERTAKING
    ):
        return _line(_("The trump ace lies in the trick, so the mushka may overtake it."), "rule-5")
    return _line(_("The rules allow {card}."), card=card)


_OVERTAKING = ("rule-5", "mushka-top")


def why_no_card(position: Position) -> list[Line]:
    """Why the player to move may play no card at all, and what is left to do."""
    verdicts = [position.judge(card) for card in position.hands[position.to_move or 0]]
    if special := [verdict for verdict in verdicts if verdict.rule != "next-rank"]:
        return [Line.of(special[0])]
    if BUY in position.legal_moves:
        return [_line(_("No card of yours fits, so you can only pass or buy."), "next-rank")]
    return [_line(_("No card of yours fits, so you must pass."), "next-rank"), Line.of(position.judge(BUY))]


def _why_legal(position: Position, move: Move) -> list[Line]:
    if isinstance(move, Card):
        return [why_allowed(position, move)]
    if not isinstance(position, TrickGame):
        return (
            why_no_card(position)[:1]
            if move == PASS
            else [_line(_("The rules let you buy here."), "lenturlu-buy")]
        )
    if position.phase != "buy":
        return []
    if move == PASS:
        return [_line(_("You do not hold {card}, so you may pass."), "rule-4", card=position.favourite)]
    return [] if (verdict := position.judge(PASS)).is_legal else [Line.of(verdict)]


def achievement(goal: Goal, start: Position, move: Move, end: Position, seat: int) -> list[Line]:
    """The answer to what was asked. `move` was the answer's first, and the goal is met at `end`."""
    match goal:
        case Legal():
            return _why_legal(start, move)
        case Advised():
            return [_line(_("That follows the old advice."))]
        case WriteOff(count=0):
            passed = start.phase == "buy" and move == PASS
            return [
                _line(
                    _("You pass, and so escape the remise.") if passed else _("You escape the remise."),
                    "rule-2",
                )
            ]
        case WriteOff():
            return [_line(_("Against the best defence, {result}."), result=result_for(end, seat))]
        case Tricks(count=count):
            text = ngettext(
                "That makes sure of {n} trick, whatever the others play.",
                "That makes sure of {n} tricks, whatever the others play.",
                count,
            )
            return [_line(text, n=count)]
        case Collect():
            return [_line(_("That brings you {chips}."), chips=chips(end.chips[seat] - start.chips[seat]))]
        case Lay(count=count):
            text = ngettext(
                "That lets you lay {n} card before anybody else moves.",
                "That lets you lay {n} cards before anybody else moves.",
                count,
            )
            return [_line(text, n=count)]
        case MostTrumps():
            return [_line(_("No other suit would give you more trumps."))]
        case Win():
            return [_line(_("That wins, whatever the others play."))]
    return []
