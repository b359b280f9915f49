"""Vertushka: spades are always trumps, and the favourite is their queen.

Every suit runs K Q J A 10 9 …, so only the king beats her. Her trick is worth 8; if the king takes
her, she still writes off 4. If she is in the stock after the buying, it is dealt out until she turns
up. Five spades with her win the match at once.
"""

from collections.abc import Iterable
from functools import cache

from mushka.i18n import N_

from ..cards import Card, Cards, Suit
from ..house import House
from ..moves import Action
from ..verdict import Event, ScoreLine
from .scoring import Show, TrickDeal, is_one_suit
from .tricks import COMMON_RULES, FRENCH, TrickGame


@cache
def _five_spades(queen: Card) -> tuple[Show]:
    return (Show("five-spades", lambda hand: queen in hand and is_one_suit(hand), wins=True),)


class Vertushka(TrickGame):
    __slots__ = ()
    id = "vertushka"
    title = N_("Vertushka")
    favourite = emblem = Card("QS")
    fixed_trump = Suit.SPADES
    ranks = FRENCH
    main_rules = (
        *("spades-trump", "french-order", "vertushka-eight", "vertushka-four", "queen-search", "five-spades"),
    )
    rules = (*COMMON_RULES, *main_rules)

    @classmethod
    def scoring(cls, deal: TrickDeal, seat: int) -> Iterable[ScoreLine]:
        if deal.holder != seat:
            return super().scoring(deal, seat)
        if deal.favourite_took:
            hers = ScoreLine(seat, -8, "vertushka-eight", 1, (cls.favourite,))
        else:
            hers = ScoreLine(seat, -4, "vertushka-four", 0, (cls.favourite,))
        others = deal.taken(seat) - hers.tricks
        return [hers, *cls.usual_score(seat, others, deal.house)] if others else [hers]

    @classmethod
    def shows(cls, house: House) -> Iterable[Show]:
        return _five_spades(cls.favourite) if cls.favourite else ()

    def _start_play(self) -> None:
        if not self.favourite or any(self.favourite in hand for hand in self._hands):
            return super()._start_play()
        turned: Cards = ()
        while self.favourite not in turned:
            turned += self._draw(1)
        seat = self._staying[(len(turned) - 1) % len(self._staying)]
        self._events += (Event("queen-search", seat, turned),)
        self._ask(seat, "discard", tuple(Action("discard", (card,)) for card in self._hands[seat]))
        self._give(seat, (*self._hands[seat], self.favourite))

    def _act(self, action: Action) -> None:
        if action.verb != "discard":
            return super()._act(action)
        self._give(self._turn, [card for card in self._hands[self._turn] if card not in action.cards])
        self._go_on_buying((self._turn,))
