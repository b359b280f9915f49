"""Our own playing cards, in SVG.

A page gets one `sprite()`, in which a card is the symbol with the id `card_id(card)`.
A picture that must stand alone carries its own `defs`.
"""

import re
from collections.abc import Iterable, Sequence
from html import escape

from mushka.engine.cards import FULL_PACK, Card, Suit
from mushka.engine.naming import listed
from mushka.i18n import _, ngettext

from .faces import face_id, face_symbols
from .pack import HEIGHT, PARTS, WIDTH, card_id, card_symbol, suit_id, suit_symbol
from .svg import NAMESPACE, tag

__all__ = ["card_id", "cards_svg", "defs", "face_id", "sprite", "suit_id"]

_REFERENCE = re.compile(r'href="#([^"]+)"')
_PIXELS = 0.8  # To a unit of the card's box.
_APART, _CLOSEST, _ROW = 106, 27, 640  # At the closest, a card still shows its corner.


def defs(cards: Iterable[Card | None], suits: Iterable[Suit] = ()) -> str:
    """Return a `<defs>` element with the symbols of these cards and suits, and just the parts that they use."""
    elements = [*map(card_symbol, dict.fromkeys(cards)), *map(suit_symbol, dict.fromkeys(suits))]
    unused = dict(PARTS)
    for element in elements:  # The list grows, for parts use other parts.
        elements += [unused.pop(name) for name in _REFERENCE.findall(element) if name in unused]
    return tag("defs", *elements)


def sprite() -> str:
    """Return a hidden `<svg>` with all 52 cards, the back, the suits and the players' faces, in the current language."""
    everything = defs([*FULL_PACK, None], Suit)
    return tag("svg", everything, *face_symbols(), xmlns=NAMESPACE, aria_hidden="true", style="display:none")


def cards_svg(cards: Sequence[Card | None]) -> str:
    """Draw a row of cards, which overlap when there are many. None is a card face down."""
    gaps = max(len(cards) - 1, 0)
    step = max(_CLOSEST, min(_APART, (_ROW - WIDTH) // max(gaps, 1)))
    width = WIDTH + step * gaps
    row = [
        tag("use", href=f"#{card_id(card)}", x=step * place, width=WIDTH, height=HEIGHT)
        for place, card in enumerate(cards)
    ]
    return tag(
        "svg",
        defs(cards),
        *row,
        xmlns=NAMESPACE,
        role="img",
        aria_label=escape(_spoken(cards)),
        viewBox=f"0 0 {width} {HEIGHT}",
        width=round(width * _PIXELS),
        height=round(HEIGHT * _PIXELS),
        style="max-width:100%;height:auto",
    )


def _spoken(cards: Sequence[Card | None]) -> str:
    names = [card.name for card in cards if card]
    if hidden := len(cards) - len(names):
        names.append(ngettext("{n} card face down", "{n} cards face down", hidden).format(n=hidden))
    return listed(names) or _("no cards")
