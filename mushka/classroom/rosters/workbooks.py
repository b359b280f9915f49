"""The cells of an xlsx workbook, as text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import accumulate, islice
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
_ROW = re.compile(rb'<row [^<>]*?\br="(\d+)"')
_RANGE = re.compile(rb"<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref=[\"']([A-Z]+\d+:[A-Z]+\d+)")


def too_large() -> MushkaError:
    message = _(
        "The table is too large: the limits are {rows} rows, {columns} columns and {cells} cells. "
        "Copy the filled cells to a new file."
    )
    return MushkaError(message.format(rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS))


@contextmanager
def opening() -> Iterator[None]:
    """Whatever zipfile, the XML parser or openpyxl raises, the cause is a damaged file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except MushkaError:
        raise
    except Exception as error:
        raise MushkaError(_("The workbook is damaged or cut short. Save it again from Excel.")) from error


def _last_filled_row(xml: bytes) -> int:
    """Whole columns are often formatted, and openpyxl would parse every empty row of them."""
    value = max(xml.rfind(end) for end in (b"v>", b"is>", b"f>"))
    row = _ROW.match(xml, max(xml.rfind(b"<row ", 0, value + 1), 0))
    return 0 if value < 0 else int(row[1]) if row else _EXCEL_ROWS


def _rows_to_read(data: bytes) -> int:
    """After checking that it is a workbook, and within the limits."""
    from openpyxl.worksheet.cell_range import CellRange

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
        sheets = [archive.open(n).read(MAX_UNPACKED) for n in parts if n.startswith("xl/worksheets/")]
    # Empty cells cost as much as others. So does each of a merged or linked range, when it is written back.
    cells = sum(xml.count(tag) for xml in sheets for tag in (b"<c ", b":c ", b"<row", b":row "))
    sizes = (CellRange(found[1].decode()).size for xml in sheets for found in _RANGE.finditer(xml))
    if any(n > MAX_CELLS for n in accumulate((s["rows"] * s["columns"] for s in sizes), initial=cells)):
        raise too_large()
    return min(max(map(_last_filled_row, sheets), default=0), _EXCEL_ROWS)


def _shown(cell: Any) -> str:
    """A cell as Excel shows it: 7 in the format 000 is 007."""
    value = cell.value
    if isinstance(value, int | float) and not isinstance(value, bool) and value == int(value):
        return str(int(value)).zfill(len(cell.number_format) if set(cell.number_format) == {"0"} else 0)
    return "" if value is None else str(value)


def _rows(results: Any, formulas: Any, last: int) -> Rows:
    """A formula gives its stored result, or its own text if it was never worked out."""
    results.reset_dimensions()  # Many programs write a wrong size.
    formulas.reset_dimensions()
    rows: Rows = {}
    seen = 0
    for number, pair in enumerate(islice(zip(results.rows, formulas.rows, strict=True), last), 1):
        seen += len(pair[0])
        cells = [
            _shown(formula if result.value is None and result.data_type != "str" else result)
            for result, formula in zip(*pair, strict=True)
        ]
        while cells and not cells[-1]:
            cells.pop()
        if any(text.strip() for text in cells):
            rows[number] = cells
        if len(rows) > MAX_ROWS or len(cells) > MAX_COLUMNS or seen > 4 * MAX_CELLS:
            raise too_large()
    return rows


def read_sheets(data: bytes, *, hidden: bool = False) -> dict[str, Rows]:
    """The sheets that hold anything, by their titles."""
    from openpyxl import load_workbook

    with opening():
        last = _rows_to_read(data)
        with (
            closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as results,
            closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
        ):
            return {
                sheet.title: rows
                for sheet in results.worksheets
                if (hidden or sheet.sheet_state == "visible")
                and (rows := _rows(sheet, formulas[sheet.title], last))
            }


def read_workbook(data: bytes, notes: list[str]) -> Grid:
    """The first visible sheet that has a heading for names, or else the first that holds anything."""
    sheets = read_sheets(data)
    if not sheets:
        return Grid({})
    title = next((title for title, rows in sheets.items() if find_header(rows)[0]), next(iter(sheets)))
    if others := [other for other in sheets if other != title]:
        message = _("Only the sheet “{sheet}” was read, not these: {others}.")
        notes.append(message.format(sheet=title, others=", ".join(others)))
    return Grid(sheets[title], sheet=title)
