"""Choose the best move with the other hands hidden. What each move loses was measured beforehand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from mushka.coach import seasoned, staying_thumb, thumb
from mushka.coach.figures import decimal
from mushka.coach.goals import Goal
from mushka.coach.thumbs import Thumb, count_against_rivals
from mushka.engine.games import Position, TrickView
from mushka.engine.moves import KEEP, PASS, Move, read_move
from mushka.i18n import _
from mushka.words import Line, move_name

from .decide import Decide
from .exercise import Feedback, Standing

CLEAR_LOSS: Final = 3
"""In tenths of a point. A move that loses less is as right as the best. Stored marks rest on this number."""
_FIGURES_SHOWN: Final = 5


class Sound(Goal):
    """Make a move that is not clearly worse than the best: `Sound({"pass": 0, "keep": 9})`.

    Each move stands with what it loses on average, in tenths of a point. One that is left out is wrong.
    """

    looks_ahead = False

    def __init__(self, losses: Mapping[Move, int] | Mapping[str, int]) -> None:
        self.losses = {read_move(move): loss for move, loss in losses.items()}

    def allows(self, move: Move) -> bool:
        return self.losses.get(move, CLEAR_LOSS) < CLEAR_LOSS

    def is_met(self, start: Position, now: Position, seat: int) -> bool:
        return self.allows(now.moves[len(start.moves)])

    def wording(self) -> str:
        return _("Make the best move.")


@dataclass(frozen=True, eq=False, repr=False)
class Judge(Decide):
    """What to swap, or which card to play. The deal is not played on, because one deal proves nothing."""

    goal: Sound
    reason: str = field(default="", kw_only=True)
    """Said after any legal answer, in place of the rule of thumb."""

    def spell(self, answer: str) -> str:
        return self._name(self.replay(answer).move)

    def solution(self) -> str:
        return str(self._ranked()[0])

    def hint_steps(self) -> list[str]:
        return [*super().hint_steps(), *self._rule_of_thumb()]

    def _name(self, move: Move) -> str:
        return move_name(move)

    def _ranked(self) -> list[Move]:
        return sorted(self.goal.losses, key=self.goal.losses.__getitem__)

    def _question(self) -> str:
        if self.position.phase == "buy" and not self._is_offered(PASS):
            return _("You stay in. Which cards is it best to swap, if any?")
        return _("Which card is it best to play?") if self.position.phase == "play" else self.goal.wording()

    def _rule_of_thumb(self) -> list[str]:
        """Return the rule of thumb for this position, unless it leads to a move that is not right here."""
        rule = self._thumb()
        return [rule.sentence] if rule and self.goal.allows(self._usual()) else []

    def _reasons(self, move: Move) -> list[str]:
        """Return what the rule of thumb says after this answer."""
        if (said := self._rule_of_thumb()) and self.goal.allows(move) and move != self._usual():
            return [_("The rule of thumb gives another move, but yours is as good."), *said]
        return said

    def _thumb(self) -> Thumb | None:
        return thumb(self.position.view(self.you))

    def _usual(self) -> Move:
        """Return the answer that the rule of thumb gives."""
        return seasoned(self.position.view(self.you))

    def _feedback(self, answer: str, standing: Standing) -> Feedback:
        if standing == "illegal":
            return super()._feedback(answer, standing)
        move = self.replay(answer).move
        said = [self.reason] if self.reason else self._reasons(move)
        if standing == "unwise":
            verdict = _("Over many deals like this one, that costs points.")
        elif self.goal.losses[move] > 0:
            verdict = _("That is about as good as the best move.")
        else:
            verdict = _("No move does better over many deals like this one.")
        best = self._ranked()[:_FIGURES_SHOWN] if standing == "right" else []  # They would give a retry away.
        shown = [other for other in self._ranked() if other in best or other == move]
        figures = tuple(
            (self._name(other), decimal(self.goal.losses[other] / 10, places=1)) for other in shown
        )
        return Feedback(standing, tuple(Line("event", text) for text in said or [verdict]), figures=figures)


@dataclass(frozen=True, eq=False, repr=False)
class StayOrPass(Judge):
    """The answer `keep` stands for staying in, with the best swap."""

    offer: tuple[str, ...] = field(default=("pass", "keep"), kw_only=True)

    @property
    def options(self) -> dict[str, str]:
        return {str(move): self._name(move) for move in (PASS, KEEP)}

    def _reasons(self, move: Move) -> list[str]:
        view = self.position.view(self.you)
        assert isinstance(view, TrickView)
        return [f"{rule} {count_against_rivals(view)}" for rule in self._rule_of_thumb()]

    def _thumb(self) -> Thumb:
        return staying_thumb(self.position.view(self.you))

    def _usual(self) -> Move:
        return PASS if super()._usual() == PASS else KEEP

    def _name(self, move: Move) -> str:
        return move_name(move) if move == PASS else _("Stay in")

    def _question(self) -> str:
        return _("Is it better to pass, or to stay in? If you stay, you may swap cards.")
