"""From typed text to words whose meaning is known."""

import re
import unicodedata
from difflib import get_close_matches
from typing import NamedTuple

from mushka.i18n import _

from ..cards import Card, Rank, Suit
from ..errors import NotationError, quoted
from . import words

MAX_LENGTH = 2000
"""In characters. The whole pack, written out in the longest words, takes about 1,100."""

Meaning = Card | Rank | Suit | tuple[Suit, Suit] | None
"""A pair of suits is a colour, and None is a word such as "of"."""


class Token(NamedTuple):
    text: str
    meaning: Meaning


_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼʹ`´′", "'") | {"\u200b": " "})
_LOOK_ALIKES = str.maketrans("abcehikmoptxyёѕ", "авсенікмортхуеs", "'")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_SEPARATOR = re.compile(r"[,;./|&]")
_PIECE = re.compile(r"""\d+|[^\W\d_]+(?:['"][^\W\d_]+)*|[^-‐–—_'"“”„«»()\[\]]""")

_MEANINGS: dict[str, Meaning] = {
    word: meaning
    for table in (words.RANKS, words.SUITS, words.COLOURS, words.PICTURES)
    for meaning, forms in table.items()
    for word in forms.split()
} | dict.fromkeys(words.FILLERS.split())
# A word that mixes alphabets is found by its look.
_BY_LOOK = {word.translate(_LOOK_ALIKES): meaning for word, meaning in _MEANINGS.items() if len(word) > 2}
_CONJUNCTIONS = frozenset(words.CONJUNCTIONS.split())


def is_cyrillic(text: str) -> bool:
    return bool(_CYRILLIC.search(text))


def phrases(text: object) -> list[list[list[Token]]]:
    """Return the text split at commas and "and", then at spaces, then into ranks and suits."""
    found: list[list[list[Token]]] = []
    for part in _SEPARATOR.split(_clean(text)):
        found.append([])
        for chunk in part.split():
            if chunk.casefold() in _CONJUNCTIONS:
                found.append([])
            else:
                found[-1].append([token for piece in _PIECE.findall(chunk) for token in _read(piece, chunk)])
    return found


def _clean(text: object) -> str:
    """Return the text in plain forms, without emoji selectors, stress marks and invisible characters."""
    if not isinstance(text, str):
        raise NotationError(_("Cards and suits are written as text, such as “AS” or “spades”."))
    if len(text) > MAX_LENGTH:
        message = _("This text is too long to be cards: the limit is {limit} characters.")
        raise NotationError(message.format(limit=MAX_LENGTH))
    text = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES))
    return "".join(char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))


def _read(piece: str, chunk: str) -> list[Token]:
    word = piece.lower()
    if word in _MEANINGS:
        return [] if _MEANINGS[word] is None else [Token(piece, _MEANINGS[word])]
    look = word.replace('"', "").translate(_LOOK_ALIKES)
    if is_cyrillic(word) and look in _BY_LOOK:
        return [] if _BY_LOOK[look] is None else [Token(piece, _BY_LOOK[look])]
    if len(piece) == 2 and piece.isalpha():
        code = [Token(letter, _MEANINGS.get(letter.lower())) for letter in piece]
        if {type(token.meaning) for token in code} == {Rank, Suit}:
            return code
    raise _unknown(word, piece if len(piece) > 2 else chunk)


def _unknown(word: str, shown: str) -> NotationError:
    if close := get_close_matches(word, [known for known in _MEANINGS if len(known) > 2], 1, 0.7):
        message = _("“{text}” is not a card or a suit. Did you mean “{word}”?")
        return NotationError(message.format(text=quoted(shown), word=close[0]))
    message = _("“{text}” is not a card or a suit. Write a card like “10H”, “AS” or “queen of clubs”.")
    return NotationError(message.format(text=quoted(shown)))
