"""The palette, and the few words of SVG that the drawings are written in."""

INK = "#1b1d2b"
RED = "#d21f2c"
BLUE = "#2750a3"
GREEN = "#1d7358"
FELT = "#17543f"
GOLD = "#f5be3c"
PAPER = "#fffefa"
WHITE = "#fff"
SKIN = "#fde4cb"

ROUND = {"stroke_linecap": "round", "stroke_linejoin": "round"}

NAMESPACE = "http://www.w3.org/2000/svg"
PREFIX = "mk-"
"""Ids are shared with the page around them, so all of ours begin alike."""


def _attributes(**values: object) -> str:
    return "".join(f' {name.replace("_", "-")}="{value}"' for name, value in values.items() if value)


def tag(name: str, *children: str, **attributes: object) -> str:
    """Return an element. Underscores in attributes' names become hyphens; empty and zero values are left out."""
    start = name + _attributes(**attributes)
    return f"<{start}>{''.join(children)}</{name}>" if children else f"<{start}/>"


def group(*children: str, **attributes: object) -> str:
    return tag("g", *children, **attributes)


def use(part: str, **attributes: object) -> str:
    return tag("use", href=f"#{PREFIX}{part}", **attributes)


def shape(path: str, fill: str = "", **attributes: object) -> str:
    return tag("path", d=path, fill=fill, **attributes)


def line(path: str, colour: str = "", width: float = 0, **attributes: object) -> str:
    return shape(path, "none", stroke=colour, stroke_width=width, **attributes)


def disc(x: float, y: float, radius: float, fill: str = "", **attributes: object) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def beads(path: str, colour: str, size: float, step: float) -> str:
    """Draw round dots along a path, which needs round line caps from its group."""
    return line(path, colour, size, stroke_dasharray=f"0 {step}")


def both_ways(name: str, *children: str) -> str:
    """Draw the upper half of a card, and the same again upside down."""
    return group(*children, id=PREFIX + name) + use(name, transform="rotate(180 50 70)")
