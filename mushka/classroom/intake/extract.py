"""Getting at the text in what pupils and school systems send: zips, e-mails, tables, pages and documents."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from mushka.engine.errors import MushkaError
from mushka.engine.textfile import decode, encoding_of
from mushka.i18n import _
from mushka.teaching.packing import cut_short, either

from ..assignment.hand_in import PREFIX
from ..rosters.cells import Rows
from ..rosters.signatures import kind_of_file, refuse_unreadable
from ..rosters.tables import split_text
from ..rosters.workbooks import read_sheets
from . import documents
from .sources import Source, uploader

MAX_TEXT = 1_000_000
MAX_DOCUMENT = 20_000_000
MAX_ALL_TEXT = 20_000_000
MAX_MEMBERS = 5000
MAX_UNPACKED = 100_000_000
_MAX_DEPTH = 3
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^/]*$|(Thumbs\.db|desktop\.ini)$)", re.IGNORECASE)
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
_CODE = re.compile(either(PREFIX), re.IGNORECASE)
_ANSWER = re.compile(r"\w@\w|\S{60}")
_TIME = re.compile(r"\d{1,4}[./-]\d\d?[./-]\d{1,4}")

Pieces = Iterator[tuple[Source, str | MushkaError]]
"""Each file, or each row of a table, with its text or the reason why it has none."""


@dataclass
class _Budget:
    """What one zip may yield, with all the zips inside it."""

    members: int = MAX_MEMBERS
    size: int = MAX_UNPACKED
    text: int = MAX_ALL_TEXT

    def parse(self, text: str) -> str:
        """Count text that is about to be searched. A tag takes as long as ten letters."""
        self.text -= len(text) + 10 * text.count("<")
        return text


def is_litter(path: str) -> bool:
    """Say whether an operating system left this file, rather than a pupil."""
    return bool(_LITTER.search(path))


def too_big(limit: int) -> MushkaError:
    message = _("It is far too big for a hand-in: the limit is {size} MB.")
    return MushkaError(message.format(size=limit // 1_000_000))


def pieces(name: str, data: bytes) -> Pieces:
    return _pieces(Source(name), data, _Budget(), 0)


def _pieces(source: Source, data: bytes, budget: _Budget, depth: int) -> Pieces:
    source = source._replace(sender=source.sender or uploader(source.file) or "")
    try:
        refuse_unreadable(data)
        if kind_of_file(data) == "zip":
            yield from _unzipped(source, data, budget, depth)
        elif documents.is_mail(source.file, data) and depth < _MAX_DEPTH:
            for letter in documents.letters(data):
                yield from _mail(source, letter, budget, depth)
        elif documents.is_page(source.file, text := budget.parse(_text(data))):
            yield source, documents.page_text(text)
        elif source.file.lower().endswith((".csv", ".tsv")):
            yield from _table(source, text)
        else:
            yield source, text
    except MushkaError as error:
        yield source, error


def _text(data: bytes) -> str:
    if len(data) > MAX_TEXT:
        raise too_big(MAX_TEXT)
    try:
        return decode(data)
    except MushkaError:
        message = _("It is a picture or another kind of file, not the file or code that the page gave.")
        raise MushkaError(message) from None


def _table(source: Source, text: str) -> Pieces:
    rows: Rows = {}
    with suppress(MushkaError):  # If it is no table after all, its codes can still be found.
        rows = split_text(text).rows if _CODE.search(text) else {}
    yield from _rows(source, rows) if rows else [(source, text)]


def _rows(source: Source, rows: Rows, sheet: str = "") -> Pieces:
    """Yield every row but the titles and headings, which end at the first code, or with the first full row."""
    widest = max((sum(map(bool, cells)) for cells in rows.values()), default=0)
    is_heading = True
    for number, cells in rows.items():
        filled = [text.strip() for text in cells if text.strip()]
        short = [text for text in filled if len(text) < 60 and not _CODE.search(text)]
        is_heading = is_heading and not any(_CODE.search(text) or _ANSWER.search(text) for text in filled)
        if is_heading:
            is_heading = 2 * len(filled) <= widest
            continue
        time = next(filter(_TIME.match, short), "")
        sender = ", ".join([text for text in short if text != time and not text.isdecimal()][:3])
        place = " ".join([sheet, _("row {n}").format(n=number)]).lstrip()
        yield Source(source.file, place, sender, time), "\n".join(filled)


def _sheets(source: Source, sheets: dict[str, Rows]) -> Pieces:
    for title, rows in sheets.items():
        if _CODE.search(text := "\n".join(" ".join(cells) for cells in rows.values())):
            yield from _rows(source, rows, title if len(sheets) > 1 else "")
        else:
            yield source._replace(place=title if len(sheets) > 1 else ""), text
    if not sheets:
        yield source, ""


def _mail(source: Source, data: bytes, budget: _Budget, depth: int) -> Pieces:
    """Yield a letter and its attachments. A letter that has attachments and no code is passed over."""
    if len(data) > MAX_DOCUMENT:
        raise too_big(MAX_DOCUMENT)
    try:
        message = documents.read_mail(data)
        source = source._replace(sender=str(message["From"] or ""), time=str(message["Date"] or ""))
        parts = list(documents.mail_parts(message))
    except (LookupError, ValueError, RecursionError, AttributeError):
        raise cut_short() from None
    letter = budget.parse(b"\n".join(part for name, part in parts if not name).decode())
    attached = [(name, part) for name, part in parts if name]
    if _CODE.search(letter) or not attached:
        yield source, letter
    for name, part in attached[:MAX_MEMBERS]:
        yield from _pieces(source._replace(file=f"{source.file}/{name}"), part, budget, depth + 1)


def _unzipped(source: Source, data: bytes, budget: _Budget, depth: int) -> Pieces:
    if data.count(b"PK\x01\x02") > budget.members:
        raise MushkaError(_("The zip holds too many files: the limit is {most}.").format(most=MAX_MEMBERS))
    archive = _open_zip(data)
    parts = {member.filename.replace("\\", "/"): member for member in archive.infolist()}
    if "xl/workbook.xml" in parts:
        budget.text -= sum(part.file_size for name, part in parts.items() if name.endswith(".xml"))
        yield from _sheets(source, read_sheets(data, hidden=True))
    elif "mimetype" in parts and b"spreadsheet" in _read(archive, parts["mimetype"], budget):
        content = _read(archive, parts.get("content.xml", parts["mimetype"]), budget)
        budget.text -= len(content)
        yield from _sheets(source, documents.ods_sheets(content))
    elif body := parts.get("word/document.xml") or ("mimetype" in parts and parts.get("content.xml")):
        yield source, budget.parse(documents.office_text(_read(archive, body, budget)))
    elif depth >= _MAX_DEPTH:
        raise MushkaError(_("It is a zip inside too many other zips."))
    else:
        yield from _members(source, archive, budget, depth)


def _members(source: Source, archive: zipfile.ZipFile, budget: _Budget, depth: int) -> Pieces:
    budget.members -= len(archive.infolist())
    paths = [(member.filename.replace("\\", "/"), member) for member in archive.infolist()]
    members = [(path, member) for path, member in paths if not path.endswith("/") and not is_litter(path)]
    if not members:
        raise MushkaError(_("It is empty."))
    for path, member in members:
        if budget.size <= 0:
            message = _("The zip unpacks to more than {size} MB, and the rest of it was not read.")
            raise MushkaError(message.format(size=MAX_UNPACKED // 1_000_000))
        if budget.text <= 0:
            raise MushkaError(
                _("The zip holds far more text than hand-ins do, and the rest of it was not read.")
            )
        inner = source._replace(file=f"{source.file}/{path}")
        try:
            yield from _pieces(inner, _read(archive, member, budget), budget, depth + 1)
        except MushkaError as error:
            yield inner, error


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo, budget: _Budget) -> bytes:
    if member.flag_bits & 1:
        raise MushkaError(_("It is locked with a password. Unpack the zip, and give the files themselves."))
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # Others have no limit.
        raise MushkaError(_("It is packed in an unusual way. Unpack the zip, and give the files themselves."))
    if member.file_size > MAX_DOCUMENT:
        raise too_big(MAX_DOCUMENT)
    try:
        with archive.open(member) as file:
            data = file.read(MAX_DOCUMENT + 1)
    except _BROKEN:
        raise cut_short() from None
    budget.size -= len(data)
    return data


def _open_zip(data: bytes) -> zipfile.ZipFile:
    """Open a zip. Names that are not flagged as UTF-8 are in whatever encoding its maker's computer had."""
    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        names = "\n".join(member.orig_filename for member in members if not member.flag_bits & 0x800)
        return zipfile.ZipFile(io.BytesIO(data), metadata_encoding=encoding_of(names.encode("cp437")))
    except _BROKEN:
        raise cut_short() from None
