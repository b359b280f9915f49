"""Where a series of deals leaves the players: the score sheet, the winner and the payment."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Protocol

from .games import Game
from .house import House


class Scored(Protocol):
    """A deal as far as the sheet cares, whether it was played here or only summed up. All is by seat."""

    @property
    def players(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def scores_before(self) -> tuple[int, ...]: ...
    @property
    def score(self) -> tuple[int, ...] | None: ...
    @property
    def chips(self) -> tuple[int, ...]: ...
    @property
    def winner(self) -> int | None: ...


class Standings(ABC):
    """Players are numbered round the table and keep their numbers.

    Seats count from the dealer's left, so they move on with each deal; `seat_of` and `player_at` convert.
    """

    first_dealer: int

    @property
    @abstractmethod
    def game(self) -> Game: ...

    @property
    @abstractmethod
    def house(self) -> House: ...

    @property
    @abstractmethod
    def _scored(self) -> Sequence[Scored]:
        """Every deal so far, with the one in hand last."""

    @property
    def players(self) -> int:
        return self._scored[0].players

    @property
    def deal_limit(self) -> int:
        return self.game.deal_limit(self.players, self.house)

    def player_at(self, seat: int, deal: int = -1) -> int:
        return (self.first_dealer + deal % len(self._scored) + 1 + seat) % self.players

    def seat_of(self, player: int, deal: int = -1) -> int:
        return (player - self.player_at(0, deal)) % self.players

    def _by_player(self, by_seat: tuple[int, ...], deal: int = -1) -> tuple[int, ...]:
        first = self.seat_of(0, deal)
        return by_seat[first:] + by_seat[:first]

    @property
    def scores(self) -> tuple[int, ...]:
        """The points that each player has left; empty in Lenturlu."""
        return self._by_player(points_left(self._scored[-1]))

    @cached_property
    def sheet(self) -> tuple[tuple[int, ...], ...]:
        """A row for each finished deal: every player's change of score, or in Lenturlu of chips."""
        finished = [deal for deal in self._scored if deal.is_over]
        return tuple(self._by_player(deal.score or deal.chips, n) for n, deal in enumerate(finished))

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    @property
    def ended_by_limit(self) -> bool:
        last = self._scored[-1]
        won_outright = bool(last.scores_before) and last.winner is not None
        return last.is_over and len(self._scored) >= self.deal_limit and not won_outright

    @cached_property
    def winner(self) -> int | None:
        """The player who has won. Of those who have `tied`, it is the one in the lowest seat."""
        if self.ended_by_limit:
            return self._leaders[0]
        last = self._scored[-1]
        return None if last.winner is None or not last.scores_before else self.player_at(last.winner)

    @property
    def tied(self) -> tuple[int, ...]:
        """The players who end the match level at the top, if several do.

        In a trick game the `winner` alone is paid, by rule 9. In Lenturlu they share the win.
        """
        is_by_count = self.ended_by_limit or min(self.scores, default=1) <= 0
        return self._leaders if is_by_count and len(self._leaders) > 1 else ()

    @property
    def _leaders(self) -> tuple[int, ...]:
        standing = self.scores or [-chips for chips in self._winnings]
        best = min(standing[player] for player in self._at_last_deal)
        return tuple(player for player in self._at_last_deal if standing[player] == best)

    @property
    def _at_last_deal(self) -> list[int]:
        """The players in the last deal's seats."""
        return [self.player_at(seat) for seat in range(self._scored[-1].players)]

    @cached_property
    def _winnings(self) -> tuple[int, ...]:
        rows = [self._by_player(deal.chips, number) for number, deal in enumerate(self._scored)]
        return tuple(map(sum, zip(*rows, strict=True)))

    @property
    def chips(self) -> tuple[int, ...]:
        """Each player's gain or loss over the match. A win at the limit of deals earns the stake too."""
        stake = self.house.stake if self.ended_by_limit and self.scores else 0
        chips, seated = list(self._winnings), self._at_last_deal
        for player in seated:
            chips[player] += stake * (len(seated) - 1) if player == self.winner else -stake
        return tuple(chips)

    def start_of(self, player: int) -> int:
        """Return the points with which a player of a trick game began."""
        return self.house.start


def points_left(deal: Scored) -> tuple[int, ...]:
    """Return the points that each seat has left."""
    before, change = deal.scores_before, deal.score
    return tuple(map(sum, zip(before, change, strict=True))) if change else before


def next_scores(deal: Scored) -> tuple[int, ...]:
    """Return the points left, by the seats of the next deal."""
    left = points_left(deal)
    return left[1:] + left[:1]
