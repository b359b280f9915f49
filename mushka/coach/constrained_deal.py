"""Sharing cards out at random among places that cannot all hold every card."""

from bisect import bisect
from collections.abc import Hashable, Mapping, Sequence
from itertools import accumulate
from operator import mul
from typing import Generic, NamedTuple, TypeVar

from mushka.chance import Chance
from mushka.engine.cards import Card

K = TypeVar("K", bound=Hashable)
_BALANCING_ROUNDS = 12


class Place(NamedTuple):
    """Room for some cards, with a weight for each card that may lie there."""

    size: int
    weights: Mapping[Card, float]


class Placing(Generic[K]):
    """Deals every card to a place that admits it, so that each place is filled exactly.

    A card goes to a place in proportion to its weight there and to the room left. The weights are first
    balanced (Sinkhorn's scaling), which makes up for the places that few cards can fill. A card that
    finds no room moves others along, so a deal never fails unless none exists.
    """

    def __init__(self, cards: Sequence[Card], places: Mapping[K, Place]) -> None:
        self._keys = list(places)
        self._sizes = [place.size for place in places.values()]
        rows = {
            card: [p.weights.get(card, 0.0) if p.size else 0.0 for p in places.values()] for card in cards
        }
        self._rows = dict(sorted(rows.items(), key=lambda item: sum(map(bool, item[1]))))
        self._balance()

    def _balance(self) -> None:
        rows, sizes = list(self._rows.values()), self._sizes
        columns = list(zip(*rows, strict=True))
        room = list(map(float, sizes))
        for _ in range(_BALANCING_ROUNDS if rows else 0):
            shares = [1 / (sum(map(mul, row, room)) or 1) for row in rows]
            room = [n / (sum(map(mul, c, shares)) or 1) for n, c in zip(sizes, columns, strict=True)]
        scales = [scaled / (size or 1) for scaled, size in zip(room, sizes, strict=True)]
        for row in rows:
            row[:] = map(mul, row, scales)

    def draw(self, chance: Chance) -> dict[K, list[Card]] | None:
        """Return the cards of each place, or `None` if there is no way to place them all."""
        room = list(self._sizes)
        piles: list[list[Card]] = [[] for _ in room]
        for card, row in self._rows.items():
            totals = list(accumulate(map(mul, row, room)))
            if totals[-1]:
                place = bisect(totals, chance.random() * totals[-1])
                piles[place].append(card)
                room[place] -= 1
            elif not self._squeeze_in(card, piles, room, set(), chance):
                return None
        self._stir(piles, chance)
        return dict(zip(self._keys, piles, strict=True))

    def _stir(self, piles: list[list[Card]], chance: Chance) -> None:
        """Offer every card two swaps, by Metropolis's rule. It evens out what the order of dealing favoured."""
        rows, luck = self._rows, chance.random
        spots = [(place, pile, index) for place, pile in enumerate(piles) for index in range(len(pile))]
        for here, pile, index in spots * 2:
            there, other, at = spots[int(luck() * len(spots))]
            one, two = rows[pile[index]], rows[other[at]]
            if one[there] * two[here] > luck() * one[here] * two[there]:
                pile[index], other[at] = other[at], pile[index]

    def _squeeze_in(
        self, card: Card, piles: list[list[Card]], room: list[int], tried: set[int], chance: Chance
    ) -> bool:
        places = chance.shuffled(place for place, weight in enumerate(self._rows[card]) if weight)
        for place in places:
            if room[place]:
                piles[place].append(card)
                room[place] -= 1
                return True
        places = [place for place in places if place not in tried]
        tried.update(places)
        for place in places:
            for other in chance.shuffled(piles[place]):
                if self._squeeze_in(other, piles, room, tried, chance):
                    piles[place][piles[place].index(other)] = card
                    return True
        return False
