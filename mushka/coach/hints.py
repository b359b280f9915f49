"""What each legal move is worth, from the view of the seat to move."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import sub
from typing import Final, Literal, TypeVar

from ..chance import Chance
from ..errors import MushkaError
from ..games import TrickView, View
from ..i18n import _
from ..moves import Move, read_move
from ..verdict import Verdict
from .bots import book
from .counts import check_count
from .sampling import check_to_move, possible_deals
from .trials import sample_cost, samples_for, trials
from .wording import hint_lines
from .worth import Average, worth

T = TypeVar("T")
MAX_SAMPLES: Final = 100_000
NOISE: Final = 2.5
"""A gap counts as real when it is more than this many of its standard errors."""
_WORK_A_STEP: Final = 2_000


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: Move
    value: float
    """The points that the seat can expect to write off in this deal, or the chips to gain in Lenturlu."""
    error: float
    """The standard error of `value`."""
    gap: float
    """How far it falls short of the best move."""
    gap_error: float
    """The standard error of `gap`. Both moves met the same deals, so it is mostly below `error`."""
    advice: tuple[Verdict, ...]
    """The source's advice that the move goes against."""

    @property
    def is_worse(self) -> bool:
        """Whether it falls short of the best move by more than noise."""
        return self.gap > NOISE * self.gap_error


@dataclass(frozen=True, slots=True, repr=False)
class Hint:
    view: View
    moves: tuple[MoveValue, ...]
    """Best first."""
    book: Move
    """What the book would do."""
    samples: int

    @property
    def best(self) -> MoveValue:
        return self.moves[0]

    @property
    def unit(self) -> Literal["points", "chips"]:
        return "points" if isinstance(self.view, TrickView) else "chips"

    def of(self, move: Move | str) -> MoveValue:
        """What one legal move is worth."""
        move = read_move(move)
        for valued in self.moves:
            if valued.move == move:
                return valued
        raise MushkaError(_("“{move}” is not among the legal moves.").format(move=move))

    def __str__(self) -> str:
        return "\n".join(hint_lines(self))

    __repr__ = __str__


def hint(view: View, samples: int | None = None) -> Hint:
    """Value every legal move. The same view and number of samples always give the same answer.

    Left open, the number of samples is as many as a fixed amount of work allows.
    """
    return finish(hinting(view, samples))


def hinting(view: View, samples: int | None = None) -> Iterator[float | Hint]:
    """`hint` in steps of some hundredths of a second: it yields the share done, and the hint last."""
    check_to_move(view)
    check_samples(samples)
    return weighing(view, view.legal_moves, samples or samples_for(view, view.legal_moves), Chance("hint"))


def finish(steps: Iterator[float | T]) -> T:
    """The result of work that comes in steps."""
    *_shares, result = steps
    assert not isinstance(result, float)
    return result


def check_samples(samples: int | None) -> None:
    if samples is not None:
        check_count("samples", samples, 2, MAX_SAMPLES)


def samples_a_step(view: View, moves: Sequence[Move]) -> int:
    return max(1, _WORK_A_STEP // sample_cost(view, moves))


def weighing(view: View, moves: Sequence[Move], samples: int, chance: Chance) -> Iterator[float | Hint]:
    """A hint on some of the legal moves."""
    usual = book(view)
    moves = sorted(moves, key=lambda move: move != usual)  # Among equals the book's move comes first.
    step = samples_a_step(view, moves)
    rows: list[list[int]] = []
    for ends in islice(trials(view, moves, chance), samples):
        rows.append([worth(end, view.seat, len(view.events)) for end in ends])
        if len(rows) % step == 0:
            yield len(rows) / samples
    results = dict(zip(moves, zip(*rows, strict=True), strict=True))
    moves.sort(key=lambda move: -sum(results[move]))
    referee = next(possible_deals(view, chance))  # Advice turns on the seat's own cards, so any deal will do.
    valued = []
    for move in moves:
        own, gap = Average(results[move]), Average(map(sub, results[moves[0]], results[move]))
        valued.append(MoveValue(move, own.mean, own.error, gap.mean, gap.error, referee.advice(move)))
    yield Hint(view, tuple(valued), usual, samples)
