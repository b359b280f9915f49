"""Tables of marks as files for Excel, in which text stays text."""

import csv
import io
import math
import re
from collections.abc import Collection, Hashable, Iterable, Mapping
from numbers import Real
from typing import TYPE_CHECKING, Any

from ...errors import MushkaError
from ...i18n import _, language

if TYPE_CHECKING:
    from pandas import DataFrame

Value = str | float | None

_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_FORMULA = re.compile(r"[\s\ufeff\u200b]*[=+@\-＝＋＠－]")
# A spreadsheet that splits at another separator than ours makes a cell of what follows one.
_INNER_FORMULA = re.compile(r"(?<=[,;\t\r\n])(?=\"*(?:[=@]|[+-]\S*[(|]))")
_SIGNED_NUMBER = re.compile(r"\s*[+-][\d\s.,%]*")
_CONVERTED = re.compile(r"0\d+|\d{12,}|\d+([-/.:eE]\d+)+")
_CELL_LIMIT = 32_767
# Pale to dark in one hue, so that the order survives greyscale; black text is legible on both ends.
_COLD, _HOT = (0xFF, 0xFF, 0xFF), (0x5B, 0x9B, 0xD5)


def twelve_point(percent: float | None) -> int | None:
    """The nearest twelfth, halves up, and at least 1: 50% is 6 and 96% is 12. No percent is no mark."""
    number = plain(percent)
    if number is None:
        return None
    if isinstance(number, str) or not 0 <= round(number, 6) <= 100:
        raise MushkaError(_("A percent is a number from 0 to 100, not “{value}”.").format(value=number))
    return max(1, math.floor(round(number * 12 / 100, 6) + 0.5))


def plain(value: object) -> Value:
    """A number, text, or None for any of the ways in which Python and pandas say “missing”."""
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, bool) or not isinstance(value, Real):
        return str(value)
    number = float(value)
    if not math.isfinite(number):
        return None if math.isnan(number) else str(number)
    return int(number) if number.is_integer() else number


def local_separator() -> str:
    """What Excel splits a CSV at, under the regional settings of the reader's language."""
    return ";" if language() == "uk" else ","


def inert(text: str) -> str:
    """Text that a spreadsheet will not work out as a formula. `-5` and a lone `-` are harmless."""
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


def csv_bytes(rows: Iterable[list[str]], separator: str, encoding: str = "utf-8-sig") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def put(cell: Any, value: Value) -> None:
    """Write an xlsx cell. Text is stored as text, and stays so when the cell is edited."""
    if isinstance(value, str):
        cell.value = _UNWRITABLE.sub("", value)[:_CELL_LIMIT] or None
        if cell.value:
            cell.data_type, cell.number_format = "s", "@"
    else:
        cell.value = value


def _grid(frame: "DataFrame") -> tuple[list[Hashable], list[list[Value]]]:
    """The columns' labels, and the rows under their headings. An index of names becomes a column."""
    if any(frame.index.names) or frame.index.inferred_type not in ("integer", "empty"):
        names = ["" if name is None else name for name in frame.index.names]
        frame = frame.reset_index(names=names, allow_duplicates=True)
    labels: list[Hashable] = list(frame.columns)
    headings = [" ".join(map(str, label)).strip() if isinstance(label, tuple) else label for label in labels]
    rows = [headings, *frame.itertuples(index=False, name=None)]
    return labels, [[plain(value) for value in row] for row in rows]


def to_csv(frame: "DataFrame", *, separator: str | None = None) -> bytes:
    """UTF-8 with a BOM. In Ukrainian, or with `separator=";"`, semicolons and decimal commas."""
    separator = separator or local_separator()
    rows = _grid(frame)[1]
    return csv_bytes(([csv_cell(value, separator == ";") for value in row] for row in rows), separator)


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


def to_xlsx(sheets: "Mapping[str, DataFrame]", *, heat: Collection[Hashable] = ()) -> bytes:
    """A sheet for each frame. Columns named in `heat` hold percents, and are shaded from 0 to 100."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    if not sheets:
        raise MushkaError(_("There is nothing to export."))
    book = Workbook()
    book.remove(book.worksheets[0])
    for title, frame in sheets.items():
        sheet = book.create_sheet(_sheet_title(title, book.sheetnames))
        sheet.freeze_panes = "B2"
        labels, rows = _grid(frame)
        for column, (label, values) in enumerate(zip(labels, zip(*rows, strict=True), strict=True), 1):
            shaded = label in heat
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
