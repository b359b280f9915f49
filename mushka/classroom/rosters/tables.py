"""From a file or pasted text to rows of cells: the format, the encoding and the separator."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from mushka.engine.errors import MushkaError
from mushka.engine.textfile import decode, encoding_of
from mushka.i18n import N_, _

from ..assignment.name_folding import tidy
from .cells import Grid, Rows
from .headers import find_header
from .lines import is_name, is_patronymic, is_wordy, unquoted
from .signatures import kind_of_file, refuse_unreadable
from .workbooks import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, read_workbook, too_large

MAX_BYTES = 5_000_000
CODE_PAGES = {
    "cp1251": N_("Cyrillic (cp1251)"),
    "cp1252": N_("Western European (cp1252)"),
    "cp1250": N_("Central European (cp1250)"),
    "cp1257": N_("Baltic (cp1257)"),
    "cp1254": N_("Turkish (cp1254)"),
    "cp866": N_("Cyrillic of DOS (cp866)"),
}
_SEPARATORS = "\t;,|:"
_MARKUP = re.compile(r'\s*(<(!doctype|\?xml|html|table|meta)\b|\{\\rtf|\[?\s*\{\s*"|\[\s*")', re.IGNORECASE)
_SEP_LINE = re.compile(r'"?sep=([^"\n])"?[,;\t]*(\n|$)', re.IGNORECASE)
_WIDE_GAP = re.compile(r"(?<=\S) {2,}")
_SAMPLE = 100


def records(text: str, separator: str, strict: bool = False) -> Iterator[tuple[list[str], str]]:
    """Yield each row's cells, and the row as it was written. Without a separator, a line is one cell."""
    is_spaced = bool(separator) and f'{separator} "' in text
    lines, start = io.StringIO(text), 0
    for cells in csv.reader(lines, delimiter=separator or "\x1f", skipinitialspace=is_spaced, strict=strict):
        yield cells, text[start : (start := lines.tell())].removesuffix("\n")


def _parse(text: str, separator: str, limit: int, strict: bool = False) -> Rows:
    """Read up to `limit` rows that hold anything."""
    lines = enumerate((cells for cells, _written in records(text, separator, strict)), 1)
    rows = dict(islice(((number, cells) for number, cells in lines if "".join(cells).strip()), limit))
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
    """Say whether lines without a header read “Surname, Name” rather than as two columns."""
    split = [cells for cells in rows.values() if len(cells) > 1]
    spaced = sum(len(cells) == 2 and cells[1].startswith(" ") and is_wordy(cells[1]) for cells in split)
    return 2 * spaced > len(split)


def _separator(text: str) -> str:
    """Return the sign that splits the header, or else most of the lines; none for a single column."""
    sample = text.lstrip("\n")[:100_000]
    lines = _parse(sample, "", _SAMPLE)
    scores = {"": (bool(find_header(lines)[0]), len(lines) / 2 - 0.25)}
    for separator in _SEPARATORS:
        top, columns = find_header(rows := _parse(sample, separator, _SAMPLE))
        is_headed = len(rows.get(top, ())) > 1
        is_title = separator == ":" and len(columns) < 2  # Only Moodle splits at colons.
        if not is_title and (is_headed or separator != "," or not _commas_are_in_names(rows)):
            scores[separator] = (is_headed, sum(len(cells) > 1 for cells in rows.values()))
    return max(scores, key=scores.__getitem__)


def _upright(grid: Grid) -> Grid:
    """Names that were pasted on one line, as in “Ann Lee, Bob Ray”, one to a row."""
    if len(grid.rows) == 1:
        [line] = grid.rows.values()
        cells = [tidy(text) for text in (line if grid.separator else line[0].split(",")) if tidy(text)]
        are_several = all(" " in text for text in cells) or (len(cells) > 2 and not is_patronymic(cells[2]))
        if len(cells) > 1 and are_several and all(map(is_name, cells)) and not find_header({1: cells})[0]:
            return Grid({number: [text] for number, text in enumerate(cells, 1)}, encoding=grid.encoding)
    return grid


def split_text(text: str, encoding: str = "utf-8-sig") -> Grid:
    """Split text into rows of cells, whatever separates them."""
    try:
        if declared := _SEP_LINE.match(text):
            text, separator = text[declared.end() :], declared[1]
        elif not (separator := _separator(text)):
            aligned = _WIDE_GAP.sub("\t", text)
            if len(find_header(_parse(aligned, "\t", _SAMPLE))[1]) > 1 or re.search(r"\w\t\d+[.)]", aligned):
                text, separator = aligned, "\t"
        rows = _split(text, separator)
    except csv.Error as error:
        raise MushkaError(_("A cell is far too long. Is a quotation mark left open?")) from error
    if len(rows) > MAX_ROWS or sum(map(len, rows.values())) > MAX_CELLS:
        raise too_large()
    return Grid(rows, text, separator, encoding)


def tidy_rows(rows: Rows) -> Rows:
    """Return the rows that hold anything, without stray spaces or a spreadsheet's quoting."""
    tidied = {number: [unquoted(tidy(text)) for text in cells] for number, cells in rows.items()}
    if not (filled := {number: cells for number, cells in tidied.items() if any(cells)}):
        raise MushkaError(_("The list is empty."))
    return filled


def read_grid(data: bytes, encoding: str, notes: list[str]) -> Grid:
    """Read the cells of a workbook or a text file. What was assumed goes into `notes`."""
    if len(data) > MAX_BYTES:
        raise MushkaError(_("The list is larger than {limit} MB.").format(limit=MAX_BYTES // 1_000_000))
    refuse_unreadable(data)
    if kind_of_file(data) == "zip":
        return read_workbook(data, notes)
    if not encoding and (encoding := encoding_of(data)) in CODE_PAGES:
        message = _("The file does not name its encoding, and was read as {encoding}.")
        notes.append(message.format(encoding=_(CODE_PAGES[encoding])))
    if _MARKUP.match(text := decode(data, encoding)):
        raise MushkaError(_("This is HTML, XML, JSON or RTF, not a table. Save the list as xlsx or CSV."))
    return _upright(split_text(text, encoding))
