"""Names as people type them: comparing, ordering, and finding one in a class list."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from ..assignment.name_folding import folded, folded_words
from .cells import Pupil

MAX_NAME = 200
CYRILLIC = re.compile("[\u0400-\u04ff]")
PATRONYMIC = re.compile(r"\w{2,}([оеє]вич|[іїое]вна|[іи]чна|ovych|[oe]vich|[ioe]vna)|ілліч|лукич|кузьмич")

# The three Russian letters and ё stand where a reader of both alphabets looks for them.
_ALPHABET = {letter: place for place, letter in enumerate("абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя")}
_STROKED = str.maketrans("łøđħı", "lodhi")
_MARKS = re.compile("[\u0300-\u036f]")
_NEAR = 0.8


def _unaccented(sign: str) -> str:
    """Й and Ї are letters of their own, so Cyrillic keeps its marks."""
    return sign if CYRILLIC.match(sign) else _MARKS.sub("", unicodedata.normalize("NFD", sign))


@lru_cache(maxsize=16384)
def words(name: str) -> tuple[str, ...]:
    """Return the words of a name in their order, with all that `name_key` forgives taken out."""
    return tuple("".join(map(_unaccented, word)).translate(_STROKED) for word in folded_words(name))


def name_key(name: str) -> str:
    """Fold away a name's case, word order, accents, apostrophes, hyphens and look-alike letters."""
    return " ".join(sorted(words(name)))


def sort_key(name: str) -> tuple[tuple[int, int], ...]:
    """Order a name by the Ukrainian alphabet and then the Latin one, whatever its case and apostrophes."""
    signs = " ".join(words(name))
    return tuple((1, _ALPHABET[s]) if s in _ALPHABET else (2 * s.isalpha(), ord(s)) for s in signs)


def surname_first(name: str, pupil: Pupil | None = None) -> str:
    """Put the surname first, for sorting. Unless the list says which it is, it is the last word.

    It is the first before a patronymic, and in a Ukrainian class list, which is written so.
    """
    parts = words(name)
    if pupil and pupil.surname:
        return f"{pupil.surname} {name}"
    if (pupil and CYRILLIC.search(name)) or (len(parts) > 2 and PATRONYMIC.fullmatch(parts[-1])):
        return name
    return f"{name.split()[-1]} {name}"


@lru_cache(maxsize=16384)
def _without_patronymic(name: str) -> str | None:
    """Return the key of a full name less its patronymic, which never stands first: «Попович» there is a surname."""
    parts = name.split()
    for place in range(1, len(parts) if len(parts) > 2 else 0):
        if PATRONYMIC.fullmatch(name_key(parts[place])):
            return name_key(" ".join(parts[:place] + parts[place + 1 :]))
    return None


def _begins(short: tuple[str, ...], full: tuple[str, ...]) -> bool:
    """Say whether each word of `short` begins a word of its own in `full`, and one of them is whole."""
    left = sorted(full, key=len)
    for word in sorted(short, key=len, reverse=True):
        if not (found := next((other for other in left if other.startswith(word)), "")):
            return False
        left.remove(found)
    return any(len(word) > 1 and word in full for word in short)


def _likeness(typed: str, listed: str) -> float:
    ours, theirs = words(typed), words(listed)
    scores = [_NEAR if _begins(ours, theirs) or _begins(theirs, ours) else 0.0]
    short = _without_patronymic(listed) or name_key(listed)
    # A slip in a first letter changes the sorted order, so the words are also compared as typed.
    for one in {" ".join(ours), " ".join(reversed(ours)), _without_patronymic(typed) or name_key(typed)}:
        for other in {" ".join(theirs), short}:
            pair = SequenceMatcher(None, one, other)
            if pair.real_quick_ratio() >= _NEAR and pair.quick_ratio() >= _NEAR:
                scores.append(pair.ratio())
    return max(scores)


class Lookup(NamedTuple):
    """The one `pupil` meant; or else `candidates` to ask about, likeliest first; or neither."""

    pupil: Pupil | None = None
    candidates: tuple[Pupil, ...] = ()


def match(name: str, roster: Iterable[Pupil]) -> Lookup:
    """Find a typed name in a class list. Namesakes and near misses are candidates, never the answer."""
    if len(name) > 2 * MAX_NAME or not (key := name_key(name)):
        return Lookup()
    pupils = list(roster)
    fitting = [pupil for pupil in pupils if key in (name_key(pupil.name), _without_patronymic(pupil.name))]
    if not fitting and (short := _without_patronymic(name)):
        fitting = [pupil for pupil in pupils if name_key(pupil.name) == short]
    if len(fitting) > 1 and all(key == name_key(pupil.name) for pupil in fitting):  # José beside Jose.
        fitting = [pupil for pupil in fitting if folded(pupil.name) == folded(name)] or fitting
    if fitting:
        return Lookup(fitting[0]) if len(fitting) == 1 else Lookup(candidates=tuple(fitting))
    near = {pupil: score for pupil in pupils if (score := _likeness(name, pupil.name)) >= _NEAR}
    return Lookup(candidates=tuple(sorted(near, key=near.__getitem__, reverse=True)))
