"""Pictures of cards in captioned piles on the felt, for a reader who has no widgets."""

from collections.abc import Iterator, Sequence
from html import escape
from textwrap import wrap
from typing import NamedTuple

from mushka.engine.cards import Card, Suit
from mushka.engine.naming import rank_letter, short_name

from . import card_id, defs
from .svg import BLUE, FELT, GOLD, INK, NAMESPACE, PAPER, RED, WHITE, group, tag

_MARGIN, _GAP, _LINE = 14, 22, 17
_LETTER = 7.6  # The width of an average letter of a caption.
_NARROWEST, _WIDEST = 340, 580


class CardPile(NamedTuple):
    """Cards that lie together, with words under them. `None` is a card face down."""

    cards: Sequence[Card | None]
    caption: str = ""
    note: str = ""

    def __str__(self) -> str:
        words = ", ".join(filter(None, [self.caption, self.note]))
        names = " ".join(short_name(card) for card in self.cards if card)
        return ": ".join(filter(None, [words, names]))


class _Faces:
    """Draws cards with the pack's full art."""

    width, height, step = 80, 112, 36

    def span(self, cards: Sequence[Card | None]) -> int:
        return self.width + self._step(cards) * (len(cards) - 1) if cards else 0

    def _step(self, cards: Sequence[Card | None]) -> int:
        return min(self.step, (_WIDEST - self.width) // max(len(cards) - 1, 1))

    def defs(self, cards: Sequence[Card | None]) -> str:
        return defs(cards)

    def draw(self, cards: Sequence[Card | None]) -> Iterator[str]:
        for place, card in enumerate(cards):
            x = place * self._step(cards)
            yield tag("use", href=f"#{card_id(card)}", x=x, width=self.width, height=self.height)


class _PlainFaces(_Faces):
    """Draws a card as its rank over its suit. That takes a tenth of the bytes of the full art."""

    width, height, step = 36, 50, 38

    def _step(self, cards: Sequence[Card | None]) -> int:
        return super()._step(cards) if any(cards) else 7

    def defs(self, cards: Sequence[Card | None]) -> str:
        blank = {"width": self.width, "height": self.height, "rx": 4}
        parts = [tag("rect", id="b", fill=BLUE, stroke=WHITE, **blank)] if None in cards else []
        for suit in Suit:
            if any(card and card.suit is suit for card in cards):
                pip = tag("text", f"{suit.sign[0]}\ufe0e", x=18, y=44, fill=_ink(suit), font_size=27)
                parts.append(group(tag("rect", fill=PAPER, **blank), pip, id=suit))
        return tag("defs", *parts)

    def draw(self, cards: Sequence[Card | None]) -> Iterator[str]:
        step = self._step(cards)
        for place, card in enumerate(cards):
            yield tag("use", href=f"#{card.suit if card else 'b'}", x=place * step)
        for ink in (INK, RED):
            ranks = [
                tag("text", rank_letter(card.rank), x=place * step + self.width // 2, y=20)
                for place, card in enumerate(cards)
                if card and _ink(card.suit) == ink
            ]
            yield group(*ranks, fill=ink, font_size=19) if ranks else ""


def _ink(suit: Suit) -> str:
    return RED if suit.is_red else INK


class _Drawing(NamedTuple):
    markup: str
    width: int
    height: int


def _pile(pile: CardPile, faces: _Faces) -> _Drawing:
    span = faces.span(pile.cards)
    letters = max(18, int(span / _LETTER))
    lines = [(line, "") for line in wrap(pile.caption, letters)]
    lines += [(line, GOLD) for line in wrap(pile.note, letters)]
    top = faces.height if pile.cards else 0
    words = [
        tag("text", escape(line), x=span // 2, y=top + _LINE * number, fill=colour)
        for number, (line, colour) in enumerate(lines, 1)
    ]
    width = max([span, *(round(len(line) * _LETTER) for line, _colour in lines)])
    return _Drawing("".join([*faces.draw(pile.cards), *words]), width, top + _LINE * len(lines) + 4)


def _rows(piles: Sequence[CardPile], faces: _Faces) -> Iterator[list[tuple[CardPile, _Drawing]]]:
    """Yield the piles in as many rows as it takes to fit the widest picture."""
    row: list[tuple[CardPile, _Drawing]] = []
    for pile in piles:
        drawing = _pile(pile, faces)
        if row and _width([*row, (pile, drawing)]) > _WIDEST:
            yield row
            row = []
        row.append((pile, drawing))
    if row:
        yield row


def _width(row: Sequence[tuple[CardPile, _Drawing]]) -> int:
    return sum(drawing.width + _GAP for _pile, drawing in row) - _GAP


def described(rows: Sequence[Sequence[CardPile]], heading: str = "") -> str:
    """Return in words what `piles_svg` draws."""
    return ". ".join(filter(None, [heading, *(str(pile) for row in rows for pile in row)]))


def piles_svg(rows: Sequence[Sequence[CardPile]], heading: str = "", *, plain: bool = False) -> str:
    """Draw rows of piles, each row centred. With `plain`, cards are only a rank and a suit."""
    faces = _PlainFaces() if plain else _Faces()
    laid = [row for piles in rows for row in _rows(piles, faces)]
    width = max(_NARROWEST, round(len(heading) * _LETTER), *map(_width, laid)) + 2 * _MARGIN
    parts = [tag("text", escape(heading), x=width // 2, y=24)] if heading else []
    y = 38 if heading else _MARGIN
    for row in laid:
        x = (width - _width(row)) // 2
        for pile, drawing in row:
            left = x + (drawing.width - faces.span(pile.cards)) // 2
            parts.append(group(drawing.markup, transform=f"translate({left} {y})"))
            x += drawing.width + _GAP
        y += max(drawing.height for _pile, drawing in row) + 10
    return tag(
        "svg",
        faces.defs([card for row in rows for pile in row for card in pile.cards]),
        tag("rect", width=width, height=y, rx=12, fill=FELT),
        group(*parts, fill=WHITE, text_anchor="middle", style="font:600 13px sans-serif"),
        xmlns=NAMESPACE,
        viewBox=f"0 0 {width} {y}",
        width=width,
        height=y,
        **{} if plain else {"role": "img", "aria_label": escape(described(rows, heading))},
    )
