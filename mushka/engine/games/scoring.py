"""The result of a deal of a trick game, from a few facts about it.

A position knows those facts from its cards. A deal at a real table is asked for them, each when the
game's `scoring` first reads it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from ..cards import Card, Cards, Suit
from ..house import House
from ..verdict import Event, ScoreLine

if TYPE_CHECKING:
    from .tricks import TrickGame


def paid_to(seat: int, dues: Iterable[int]) -> tuple[int, ...]:
    """Each seat's gain when all the others pay this one what is due from them."""
    chips = [0 if other == seat else -due for other, due in enumerate(dues)]
    chips[seat] = -sum(chips)
    return tuple(chips)


def sum_chips(events: Iterable[Event], players: int) -> tuple[int, ...]:
    payments = [event.chips for event in events if event.chips]
    return tuple(map(sum, zip(*payments, strict=True))) if payments else (0,) * players


def is_one_suit(hand: Cards) -> bool:
    return hand[0].suit is hand[-1].suit  # Hands are sorted by suit.


class Show(NamedTuple):
    """A hand that is shown as soon as it is dealt or bought, and ends the deal with no score."""

    rule: str
    test: Callable[[Cards], bool]
    chips: int = 0
    """What every other player pays."""
    wins: bool = False
    """Whether it wins the match. Then each pays a chip for every point that he has left."""

    def event(self, seat: int, hand: Cards, scores: tuple[int, ...]) -> Event:
        return Event(
            self.rule, seat, hand, paid_to(seat, scores if self.wins else [self.chips] * len(scores))
        )


class TrickDeal(ABC):
    __slots__ = ()
    _events: tuple[Event, ...]

    if TYPE_CHECKING:  # A position has these from its other base, which they must not hide.

        @property
        def game(self) -> type[TrickGame]: ...
        @property
        def house(self) -> House: ...
        @property
        def players(self) -> int: ...
        @property
        def scores_before(self) -> tuple[int, ...]: ...
        @property
        def is_over(self) -> bool: ...

    @property
    @abstractmethod
    def _has_tricks(self) -> bool: ...

    # What a game's `scoring` may read, besides `house` and `players`

    @property
    @abstractmethod
    def trump(self) -> Suit: ...

    @property
    @abstractmethod
    def staying(self) -> tuple[int, ...]:
        """The seats that have not passed."""

    @abstractmethod
    def taken(self, seat: int) -> int:
        """How many tricks a seat has taken."""

    @property
    @abstractmethod
    def holder(self) -> int | None:
        """The seat that has played the favourite to a finished trick."""

    @property
    @abstractmethod
    def favourite_took(self) -> bool:
        """Whether the favourite has taken a trick."""

    @property
    @abstractmethod
    def favourite_took_first(self) -> bool: ...

    @abstractmethod
    def who_took(self, card: Card | str) -> int | None:
        """The seat that has taken the trick with this card in it."""

    @abstractmethod
    def who_took_trick(self, number: int) -> int | None:
        """Tricks count from 1."""

    # The result

    @property
    def score_lines(self) -> tuple[ScoreLine, ...]:
        """Every point of a finished deal, with the rule that scores it."""
        if not (self.is_over and self._has_tricks):
            return ()
        scoring = self.game.scoring
        return tuple([line for seat in self.staying for line in scoring(self, seat)])

    @property
    def score(self) -> tuple[int, ...] | None:
        """Each seat's change of score, once the deal is over. Negative is written off."""
        if not self.is_over:
            return None
        score = [0] * self.players
        for line in self.score_lines:
            score[line.seat] += line.points
        return tuple(score)

    @property
    def outright(self) -> Event | None:
        """The showing of a hand that has won the match."""
        for event in self._events:
            if event.chips and any(
                show.wins and show.rule == event.rule for show in self.game.shows(self.house)
            ):
                return event
        return None

    @property
    def winner(self) -> int | None:
        """The seat that has won the match with this deal."""
        if (score := self.score) is None:
            return None
        if shown := self.outright:
            return shown.seat
        left = [before + change for before, change in zip(self.scores_before, score, strict=True)]
        return left.index(min(left)) if min(left) <= 0 else None

    @property
    def events(self) -> tuple[Event, ...]:
        if not self._has_tricks or (winner := self.winner) is None:
            return self._events
        return (
            *self._events,
            Event("rule-9", winner, (), paid_to(winner, [self.house.stake] * self.players)),
        )

    def _announcement(self, seat: int) -> Event:
        return Event(
            "announce", seat, (self.game.favourite,), paid_to(seat, [self.house.bonus] * self.players)
        )
