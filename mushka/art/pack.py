"""The symbol of each card, and the parts that symbols share."""

from functools import cache

from mushka.engine.cards import Card, Rank, Suit
from mushka.engine.naming import rank_letter

from . import courts, emblems, glyphs
from .svg import GOLD, INK, PAPER, PREFIX, RED, ROUND, beads, both_ways, group, line, shape, tag, use

WIDTH, HEIGHT = 100, 140
_CREAM, _RULE = "#fdf6e3", "#dcc68c"

_Places = tuple[tuple[int, int], ...]
_CORNERS = ((38, 26), (62, 26))
_SIDE = ((38, 70), (62, 70))
_CENTRE = ((50, 70),)

# The pips that are repeated upside down in the lower half, and those that stand only once.
_PIPS: dict[Rank, tuple[_Places, _Places]] = {
    Rank.TWO: (((50, 30),), ()),
    Rank.THREE: (((50, 30),), _CENTRE),
    Rank.FOUR: (_CORNERS, ()),
    Rank.FIVE: (_CORNERS, _CENTRE),
    Rank.SIX: (_CORNERS, _SIDE),
    Rank.SEVEN: (_CORNERS, (*_SIDE, (50, 48))),
    Rank.EIGHT: ((*_CORNERS, (50, 48)), _SIDE),
    Rank.NINE: (((38, 21), (62, 21), (38, 51), (62, 51)), _CENTRE),
    Rank.TEN: (((38, 19), (62, 19), (38, 57), (62, 57), (50, 38)), ()),
}


def card_id(card: Card | None) -> str:
    """Return the id of a card's symbol, in the current language. None is the back."""
    return PREFIX + (_name(card, rank_letter(card.rank)) if card else "back")


def suit_id(suit: Suit) -> str:
    """Return the id of a suit's square symbol, which is filled with `currentColor`."""
    return PREFIX + suit.name.lower()


def card_symbol(card: Card | None) -> str:
    drawing = _face(card, rank_letter(card.rank)) if card else emblems.back()
    return tag("symbol", use("blank"), drawing, id=card_id(card), viewBox=f"0 0 {WIDTH} {HEIGHT}")


def suit_symbol(suit: Suit) -> str:
    pip = use(str(suit), x=11, y=11, fill="currentColor")
    return tag("symbol", pip, id=suit_id(suit), viewBox="0 0 22 22")


def _name(card: Card, letter: str) -> str:
    return str(card) if letter == str(card.rank) else f"{card}{ord(letter):x}"


def _letter_part(letter: str) -> str:
    return letter if letter.isascii() else f"{ord(letter):x}"


def _corner_letter(letter: str, ink: str) -> str:
    """Draw a rank's letter with our strokes, or in the reader's font if a language has one that we lack."""
    if letter in glyphs.LETTERS:
        return use(f"i{_letter_part(letter)}", stroke=ink)
    return tag("text", letter, x=14, y=30, text_anchor="middle", style="font:bold 25px sans-serif")


@cache
def _face(card: Card, letter: str) -> str:
    ink = RED if card.suit.is_red else INK
    pip = str(card.suit)
    half = [_corner_letter(letter, ink), use(f"i{pip}")]
    under = over = ""
    if card.rank in _PIPS:
        twice, once = _PIPS[card.rank]
        half += [use(pip, x=x, y=y) for x, y in twice]
        under = use("panel")
        over = "".join(use(pip, x=x, y=y) for x, y in once)
    elif card.rank is not Rank.ACE:
        half.append(courts.figure(card))
        under, over = use("frame"), use("belt")
    elif card.suit is Suit.SPADES:
        over = emblems.ace_of_spades()
    else:
        over = use(pip, transform="translate(50 70)scale(2.7)")
    return group(under, both_ways(f"{_name(card, letter)}-half", *half), over, fill=ink)


_DRAWINGS = {
    "blank": tag(
        "rect", x=0.75, y=0.75, width=98.5, height=138.5, rx=8, fill=PAPER, stroke="#7b7f8c", stroke_width=1.5
    ),
    "panel": shape("M26.5 6h47v128h-47z", _CREAM, stroke=_RULE),
    "frame": shape("M27 6H92V85H73v49H8V55H27z", _CREAM, stroke=_RULE),
    "belt": group(
        shape("M8 67H92v6H8z", GOLD, stroke=INK, stroke_width=0.9), beads("M14 70H87", INK, 2, 6), **ROUND
    ),
    **{str(suit): shape(path, transform="scale(.2)") for suit, path in glyphs.SUITS.items()},
    **{f"i{suit}": use(str(suit), transform="translate(14 43)") for suit in Suit},
    **{
        f"i{_letter_part(letter)}": line(path, width=4, transform="translate(14 9)", **ROUND)
        for letter, path in glyphs.LETTERS.items()
    },
    **courts.PARTS,
    **emblems.PARTS,
}
PARTS = {PREFIX + name: group(drawing, id=PREFIX + name) for name, drawing in _DRAWINGS.items()}
"""What symbols share, by id."""
