"""The coach's line after a learner's move. It comes from the very hint that he could have asked for."""

from collections.abc import Generator
from typing import Final, NamedTuple

from mushka.coach import Hint
from mushka.coach.advice.old_advice import bearing
from mushka.coach.reviews import measuring
from mushka.engine.cards import Card
from mushka.engine.games import Position
from mushka.engine.moves import PASS, Move
from mushka.i18n import _
from mushka.words import Line, move_name

from .costs import Weighed, hint_in_steps

WORTH_A_WARNING: Final = 0.2
"""In points or chips. A smaller loss is not called unwise, however certain it is."""


class Remark(NamedTuple):
    line: Line
    is_unwise: bool = False
    weighed: Weighed = Weighed()


def remarking(before: Position, move: Move, hint: Hint | None = None) -> Generator[float, None, Remark]:
    """Work out in short steps what to say of a legal move, knowing only what that seat could see."""
    view = before.view(before.mover)
    if len(view.legal_moves) == 1:
        return Remark(_forced(before, move))
    hint = hint or (yield from hint_in_steps(before))
    valued, best = hint.of(move), hint.best.move
    rule = next((verdict.rule for verdict in bearing(view, valued.advice)), None)
    if not valued.is_worse:
        praise = (
            _("I would do the same.") if move == best else _("A sound move: I see nothing clearly better.")
        )
        aside = _("The old advice says otherwise, but with these cards I find no harm in it.")
        return Remark(Line("event", f"{praise} {aside}" if rule else praise, rule), weighed=Weighed(hint))
    decision = yield from measuring(before, move, best)
    if not decision.is_mistake or decision.gap < WORTH_A_WARNING:
        text = _("That will do, though I lean to “{move}”.").format(move=move_name(best))
        return Remark(Line("event", text), weighed=Weighed(hint, decision))
    is_swap = view.phase == "buy" and PASS not in (move, best)  # Its reason names the cards already.
    text = "" if is_swap else _("“{move}” was better.").format(move=move_name(best)) + " "
    agrees = best != PASS and not hint.best.advice
    line = Line("event", text + decision.reason, rule if agrees else None)
    return Remark(line, is_unwise=True, weighed=Weighed(hint, decision))


def _forced(position: Position, move: Move) -> Line:
    verdict = position.permission(move)
    if move == PASS:
        return Line("event", _("You had no card to lay, so passing was right."), verdict.rule)
    if isinstance(move, Card) and len(position.hands[position.mover]) == 1:
        return Line("event", _("That was your last card."))
    if verdict.grounds == "fits":
        return Line("event", _("It fits the run, so you had to lay it."), "must-lay")
    if verdict.grounds == "follows" and verdict.cards == (move,):
        return Line("event", _("That was your only card of the suit led."), verdict.rule)
    return Line("event", _("That was your only legal move."))
