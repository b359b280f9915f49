"""The teacher's own file, given back with the marks in it, and otherwise as it was."""

import io
import re
from collections.abc import Iterable, Mapping
from copy import copy

from mushka.engine.errors import MushkaError, quoted
from mushka.i18n import _

from ..assignment.name_folding import tidy
from ..marking.spreadsheets import Value, csv_cell, csv_line, inert, local_separator, put
from .cells import Pupil, cell
from .lines import POINTS
from .roster import Roster
from .tables import records
from .workbooks import opening

Marks = Mapping[Pupil, int | None]
_Added = dict[int, list[Value]]
_CANVAS_TOTALS = re.compile("(current|final|override) (score|points|grade|status)", re.IGNORECASE)
_CANVAS_FIELDS = ("Student", "LastName", "FirstName", "ID", "Section", "Integration ID", "Root Account")


def with_marks(
    roster: Roster, columns: Mapping[str, Marks], *, out_of: int = 100, workbook: bool | None = None
) -> tuple[bytes, str]:
    """Return the file with a column added for each title, and its extension. No mark is a blank.

    Moodle's worksheet gets the last column in `Grade` instead. A school system imports only text, so its
    workbook comes back as CSV unless `workbook` is true.
    """
    added: _Added = {}
    names = {(p.row, n): cell(roster.grid.rows[p.row], n) for p in roster for n in roster.name_columns}
    changed = {place: name for place, name in names.items() if inert(name) != name}  # Formulas.
    if roster.is_worksheet:
        marks, place = list(columns.values())[-1], roster.layout.columns["grade"]
        changed |= {(p.row, place): _grade(roster, p, m, out_of) for p, m in marks.items() if m is not None}
    else:
        added = _added(roster, columns, out_of)
    if roster.grid.sheet and (roster.kind == "plain" if workbook is None else workbook):
        return _workbook_with(roster, added, changed), "xlsx"
    return _text_with(roster, added, changed)


def cautions(roster: Roster, marks: Marks, out_of: int, titles: Iterable[str] = ()) -> list[str]:
    """Say what the teacher should know before she imports the file that has these `titles` added."""
    said = []
    if roster.is_worksheet:
        place = roster.layout.columns["grade"]
        if graded := [
            p.name for p, m in marks.items() if m is not None and cell(roster.grid.rows[p.row], place)
        ]:
            message = _("The worksheet already has a grade for these, and it will be replaced: {names}.")
            said.append(message.format(names="; ".join(graded)))
        return said
    if roster.kind == "moodle" and out_of != 100:
        message = _(
            "In Moodle, set the grade item’s maximum to {most} before you import: a new item’s is 100."
        )
        said.append(message.format(most=out_of))
    if roster.kind == "canvas":
        message = _(
            "Canvas already has “{old}”. It keeps its marks, and Canvas will get a second assignment, “{new}”. "
            "To replace the marks, move the new column’s cells into the old one before you import."
        )
    else:
        message = _(
            "Your list already has “{old}”. It stays as it is, and the marks go in a new column, “{new}”."
        )
    headings = [tidy(text) for text in roster.grid.rows.get(roster.layout.header_row, [])]
    for title in titles:
        if old := _clash(_heading(title, [], roster), headings):
            said.append(message.format(old=old, new=_heading(title, headings, roster)))
    return said


def _grade(roster: Roster, pupil: Pupil, mark: int, out_of: int) -> str:
    """Write a mark as the worksheet wants it: out of its maximum, or as a step of its scale."""
    cells, columns = roster.grid.rows[pupil.row], roster.layout.columns
    if "maximum" not in columns:
        steps = [step.strip() for step in cell(cells, columns["scale"]).splitlines()]
        if set(steps) - {"0"} != {str(step) for step in range(1, out_of + 1)}:
            message = _(
                "This worksheet is graded on a scale ({steps}), which cannot be filled with marks out of "
                "{most}. If the scale is 1 to 12, choose marks from 1 to 12; otherwise save a gradebook."
            )
            raise MushkaError(message.format(steps=quoted(", ".join(steps)), most=out_of))
        return str(mark)
    most = cell(cells, columns["maximum"]).strip()
    if not re.fullmatch(r"[0-9]+([.,][0-9]+)?", most):
        message = _("Row {row}: the maximum grade “{text}” is not a number.")
        raise MushkaError(message.format(row=pupil.row, text=quoted(most)))
    return f"{mark / out_of * float(most.replace(',', '.')):.2f}".replace(".", "," if "," in most else ".")


def _added(roster: Roster, columns: Mapping[str, Marks], out_of: int) -> _Added:
    """Return the new cells of each row. Lists that stand side by side get columns of their own."""
    wanted = [(side, title) for side in range(len(roster.layout.shifts)) for title in columns]
    added: _Added = {pupil.row: [None] * len(wanted) for pupil in roster}
    for pupil in roster:
        for title, marks in columns.items():
            added[pupil.row][wanted.index((pupil.side, title))] = marks.get(pupil)
    if top := roster.layout.header_row:
        taken = [tidy(text) for text in roster.grid.rows[top]]
        for _side, title in wanted:
            taken.append(_heading(title, taken, roster))
        added[top] = list(taken[-len(wanted) :])
    for number, cells in roster.grid.rows.items():
        if re.match(POINTS, cells[0].strip(), re.IGNORECASE):
            added[number] = [out_of] * len(wanted)
    return added


def _heading(title: str, taken: list[str], roster: Roster) -> str:
    """Make a title that the school system takes for a new column of marks."""
    title = tidy(title) or "Mushka"
    if roster.kind == "canvas":
        # Canvas drops what looks like one of its totals, and reads "Quiz (2)" as its assignment number 2.
        title = re.sub(r"\((\d+)\)$", r"[\1]", _CANVAS_TOTALS.sub(r"\1-\2", title))
        taken = [*taken, *_CANVAS_FIELDS]
    heading, count = title, 1
    while _clash(heading, taken):
        count += 1
        heading = f"{title} [{count}]"
    return heading


def _clash(title: str, headings: list[str]) -> str:
    """Find the heading that stands for this title. An export adds a word in brackets: “Monday (5012)”."""
    same = re.compile(rf"{re.escape(title)}( \(\w+\))?", re.IGNORECASE)
    return next(filter(same.fullmatch, headings), "")


def _text_with(roster: Roster, added: _Added, changed: dict[tuple[int, int], str]) -> tuple[bytes, str]:
    grid, is_plain = roster.grid, roster.kind == "plain"
    separator = grid.separator or (local_separator() if is_plain else ",")
    written = dict(enumerate((text for _cells, text in records(grid.text, grid.separator)), 1))
    width = max(map(len, grid.rows.values()))
    blanks: list[Value] = [None] * max(map(len, added.values()), default=0)
    lines = []
    for number in range(1, max(grid.rows) + 1):
        own = grid.rows.get(number, [])
        cells = [inert(changed[number, n]) if (number, n) in changed else t for n, t in enumerate(own)]
        line = written.get(number, "")
        if cells != own or not grid.separator or line.count('"') % 2:
            line = csv_line(cells, separator)
        marks = [inert(v) if isinstance(v, str) else csv_cell(v, False) for v in added.get(number, blanks)]
        if own and (more := [""] * (width - len(own)) + marks):
            line += csv_line(["", *more], separator)
        lines.append(line)
    ending = "\n" if grid.text and b"\r" not in roster.data else "\r\n"
    # Excel needs a BOM. Canvas compares its first heading exactly, so an export gets one only if it had one.
    encoding = grid.encoding if grid.encoding == "utf-16" else "utf-8"
    if encoding == "utf-8" and (is_plain or roster.data.startswith("\ufeff".encode())):
        encoding = "utf-8-sig"
    is_tabbed = separator == "\t" and encoding != "utf-16"  # Excel splits a UTF-16 .csv at tabs.
    return "".join(line + ending for line in lines).encode(encoding), "txt" if is_tabbed else "csv"


def _workbook_with(roster: Roster, added: _Added, changed: dict[tuple[int, int], str]) -> bytes:
    from openpyxl import load_workbook
    from openpyxl.cell import MergedCell
    from openpyxl.utils import get_column_letter

    with opening():
        book = load_workbook(io.BytesIO(roster.data), rich_text=True)
        sheet = book[roster.grid.sheet]
        column = max(map(len, roster.grid.rows.values()))
        for values in zip(*added.values(), strict=True):
            column += 1
            while any(isinstance(c := sheet.cell(row, column), MergedCell) or c.value for row in added):
                column += 1
            for row, value in zip(added, values, strict=True):
                new, neighbour = sheet.cell(row, column), sheet.cell(row, column - 1)
                new.font, new.border = copy(neighbour.font), copy(neighbour.border)  # type: ignore[assignment]
                new.number_format = "General"
                put(new, value)
            sheet.column_dimensions[get_column_letter(column)].width = 16
        for (row, place), text in changed.items():
            put(sheet.cell(row, place + 1), text)
        book.save(file := io.BytesIO())
    return file.getvalue()
