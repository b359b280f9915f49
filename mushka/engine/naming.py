"""Cards, suits and amounts in words, in the case that a sentence needs.

A translation picks the case in the placeholder: `{card:acc}`, `{card:gen}`, `{card:ins}`, or plain
`{card}` for the nominative. The catalogue gives a word's forms in that order, joined by `|`.
"""

from collections.abc import Callable, Iterable

from mushka.i18n import N_, _, ngettext, pgettext

from .cards import Card, Rank, Suit

CASES = ("", "acc", "gen", "ins")

_SUITS = {
    Suit.SPADES: N_("spades"),
    Suit.HEARTS: N_("hearts"),
    Suit.CLUBS: N_("clubs"),
    Suit.DIAMONDS: N_("diamonds"),
}


def _inflected(forms: str, case: str) -> str:
    return dict(zip(CASES, forms.split("|"), strict=False)).get(case, forms)


def suit_name(suit: Suit, case: str = "") -> str:
    return _inflected(_(_SUITS[suit]), case)


def rank_name(rank: Rank, case: str = "") -> str:
    names = (
        *(pgettext("rank", "2"), pgettext("rank", "3"), pgettext("rank", "4"), pgettext("rank", "5")),
        *(pgettext("rank", "6"), pgettext("rank", "7"), pgettext("rank", "8"), pgettext("rank", "9")),
        *(pgettext("rank", "10"), pgettext("rank", "jack"), pgettext("rank", "queen")),
        *(pgettext("rank", "king"), pgettext("rank", "ace")),
    )
    return _inflected(names[rank - 2], case)


def rank_letter(rank: Rank) -> str:
    """Return what stands in a card's corner: J Q K A, or В Д К Т."""
    letters = pgettext("card corners", "J Q K A").split()
    return letters[rank - Rank.JACK] if rank >= Rank.JACK else str(rank)


def card_name(card: Card, case: str = "") -> str:
    return _("{rank} of {suit}").format(rank=rank_name(card.rank, case), suit=suit_name(card.suit, "gen"))


def short_name(card: Card) -> str:
    """Return the corner letter and the suit's sign: A♠."""
    return rank_letter(card.rank) + card.suit.sign


def listed(words: Iterable[str]) -> str:
    """Return words as a list in a sentence: "a, b and c"."""
    *first, last = list(words) or [""]
    return _("{first} and {last}").format(first=", ".join(first), last=last) if first else last


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count).format(n=count)


def chips(count: int) -> str:
    return ngettext("{n} chip", "{n} chips", count).format(n=count)


def signed(number: int) -> str:
    """Return a change of score, with a true minus sign."""
    return f"{number:+}".replace("-", "−") if number else "0"


class _Phrase:
    def __init__(self, words: Callable[[str], str]) -> None:
        self._words = words

    def __format__(self, case: str) -> str:
        return self._words(case)


def _phrase(value: object) -> object:
    match value:
        case Card():
            return _Phrase(lambda case: _("the {card}").format(card=card_name(value, case)))
        case Suit():
            return _Phrase(lambda case: suit_name(value, case))
        case Rank():
            return _Phrase(lambda case: rank_name(value, case))
        case tuple() | list():
            return _Phrase(lambda case: listed(format(_phrase(item), case) for item in value))
    return value


def say(message: str, **values: object) -> str:
    """Fill a translated sentence. Cards, suits, ranks and lists of them become words."""
    sentence = message.format(**{name: _phrase(value) for name, value in values.items()})
    return sentence[:1].upper() + sentence[1:]
