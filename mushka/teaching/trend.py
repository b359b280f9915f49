"""Points given away in a deal, over time. It reads what was measured in play, and measures nothing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import hypot, sqrt
from statistics import fmean
from typing import Final, Literal, NamedTuple

from mushka import GAMES
from mushka.coach.advice.values import NOISE
from mushka.engine.games import Game
from mushka.storage.entries import Entries, Note
from mushka.storage.keys import COSTS

from .costs import DealCosts, MatchCosts, Split

RECENT: Final = 20
"""The number of deals that the figure covers."""
FEWEST_DECISIONS: Final = 30
"""With fewer decisions than this, there is no figure."""
_MOST_PERIODS: Final = 8


def last_measured_game(entries: Entries) -> Game | None:
    return next((GAMES.get(name.split("/")[1]) for name in entries.subjects(Note, COSTS)), None)


class MeasuredDeal(NamedTuple):
    cost: Split
    decisions: int
    time: int

    @classmethod
    def of(cls, deal: DealCosts, time: int) -> MeasuredDeal:
        tries, hundredths = deal.first_tries(), [0, 0]
        for is_buying, cost in tries.values():
            hundredths[not is_buying] += cost
        return cls(Split(hundredths[0] / 100, hundredths[1] / 100), len(tries), time)


@dataclass(frozen=True)
class Period:
    """Some deals in a row."""

    deals: Sequence[MeasuredDeal]

    @property
    def mean(self) -> Split:
        """What was given away in a deal. Only noise can bring a part below zero, so it stops there."""
        buying, play = (max(fmean(part), 0) for part in zip(*(deal.cost for deal in self.deals), strict=True))
        return Split(buying, play)

    @property
    def error(self) -> float:
        """The standard error of the mean's total."""
        totals = [deal.cost.total for deal in self.deals]
        mean = fmean(totals)
        return sqrt(fmean((total - mean) ** 2 for total in totals) / max(len(totals) - 1, 1))


@dataclass(frozen=True)
class Trend:
    deals: Sequence[MeasuredDeal]
    """Those that were played to the end without a hint, from the oldest."""

    @classmethod
    def of(cls, entries: Entries, game: Game) -> Trend:
        names = reversed(entries.subjects(Note, f"{COSTS}{game.id}/"))
        return cls(
            [
                MeasuredDeal.of(deal, costs.time)
                for costs in (MatchCosts.read(entries, name) for name in names)
                for deal in costs.deals.values()
                if deal.is_whole and not deal.is_helped
            ]
        )

    @property
    def decisions(self) -> int:
        return sum(deal.decisions for deal in self.deals)

    @property
    def can_tell(self) -> bool:
        return self.decisions >= FEWEST_DECISIONS

    @property
    def recent(self) -> Period:
        return Period(self.deals[-RECENT:])

    @property
    def periods(self) -> list[Period]:
        """Part the deals evenly into a few periods, each of at least `RECENT` deals if there are so many."""
        count = min(max(len(self.deals) // RECENT, 1), _MOST_PERIODS)
        ends = (len(self.deals) * n // count for n in range(count + 1))
        return [Period(self.deals[start:end]) for start, end in pairwise(ends)]

    @property
    def change(self) -> Literal["less", "more", "unclear"] | None:
        """Say how the last period compares with the first, if there are two."""
        first, *later = self.periods
        if not later:
            return None
        gain = first.mean.total - later[-1].mean.total
        if abs(gain) <= NOISE * hypot(first.error, later[-1].error):
            return "unclear"
        return "less" if gain > 0 else "more"
