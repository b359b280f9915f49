"""A class list, and the file it came from."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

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

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Table:
    """The cells of a text file or of one sheet, with what it takes to write them back."""

    rows: Rows
    separator: str = ""
    encoding: str = "utf-8-sig"
    workbook: bytes = b""
    sheet: str = ""


@dataclass(frozen=True)
class Source:
    """Where things are in the teacher's file."""

    table: Table
    name_columns: tuple[int, ...]
    header_row: int | None
    points_row: int | None


@dataclass(frozen=True)
class Roster:
    """Pupils in the order of the list. `notes` are sentences about what was skipped or assumed."""

    pupils: tuple[Pupil, ...]
    kind: Kind
    notes: tuple[str, ...]
    _source: Source = field(repr=False, compare=False)

    def __iter__(self) -> Iterator[Pupil]:
        return iter(self.pupils)

    def __len__(self) -> int:
        return len(self.pupils)

    def __getitem__(self, index: int) -> Pupil:
        return self.pupils[index]
