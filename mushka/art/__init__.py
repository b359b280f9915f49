"""Our own playing cards, in SVG. A card's box is 100 by 140."""

from collections.abc import Iterable, Sequence
from html import escape

from ..cards import FULL_PACK, Card, Suit
from ..i18n import _
from .pack import card_id, card_symbol, suit_id, suit_symbol

__all__ = ["card_id", "cards_svg", "defs", "sprite", "suit_id"]


def defs(cards: Iterable[Card | None], suits: Iterable[Suit] = ()) -> str:
    return f"<defs>{''.join([*map(card_symbol, dict.fromkeys(cards)), *map(suit_symbol, suits)])}</defs>"


def sprite() -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" style="display:none">{defs([*FULL_PACK, None], Suit)}</svg>'


def cards_svg(cards: Sequence[Card | None]) -> str:
    label = escape(", ".join(card.name if card else _("face-down card") for card in cards))
    row = "".join(f'<use href="#{card_id(c)}" x="{104 * i}" width="100" height="140"/>' for i, c in enumerate(cards))
    return f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{label}" height="98" viewBox="0 0 {104 * len(cards)} 140">{defs(cards)}{row}</svg>'
