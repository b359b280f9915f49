"""The figures on the court cards.

A figure is drawn from the head (y = 10) to the waist (y = 70), around x = 0. The four of a rank share
a body, whose robe takes the inherited fill and whose trimming takes `currentColor`.
"""

from typing import NamedTuple

from mushka.engine.cards import Card, Rank, Suit

from .svg import BLUE, GOLD, GREEN, INK, RED, ROUND, SKIN, WHITE, beads, disc, group, line, shape, use

_TRIM = "currentColor"
_STEEL = "#dde4ee"
_GREY, _FAIR, _AUBURN, _BROWN, _DARK = "#e6e6ec", "#f0cf7a", "#c4642a", "#8a5430", "#4a3a44"
_ROBES = {
    Suit.SPADES: (BLUE, RED),
    Suit.HEARTS: (RED, BLUE),
    Suit.CLUBS: (GREEN, RED),
    Suit.DIAMONDS: ("#e04a26", GREEN),
}

PARTS = {
    "face": shape("M-10 23v13Q-9 46 0 48q9-2 10-12V23", SKIN)
    + line("M-6 39h0M6 39h0", "#f8b8a8", 4.4)
    + line("M-8 30q3-2 6 0M2 30q3-2 6 0M-7 33.5q2-2 5 0M2 33.5q3-2 5 0M0 34l-1 5h2", width=0.7)
    + line("M-4 33.7h0M5 33.7h0", width=2.2)
    + shape("M-3 42.5q3 1 6 0-3 4-6 0", RED, stroke="none"),
    "hand": shape("M24 70l1-7 9 1 1 6", _TRIM)
    + shape("M26 57q5-4 9-1v7q-7 4-10-1z", SKIN)
    + line("M31 58h4m-4 2.5h4", width=0.6),
    "king": shape("M-42 70q1-18 30-23h24q29 5 30 23")
    + shape("M-13 48h26l-2 22h-22", _TRIM)
    + shape("M-9 44v6q9 7 18 0v-6", GOLD)
    + shape("M-12 45-27 51q8 8 9 19h9q0-14-3-25M12 45l15 6q-8 8-9 19H9q0-14 3-25", WHITE)
    + line("M-19 51v2m4 3v2m1 5v2M19 51v2m-4 3v2m-1 5v2", width=1.5)
    + beads("M-31 58q5 5 6 11M-36 63l3 5", GOLD, 2.4, 4)
    + beads("M-7 60q7 8 14 0", GOLD, 3, 3.3),
    "queen": shape("M-42 70q2-17 24-19h36q22 2 24 19")
    + shape("M-14 54h28L9 70H-9", _TRIM)
    + shape("M-18 51Q0 74 18 51L0 48", WHITE)
    + shape("M-4 44v4l-9 3Q0 66 13 51L4 48v-4", SKIN)
    + beads("M-7 51q7 8 14 0", RED, 2.4, 2.7)
    + line("M-21 54l7 15M21 54l-7 15", GOLD, 2.4)
    + beads("M-27 57l5 12M-33 61l3 8", WHITE, 1.8, 3.5),
    "jack": shape("M-42 70q2-18 32-21h20q30 3 32 21")
    + shape("M-19 51q19-5 38 0l-3 19h-32", GOLD)
    + shape("M-19 51l8-2 27 16v5H7l-25-13", _TRIM)
    + line("M-24 56l1 10M-29 59v7M-34 63v3M24 56l-1 10", WHITE, 1.8)
    + shape("M-8 44-14 51l10 4 4-5 4 5 10-4-6-7", WHITE),
}

_HAIR = {
    Rank.KING: "M-11 23q-6 8-4 16c-6 3-2 10 4 7h22c6 3 10-4 4-7q2-8-4-16",
    Rank.QUEEN: "M-10 21c-10 6-4 14-8 21q-3 9 8 10h20q11-1 8-10c-4-7 2-15-8-21",
    Rank.JACK: "M-11 23q-6 9-4 17 1 5 7 3H8q6 2 7-3 2-8-4-17",
}
_FRINGES = {
    Rank.QUEEN: "M0 23q-3 6-12 9-1-12 12-13 13 1 12 13-9-3-12-9",
    Rank.JACK: "M-11 22v9q5-2 6-5 9 3 16 2v-6",
}
_MOUSTACHE = "M0 40c-4-3-6 3-10 1 2 5 8 3 10 1 2 2 8 4 10-1-4 2-6-4-10-1"
_BAND = shape("M-13 21h26l-1 5h-24z", _TRIM) + beads("M-9 23.5H10", WHITE, 2, 4.5)
_STAFF = shape("M29 26h3v38h-3z", GOLD)
_STEM = line("M31 56q2-12 0-24", GREEN, 1.6) + shape("M32 50q0-9 7-10 0 8-7 10M31 47q-7-1-8-9 7 1 8 9", GREEN)


class _Figure(NamedTuple):
    hair: str
    hat: str
    holds: str
    beard: str = ""


_FIGURES = {
    "KS": _Figure(  # A pointed crown and a sword.
        _GREY,
        shape("M-12 22-17 11l9 5 8-8 8 8 9-5-5 11", GOLD) + disc(0, 16, 1.8, _TRIM) + _BAND,
        shape("M27 51V18l3.5-7 3.5 7v33", _STEEL)
        + line("M30.5 20v30", width=0.5)
        + shape("M22 50h17v4H22z", GOLD),
        "M-10 35Q-12 50 0 60q12-10 10-25-2 8-6 9-4 2-8 0-4-1-6-9",
    ),
    "KH": _Figure(  # An arched crown and a sceptre.
        _FAIR,
        shape("M-12 22C-24 9-6 9 0 13c6-4 24-4 12 9", RED)
        + line("M0 21V11M-8 21q-5-5-4-9M8 21q5-5 4-9", GOLD, 2.6)
        + disc(0, 10, 2.4, GOLD)
        + shape("M-13 21h26l-1 5h-24z", GOLD)
        + beads("M-9 23.5H10", BLUE, 2, 4.5),
        _STAFF
        + shape("M30.5 12q5 6 2 11 6-6 7 1-3 0-5 6h-8q-2-6-5-6 1-7 7-1-3-5 2-11", GOLD)
        + disc(30.5, 32, 3, _TRIM),
        "M-10 35c-4 12 1 19 6 21l4-4 4 4c5-2 10-9 6-21q-2 8-6 9-4 2-8 0-4-1-6-9",
    ),
    "KC": _Figure(  # A hetman's mace and a Cossack's moustache.
        _DARK,
        shape("M-12 22-15 12l6 5 3-6 6 6 6-6 3 6 6-5-3 10", GOLD) + beads("M-15 11H16", RED, 3.4, 10) + _BAND,
        _STAFF
        + disc(30.5, 24, 7, GOLD)
        + beads("M26.5 24l4-4 4 4-4 4z", RED, 2.2, 5.65)
        + disc(30.5, 15, 2, _TRIM),
    ),
    "KD": _Figure(  # A crown of leaves and an axe.
        _AUBURN,
        shape("M-12 22q-6-5-5-11 6 1 9 7 1-6 8-10 7 4 8 10 3-6 9-7 1 6-5 11", GOLD)
        + shape("M0 12l3 4-3 4-3-4z", RED)
        + _BAND,
        shape("M38 22q-8 1-13-7-8 12 0 22 5-9 13-8z", _STEEL) + shape("M29 64V18l1.5-6 1.5 6v46", GOLD),
        "M-10 35C-14 60 14 60 10 35q-2 8-6 9-4 2-8 0-4-1-6-9",
    ),
    "QS": _Figure(  # A diadem and a fan.
        _DARK,
        shape("M-11 23-14 14l7 3 7-8 7 8 7-3-3 9Q0 18-11 23", GOLD) + disc(0, 16, 1.8, _TRIM),
        shape("M30 58 20 36q10-10 20 0z", WHITE)
        + shape("M20 36q10-10 20 0l-2 5q-8-8-16 0z", _TRIM)
        + line("M26 37l4 20 4-20", width=0.6),
    ),
    "QH": _Figure(  # A small crown and a rose.
        _FAIR,
        shape("M-10 22-13 13l7 4 6-6 6 6 7-4-3 9Q0 19-10 22", GOLD)
        + line("M-13 12h0M0 10h0M13 12h0", RED, 3.6),
        _STEM + beads("M31 22a4.5 4.5 0 1 0 .1 0", RED, 7, 5.66) + disc(31, 26.5, 2.4, GOLD),
    ),
    "QC": _Figure(  # A wreath and a sunflower.
        _BROWN,
        shape("M-13 24q-3-14 13-15 16 1 13 15Q0 17-13 24", GOLD)
        + beads("M-13 25Q0 12 14 26", RED, 7, 7.6)
        + beads("M-13 25Q0 12 14 26", WHITE, 2, 7.6),
        _STEM
        + shape("M31 18l2 4 4-1-1 4 4 2-4 2 1 4-4-1-2 4-2-4-4 1 1-4-4-2 4-2-1-4 4 1z", GOLD)
        + disc(31, 27, 3.4, _BROWN),
    ),
    "QD": _Figure(  # A tiara of pearls and a tulip.
        _AUBURN,
        shape("M-12 23q-2-8 5-8 2-5 7-6 5 1 7 6 7 0 5 8Q0 18-12 23", GOLD)
        + beads("M-8 19Q0 12 9 20", _TRIM, 2.6, 4.4),
        _STEM + shape("M25 20l4 4 2-6 2 6 4-4c3 18-15 18-12 0", RED),
    ),
    "JS": _Figure(  # A helmet and a halberd.
        _BROWN,
        shape("M0 13q7-8 19 1-5 0-3 6-7-7-16-7", _TRIM)
        + shape("M-12 23C-12 8 12 8 12 23l6 2q-18 3-36 0z", _STEEL)
        + line("M-11 22H11", GOLD, 2),
        _STAFF + shape("M30.5 10l3 9-1 4q4 0 6-3 4 8 0 15-2-5-6-5h-4l-6-4 6-2-1-5z", _STEEL),
    ),
    "JH": _Figure(  # A beret and a lute.
        _FAIR,
        shape("M4 18Q6 7 21 10q-3 10-17 8", WHITE)
        + shape("M-11 25C-26 17-8 9 6 14q14 3 5 11z")
        + shape("M-12 22h24v4h-24z", GOLD),
        shape("M29 16h4v20c11 9 8 19-2 19s-13-10-2-19z", GOLD)
        + shape("M28 13h6v7h-6z", _BROWN)
        + disc(31, 44, 2.4, INK)
        + line("M31 20v31m-3 0h6", width=0.6),
    ),
    "JC": _Figure(  # A hunter's hat and an arrow.
        _AUBURN,
        shape("M-10 23Q-6 10 6 11l6 12")
        + shape("M7 21q2-11 13-11-1 9-13 11", _TRIM)
        + shape("M-18 26l30-7 2 7z", GOLD),
        _STAFF
        + shape("M30.5 12 36 28l-5.5-3-5.5 3z", _STEEL)
        + shape("M29 42l-4 4v8l4-4zM32 42l4 4v8l-4-4z", _TRIM),
    ),
    "JD": _Figure(  # A herald's cap and a pennant.
        _DARK,
        shape("M-11 23-14 12q14-4 28 0l-3 11") + line("M-7 13l1 7M0 12v8M7 13l-1 7", GOLD, 2) + _BAND,
        shape("M22 20h17v22l-8.5-6-8.5 6z", _TRIM)
        + shape("M30.5 23l4 5-4 5-4-5z", GOLD)
        + shape("M29 64V37h3v27M28 20l2.5-8 2.5 8", GOLD),
    ),
}
_COSSACK_MOUSTACHE = "M0 40c-9-4-7 8-11 12 8-1 4-9 11-10 7 1 3 9 11 10-4-4-2-16-11-12"


def figure(card: Card) -> str:
    """The upper half of a jack, a queen or a king, in the card's own coordinates."""
    hair, hat, holds, beard = _FIGURES[str(card)]
    robe, trim = _ROBES[card.suit]
    if card.rank is Rank.KING:
        framing = beard + _MOUSTACHE if beard else _COSSACK_MOUSTACHE
    else:
        framing = _FRINGES[card.rank]
    return group(
        shape(_HAIR[card.rank], hair),
        use(card.rank.name.lower()),
        use("face"),
        shape(framing, hair),
        hat,
        holds,
        use("hand"),
        transform="translate(50)",
        fill=robe,
        color=trim,
        stroke=INK,
        stroke_width=0.9,
        **ROUND,
    )
