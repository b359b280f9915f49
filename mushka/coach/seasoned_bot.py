"""The seasoned bot, which plays by our rules of thumb. The lesson "Play well" shows the same bot in one cell."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from mushka.engine.cards import Card, Cards, Suit
from mushka.engine.games import TrickGame
from mushka.engine.house import House
from mushka.engine.moves import PASS, Move
from mushka.engine.verdict import Trick

from .book_tricks import TrickSense
from .by_the_book import Book

_OLD_ADVICE: Final = frozenset({"rule-6", "rule-7", "rule-8"})
_TOP_TRUMPS: Final = (5, 5, 3, 3)
"""What the four top trumps count, from the ace down. Any other trump counts 2."""
_RICH_DEAL: Final = 2
"""What a hand counts besides, when tricks are doubled or the queen of spades may come to anybody who stays."""


class SeasonedSense(TrickSense):
    """The seasoned bot's choices under one game, trump suit and set of house rules."""

    def __init__(self, game: type[TrickGame], trump: Suit, house: House) -> None:
        super().__init__(game, trump, house, ignoring=_OLD_ADVICE, defying=frozenset())
        self._counts = {card: self._count(card) for card in self.ranking.power}
        self._extra = _RICH_DEAL if self.plays_for_ten or "queen-search" in game.rules else 0
        self._duel: frozenset[Card] = frozenset()
        mushka = game.favourite if "rule-5" in game.rules else None
        if mushka and not self.plays_for_ten and game.taker((self._ace, mushka), trump, house) is mushka:
            self._duel = frozenset({self._ace, mushka})

    def _count(self, card: Card) -> int:
        if card.suit is not self.trump:
            return 0
        place = sum(higher.suit is self.trump for higher in self.ranking.above[card])
        return _TOP_TRUMPS[place] if place < len(_TOP_TRUMPS) else 2

    def hand_count(self, hand: Cards) -> int:
        return self._extra + sum(map(self._counts.__getitem__, hand))

    def _weigh_hand(self, hand: Cards, rivals: int, stock: int) -> Move:
        if self.game.favourite in hand or self.hand_count(hand) >= rivals * self.risk:
            return self.buy(hand, stock)
        return PASS

    def _is_worth_keeping(self, card: Card) -> bool:
        return card.suit is self.trump or card is self.game.favourite or not self.ranking.above[card]

    def held_back(self, tricks: Sequence[Trick], hand: Cards) -> Card | None:
        """Return the mushka or the trump ace that it can overtake, if the hand has one and the other is unseen."""
        held = self._duel.intersection(hand)
        if len(held) != 1 or any(card in self._duel for trick in tricks for card in trick.cards):
            return None
        return next(iter(held))

    def _lead(self, tricks: Sequence[Trick], legal: Cards) -> Card:
        """Return a card that is now the top of its suit; else the highest plain card; else the highest trump."""
        gone, above = set(legal), self.ranking.above
        for trick in tricks:
            gone.update(trick.cards)
        cards = sorted(legal, key=self._power, reverse=True)
        if len(cards) > 1 and (waiting := self.held_back(tricks, legal)):
            cards.remove(waiting)
        for card in cards:
            if above[card] <= gone:
                return card
        return next((card for card in cards if card.suit is not self.trump), cards[0])

    def _weigh_trick(self, legal: Cards, trick: Cards, is_last: bool) -> Card:
        """Return the lowest card that beats the trick so far, as if nobody were to follow, or else the lowest."""
        return super()._weigh_trick(legal, trick, is_last=True)


_senses = lru_cache(maxsize=64)(SeasonedSense)


class Seasoned(Book):
    """A bot that follows the rules of thumb. In the two Lenturlus it plays as the book does."""

    def sense(self, game: type[TrickGame], trump: Suit, house: House) -> SeasonedSense:
        return _senses(game, trump, house)

    def __repr__(self) -> str:
        return "seasoned"


seasoned = Seasoned()
