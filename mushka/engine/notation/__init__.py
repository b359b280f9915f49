"""Cards and suits as people type them: `AS`, `♠A`, `10 of hearts`, `Д♥`, `піковий туз`, `🂡`.

A card is a rank and a suit, in either order. What could mean two things is refused with both readings.
"""

from collections.abc import Iterator
from itertools import product

from mushka.i18n import _

from ..cards import Card, Rank, Suit
from ..errors import NotationError, quoted
from ..naming import say
from .tokens import MAX_LENGTH, Token, is_cyrillic, phrases

__all__ = ["MAX_LENGTH", "read_card", "read_cards", "read_suit"]


def read_cards(text: str) -> list[Card]:
    """Return the cards of a list, in order: "AS KD", "A♠, ten of hearts and 7♣". Blank text holds none."""
    cards = [card for phrase in phrases(text) for card in _cards_of_phrase(phrase)]
    if not cards and any(map(str.isalpha, text)):
        raise _no_card()
    return cards


def read_card(text: str) -> Card:
    """Return the one card that the text names."""
    match read_cards(text):
        case [card]:
            return card
        case []:
            raise _no_card()
    raise NotationError(_("“{text}” is more than one card. Give just one.").format(text=quoted(text)))


def read_suit(text: str) -> Suit:
    """Return the one suit that the text names: "S", "♠", "spades", "піки"."""
    match [token.meaning for phrase in phrases(text) for chunk in phrase for token in chunk]:
        case [Suit() as suit]:
            return suit
        case [(Suit() as first, Suit() as second)]:
            raise _either(text, first, second)
    message = _("“{text}” is not a suit. The suits are {suits}.")
    raise NotationError(say(message, text=quoted(text), suits=list(Suit)))


def _cards_of_phrase(chunks: list[list[Token]]) -> Iterator[Card]:
    """Read a phrase. What is typed without a space belongs together, so "H 7C 8" is not read as "7H 8C"."""
    loose: list[Token] = []
    for chunk in chunks:
        if len(chunk) > 1:
            yield from _paired(loose)
            yield from _paired(chunk)
            loose = []
        else:
            loose += chunk
    yield from _paired(loose)


def _paired(tokens: list[Token]) -> Iterator[Card]:
    rest = iter(tokens)
    for token in rest:
        yield token.meaning if isinstance(token.meaning, Card) else _card(token, next(rest, Token("", None)))


def _card(first: Token, second: Token) -> Card:
    rank, suit = (first, second) if isinstance(first.meaning, Rank) else (second, first)
    if not isinstance(rank.meaning, Rank):
        message = _("“{text}” needs a rank to be a card, as in “10H” or “ten of hearts”.")
        raise NotationError(message.format(text=quoted(first.text)))
    if not isinstance(suit.meaning, Suit | tuple):
        message = _("“{text}” needs a suit to be a card, as in “10H” or “ten of hearts”.")
        raise NotationError(message.format(text=quoted(first.text)))
    ranks = (Rank.TEN, Rank.ACE) if _is_doubtful_t(rank.text, suit.text) else (rank.meaning,)
    suits = suit.meaning if isinstance(suit.meaning, tuple) else (suit.meaning,)
    card, *others = (Card.of(*parts) for parts in product(ranks, suits))
    if not others:
        return card
    text = ("" if len(first.text) == len(second.text) == 1 else " ").join((first.text, second.text))
    if len(suits) > 1:
        raise _either(text, card, others[0])
    message = _(
        "“{text}” is ambiguous: with a Latin T it is {ten}, and with a Cyrillic Т {ace}. "
        "Write {ten_code} or {ace_code}."
    )
    ace = others[0]
    raise NotationError(say(message, text=text, ten=card, ace=ace, ten_code=str(card), ace_code=str(ace)))


def _is_doubtful_t(rank: str, suit: str) -> bool:
    """Tell whether a T stands beside a suit in the other alphabet. Suit letters are Latin, however typed."""
    if rank.lower() not in ("t", "т") or not suit[0].isalpha():
        return False
    if len(suit) == 1:
        return is_cyrillic(rank + suit)
    return is_cyrillic(rank) != is_cyrillic(suit)


def _either(text: str, first: Card | Suit, second: Card | Suit) -> NotationError:
    message = _("“{text}” is ambiguous: it may be {first} or {second}. Name the suit.")
    return NotationError(say(message, text=quoted(text), first=first, second=second))


def _no_card() -> NotationError:
    return NotationError(_("No card is named. Write one like “10H” or “ten of hearts”."))
