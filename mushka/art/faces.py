"""The faces of the players, each in a disc 40 wide. Only the right half is drawn, and then mirrored."""

from .svg import INK, PAPER, PREFIX, ROUND, SKIN, disc, group, line, shape, tag, use


def _eye(x: float, y: float, size: float = 1.5) -> str:
    return disc(x, y, size, INK) + disc(x + size / 3, y - size / 3, size / 3, PAPER)


_HALVES = {
    "fox": (
        "#fbe3b6",
        shape("M0 12 5 12 14 3 15 17 17 24 0 36Z", "#e2701f"),
        shape("M8 12 12.6 7.4 13 15Z", "#4a2a1a"),
        shape("M17 24C10 21 4 23 0 32V36Z", PAPER),
        _eye(6, 20.5),
        disc(0, 33, 2.4, INK),
    ),
    "owl": (
        "#cfe3f5",
        shape("M0 9Q7 8 14 4 13 10 14.5 14 18 34 0 37Z", "#80583a"),
        disc(6.5, 19, 6.8, "#f3e2c0"),
        disc(6.5, 19, 4.2, "#f5be3c"),
        _eye(6.5, 19, 2.5),
        shape("M0 21 2.6 23 0 29Z", "#e2701f"),
        line("M2 31l2 2 2-2 2 1.5 2-2.5", "#f3e2c0", 1, **ROUND),
    ),
    "bear": (
        "#d6ecc8",
        disc(10.5, 10, 5, "#6b4226"),
        disc(10.5, 10, 2.5, "#c99a6b"),
        shape("M0 8C18 8 21 36 0 36Z", "#6b4226"),
        shape("M0 21C8 21 9 33 0 33Z", "#e3c19b"),
        disc(6, 18.5, 2.1, "#c99a6b"),
        _eye(6, 18.5),
        shape("M0 23H3Q3 26.5 0 27Z", INK),
        line("M0 27v1.500q1.5 2 3.3 .5", INK, 0.9, **ROUND),
    ),
    "hare": (
        "#f6d5dc",
        shape("M1.5 18C0 6 4 1 7 2 11 4 10 13 7.5 19Z", "#a89c90"),
        shape("M3.8 16C3 9 5 5 6.5 5 8 6 7.5 12 6 16Z", "#f0a9b4"),
        shape("M0 14C13 14 17 37 0 37Z", "#a89c90"),
        shape("M0 27C7 24 10 35 0 35Z", PAPER),
        _eye(5.3, 23),
        shape("M0 27H2.200L0 29.800Z", "#b8505f"),
        line("M0 29.500v1.300q1.5 1.5 3 .3M7 29l8-1.500M7 31l8 1", INK, 0.7, **ROUND),
    ),
    "wolf": (
        "#dcd6f2",
        shape("M0 10 5 10 12 2 14 16 17 25 12 26 13 29 0 38Z", "#66707e"),
        shape("M7.5 10.5 11 6.5 12 14Z", "#2f3540"),
        shape("M0 19 3 25 12 26 13 29 0 38Z", "#e4e7ec"),
        shape("M3 20.5 10 17 8.5 21.500Z", "#f5be3c"),
        disc(6.8, 20, 1.2, INK),
        shape("M0 28H3.200Q3 32 0 32.500Z", INK),
    ),
    "lynx": (
        "#c9ebe4",
        line("M11.5 7 12.5 1.8", INK, 1.4, **ROUND),
        shape("M0 11 4 11 12 5 14 17 17 31 12 29 12 34 7 32 0 36Z", "#d3a15a"),
        shape("M7 11.5 11 8.5 12 15Z", "#6b4226"),
        shape("M0 25C7 22 9 34 0 34Z", PAPER),
        shape("M2.8 21Q6 16.5 10 19 7 23.5 2.8 21Z", "#a9cf6a"),
        disc(6.2, 20, 1.3, INK),
        shape("M0 25H2.400L0 28Z", "#8a3d3d"),
        line("M0 28v1.300q1.5 1.5 3.2 .2M2 13v3M10 25l4 1", "#4a2a1a", 0.9, **ROUND),
    ),
    "stork": (
        "#9cc7ea",
        shape("M0 6C13 6 12 22 6 27L8 38.3 0 40Z", PAPER),
        line("M4 15.5 8.5 13.5", INK, 1.1, **ROUND),
        _eye(5, 15.5),
        shape("M0 17 3.4 20 0 38Z", "#e0452b"),
    ),
    "you": (
        "#f5be3c",
        shape("M0 27Q11 27 13.5 34.700A20 20 0 0 1 0 40Z", "#2750a3"),
        shape("M0 8C12 8 12 28 0 28Z", SKIN),
        shape("M0 6C9 6 11 12 9.2 18Q7 12 0 12.500Z", "#4a2a1a"),
        _eye(3.6, 18, 1.2),
        line("M0 24q2 0 3-1.5", INK, 0.9, **ROUND),
    ),
}


def face_id(name: str) -> str:
    return f"{PREFIX}face-{name}"


def face_symbols() -> list[str]:
    return [_symbol(name, *drawing) for name, drawing in _HALVES.items()]


def _symbol(name: str, ground: str, *half: str) -> str:
    # The halves overlap by a hair, or a seam would show between them.
    right = group(*half, id=f"{face_id(name)}-half", transform="translate(19.85)")
    left = use(f"face-{name}-half", transform="matrix(-1 0 0 1 40 0)")
    return tag("symbol", disc(20, 20, 20, ground), right, left, id=face_id(name), viewBox="0 0 40 40")
