"""The ranking of a tournament, which compares each person with those who held the same cards."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from mushka.engine.match import Match

from .rounds import Seat


class Ranked(NamedTuple):
    """A player's line in a tournament's ranking."""

    place: int | None
    """Equal shares have the same place. Somebody whom a bot replaced, or who had no comparison, has none."""
    seat: Seat
    better: int
    level: int
    worse: int

    @property
    def share(self) -> Fraction:
        """The share of comparisons that were won, with a level one counting half."""
        return Fraction(2 * self.better + self.level, 2 * (self.better + self.level + self.worse) or 1)


def ranking(seats: Sequence[Seat], matches: Sequence[Match]) -> list[Ranked]:
    """Compare each seat's result in each deal with the same player's at every other table that finished it."""
    placings = [_compared(seat, matches) for seat in sorted(seats, key=lambda seat: seat.name)]
    ranked = [each for each in placings if not each.seat.has_bot and each.better + each.level + each.worse]
    placed = [each._replace(place=1 + sum(other.share > each.share for other in ranked)) for each in ranked]
    return sorted(placed, key=lambda each: -each.share) + [each for each in placings if each not in ranked]


def _compared(seat: Seat, matches: Sequence[Match]) -> Ranked:
    own = _gains(matches[seat.table], seat.player)
    others = [_gains(match, seat.player) for table, match in enumerate(matches) if table != seat.table]
    gaps = [mine - theirs for other in others for mine, theirs in zip(own, other, strict=False)]
    return Ranked(None, seat, sum(gap > 0 for gap in gaps), gaps.count(0), sum(gap < 0 for gap in gaps))


def _gains(match: Match, player: int) -> list[int]:
    """Return what a player gained in each finished deal: points written off, or in Lenturlu chips."""
    return [-row[player] if match.scores else row[player] for row in match.sheet]
