"""The cells of the teacher's file, and the pupil that a row of them names."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Kind = Literal["plain", "moodle", "canvas"]
Rows = dict[int, list[str]]
"""The rows that hold anything, by their number from 1, as a spreadsheet counts them."""


@dataclass(frozen=True)
class Pupil:
    """One row of a class list. Namesakes differ in `row`, so a pupil can be a dictionary's key."""

    name: str
    id: str = ""
    email: str = ""
    row: int = 0
    side: int = 0
    """Which list, where several stand side by side."""
    surname: str = field(default="", compare=False)
    """If the list tells it from the rest of the name."""

    @property
    def key(self) -> str:
        return f"{self.row}.{self.side}" if self.side else str(self.row)

    @property
    def known_as(self) -> str:
        return f"{self.name} ({other})" if (other := self.id or self.email) else self.name

    def __str__(self) -> str:
        return self.name


class Grid(NamedTuple):
    """The cells of a text file or of one sheet, with what it takes to write them back."""

    rows: Rows
    text: str = ""
    separator: str = ""
    encoding: str = "utf-8-sig"
    sheet: str = ""


def cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""
