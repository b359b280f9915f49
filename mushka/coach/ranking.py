"""What each card is good for, once trumps are known. It is worked out from the game's own law of a trick."""

from functools import lru_cache
from typing import NamedTuple

from mushka.engine.cards import FULL_PACK, Card, Suit
from mushka.engine.games import TrickGame
from mushka.engine.house import House


class Ranking(NamedTuple):
    power: dict[Card, int]
    """Higher for the card that a player would rather keep: every trump stands above every other card."""
    above: dict[Card, frozenset[Card]]
    """The cards that follow suit to a card and beat it."""
    promise: dict[Card, int]
    """A count for judging a hand: 5, 4 and 3 for the top trumps, 2 for another, 2 and 1 for a suit's top two."""


@lru_cache(maxsize=64)
def ranking(game: type[TrickGame], trump: Suit, house: House) -> Ranking:
    power, above, promise = {}, {}, {}
    for card in FULL_PACK:
        suit = game.suit_led(card, trump)
        rivals = (other for other in FULL_PACK if game.suit_led(other, trump) is suit and other is not card)
        above[card] = frozenset(other for other in rivals if game.taker((card, other), trump, house) is other)
        place = len(above[card])
        power[card] = (40 if suit is trump else 20) - place
        promise[card] = max(5 - place, 2) if suit is trump else max(2 - place, 0)
    return Ranking(power, above, promise)
