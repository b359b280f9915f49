"""From a file or pasted text to rows of cells: the format, the encoding and the separator."""

import codecs
import csv
import io
import re
from contextlib import suppress
from itertools import islice

from ...errors import MushkaError
from ...i18n import N_, _
from ...textfile import decode
from .headers import find_header
from .lines import is_wordy
from .roster import Rows, Table
from .workbooks import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, read_workbook, too_large

MAX_BYTES = 5_000_000
_SEPARATORS = "\t;,|"
_FOREIGN: dict[bytes | tuple[bytes, ...], str] = {
    b"\xd0\xcf\x11\xe0": N_(
        "This is an old Office file (.xls or .doc), or one with a password. Save it as xlsx or CSV."
    ),
    b"%PDF": N_("This is a PDF. Copy the names from it and paste them."),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): N_("This is a picture. Type or paste the names."),
    (b"\x1f\x8b", b"Rar!", b"7z\xbc\xaf"): N_("This is an archive. Unpack the list first."),
}
_MARKUP = re.compile(r'\s*(<(!doctype|\?xml|html|table|meta)\b|\{\\rtf|\[?\s*\{\s*"|\[\s*")', re.IGNORECASE)
_SEP_LINE = re.compile(r'"?sep=([^"\n])"?[,;\t]*(\n|$)', re.IGNORECASE)


_WIDE_GAP = re.compile(r"(?<=\S) {2,}")
_SAMPLE = 100


def _parse(text: str, separator: str, limit: int, strict: bool = False) -> Rows:
    """Up to `limit` rows that hold anything. Without a separator, a line is one cell."""
    lines = csv.reader(
        io.StringIO(text),
        delimiter=separator or "\x1f",
        skipinitialspace=bool(separator) and f'{separator} "' in text,
        strict=strict,
    )
    rows = dict(islice(((n, cells) for n, cells in enumerate(lines, 1) if "".join(cells).strip()), limit))
    if any(len(cells) > MAX_COLUMNS for cells in rows.values()):
        raise too_large()
    return rows


def _split(text: str, separator: str) -> Rows:
    """Forgive a stray quotation mark, unless it swallows the lines below it."""
    with suppress(csv.Error):
        return _parse(text, separator, MAX_ROWS + 1, strict=True)
    rows = _parse(text, separator, MAX_ROWS + 1)
    for number, cells in rows.items():
        if any("\n" in cell for cell in cells):
            raise MushkaError(_("Row {row}: a quotation mark is opened and not closed.").format(row=number))
    return rows


def _commas_are_in_names(rows: Rows) -> bool:
    """Whether lines without a header read “Surname, Name” rather than as two columns."""
    split = [cells for cells in rows.values() if len(cells) > 1]
    spaced = sum(len(cells) == 2 and cells[1].startswith(" ") and is_wordy(cells[1]) for cells in split)
    return 2 * spaced > len(split)


def _separator(text: str) -> str:
    """The sign that splits the header, or else most of the lines; none for a single column."""
    sample = text.lstrip("\n")[:100_000]
    lines = _parse(sample, "", _SAMPLE)
    whole = find_header(lines)
    scores = {"": (bool(whole), len(lines) / 2 - 0.25)}
    for separator in _SEPARATORS:
        rows = _parse(sample, separator, _SAMPLE)
        header = find_header(rows)
        headed = header is not None and len(rows[header.row]) > 1
        if headed or not (separator == "," and _commas_are_in_names(rows)):
            scores[separator] = (headed, sum(len(cells) > 1 for cells in rows.values()))
    return max(scores, key=scores.__getitem__)


def _read_text(text: str, encoding: str, notes: list[str]) -> Table:
    if _MARKUP.match(text):
        raise MushkaError(_("This is HTML, XML, JSON or RTF, not a table. Save the list as xlsx or CSV."))
    for misread_as in ("cp1251", "cp1252") if not text.isascii() else ():
        with suppress(UnicodeError):
            text = text.encode(misread_as).decode("utf-8-sig")
            notes.append(_("The text had been saved in the wrong encoding, and was repaired."))
            break
    if declared := _SEP_LINE.match(text):
        text, separator = text[declared.end() :], declared[1]
    elif not (separator := _separator(text)):
        aligned = _WIDE_GAP.sub("\t", text)
        header = find_header(_parse(aligned, "\t", _SAMPLE))
        if header and len(header.columns) > 1:
            text, separator = aligned, "\t"
    rows = _split(text, separator)
    if len(rows) > MAX_ROWS or sum(map(len, rows.values())) > MAX_CELLS:
        raise too_large()
    return Table(rows, separator, encoding)


def read_table(data: bytes | str, notes: list[str]) -> Table:
    """The format is told from the content, since files are often renamed. Assumptions go into `notes`."""
    if len(data) > MAX_BYTES:
        raise MushkaError(_("The list is larger than {limit} MB.").format(limit=MAX_BYTES // 1_000_000))
    if isinstance(data, str):
        data = data.encode("utf-8-sig", "ignore")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_workbook(data, notes)
    for signature, message in _FOREIGN.items():
        if data.startswith(signature):
            raise MushkaError(_(message))
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return _read_text(decode(data), "utf-16" if wide else "utf-8-sig", notes)
    except csv.Error as error:
        raise MushkaError(_("A cell is far too long. Is a quotation mark left open?")) from error
