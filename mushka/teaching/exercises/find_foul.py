"""Find the one illegal move in a recorded deal."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mushka.engine.arguments import expect
from mushka.engine.games import Position
from mushka.engine.moves import BUY, read_move
from mushka.engine.verdict import Verdict
from mushka.i18n import _
from mushka.words import Line, Voice, told

from ..prepared import refused_move, split_moves
from ..scene import Scene
from .exercise import Exercise, Feedback, Standing, not_an_answer


def _is_impossible(verdict: Verdict) -> bool:
    """Return whether no deal could go on past this move. A buy out of turn in Lenturlu is only a foul."""
    if verdict.rule == "wrong-phase":
        return verdict.move != BUY or verdict.phase not in ("lead", "lay")
    return verdict.rule in ("not-in-hand", "deal-over")


@dataclass(frozen=True, eq=False, repr=False)
class FindFoul(Exercise):
    """Asks which of `moves`, played on from the position, was a foul. The answer is its number, from 1."""

    moves: str

    def _fault(self) -> str:
        expect("moves", self.moves, str, '"keep, keep, keep, AD, 7C"')
        self.moments  # noqa: B018 - so that an impossible move is told in the cell that has it
        return ""

    @property
    def voice(self) -> Voice:
        return Voice(None, self.position.players)

    @cached_property
    def moments(self) -> tuple[Position, ...]:
        """The position, and then the one after each move."""
        moments = [self.position]
        for number, move in enumerate(split_moves(self.moves), 1):
            if _is_impossible(verdict := moments[-1].judge(move)):
                raise refused_move(number, verdict)
            moments.append(moments[-1].play_unchecked(read_move(move)))
        return tuple(moments)

    @cached_property
    def verdicts(self) -> tuple[Verdict, ...]:
        return tuple(
            moment.judge(move) for moment, move in zip(self.moments, split_moves(self.moves), strict=False)
        )

    def scene(self, number: int = 0) -> Scene:
        hides = frozenset({"outcome"})
        return Scene.of(
            self.moments[number], self.seat, face_up=True, stock=(), voice=self.voice, hides=hides
        )

    def told(self, number: int) -> str:
        """Put the move of this number into words."""
        return told(self.moments[number], self.voice)[0].text

    def answers(self) -> Iterator[str]:
        return map(str, range(1, len(self.moments)))

    def number(self, answer: str) -> int:
        if answer not in self.answers():
            raise not_an_answer()
        return int(answer)

    def spell(self, answer: str) -> str:
        return f"{answer}. {self.told(self.number(answer))}"

    def _question(self) -> str:
        return _("One move in this deal broke a rule. Find it.")

    def _hints(self) -> list[str]:
        seat = self.moments[int(self.solution()) - 1].mover
        return [_("Watch this player: {who}.").format(who=self.voice.name(seat))]

    def _obstacle(self) -> list[Line]:
        return [Line("event", _("With these cards every move is legal, so there is no foul to find."))]

    def _mark(self, answer: str) -> Standing:
        return "wrong" if self.verdicts[self.number(answer) - 1].is_legal else "right"

    def _feedback(self, answer: str, standing: Standing) -> Feedback:
        number = self.number(answer)
        verdict, who = self.verdicts[number - 1], self.voice.name(self.moments[number - 1].mover)
        if standing == "right":
            text = _("{who} hears from the referee: “{reason}”").format(who=who, reason=verdict)
        elif verdict.standing == "unwise":
            text = _("That move goes against advice, but advice never makes a move illegal.")
        else:
            text = self.told(number) + " " + _("The rules allow that.")
        return Feedback(standing, (Line("event", text, verdict.rule),))


@dataclass(frozen=True, eq=False, repr=False)
class FindSlip(FindFoul):
    """Asks which of these legal moves goes against the source's advice."""

    def _question(self) -> str:
        return _("Every move here is legal, but one goes against the old advice. Find it.")

    def _obstacle(self) -> list[Line]:
        return []

    def _mark(self, answer: str) -> Standing:
        return "right" if self.verdicts[self.number(answer) - 1].standing == "unwise" else "wrong"

    def _feedback(self, answer: str, standing: Standing) -> Feedback:
        verdict = self.verdicts[self.number(answer) - 1]
        text = str(verdict) if standing == "right" else _("The old advice has nothing against that move.")
        return Feedback(standing, (Line("event", text, verdict.rule),))
