"""A name as seeds and seals take it. Frozen: any change would deal other cards, and refuse stored hand-ins.

To forgive more when a name is looked up in a class list, change `rosters/names.py`.
"""

import re
import unicodedata
from functools import lru_cache

_CYRILLIC = re.compile("[\u0400-\u04ff]")
_LATIN_TWINS, _CYRILLIC_TWINS = "abcehiïkmoptxy", "авсеніїкмортху"
_TO_CYRILLIC = str.maketrans(_LATIN_TWINS, _CYRILLIC_TWINS)
_TO_LATIN = str.maketrans(_CYRILLIC_TWINS, _LATIN_TWINS)
_APOSTROPHES = re.compile("['’‘ʼʻʹ`´′\"“”«»]")
_BREAKS = re.compile(r"[\s,.;_\-\u2010-\u2015]+")


def tidy(text: str) -> str:
    """The text on one line, with single spaces and without invisible characters."""
    spaced = " ".join(text.split())
    if not spaced.isprintable():
        visible = (sign for sign in spaced if unicodedata.category(sign) not in ("Cc", "Cf", "Cs"))
        spaced = " ".join("".join(visible).split())
    return unicodedata.normalize("NFC", spaced)


def _one_script(word: str) -> str:
    """Turn look-alike letters into the script that the rest of the word is in."""
    cyrillic, latin = _CYRILLIC.findall(word), re.findall("[a-zï]", word)
    if not (cyrillic and latin):
        return word
    surely_cyrillic = sum(letter not in _CYRILLIC_TWINS for letter in cyrillic)
    surely_latin = sum(letter not in _LATIN_TWINS for letter in latin)
    is_cyrillic = (surely_cyrillic, len(cyrillic)) >= (surely_latin, len(latin))
    return word.translate(_TO_CYRILLIC if is_cyrillic else _TO_LATIN)


@lru_cache(maxsize=16384)
def folded_words(name: str) -> tuple[str, ...]:
    """The words of a name in their order, without case, apostrophes, hyphens or look-alike letters."""
    plain = unicodedata.normalize("NFKC", _APOSTROPHES.sub("", tidy(name))).casefold()
    unstressed = plain.replace("\u0301", "")
    return tuple(_one_script(word) for word in _BREAKS.split(unstressed) if word)


def folded(name: str) -> str:
    """Names that fold alike get the same cards."""
    return " ".join(sorted(folded_words(name)))
