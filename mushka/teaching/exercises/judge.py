"""Choose the best move with the other hands hidden. What each move loses is measured over many deals."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, cast

from mushka.chance import Chance
from mushka.coach import Hint, seasoned, staying_thumb, thumb
from mushka.coach.figures import decimal
from mushka.coach.goals import Goal
from mushka.coach.hints import finish, weighing
from mushka.coach.thumbs import THUMBS, Thumb, count_against_rivals
from mushka.coach.trials import samples_for
from mushka.engine.arguments import expect
from mushka.engine.games import Position, TrickView
from mushka.engine.moves import KEEP, PASS, Move, read_move
from mushka.i18n import _
from mushka.words import Line, move_name

from .decide import Decide
from .exercise import Feedback, Standing

CLEAR_LOSS: Final = 3
"""In tenths of a point. A move that loses less is as right as the best. Stored marks rest on this number."""
_FIGURES_SHOWN: Final = 5


def losses_in(hint: Hint) -> dict[str, int]:
    """Return what each move loses against the best, in tenths of a point. A loss within the noise is not a clear one."""
    return {
        str(valued.move): round(valued.gap * 10 if valued.is_worse else min(valued.gap * 10, CLEAR_LOSS - 1))
        for valued in hint.moves
    }


class Sound(Goal):
    """Make a move that is not clearly worse than the best. `measure` gives the losses when they are first needed."""

    looks_ahead = False

    def __init__(self, measure: Callable[[], Mapping[str, int]]) -> None:
        self._measure = measure

    @cached_property
    def losses(self) -> dict[Move, int]:
        return {read_move(move): loss for move, loss in self._measure().items()}

    def allows(self, move: Move) -> bool:
        return self.losses.get(move, CLEAR_LOSS) < CLEAR_LOSS

    def is_met(self, start: Position, now: Position, seat: int) -> bool:
        return self.allows(now.moves[len(start.moves)])

    def wording(self) -> str:
        return _("Make the best move.")


@dataclass(frozen=True, eq=False, repr=False)
class Judge(Decide):
    """What to swap, or which card to play. The deal is not played on, because one deal proves nothing."""

    goal: Sound = field(init=False)
    losses: Mapping[str, int] = field(default_factory=dict, kw_only=True)
    """What each move loses on average, in tenths of a point. One that is left out is wrong. With none, the coach measures them."""
    reason: str = field(default="", kw_only=True)
    """Said after any legal answer, in place of the rule of thumb."""

    def __post_init__(self) -> None:
        expect("losses", self.losses, Mapping, '{"pass": 0, "keep": 7}')
        object.__setattr__(self, "goal", Sound(lambda: self.losses or self._measured()))
        super().__post_init__()

    def _measured(self) -> dict[str, int]:
        return self._weighed([move for move in self.position.legal_moves if self._is_offered(move)])

    def _weighed(self, moves: list[Move]) -> dict[str, int]:
        view = self.position.view(self.you)
        return losses_in(finish(weighing(view, moves, samples_for(view, moves), Chance("hint"))))

    def spell(self, answer: str) -> str:
        return self._name(self.replay(answer).move)

    def solution(self) -> str:
        """Return the rule of thumb's move if it is right, and otherwise the best."""
        usual = self._usual()
        return str(usual if self.goal.allows(usual) else self._ranked()[0])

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
        if not (rule and self.goal.allows(self._usual())):
            return []
        return [rule.sentence, THUMBS["lead"].sentence] if rule.id == "wait" else [rule.sentence]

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

    @property
    def _view(self) -> TrickView:
        return cast(TrickView, self.position.view(self.you))

    def _fault(self) -> str:
        is_timely = self.position.has_tricks and self.position.phase == "buy"
        return "" if is_timely else _("Nobody is choosing whether to stay in, so there is nothing to ask.")

    def _measured(self) -> dict[str, int]:
        """Weigh a pass against the swap that the rule of thumb makes."""
        view = self._view
        swap = seasoned.sense(view.game, view.trump, view.house).buy(view.hand, view.stock_size)
        losses = self._weighed([move for move in (PASS, swap) if move in view.legal_moves])
        return {"pass" if move == "pass" else "keep": loss for move, loss in losses.items()}

    def _reasons(self, move: Move) -> list[str]:
        if PASS not in self.position.legal_moves:
            return [str(self.position.judge(PASS))]
        return [f"{rule} {count_against_rivals(self._view)}" for rule in self._rule_of_thumb()]

    def _thumb(self) -> Thumb:
        return staying_thumb(self._view)

    def _usual(self) -> Move:
        return PASS if super()._usual() == PASS else KEEP

    def _name(self, move: Move) -> str:
        return move_name(move) if move == PASS else _("Stay in")

    def _question(self) -> str:
        return _("Is it better to pass, or to stay in? If you stay, you may swap cards.")
