"""Pamphile: the favourite is the jack of clubs, and nothing beats him.

He may be played at any time, is never forced, and calls for trumps when led. Whoever is dealt him
may announce it before the buying and be paid. A dealer who turns him up names any suit as trumps.
"""

from typing import Any, Self

from ..cards import Card, Cards, Suit
from ..house import House
from ..i18n import N_
from ..moves import ANNOUNCE, CONCEAL, Action
from ..verdict import Event
from .position import without
from .tricks import COMMON_RULES, TrickGame
from .view import Seen

PAMPHILE = Card("JC")


class Pamphile(TrickGame):
    __slots__ = ()
    id = "pamphile"
    title = N_("Pamphile")
    favourite = PAMPHILE
    options = (*TrickGame.options, "bonus")
    rules = (
        *COMMON_RULES,
        "turn-up",
        "pamphile-top",
        "pamphile-free",
        "pamphile-lead",
        "announce",
        "name-trumps",
    )

    @classmethod
    def suit_led(cls, lead: Card, trump: Suit) -> Suit:
        return trump if lead is PAMPHILE else lead.suit

    @classmethod
    def playable(cls, hand: Cards, trick: Cards, trump: Suit, house: House) -> Cards:
        if PAMPHILE not in hand:
            return super().playable(hand, trick, trump, house)
        usual = super().playable(without(hand, PAMPHILE), trick, trump, house)
        return tuple([card for card in hand if card is PAMPHILE or card in usual])

    @classmethod
    def taker(cls, trick: Cards, trump: Suit, house: House) -> Card:
        return PAMPHILE if PAMPHILE in trick else super().taker(trick, trump, house)

    @classmethod
    def taking_rule(cls, trick: Cards, trump: Suit, house: House) -> str:
        return "pamphile-top" if PAMPHILE in trick else super().taking_rule(trick, trump, house)

    def _before_buying(self) -> None:
        holder = next((seat for seat, hand in enumerate(self._hands) if PAMPHILE in hand), None)
        if holder is None:
            self._go_on_buying()
        elif self.turn_up is PAMPHILE:
            self._ask(holder, "trump", tuple(Action("trump", suit=suit) for suit in Suit))
        else:
            self._ask(holder, "announce", (ANNOUNCE, CONCEAL))

    def _act(self, action: Action) -> None:
        if action.suit:
            self._trump = action.suit
            self._ask(self._turn, "announce", (ANNOUNCE, CONCEAL))
        elif self._phase == "announce":
            if action == ANNOUNCE:
                chips = self._collect(self._turn, lambda _: self.house.bonus)
                self._events += (Event("announce", self._turn, (PAMPHILE,), chips),)
            self._go_on_buying()
        else:
            super()._act(action)

    # The others must not learn who was asked to announce, nor that anybody was.

    def _sight(self, seat: int) -> dict[str, Any]:
        if self._phase == "announce" and seat != self._turn:
            return super()._sight(seat) | {"phase": "buy", "to_move": 0}
        return super()._sight(seat)

    def _seen(self, after: Self, seat: int) -> Seen | None:
        return None if after._move == CONCEAL and seat != self._turn else super()._seen(after, seat)
