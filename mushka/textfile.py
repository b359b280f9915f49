"""Files of text, however an editor or a spreadsheet has saved them."""

import codecs
import os
import re

from .errors import MushkaError
from .i18n import _

# UTF-32 comes first, because its little-endian mark begins like that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_FAMILIAR = re.compile("[\t\n\r -\u04ff\u2000-\u27bf\ufe0e\ufe0f\U0001f0a0-\U0001f0ff]")
_CYRILLIC = re.compile("[А-яЄІЇҐєіїґ]")
_WORD = re.compile(rb"[A-Za-z\xc0-\xff]+")


def decode(data: bytes) -> str:
    """The text in UTF-8, UTF-16, UTF-32 with a BOM, cp1251 or cp1252, with LF at the ends of lines."""
    text = _marked(data)
    if text is None:
        text = _wide(data) if _CONTROL.search(data.decode("latin-1")) else _narrow(data)
    if text is None or _CONTROL.search(text):
        raise MushkaError(_("This is not a text file. Save it as plain text in UTF-8."))
    # Some editors add a second BOM, and DOS tools end a file with Ctrl+Z.
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: str | os.PathLike[str], limit: int) -> bytes:
    """All of a file or a pipe, if it has at most `limit` bytes. An error leaves the path to the caller."""
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have.
        raise MushkaError(_why_unreadable(path, error)) from error
    if len(data) > limit:
        raise MushkaError(_("The file is too large: the limit is {size}.").format(size=_size(limit)))
    return data


def _damaged(encoding: str) -> MushkaError:
    message = _("The text is damaged or cut short: part of it is not valid {encoding}.")
    return MushkaError(message.format(encoding=encoding[:6].upper()))


def _marked(data: bytes) -> str | None:
    """Text that names its encoding with a byte order mark."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError:
                raise _damaged(encoding) from None
    return None


def _wide(data: bytes) -> str | None:
    """UTF-16 without a mark. In the wrong byte order, Latin and Cyrillic turn into other scripts."""
    for encoding in ("utf-16-le", "utf-16-be"):
        text = data.decode(encoding, "replace")
        sample = text[:4096]
        if len(_FAMILIAR.findall(sample)) > 0.75 * len(sample):
            if "\ufffd" in text:
                raise _damaged(encoding)
            return text
    return None


def _narrow(data: bytes) -> str | None:
    """UTF-8, or else a Windows code page."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        salvaged = data.decode("utf-8", "replace")
    # A code page would read such a file too, and garble every name in it.
    if len(_CYRILLIC.findall(salvaged)) > 2 * salvaged.count("\ufffd"):
        raise _damaged("utf-8")
    try:
        return data.decode("cp1252" if _is_western(data) else "cp1251")
    except UnicodeDecodeError:
        return None


def _is_western(data: bytes) -> bool:
    """Whether high bytes are accents inside Latin words (José), rather than whole Cyrillic words."""
    letters = b"".join(word for word in _WORD.findall(data) if not word.isascii())
    letters = letters.translate(None, b"iI")  # These stand in for the Ukrainian і.
    return 2 * sum(letter < 128 for letter in letters) > len(letters)


def _why_unreadable(path: str | os.PathLike[str], error: Exception) -> str:
    if os.path.isdir(path):
        return _("This is a folder, not a file.")
    if isinstance(error, PermissionError):
        return _("You do not have permission to read this file.")
    if isinstance(error, OSError) and not isinstance(error, FileNotFoundError | NotADirectoryError):
        return _("The file cannot be read: {cause}.").format(cause=error.strerror or error)
    return _("There is no such file.")


def _size(count: int) -> str:
    units = {2**20: _("{n} MiB"), 10**6: _("{n} MB"), 2**10: _("{n} KiB"), 10**3: _("{n} kB")}
    for unit, words in units.items():
        if count and count % unit == 0:
            return words.format(n=count // unit)
    return _("{n} B").format(n=count)
