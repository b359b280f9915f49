"""Getting at the text in what pupils and school systems send: zips, web pages and office documents."""

import html
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from ..errors import MushkaError
from ..i18n import _
from ..teaching.packing import cut_short
from ..textfile import decode

MAX_TEXT = 1_000_000
MAX_MEMBERS = 5000
MAX_UNPACKED = 100_000_000
_MAX_DEPTH = 3
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^/]*$|(Thumbs\.db|desktop\.ini)$)", re.IGNORECASE)
_OFFICE_TEXT = re.compile(r"word/document\.xml|xl/(sharedStrings|worksheets/\w+)\.xml|content\.xml")
_BLOCK_END = re.compile(r"<(br|/(\w+:)?(p|div|li|td|tr|si|is))\b", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*>")
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


@dataclass
class _Budget:
    """What one zip may yield, with all the zips inside it."""

    members: int = MAX_MEMBERS
    size: int = MAX_UNPACKED


def is_litter(path: str) -> bool:
    """Whether an operating system left this file, rather than a pupil."""
    return bool(_LITTER.search(path))


def too_big(limit: int) -> MushkaError:
    message = _("It is far too big for a hand-in: the limit is {size} MB.")
    return MushkaError(message.format(size=limit // 1_000_000))


def texts(name: str, data: bytes) -> Iterator[tuple[str, str | MushkaError]]:
    """Each file in `data` by its path, with its text or the reason why it has none. Names are not trusted."""
    return _texts(name, data, _Budget(), 0)


def _texts(name: str, data: bytes, budget: _Budget, depth: int) -> Iterator[tuple[str, str | MushkaError]]:
    try:
        if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            yield from _unzipped(name, data, budget, depth)
        else:
            yield name, _plain(data)
    except MushkaError as error:
        yield name, error


def _plain(data: bytes) -> str:
    if len(data) > MAX_TEXT:
        raise too_big(MAX_TEXT)
    try:
        if data.startswith(b"%PDF"):
            raise MushkaError
        text = decode(data)
    except MushkaError:
        message = _("It is a picture or another kind of file, not the file or code that the page gave.")
        raise MushkaError(message) from None
    if text.lstrip().startswith("{") or not _TAG.search(text):
        return text
    return html.unescape(_TAG.sub("", _BLOCK_END.sub(r"\n\g<0>", text)))


def _unzipped(name: str, data: bytes, budget: _Budget, depth: int) -> Iterator[tuple[str, str | MushkaError]]:
    if depth >= _MAX_DEPTH:
        raise MushkaError(_("It is a zip inside too many other zips."))
    if data.count(b"PK\x01\x02") > budget.members:
        raise MushkaError(_("The zip holds too many files: the limit is {most}.").format(most=MAX_MEMBERS))
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _BROKEN:
        raise cut_short() from None
    budget.members -= len(archive.infolist())
    if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
        parts = [member for member in archive.infolist() if _OFFICE_TEXT.fullmatch(member.filename)]
        yield name, "\n".join(_plain(_read(archive, part, budget)) for part in parts)
        return
    paths = [(_path(member), member) for member in archive.infolist()]
    members = [(path, member) for path, member in paths if not path.endswith("/") and not is_litter(path)]
    if not members:
        raise MushkaError(_("It is empty."))
    for path, member in members:
        if budget.size <= 0:
            message = _("The zip unpacks to more than {size} MB, and the rest of it was not read.")
            raise MushkaError(message.format(size=MAX_UNPACKED // 1_000_000))
        try:
            yield from _texts(f"{name}/{path}", _read(archive, member, budget), budget, depth + 1)
        except MushkaError as error:
            yield f"{name}/{path}", error


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo, budget: _Budget) -> bytes:
    if member.flag_bits & 1:
        raise MushkaError(_("It is locked with a password. Unpack the zip, and give the files themselves."))
    if member.compress_type not in (
        zipfile.ZIP_STORED,
        zipfile.ZIP_DEFLATED,
    ):  # Others unpack without a limit.
        raise MushkaError(_("It is packed in an unusual way. Unpack the zip, and give the files themselves."))
    if member.file_size > MAX_TEXT or budget.size <= 0:
        raise too_big(MAX_TEXT)
    try:
        with archive.open(member) as file:
            data = file.read(MAX_TEXT + 1)
    except _BROKEN:
        raise cut_short() from None
    budget.size -= len(data)
    return data


def _path(member: zipfile.ZipInfo) -> str:
    """A zip that does not say UTF-8 may hold it all the same, or a Cyrillic code page of DOS or Windows."""
    path = member.filename
    if not member.flag_bits & 0x800 and not path.isascii():
        try:
            raw = path.encode("cp437")
            path = raw.decode("utf-8")
        except UnicodeEncodeError:
            pass  # Python has found the name in Unicode elsewhere in the zip.
        except UnicodeDecodeError:
            readings = (raw.decode(page, "replace") for page in ("cp866", "cp1251"))
            path = max(readings, key=lambda reading: len(re.findall("[А-я]", reading)))
    return path.replace("\\", "/")
