"""Mistigri: the favourite is the king of clubs.

He is the top club, above the ace, but any trump beats him. His holder writes off 5 more for taking
any trick, and has a remise of 10 for none. Five cards of one suit are paid, and end the deal.
"""

from collections.abc import Iterator

from ..cards import Card, Cards, Suit
from ..house import House
from ..i18n import N_
from ..verdict import Event, ScoreLine, Trick
from .tricks import ACE_HIGH, COMMON_RULES, FRENCH_ORDER, Order, TrickGame

MISTIGRI = Card("KC")


class Mistigri(TrickGame):
    __slots__ = ()
    id = "mistigri"
    title = N_("Mistigri")
    favourite = MISTIGRI
    options = ("french_order", *TrickGame.options, "bonus")
    rules = (*COMMON_RULES, "turn-up", "mistigri-top", "mistigri-bonus", "mistigri-remise", "flush")

    @classmethod
    def order(cls, house: House) -> Order:
        return FRENCH_ORDER if house.french_order else ACE_HIGH

    @classmethod
    def taker(cls, trick: Cards, trump: Suit, house: House) -> Card:
        best = super().taker(trick, trump, house)
        return MISTIGRI if best.suit is MISTIGRI.suit and MISTIGRI in trick else best

    @classmethod
    def taking_rule(cls, trick: Cards, trump: Suit, house: House) -> str:
        if cls.taker(trick, trump, house) is MISTIGRI and Card("AC") in trick:
            return "mistigri-top"
        return super().taking_rule(trick, trump, house)

    def _holder_scores(self, seat: int, taken: list[Trick]) -> Iterator[ScoreLine]:
        yield from self._trick_points(seat, len(taken))
        if taken:
            yield ScoreLine(seat, -5, "mistigri-bonus", 0, (MISTIGRI,))
        else:
            yield ScoreLine(seat, 10, "mistigri-remise", 0, (MISTIGRI,))

    def _go_on_buying(self) -> None:
        flushes = [
            Event("flush", seat, hand, self._collect(seat, lambda _: self.house.bonus))
            for seat, hand in enumerate(self._hands)
            if hand[0].suit is hand[-1].suit  # Hands are sorted by suit.
        ]
        if flushes:
            self._end(*flushes)
        else:
            super()._go_on_buying()
