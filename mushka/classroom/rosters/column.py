"""The teacher's own file, given back with one column of marks added."""

import io
import re
from collections.abc import Mapping
from copy import copy

from ...errors import MushkaError
from ...i18n import _
from .export import Value, csv_bytes, csv_cell, inert, local_separator, plain, put
from .headers import cell
from .names import tidy
from .roster import Pupil, Roster, Source
from .workbooks import opening

_CANVAS_TOTALS = re.compile("(current|final|override) (score|points|grade|status)", re.IGNORECASE)
_CANVAS_FIELDS = ("Student", "LastName", "FirstName", "ID", "Section", "Integration ID", "Root Account")


def _heading(title: str, roster: Roster) -> str:
    """A title that the school system takes for a new column of marks."""
    source = roster._source
    title = tidy(title) or "Mushka"
    taken = [tidy(text) for text in source.table.rows.get(source.header_row or 0, [])]
    if roster.kind == "canvas":
        # Canvas drops what looks like one of its totals, and reads "Quiz (2)" as its assignment number 2.
        title = re.sub(r"\((\d+)\)$", r"[\1]", _CANVAS_TOTALS.sub(r"\1-\2", title))
        taken += [*_CANVAS_FIELDS, *(re.sub(r" \(\d+\)$", "", text) for text in taken)]
    heading, count = title, 1
    while heading in taken:
        count += 1
        heading = f"{title} [{count}]"
    return heading


def _text_with(roster: Roster, added: dict[int, Value]) -> tuple[bytes, str]:
    table = roster._source.table
    separator = table.separator or local_separator()
    decimal_comma = separator == ";" and roster.kind != "moodle"  # Moodle reads a point in any language.
    width = max(map(len, table.rows.values()))
    lines = []
    for number in range(1, max(table.rows) + 1):
        cells, value = table.rows.get(number), added.get(number)
        last = inert(value) if isinstance(value, str) else csv_cell(value, decimal_comma)
        lines.append([*map(inert, cells), *[""] * (width - len(cells)), last] if cells else [])
    tabbed = separator == "\t" and table.encoding != "utf-16"  # Excel splits a UTF-16 .csv at tabs.
    return csv_bytes(lines, separator, table.encoding), "txt" if tabbed else "csv"


def _workbook_with(source: Source, pupils: tuple[Pupil, ...], added: dict[int, Value]) -> bytes:
    from openpyxl import load_workbook
    from openpyxl.cell import MergedCell
    from openpyxl.utils import get_column_letter

    rows = source.table.rows
    with opening():
        book = load_workbook(io.BytesIO(source.table.workbook), rich_text=True)
        sheet = book[source.table.sheet]
        column = max(map(len, rows.values())) + 1
        while any(
            isinstance(sheet.cell(row, column), MergedCell) or sheet.cell(row, column).value for row in added
        ):
            column += 1
        for row, value in added.items():
            new, neighbour = sheet.cell(row, column), sheet.cell(row, column - 1)
            new.font, new.border = copy(neighbour.font), copy(neighbour.border)  # type: ignore[assignment]
            new.number_format = "General"
            put(new, value)
        sheet.column_dimensions[get_column_letter(column)].width = 16
        for pupil in pupils:
            for place in source.name_columns:
                if (name := sheet.cell(pupil.row, place + 1)).data_type == "f":
                    put(name, cell(rows[pupil.row], place))
        file = io.BytesIO()
        book.save(file)
    return file.getvalue()


def with_column(
    roster: Roster, title: str, marks: Mapping[Pupil, Value], *, out_of: float = 100
) -> tuple[bytes, str]:
    """The file that `roster` was read from, with a last column of marks, and its extension without a dot.

    A pupil who has no mark gets a blank. `out_of` goes into the Points Possible row of Canvas.
    """
    source, listed = roster._source, set(roster)
    added: dict[int, Value] = {}
    for pupil, mark in marks.items():
        if pupil not in listed:
            raise MushkaError(_("{name} is not a pupil of this class list.").format(name=pupil))
        added[pupil.row] = plain(mark)
    if source.header_row:
        added[source.header_row] = _heading(title, roster)
    if source.points_row:
        added[source.points_row] = plain(out_of)
    if source.table.workbook:
        return _workbook_with(source, roster.pupils, added), "xlsx"
    return _text_with(roster, added)
