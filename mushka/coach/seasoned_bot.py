"""The seasoned bot, which plays by our rules of thumb and not by the source's advice."""

from functools import lru_cache
from typing import Final

from mushka.engine.cards import Card, Cards, Suit
from mushka.engine.games import TrickGame
from mushka.engine.house import House
from mushka.engine.moves import PASS, Move

from .book_tricks import TrickSense
from .by_the_book import Book

_OLD_ADVICE: Final = frozenset({"rule-6", "rule-7", "rule-8"})


class SeasonedSense(TrickSense):
    """The seasoned bot's choices under one game, trump suit and set of house rules."""

    def __init__(self, game: type[TrickGame], trump: Suit, house: House) -> None:
        super().__init__(game, trump, house, ignoring=_OLD_ADVICE, defying=frozenset())

    def _is_worth_keeping(self, card: Card) -> bool:
        return card.suit is self.trump or card is self.game.favourite or not self.ranking.above[card]

    def count(self, card: Card) -> int:
        """Return 3 for one of the four top trumps, 2 for another trump and 1 for the top card of a plain suit."""
        place = len(self.ranking.above[card])
        if card.suit is self.trump:
            return 3 if place < 4 else 2
        return 1 if place == 0 else 0

    def _weigh_hand(self, hand: Cards, rivals: int, stock: int) -> Move:
        if self.game.favourite in hand or sum(map(self.count, hand)) >= rivals:
            return self.buy(hand, stock)
        return PASS


_senses = lru_cache(maxsize=64)(SeasonedSense)


class Seasoned(Book):
    """A bot that follows the rules of thumb. In the two Lenturlus it plays as the book does."""

    def sense(self, game: type[TrickGame], trump: Suit, house: House) -> SeasonedSense:
        return _senses(game, trump, house)

    def __repr__(self) -> str:
        return "seasoned"


seasoned = Seasoned()
