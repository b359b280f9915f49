"""The cells of an xlsx workbook, as text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any

from mushka.engine.errors import MushkaError
from mushka.i18n import _

from .cells import Grid, Rows
from .headers import find_header

MAX_UNPACKED = 20_000_000
MAX_CELLS = 250_000
MAX_ROWS = 5_000
MAX_COLUMNS = 1_000
_EXCEL_ROWS = 1_048_576


def too_large() -> MushkaError:
    message = _(
        "The table is too large: the limits are {rows} rows, {columns} columns and {cells} cells. "
        "Copy the filled cells to a new file."
    )
    return MushkaError(message.format(rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS))


@contextmanager
def opening() -> Iterator[None]:
    """Report whatever zipfile, the XML parser or openpyxl raises as a damaged file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except MushkaError:
        raise
    except Exception as error:
        raise MushkaError(_("The workbook is damaged or cut short. Save it again from Excel.")) from error


def _check_archive(data: bytes) -> None:
    """Refuse a zip that is no workbook, or that would take too long to read."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.namelist()
        if "content.xml" in parts:
            raise MushkaError(_("This is an OpenDocument file (.ods or .odt). Save it as xlsx or CSV."))
        if "word/document.xml" in parts:
            raise MushkaError(_("This is a Word document. Copy the names from it and paste them."))
        if "xl/workbook.xml" not in parts:
            raise MushkaError(_("This archive is not an xlsx workbook. Save the list as xlsx or CSV."))
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            message = _("The workbook unpacks to more than {limit} MB. Copy the filled cells to a new file.")
            raise MushkaError(message.format(limit=MAX_UNPACKED // 1_000_000))


def _shown(cell: Any) -> str:
    """Return a cell as Excel shows it: 7 in the format 000 is 007."""
    value = cell.value
    if isinstance(value, int | float) and not isinstance(value, bool) and value == int(value):
        return str(int(value)).zfill(len(cell.number_format) if set(cell.number_format) == {"0"} else 0)
    return "" if value is None else str(value)


def _rows(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # Many programs write a wrong size.
    rows: Rows = {}
    seen = 0
    for number, row in enumerate(islice(sheet.rows, _EXCEL_ROWS), 1):
        seen += len(row)
        cells = list(map(_shown, row))
        while cells and not cells[-1]:
            cells.pop()
        if any(text.strip() for text in cells):
            rows[number] = cells
        if len(rows) > MAX_ROWS or len(cells) > MAX_COLUMNS or seen > 4 * MAX_CELLS:
            raise too_large()
    return rows


def read_sheets(data: bytes, *, hidden: bool = False) -> dict[str, Rows]:
    """Read the sheets that hold anything, by their titles. A formula gives its stored result."""
    from openpyxl import load_workbook

    with opening():
        _check_archive(data)
        with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
            sheets = (sheet for sheet in book.worksheets if hidden or sheet.sheet_state == "visible")
            return {sheet.title: rows for sheet in sheets if (rows := _rows(sheet))}


def read_workbook(data: bytes, notes: list[str]) -> Grid:
    """Return the first visible sheet that has a heading for names, or else the first that holds anything."""
    sheets = read_sheets(data)
    if not sheets:
        return Grid({})
    title = next((title for title, rows in sheets.items() if find_header(rows)[0]), next(iter(sheets)))
    if others := [other for other in sheets if other != title]:
        message = _("Only the sheet “{sheet}” was read, not these: {others}.")
        notes.append(message.format(sheet=title, others=", ".join(others)))
    return Grid(sheets[title], sheet=title)
