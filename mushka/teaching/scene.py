"""What a learner is shown of a position: one seat's view, and whatever a lesson lays open beside it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from mushka.engine.cards import Card, Cards, Hand
from mushka.engine.games import Position, View
from mushka.words import Voice

Secret = Literal["trump", "turn", "taker", "outcome", "board", "hands", "terms"]
"""What a question is about, and the table must therefore not give away. `board` hides all chips.

`terms` is for a first lesson: it leaves out the dealer, the stock, the turn-up and the score.
"""

STOCK_SHOWN = 7


@dataclass(frozen=True)
class Scene:
    view: View
    voice: Voice
    shown: Mapping[int, Cards] = field(default_factory=dict)
    """Other seats' hands that lie face up."""
    stock: Cards = ()
    """Cards of the stock that lie face up, from the top."""
    hides: frozenset[Secret] = frozenset()
    lingers: bool = True
    """Whether a trick that has just been taken still lies on the table."""
    recap: bool = False
    """Whether all tricks so far are laid out."""
    drawn: tuple[tuple[int, Card], ...] = ()
    """The draw for seats, in place of a trick."""

    @classmethod
    def of(cls, position: Position, seat: int | None, *, face_up: bool = False, **more: Any) -> Scene:
        """Return what `seat` sees. With `face_up` all hands lie open too, and the stock while anybody can buy."""
        if face_up:
            more["shown"] = {other: hand for other, hand in enumerate(position.hands) if other != seat}
            if position.phase in ("buy", "lead", "lay"):
                more.setdefault("stock", position.stock[:STOCK_SHOWN])
        more.setdefault("voice", Voice(seat, position.players))
        return cls(position.view(seat), **more)

    @classmethod
    def laid_open(cls, position: Position, voice: Voice) -> Scene:
        """Every hand face up, seen from the seat to move, or from seat 0 once the deal is over."""
        return cls.of(position, 0 if position.is_over else position.mover, face_up=True, voice=voice)

    def searching(self, turned: int) -> Scene:
        """Return the earlier scene in which Vertushka's search for the queen has turned only so many cards."""
        view, search = self.view, self.view.events[-1]
        to_come = search.cards[turned:]

        def held(hand: Cards) -> Hand:
            return Hand(card for card in hand if card not in to_come)

        earlier = replace(
            view,
            hand=held(view.hand),
            hand_sizes=(min(view.hand_sizes),) * view.players,
            stock_size=view.stock_size + len(to_come),
            events=(*view.events[:-1], search._replace(cards=search.cards[:turned])),
        )
        shown = {seat: held(hand) for seat, hand in self.shown.items()}
        return replace(self, view=earlier, shown=shown, hides=self.hides | {"turn"})
