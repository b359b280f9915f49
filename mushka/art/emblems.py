"""The little fly that gives the game its name, on the ace of spades and on the back."""

from mushka.engine.cards import Suit

from .glyphs import SUITS
from .svg import GOLD, INK, PAPER, ROUND, WHITE, beads, both_ways, disc, group, line, shape, tag, use

_NAVY, _SHEEN = "#24407e", "#6cc7b8"

# About 30 across, around the origin. Its wings are parted from its body by lines of `currentColor`.
PARTS = {
    "fly": group(
        line("M-3-5l-5-2-2-5M3-5l5-2 2-5M-4-3h-7l-3 3M4-3h7l3 3M-1-12l-1-2M1-12l1-2", GOLD, 1.1),
        shape("M0-2C8 0 5 10 0 11-5 10-8 0 0-2", _SHEEN),
        shape("M-1-4C-12 0-16 15-8 15-3 14-1 5-1-4M1-4C12 0 16 15 8 15 3 14 1 5 1-4", WHITE),
        line("M-3-1-9 11M3-1l6 12", width=0.5),
        disc(0, -4, 4.2, _SHEEN),
        disc(-2.3, -10, 2.8, "#f0564a"),
        disc(2.3, -10, 2.8, "#f0564a"),
        stroke="currentColor",
        stroke_width=0.8,
        **ROUND,
    )
}


def ace_of_spades() -> str:
    scroll = "M50 116q7-7 15-5c7 3 3 10-1 7M50 116q-7-7-15-5c-7 3-3 10 1 7"
    return "".join(
        (
            shape(SUITS[Suit.SPADES], INK, transform="translate(50 68)scale(.74)"),
            line("M50 39C60 53 78 62 78 76c0 12-14 15-22 7M50 39C40 53 22 62 22 76c0 12 14 15 22 7", GOLD, 1),
            use("fly", transform="translate(50 67)", color=INK),
            line(scroll, INK, 1.2, **ROUND),
            disc(50, 121, 1.8, GOLD),
        )
    )


def back() -> str:
    return "".join(
        (
            tag("rect", x=6, y=6, width=88, height=128, rx=4, fill=_NAVY),
            line(_lattice(), "#6f8cc9", 0.7),
            line("M10 10H90V130H10z", PAPER, 1.2),
            shape("M50 22Q84 44 84 70T50 118Q16 96 16 70T50 22", _NAVY, stroke=GOLD, stroke_width=1.5),
            both_ways(
                "back-half",
                group(beads("M21 70Q21 47 50 28 79 47 79 70", PAPER, 1.5, 4.37), **ROUND),
                use("fly", transform="translate(50 53)", color=_NAVY),
            ),
        )
    )


def _lattice() -> str:
    """Diagonals across the field from (10, 10) to (90, 130), cut to it by arithmetic."""
    path = ""
    for start in range(-70, 120, 10):
        left, right = max(0, -start), min(80, 120 - start)
        length = right - left
        path += f"M{10 + left} {10 + start + left}l{length} {length}"
        path += f"M{90 - left} {10 + start + left}l-{length} {length}"
    return path
