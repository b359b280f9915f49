"""Randomness that gives the same cards for the same seed in every release and Python version."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of luck, named by any numbers and words: `Chance(7, "deal", 2)`.

    Everything is built on `random.random()`, the one function whose sequence Python promises to keep.
    Links and saved matches hold seeds, so what these methods return must never change.
    """

    __slots__ = ("random",)

    def __init__(self, *seed: int | str) -> None:
        digest = hashlib.sha256("/".join(map(str, seed)).encode("utf-8", "replace")).digest()
        self.random = random.Random(int.from_bytes(digest[:16], "big")).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Return the items in the order of a number drawn for each."""
        return sorted(items, key=partial(next, iter(self.random, None)))


def fresh_seed() -> int:
    """A seed for somebody who gave none, short enough to read out."""
    return random.SystemRandom().randrange(1, 10**9)
