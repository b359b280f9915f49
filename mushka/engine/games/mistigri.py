"""Mistigri: the favourite is the king of clubs.

He is the top club, above the ace, but any trump beats him. His holder writes off 5 more for taking
any trick, and has a double remise for none. Five cards of one suit are paid, and end the deal.
"""

from collections.abc import Iterable

from mushka.i18n import N_

from ..cards import Card, Cards, Rank, Suit
from ..house import House, Options
from ..verdict import ScoreLine
from .scoring import Show, TrickDeal, is_one_suit
from .tricks import FRENCH, Order, TrickGame, order_of


class Mistigri(TrickGame):
    __slots__ = ()
    id = "mistigri"
    title = N_("Mistigri")
    favourite = emblem = Card("KC")
    options = Options.of(["french_order", *TrickGame.options, "bonus"])
    main_rules = ("mistigri-top", "mistigri-bonus", "mistigri-remise", "flush")
    rules = (*TrickGame.rules, *main_rules)

    @classmethod
    def order(cls, house: House) -> Order:
        return order_of(FRENCH if house.french_order else cls.ranks)

    @classmethod
    def overtaking(cls, trick: Cards, trump: Suit, house: House) -> tuple[str, Card] | None:
        king = cls.favourite
        if king not in trick or (best := cls.highest(trick, trump, house)).suit is not king.suit:
            return None
        return ("mistigri-top", king) if best is not king or Card.of(Rank.ACE, king.suit) in trick else None

    @classmethod
    def scoring(cls, deal: TrickDeal, seat: int) -> Iterable[ScoreLine]:
        usual = super().scoring(deal, seat)
        if deal.holder != seat:
            return usual
        if deal.taken(seat):
            return [*usual, ScoreLine(seat, -5, "mistigri-bonus", 0, (cls.favourite,))]
        return [
            ScoreLine(seat, 2 * cls.house_rule(deal.house, "remise"), "mistigri-remise", 0, (cls.favourite,))
        ]

    @classmethod
    def shows(cls, house: House) -> Iterable[Show]:
        return [Show("flush", is_one_suit, house.bonus)]
