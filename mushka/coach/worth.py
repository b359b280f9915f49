"""What the end of a deal is worth to a seat, and averages with their errors."""

from collections.abc import Iterable, Sequence
from math import sqrt
from operator import add

from mushka.engine.games import Position, TrickGame
from mushka.engine.games.scoring import sum_chips


def worths(end: Position, since: int = 0) -> Sequence[int]:
    """Return the points that each seat writes off, less its remise; in Lenturlu, the chips that it gains.

    Five spades count as all the points that their holder had left. A chip for a flush or an announcement
    counts as a point, unless it was paid in the first `since` events.
    """
    if (score := end.score) is None:
        return end.chips
    totals = [-change for change in score]
    events = end.deal_events[since:]
    if events and any(event.chips for event in events) and isinstance(end, TrickGame):
        totals = list(map(add, totals, _bonuses(end, since)))
        if (shown := end.outright) and shown.seat is not None:
            totals[shown.seat] += end.scores_before[shown.seat]
    return totals


def _bonuses(end: TrickGame, since: int) -> tuple[int, ...]:
    return sum_chips((event for event in end.deal_events[since:] if event is not end.outright), end.players)


def worth(end: Position, seat: int, since: int = 0) -> int:
    return worths(end, since)[seat]


def bonus(end: Position, seat: int, since: int = 0) -> int:
    """Return the part of a trick game's `worth` that is chips."""
    return _bonuses(end, since)[seat] if isinstance(end, TrickGame) else 0


class Average:
    """The mean of whole numbers and its standard error, in constant memory."""

    __slots__ = ("_squares", "_total", "count")

    def __init__(self, numbers: Iterable[int] = ()) -> None:
        self.count = self._total = self._squares = 0
        for number in numbers:
            self.add(number)

    def add(self, number: int) -> None:
        self.count += 1
        self._total += number
        self._squares += number * number

    @property
    def mean(self) -> float:
        return self._total / self.count

    @property
    def error(self) -> float:
        """It is 0 for a single number, whose spread is unknown."""
        count = self.count
        return sqrt((count * self._squares - self._total**2) / max(count - 1, 1)) / count
