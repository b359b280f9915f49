"""What each legal move is worth, from the view of the seat to move."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import sub
from typing import Final, TypeVar

from mushka.chance import Chance
from mushka.engine.games import Position, View
from mushka.engine.moves import Move

from .advice import Hint, MoveValue
from .advice.move_stats import MoveStats
from .by_the_book import book
from .counts import check_count
from .sampling import check_to_move, possible_deals
from .seasoned_bot import seasoned
from .trials import sample_cost, samples_for, trials
from .worth import Average, bonus, worth

T = TypeVar("T")
MAX_SAMPLES: Final = 100_000
_WORK_A_STEP: Final = 2_000
_FOR_A_REASON: Final = 80
"""How many of the possible deals are looked into for the best move's reason."""


def hint(view: View, samples: int | None = None) -> Hint:
    """Value every legal move. The same view and number of samples always give the same answer.

    Left open, the number of samples is as many as a fixed amount of work allows.
    """
    return finish(hinting(view, samples))


def hinting(view: View, samples: int | None = None) -> Iterator[float | Hint]:
    """Work out `hint` in steps of some hundredths of a second. Yield the share done, and the hint last."""
    check_to_move(view)
    check_samples(samples)
    return weighing(view, view.legal_moves, samples or samples_for(view, view.legal_moves), Chance("hint"))


def finish(steps: Iterator[float | T]) -> T:
    """Run work that comes in steps, and return its result."""
    *_shares, result = steps
    assert not isinstance(result, float)
    return result


def check_samples(samples: int | None) -> None:
    if samples is not None:
        check_count("samples", samples, 2, MAX_SAMPLES)


def samples_a_step(view: View, moves: Sequence[Move]) -> int:
    return max(1, _WORK_A_STEP // sample_cost(view, moves))


def weighing(view: View, moves: Sequence[Move], samples: int, chance: Chance) -> Iterator[float | Hint]:
    """Work out a hint on some of the legal moves."""
    usual = seasoned(view)
    moves = sorted(moves, key=lambda move: move != usual)  # Among equals, a rule of thumb decides.
    step = samples_a_step(view, moves)
    rows: list[list[int]] = []
    chips = dict.fromkeys(moves, 0)
    kept: list[dict[Move, Position]] = []  # Which move needs a reason is known only at the end.
    for ends in islice(trials(view, moves, chance), samples):
        rows.append([worth(end, view.mover, len(view.events)) for end in ends])
        for move, end in zip(moves, ends, strict=True):
            if len(end.deal_events) > len(view.events):  # Seldom so, and `bonus` costs as much as some moves.
                chips[move] += bonus(end, view.mover, len(view.events))
        if len(kept) < _FOR_A_REASON:
            kept.append(dict(zip(moves, ends, strict=True)))
        if len(rows) % step == 0:
            yield len(rows) / samples
    results = dict(zip(moves, zip(*rows, strict=True), strict=True))
    moves.sort(key=lambda move: -sum(results[move]))
    referee = next(possible_deals(view, chance))  # Advice turns on the seat's own cards, so any deal will do.
    valued = []
    for move in moves:
        own, gap = Average(results[move]), Average(map(sub, results[moves[0]], results[move]))
        figures = own.mean, own.error, gap.mean, gap.error
        valued.append(MoveValue(move, *figures, referee.advice(move), chips[move] / samples))
    stats = MoveStats.start(referee, moves[0])
    for outcomes in kept:
        stats.add(view, outcomes[stats.move])
    yield Hint(view, tuple(valued), book(view), samples, stats)
