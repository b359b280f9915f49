"""What there is to see at one moment of a deal, in all and from each seat."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any, Self

from ..cards import Card, Cards, Hand
from ..house import House
from ..moves import Action, Move
from ..verdict import Event, Phase, Trick
from .deal import Deal, check_seat
from .definition import Definition
from .scoring import sum_chips
from .view import Seen, View, seat_to_move


@cache
def _undealt(game: Any, players: int) -> int:
    return int(len(game.pack(players)) - players * game.hand_size(players))


class Moment(Definition):
    __slots__ = ("_before", "_deal", "_drawn", "_events", "_hands", "_legal", "_move", "_phase", "_turn")
    _deal: Deal
    _before: Self | None
    _move: Move | None
    _hands: tuple[Cards, ...]
    _drawn: int
    _phase: Phase
    _turn: int
    _events: tuple[Event, ...]
    _legal: Sequence[Move]

    @property
    def game(self) -> type[Self]:
        return type(self)

    @property
    def dealt(self) -> Deal:
        return self._deal

    @property
    def house(self) -> House:
        return self._deal.house

    @property
    def scores_before(self) -> tuple[int, ...]:
        return self._deal.scores

    @property
    def players(self) -> int:
        return len(self._hands)

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def is_over(self) -> bool:
        return self._phase == "over"

    @property
    def to_move(self) -> int | None:
        return None if self._phase == "over" else self._turn

    @property
    def mover(self) -> int:
        """The seat to move. Unlike `to_move`, it raises `MushkaError` once the deal is over."""
        return seat_to_move(self.to_move)

    @property
    def legal_moves(self) -> Sequence[Move]:
        return self._legal

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple(map(Hand, self._hands))

    @property
    def stock(self) -> Hand:
        """What is known of the cards still in the stock, from the top."""
        return Hand(self._deal.stock[self._drawn :])

    @property
    def stock_size(self) -> int:
        return _undealt(type(self), len(self._hands)) - self._drawn

    @property
    def previous(self) -> Self | None:
        """The position before the last move: undo."""
        return self._before

    @property
    def last_move(self) -> Move | None:
        return self._move

    @property
    def line(self) -> tuple[Self, ...]:
        """Every position from the deal to this one."""
        line = [self]
        while (before := line[-1]._before) is not None:
            line.append(before)
        return tuple(reversed(line))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(position._move for position in self.line if position._move is not None)

    @property
    def events(self) -> tuple[Event, ...]:
        return self._events

    @property
    def chips(self) -> tuple[int, ...]:
        """Each seat's gain or loss so far."""
        return sum_chips(self.events, len(self._hands))

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return ()

    @property
    def score(self) -> tuple[int, ...] | None:
        """Each seat's change of score once a deal of a trick game is over. Negative is written off."""
        return None

    @property
    def ending(self) -> str | None:
        """The rule that has ended the deal, or "played" if it has run to its last trick."""
        if not self.is_over:
            return None
        return "played" if self.tricks and len(self.tricks[0].seats) > 1 else self._events[-1].rule

    @property
    @abstractmethod
    def winner(self) -> int | None:
        """The seat that has won the match with this deal; in Lenturlu, the deal."""

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """What this seat can see, and nothing more. With `None`, what an onlooker can see."""

    def _sight(self, seat: int | None) -> dict[str, Any]:
        """The fields that every kind of view has."""
        if seat is not None:
            check_seat(seat, self.players)
        steps = (before._seen(after, seat) for before, after in pairwise(self.line))
        return {
            "game": type(self),
            "house": self.house,
            "seat": seat,
            "hand": Hand(() if seat is None else self._hands[seat]),
            "hand_sizes": tuple(map(len, self._hands)),
            "stock_size": self.stock_size,
            "phase": self._phase,
            "to_move": self.to_move,
            "legal_moves": self._legal if seat == self._turn else (),
            "history": tuple(filter(None, steps)),
            "events": self.events,
            "chips": self.chips,
            "winner": self.winner,
        }

    def _seen(self, after: Self, seat: int | None) -> Seen | None:
        """The move from here to `after`, as a seat saw it."""
        move = after._move
        assert move is not None
        if isinstance(move, Card):
            return Seen(self._turn, move)
        bought = (len(move.cards) or 1) if move.verb == "buy" else 0
        if seat == self._turn:
            return Seen(self._turn, move, bought, self._deal.stock[self._drawn : self._drawn + bought])
        return Seen(self._turn, Action(move.verb, (), move.suit), bought)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Moment):
            return NotImplemented
        return (type(self), self._deal, self.moves) == (type(other), other._deal, other.moves)

    def __hash__(self) -> int:
        return hash((self._deal, self.moves))

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"seat {self._turn} to move"
        return f"<{type(self).__name__}: {' / '.join(map(str, self.hands))}, {state}>"
