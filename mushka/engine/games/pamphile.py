"""Pamphile: the favourite is the jack of clubs, and nothing beats him.

He may be played at any time, is never forced, and calls for trumps when led. Whoever is dealt him
may announce it before the buying and be paid. A dealer who turns him up names any suit as trumps.
"""

from dataclasses import replace
from typing import Any, Self

from mushka.i18n import N_

from ..cards import Card, Cards, Suit
from ..house import House, Options
from ..moves import ANNOUNCE, CONCEAL, Action
from ..verdict import Verdict
from .position import without
from .scoring import announcement
from .tricks import TrickGame
from .view import Seen


class Pamphile(TrickGame):
    __slots__ = ()
    id = "pamphile"
    title = N_("Pamphile")
    favourite = emblem = Card("JC")
    options = Options.of([*TrickGame.options, "bonus"])
    main_rules = ("pamphile-top", "pamphile-free", "pamphile-lead", "announce", "name-trumps")
    rules = (*TrickGame.rules, *main_rules)

    @classmethod
    def suit_led(cls, lead: Card, trump: Suit) -> Suit:
        return trump if lead is cls.favourite else lead.suit

    @classmethod
    def freeing_rule(cls, trick: Cards, trump: Suit, house: House) -> str:
        return "pamphile-free"

    @classmethod
    def playable(cls, hand: Cards, trick: Cards, trump: Suit, house: House) -> Cards:
        if (pamphile := cls.favourite) not in hand:
            return super().playable(hand, trick, trump, house)
        usual = super().playable(without(hand, pamphile), trick, trump, house)
        return tuple([card for card in hand if card is pamphile or card in usual])

    @classmethod
    def overtaking(cls, trick: Cards, trump: Suit, house: House) -> tuple[str, Card] | None:
        return ("pamphile-top", cls.favourite) if cls.favourite in trick else None

    @classmethod
    def forbidding(cls, card: Card, hand: Cards, trick: Cards, trump: Suit, house: House) -> Verdict:
        bound = tuple(other for other in hand if other is not cls.favourite)
        verdict = super().forbidding(card, bound, trick, trump, house)
        if verdict.rule != "follow-suit":
            return verdict
        if cls.favourite and trump is cls.favourite.suit:  # Then he too would follow a trump lead.
            verdict = replace(verdict, cards=cls.following(hand, trick, trump))
        return replace(verdict, because="pamphile-lead") if trick[0] is cls.favourite else verdict

    @classmethod
    def allowing(cls, card: Card, hand: Cards, trick: Cards, trump: Suit, house: House) -> Verdict:
        pamphile = cls.favourite
        if not trick:
            return super().allowing(card, hand, trick, trump, house)
        if card is pamphile:
            return Verdict("fine", "pamphile-free", card, "play", (card,), trump, grounds="free")
        verdict = super().allowing(card, tuple(c for c in hand if c is not pamphile), trick, trump, house)
        if verdict.grounds == "void" and pamphile in hand and pamphile.suit is verdict.suit:
            return replace(verdict, cards=(pamphile,))  # He alone could follow, and is never forced.
        is_called = trick[0] is pamphile and verdict.rule == "follow-suit"
        return replace(verdict, because="pamphile-lead") if is_called else verdict

    def _before_buying(self) -> None:
        holder = next((seat for seat, hand in enumerate(self._hands) if self.favourite in hand), None)
        if holder is None:
            self._go_on_buying()
        elif self.turn_up is self.favourite:
            self._ask(holder, "trump", tuple(Action("trump", suit=suit) for suit in Suit))
        else:
            self._ask(holder, "announce", (ANNOUNCE, CONCEAL))

    def _act(self, action: Action) -> None:
        if action.suit:
            self._trump = action.suit
            self._ask(self._turn, "announce", (ANNOUNCE, CONCEAL))
        elif self._phase == "announce":
            if action == ANNOUNCE:
                self._events += (announcement(self, self._turn),)
            self._go_on_buying()
        else:
            super()._act(action)

    # The others must not learn who was asked to announce, nor that anybody was.

    def _view_fields(self, seat: int | None) -> dict[str, Any]:
        if self._phase == "announce" and seat != self._turn:
            return super()._view_fields(seat) | {"phase": "buy", "to_move": 0}
        return super()._view_fields(seat)

    def _seen(self, after: Self, seat: int | None) -> Seen | None:
        return None if after._move == CONCEAL and seat != self._turn else super()._seen(after, seat)
