"""The result of a deal of a trick game, from a few facts about it.

A position knows those facts from its cards. A deal at a real table is asked for them, each when the
game's `scoring` first reads it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..cards import Card, Cards, Suit
from ..house import House
from ..verdict import Event, ScoreLine

if TYPE_CHECKING:
    from .tricks import TrickGame


def paid_to(seat: int, dues: Iterable[int]) -> tuple[int, ...]:
    """Return each seat's gain when all the others pay this one what is due from them."""
    chips = [0 if other == seat else -due for other, due in enumerate(dues)]
    chips[seat] = -sum(chips)
    return tuple(chips)


def sum_chips(events: Iterable[Event], players: int) -> tuple[int, ...]:
    """Add up each seat's chips over these events."""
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


class TrickDeal(Protocol):
    """What is known of a deal of a trick game, whether from its cards or from a score keeper's answers."""

    @property
    def game(self) -> type[TrickGame]: ...
    @property
    def house(self) -> House: ...
    @property
    def players(self) -> int: ...
    @property
    def scores_before(self) -> tuple[int, ...]: ...
    @property
    def score(self) -> tuple[int, ...] | None: ...
    @property
    def trump(self) -> Suit: ...

    @property
    def staying(self) -> tuple[int, ...]:
        """The seats that have not passed."""

    def taken(self, seat: int) -> int:
        """Count the tricks that a seat has taken."""

    @property
    def holder(self) -> int | None:
        """The seat that has played the favourite to a finished trick."""

    @property
    def favourite_took(self) -> bool:
        """Whether the favourite has taken a trick."""

    @property
    def favourite_took_first(self) -> bool:
        """Whether the favourite has taken the first trick."""

    def who_took(self, card: Card | str) -> int | None:
        """Return the seat that has taken the trick with this card in it."""

    def who_took_trick(self, number: int) -> int | None:
        """Return the seat that has taken this trick, counting from 1."""


def score_lines(deal: TrickDeal) -> tuple[ScoreLine, ...]:
    """Run the game's `scoring` for every seat that has stayed in."""
    scoring = deal.game.scoring
    return tuple([line for seat in deal.staying for line in scoring(deal, seat)])


def sum_points(lines: Iterable[ScoreLine], players: int) -> tuple[int, ...]:
    """Add up each seat's points over these lines."""
    score = [0] * players
    for line in lines:
        score[line.seat] += line.points
    return tuple(score)


def outright(deal: TrickDeal, events: Iterable[Event]) -> Event | None:
    """Find the showing of a hand that has won the match."""
    for event in events:
        if event.chips and any(show.wins and show.rule == event.rule for show in deal.game.shows(deal.house)):
            return event
    return None


def winner(deal: TrickDeal, events: Iterable[Event]) -> int | None:
    """Return the seat that has won the match with this deal."""
    if (score := deal.score) is None:
        return None
    if shown := outright(deal, events):
        return shown.seat
    left = [before + change for before, change in zip(deal.scores_before, score, strict=True)]
    return left.index(min(left)) if min(left) <= 0 else None


def with_stake(deal: TrickDeal, events: tuple[Event, ...]) -> tuple[Event, ...]:
    """Add rule 9's payment to the events, if the deal has won the match on points."""
    if (seat := winner(deal, events)) is None or outright(deal, events):
        return events
    return (*events, Event("rule-9", seat, (), paid_to(seat, [deal.house.stake] * deal.players)))


def announcement(deal: TrickDeal, seat: int) -> Event:
    """Return the payment to a seat that announces Pamphile."""
    assert deal.game.favourite
    return Event("announce", seat, (deal.game.favourite,), paid_to(seat, [deal.house.bonus] * deal.players))
