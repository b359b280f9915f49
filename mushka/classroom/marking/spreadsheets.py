"""Tables of marks as files for Excel, in which text stays text."""

import csv
import io
import math
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from mushka.i18n import language

Value = str | float | None
SheetRows = Sequence[Sequence[Value]]
"""A row of headings, and the rows under it."""

_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_FORMULA = re.compile(r"[\s\ufeff\u200b]*[=+@\-＝＋＠－]")
# A spreadsheet that splits at another separator than ours makes a cell of what follows one.
_INNER_FORMULA = re.compile(r"(?<=[,;\t\r\n])(?=\"*(?:[=@]|[+-]\S*[(|]))")
_SIGNED_NUMBER = re.compile(r"\s*[+-][\d\s.,%]*")
_CONVERTED = re.compile(r"0\d+|\d{12,}|\d+([-/.:eE]\d+)+")
_CELL_LIMIT = 32_767
# Pale to dark in one hue, so that the order survives greyscale; black text is legible on both ends.
_COLD, _HOT = (0xFF, 0xFF, 0xFF), (0x5B, 0x9B, 0xD5)


def twelve_point(percent: float) -> int:
    """Return the nearest twelfth, halves up, and at least 1: 50% is 6 and 96% is 12."""
    return max(1, whole(percent * 12 / 100))


def whole(number: float) -> int:
    """Round with halves up, as at school."""
    return math.floor(round(number, 6) + 0.5)


def local_separator() -> str:
    """Return what Excel splits a CSV at, under the regional settings of the reader's language."""
    return ";" if language() == "uk" else ","


def inert(text: str) -> str:
    """Escape text so that a spreadsheet will not take it for a formula. `-5` and a lone `-` are harmless."""
    text = _UNWRITABLE.sub("", text)
    text = _INNER_FORMULA.sub("'", text)
    return f"'{text}" if _FORMULA.match(text) and not _SIGNED_NUMBER.fullmatch(text) else text


def csv_cell(value: Value, decimal_comma: bool) -> str:
    if value is None:
        return ""
    if isinstance(value, str):  # With a tab after them, Excel leaves 007 and 3/4 as they are.
        return f"{value}\t" if _CONVERTED.fullmatch(value) else inert(value)
    number = f"{value:.10f}".rstrip("0").rstrip(".")
    return number.replace(".", ",") if decimal_comma else number


def csv_line(cells: list[str], separator: str) -> str:
    csv.writer(text := io.StringIO(), delimiter=separator).writerow(cells)
    return text.getvalue().removesuffix("\r\n")


def put(cell: Any, value: Value) -> None:
    """Write an xlsx cell. Text is stored as text, and stays so when the cell is edited."""
    if isinstance(value, str):
        cell.value = _UNWRITABLE.sub("", value)[:_CELL_LIMIT] or None
        if cell.value:
            cell.data_type, cell.number_format = "s", "@"
    else:
        cell.value = value


def to_csv(table: SheetRows) -> bytes:
    """Write CSV in UTF-8 with a BOM. In Ukrainian it has semicolons and decimal commas."""
    separator = local_separator()
    lines = (csv_line([csv_cell(value, separator == ";") for value in row], separator) for row in table)
    return "".join(line + "\r\n" for line in lines).encode("utf-8-sig")


def _sheet_title(wanted: str, taken: Collection[str]) -> str:
    base = re.sub(r"[\\/?*:\[\]\s]+", " ", _UNWRITABLE.sub("", wanted))[:31].strip(" '") or "1"
    title, copy = base, 1
    while title.casefold() in map(str.casefold, taken):
        copy += 1
        title = f"{base[:27]} {copy}"
    return title


def _shade(percent: float) -> str:
    share = min(max(percent / 100, 0), 1)
    return "".join(f"{round(cold + (hot - cold) * share):02X}" for cold, hot in zip(_COLD, _HOT, strict=True))


def to_xlsx(sheets: Mapping[str, SheetRows], *, heat: Collection[str] = ()) -> bytes:
    """Write a workbook. Columns whose headings are in `heat` hold percents, and are shaded from 0 to 100."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(_sheet_title(title, book.sheetnames))
        sheet.freeze_panes = "B2"
        for column, values in enumerate(zip(*rows, strict=True), 1):
            shaded = values[0] in heat
            for row, value in enumerate(values, 1):
                cell = sheet.cell(row, column)
                put(cell, value)
                if row == 1:
                    cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
                elif shaded and isinstance(value, int | float):
                    cell.fill = PatternFill("solid", fgColor=_shade(value))
            widths = [len(value) for value in values[1:] if isinstance(value, str)]
            width = max(8, min(len(str(values[0])), 20), *widths)
            sheet.column_dimensions[get_column_letter(column)].width = min(width, 60) + 2
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
