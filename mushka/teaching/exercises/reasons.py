"""Why a right move is right. Every sentence is chosen by asking the engine, so that it is true of the cards."""

from mushka import words
from mushka.coach.goals import (
    Advised,
    Collect,
    Goal,
    Lay,
    Legal,
    MostTrumps,
    Tricks,
    Win,
    WriteOff,
    result_for,
)
from mushka.engine.cards import Card
from mushka.engine.games import Position
from mushka.engine.moves import BUY, PASS, Move
from mushka.engine.naming import chips, say
from mushka.i18n import _, ngettext
from mushka.words import Line


def _line(text: str, rule: str | None = None, **values: object) -> Line:
    return Line("event", say(text, **values), rule)


def why_allowed(position: Position, card: Card, *alike: Card) -> Line:
    """Say why the player to move may play this card, and any others that the same rule allows."""
    verdict = position.permission(card)
    is_cited = verdict.grounds != "lead" and verdict.rule != "own-rule"
    return Line("event", words.why_allowed(verdict, *alike), verdict.rule if is_cited else None)


def why_no_card(position: Position) -> list[Line]:
    """Say why the player to move may play no card at all, and what is left to do."""
    verdicts = [position.judge(card) for card in position.hands[position.mover]]
    if special := [verdict for verdict in verdicts if verdict.rule != "next-rank"]:
        return [Line.of(special[0])]
    if BUY in position.legal_moves:
        return [_line(_("No card of yours fits, so you can only pass or buy."), "next-rank")]
    return [_line(_("No card of yours fits, so you must pass."), "next-rank"), Line.of(position.judge(BUY))]


def _why_legal(position: Position, move: Move) -> list[Line]:
    if isinstance(move, Card):
        return [why_allowed(position, move)]
    if move == PASS and position.phase == "lay":
        return why_no_card(position)[:1]
    if move in (PASS, BUY):
        return [Line.of(position.permission(move))]
    if position.phase != "buy":
        return []
    return [] if (verdict := position.judge(PASS)).is_legal else [Line.of(verdict)]


def achievement(goal: Goal, start: Position, move: Move, end: Position, seat: int) -> list[Line]:
    """Return the answer to what was asked. `move` was the answer's first, and the goal is met at `end`."""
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
            return [_line(_("Even against the best defence, {result}."), result=result_for(end, seat))]
        case Tricks(count=count):
            text = ngettext(
                "That makes sure of {n} trick, whatever the others play.",
                "That makes sure of {n} tricks, whatever the others play.",
                count,
            )
            return [_line(text, n=count)]
        case Collect() if start.play(move).chips != end.chips:  # Otherwise the payment itself is told.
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
