"""Migrating the class list of an MM1 code, whose corrections are relative to the way it was read then."""

import base64
import re
from contextlib import suppress
from typing import Any

from mushka.engine.textfile import decode

from .cells import Pupil, Rows
from .layout import Layout, lay_out
from .reading import group_headings, looks_like_pupil, sides
from .signatures import kind_of_file
from .tables import read_grid, tidy_rows

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251", "cp1252")
_ASCII_WORDS = re.compile(rb"(?<=\s)(?:[\t-~]{2}){1,40}(?<=\s)")


def migrate_mm1(file: str, flipped: list[str], columns: list[int], encoding: str) -> dict[str, Any]:
    """Return the list in the form of `Roster.to_stored`, with the very pupils whom the teacher saw."""
    data = base64.b64decode(file)
    if not kind_of_file(data):
        data, encoding = _as_read(data, encoding)
    table = tidy_rows(read_grid(data, encoding, []).rows)
    layout = lay_out(table, tuple(columns), [], by_look=True)
    lines: dict[str, bool] = {}
    for rows, named in sides(table, layout):
        taken = _taken(named, rows, layout)
        lines |= {pupil.key: (pupil in taken) != (pupil.key in flipped) for pupil in named}
    file = base64.b64encode(data).decode()
    return {"file": file, "lines": lines, "columns": columns, "encoding": encoding, "by_look": True}


def _as_read(data: bytes, encoding: str) -> tuple[bytes, str]:
    """Detect the encoding as it was detected then, and undo Excel's garbling of UTF-8 as it was undone."""
    import chardet

    rest = _ASCII_WORDS.sub(b"", data)
    found = chardet.detect(rest, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False)
    text = decode(data, encoding := encoding or found["encoding"] or "utf-8")
    for page in () if text.isascii() else ("cp1251", "cp1252"):
        with suppress(UnicodeError):
            return text.encode(page).decode("utf-8-sig").encode(), "utf-8"
    return data, encoding


def _taken(named: list[Pupil], rows: Rows, layout: Layout) -> set[Pupil]:
    """Choose pupils by their look alone, without the half names that stand above the first e-mail or ID."""
    likely = [pupil for pupil in named if looks_like_pupil(pupil, rows[pupil.row], layout)]
    first = next((pupil.row for pupil in likely if pupil.email or pupil.id), 0)
    above = {
        pupil
        for pupil in likely
        if pupil.row < first
        and (pupil.name == pupil.surname or (" " not in pupil.name and sum(map(bool, rows[pupil.row])) > 1))
    }
    return set(likely) - above - group_headings(likely, rows)
