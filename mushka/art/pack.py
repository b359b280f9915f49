"""The drawing of each card, and of the parts that cards share."""

from ..cards import Card, Rank, Suit
from ..naming import rank_letter
from . import glyphs


def card_id(card: Card | None) -> str:
    """The id of a card's symbol in the current language. None is the back."""
    if card is None:
        return "mk-back"
    return f"mk-{card}" if rank_letter(card.rank) == str(card.rank) else f"mk-{card}-uk"


def suit_id(suit: Suit) -> str:
    """The id of a suit's symbol, which is filled with `currentColor`."""
    return f"mk-{suit.name.lower()}"


def suit_symbol(suit: Suit) -> str:
    shape = f'<path d="{glyphs.SUITS[suit]}" fill="currentColor"/>'
    return f'<symbol id="{suit_id(suit)}" viewBox="-52 -52 104 104">{shape}</symbol>'


def card_symbol(card: Card | None) -> str:
    body = '<rect x="1" y="1" width="98" height="138" rx="8" fill="#fff" stroke="#777"/>'
    if card:
        ink = "#c22" if card.suit.is_red else "#111"
        body += f'<path transform="translate(15 9)" d="{glyphs.LETTERS[rank_letter(card.rank)]}" fill="none" stroke="{ink}" stroke-width="4"/>'
        body += f'<path transform="translate(50 70)scale(.5)" d="{glyphs.SUITS[card.suit]}" fill="{ink}"/>'
    return f'<symbol id="{card_id(card)}" viewBox="0 0 100 140">{body}</symbol>'
