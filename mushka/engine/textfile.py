"""Reading files however an editor or a spreadsheet has saved them, and writing files whole."""

import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from mushka.i18n import _

from .errors import MushkaError

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Each further code page costs the others some short texts, so the rest must be asked for by name.
_DETECTED = (*_UNICODE, "cp1251", "cp1252", "cp1250", "cp866")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")


def encoding_of(data: bytes) -> str:
    """Return the likeliest encoding of a file that somebody has brought."""
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_DETECTED, compat_names=False)
    return found["encoding"] or "utf-8"


def is_unicode(encoding: str) -> bool:
    """Say whether a result of `encoding_of` is certain. A code page is only ever a guess."""
    return encoding in _UNICODE


def decode(data: bytes, encoding: str = "") -> str:
    """Return a file's `plain_text`. Without an `encoding`, the likeliest is used."""
    encoding = encoding or encoding_of(data)
    text = plain_text(data.decode(encoding, "replace"))
    if text.count("\ufffd") > data.count("\ufffd".encode()):
        message = _("The text is damaged or cut short: part of it is not valid {encoding}.")
        raise MushkaError(message.format(encoding=encoding.upper().removesuffix("-SIG")))
    return text


def plain_text(text: str) -> str:
    """Return the text with LF at the ends of lines, and without a BOM or the Ctrl+Z of DOS tools."""
    if _CONTROL.search(text):
        raise MushkaError(_("This is not a text file. Save it as plain text in UTF-8."))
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


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once it is whole and on the disk.

    A pipe or a device is written directly. A failure raises `OSError`, and leaves the old file as it was.
    """
    if os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as file:
            yield file
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(4).hex()}.part")
    try:
        with draft.open("xb") as file:
            if target.exists():
                target.open("ab").close()  # A read-only file is refused before any work is done.
                with suppress(OSError):  # A memory stick keeps no permissions.
                    shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        for pause in (0.02, 0.1, 0.5):  # Windows refuses while another program is reading the old file.
            with suppress(PermissionError):
                return os.replace(draft, target)
            time.sleep(pause)
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def write_bytes(path: str | os.PathLike[str], data: bytes) -> None:
    """Write a file so that nobody can meet half of it. See `replacing`."""
    with replacing(path) as file:
        file.write(data)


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
