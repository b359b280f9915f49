"""What one seat can see. Hints and users' bots get a view, so they cannot peek."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from mushka.i18n import _

from ..cards import Card, Cards, Hand, Suit
from ..errors import MushkaError
from ..house import House
from ..moves import Move
from ..verdict import Event, Phase, ScoreLine, Trick

if TYPE_CHECKING:
    from .position import Position
    from .runs import RunGame
    from .tricks import TrickGame


def seat_to_move(seat: int | None) -> int:
    """Return the seat, or raise `MushkaError` if nobody is to move."""
    if seat is None:
        raise MushkaError(_("The deal is over, so there is no move to make."))
    return seat


class Seen(NamedTuple):
    """A move as one seat saw it. Another player's discards and purchases are left out."""

    seat: int
    move: Move
    bought: int = 0
    drawn: Cards = ()


@dataclass(frozen=True, slots=True)
class View:
    """What one seat or an onlooker can see of a position."""

    game: type[Position]
    house: House
    seat: int | None
    """Whose view it is; `None` for an onlooker, whose `hand` is empty."""
    hand: Hand
    hand_sizes: tuple[int, ...]
    stock_size: int
    phase: Phase
    to_move: int | None
    legal_moves: Sequence[Move]
    """Empty unless this seat is to move."""
    history: tuple[Seen, ...]
    events: tuple[Event, ...]
    chips: tuple[int, ...]
    winner: int | None
    passed: tuple[int, ...]
    """The seats that sit this deal out. Like the three fields below, it is empty in a game without tricks."""
    trick: Cards
    """The cards of the trick in progress."""
    tricks: tuple[Trick, ...]
    score_lines: tuple[ScoreLine, ...]

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def mover(self) -> int:
        """The seat to move. Unlike `to_move`, it raises `MushkaError` once the deal is over."""
        return seat_to_move(self.to_move)

    @property
    def is_lead(self) -> bool:
        """Whether the next move leads to a trick or starts a run."""
        return self.phase == "lead" or (self.phase == "play" and not self.trick)

    @property
    def near_seat(self) -> int:
        """The seat that a picture puts nearest: the viewer's own, or seat 0 for an onlooker."""
        return 0 if self.seat is None else self.seat

    def arranged(self, cards: Cards) -> Cards:
        """Return a hand in the order in which to show it."""
        return cards

    def __repr__(self) -> str:
        if self.seat is None:
            return f"<{self.game.__name__} as an onlooker sees it>"
        return f"<{self.game.__name__} as seat {self.seat} sees it: {self.hand}>"

    def _repr_svg_(self) -> str:
        from mushka.art.position import view_svg

        return view_svg(self)


@dataclass(frozen=True, slots=True, repr=False)
class TrickView(View):
    """A view of a trick game."""

    game: type[TrickGame]
    trump: Suit
    turn_up: Card | None
    staying: tuple[int, ...]
    trick_seats: tuple[int, ...]
    """Who played the cards of `trick`."""
    scores: tuple[int, ...]
    """Before this deal."""

    def arranged(self, cards: Cards) -> Cards:
        """Return a hand suit by suit, each in this game's order of ranks.

        A position keeps the ace on top in every game, because seeded play picks its moves by their place.
        """
        suits, order = list(Suit), self.game.order(self.house)
        return tuple(sorted(cards, key=lambda card: (suits.index(card.suit), order[card.rank])))


@dataclass(frozen=True, slots=True, repr=False)
class RunView(View):
    """A view of a run game."""

    game: type[RunGame]
    run: Cards
    """The run on the table, laid by `run_seats`. One that has ended stays until the next lead."""
    run_seats: tuple[int, ...]
    wanted: int | None
    """The rank that must come next, from 2 to 13 with the ace as 1; `None` on lead."""
    laid: int
    """How many cards the player to move has laid in this turn."""
    bought: tuple[int, ...]
    board: tuple[tuple[Card, int], ...]
