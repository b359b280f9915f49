"""Vertushka: spades are always trumps, and the favourite is their queen.

Every suit runs K Q J A 10 9 …, so only the king beats her. Her trick is worth 8; if the king takes
her, she still writes off 4. If she is in the stock after the buying, it is dealt out until she turns
up. Five spades with her win the match at once.
"""

from collections.abc import Iterator

from ..cards import Card, Cards, Suit
from ..house import House
from ..i18n import N_
from ..moves import Action
from ..verdict import Event, ScoreLine, Trick
from .tricks import COMMON_RULES, FRENCH_ORDER, Order, TrickGame

VERTUSHKA = Card("QS")


class Vertushka(TrickGame):
    __slots__ = ()
    id = "vertushka"
    title = N_("Vertushka")
    favourite = VERTUSHKA
    rules = (
        *COMMON_RULES,
        *("spades-trump", "french-order", "vertushka-eight", "vertushka-four", "queen-search", "five-spades"),
    )

    @classmethod
    def order(cls, house: House) -> Order:
        return FRENCH_ORDER

    @property
    def turn_up(self) -> None:
        return None

    @property
    def winner(self) -> int | None:
        return next((event.seat for event in self._events if event.rule == "five-spades"), super().winner)

    def _holder_scores(self, seat: int, taken: list[Trick]) -> Iterator[ScoreLine]:
        if any(VERTUSHKA in trick.cards for trick in taken):
            yield ScoreLine(seat, -8, "vertushka-eight", 1, (VERTUSHKA,))
            yield from self._trick_points(seat, len(taken) - 1)
        else:
            yield ScoreLine(seat, -4, "vertushka-four", 0, (VERTUSHKA,))
            yield from self._trick_points(seat, len(taken))

    def _before_buying(self) -> None:
        self._trump = Suit.SPADES
        self._go_on_buying()

    def _go_on_buying(self) -> None:
        for seat, hand in enumerate(self._hands):
            if VERTUSHKA in hand and hand[-1].suit is Suit.SPADES:  # Spades come first in a hand.
                chips = self._collect(seat, self._deal.scores.__getitem__)
                return self._end(Event("five-spades", seat, hand, chips))
        super()._go_on_buying()

    def _start_play(self) -> None:
        if any(VERTUSHKA in hand for hand in self._hands):
            return super()._start_play()
        turned: Cards = ()
        while VERTUSHKA not in turned:
            turned += self._draw(1)
        seat = self._staying[(len(turned) - 1) % len(self._staying)]
        self._events += (Event("queen-search", seat, turned),)
        self._ask(seat, "discard", tuple(Action("discard", (card,)) for card in self._hands[seat]))
        self._give(seat, (*self._hands[seat], VERTUSHKA))

    def _act(self, action: Action) -> None:
        if action.verb != "discard":
            return super()._act(action)
        self._give(self._turn, [card for card in self._hands[self._turn] if card not in action.cards])
        self._go_on_buying()
