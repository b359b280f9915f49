"""The choices of a player whose turn it is to pass or buy."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, compress
from typing import overload

from ..cards import Cards
from ..moves import KEEP, PASS, Action, Move


@cache
def _selections(cards: int, most: int) -> tuple[tuple[bool, ...], ...]:
    chosen = (places for size in range(1, most + 1) for places in combinations(range(cards), size))
    return tuple(tuple(place in places for place in range(cards)) for places in chosen)


class Buys(Sequence[Move]):
    """Pass, keep, and every buy. There are up to 33 and a bot wants one, so each is made on demand."""

    __slots__ = ("_most", "_plain", "_selections", "_size", "_spare")

    def __init__(self, spare: Cards, stock_size: int, may_pass: bool) -> None:
        self._spare = spare
        self._most = len(spare) if len(spare) < stock_size else stock_size
        self._plain = (PASS, KEEP) if may_pass else (KEEP,)
        self._selections = _selections(len(spare), self._most)
        self._size = len(self._plain) + len(self._selections)

    def __len__(self) -> int:
        return self._size

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice) or index < 0:
            return tuple(self)[index]
        if index < len(self._plain):
            return self._plain[index]
        return Action("buy", tuple(compress(self._spare, self._selections[index - len(self._plain)])))

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, Action):
            return False
        verb, cards, suit = move
        if verb != "buy" or suit is not None:
            return move in self._plain
        return 0 < len(cards) <= self._most and cards == tuple([c for c in self._spare if c in cards])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Buys | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))
