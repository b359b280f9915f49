"""Suits, ranks, cards, hands and packs."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, IntEnum
from operator import attrgetter
from typing import Final, NoReturn


class Suit(Enum):
    """A suit. Hands are sorted in this order, so that the colours alternate."""

    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"

    __hash__ = object.__hash__  # Enum's own is written in Python, and suits are keys in hot loops.

    @property
    def is_red(self) -> bool:
        return self.value in "HD"

    @property
    def sign(self) -> str:
        """The suit's sign, with the selector that keeps phones from drawing it as an emoji."""
        return {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}[self.value] + "\ufe0e"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return f"Suit.{self.name}"


class Rank(IntEnum):
    """A rank, with the ace high. Games that order the ranks otherwise say so themselves."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __str__(self) -> str:
        return str(self.value) if self <= 10 else self.name[0]

    def __repr__(self) -> str:
        return f"Rank.{self.name}"


class Card:
    """One of the 52 cards: `Card("AS")`, `Card("ace of spades")`, `Card("туз пік")`.

    There is one object for each card, so cards compare by identity.
    """

    __slots__ = ("_code", "_place", "rank", "suit")
    rank: Rank
    suit: Suit
    _code: str
    _place: int

    def __new__(cls, card: Card | str) -> Card:
        if isinstance(card, Card):
            return card
        if isinstance(card, str) and card in _BY_CODE:
            return _BY_CODE[card]
        from .notation import read_card

        return read_card(card)

    @staticmethod
    def of(rank: Rank, suit: Suit) -> Card:
        return _BY_PARTS[rank, suit]

    @property
    def name(self) -> str:
        """The card in words, in the reader's language: "ace of spades"."""
        from .naming import card_name

        return card_name(self)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (self._code,)

    def __str__(self) -> str:
        return self._code

    def __repr__(self) -> str:
        return f"Card({self._code!r})"

    def _repr_svg_(self) -> str:
        from mushka.art import cards_svg

        return cards_svg([self])


def _make(rank: Rank, suit: Suit, place: int) -> Card:
    card = object.__new__(Card)
    for name, value in {"rank": rank, "suit": suit, "_code": f"{rank}{suit}", "_place": place}.items():
        object.__setattr__(card, name, value)
    return card


FULL_PACK: Final = tuple(
    _make(rank, suit, 13 * row + column) for row, suit in enumerate(Suit) for column, rank in enumerate(Rank)
)
_BY_CODE: Final = {str(card): card for card in FULL_PACK}
_BY_PARTS: Final = {(card.rank, card.suit): card for card in FULL_PACK}
_PACKS: Final = {
    size: tuple(card for card in FULL_PACK if card.rank > 14 - size // 4) for size in (32, 36, 52)
}

Cards = tuple[Card, ...]
by_suit: Final = attrgetter("_place")
"""A sort key: suit by suit, from the two up to the ace."""


def pack(size: int) -> Cards:
    """Return the pack of 32 (from the sevens), 36 (from the sixes) or 52 cards."""
    return _PACKS[size]


class Hand(tuple[Card, ...]):
    """Cards in the order given: `Hand("AS KD 7C")`. It is a tuple that draws itself."""

    __slots__ = ()

    def __new__(cls, cards: str | Iterable[Card | str] = ()) -> Hand:
        if not isinstance(cards, str):
            return super().__new__(cls, map(Card, cards))
        codes = cards.split()
        if all(code in _BY_CODE for code in codes):
            return super().__new__(cls, map(Card, codes))
        from .notation import read_cards

        return super().__new__(cls, read_cards(cards))

    def __contains__(self, card: object) -> bool:
        return super().__contains__(Card(card) if isinstance(card, str) else card)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Hand({str(self)!r})"

    def _repr_svg_(self) -> str:
        from mushka.art import cards_svg

        return cards_svg(self)
