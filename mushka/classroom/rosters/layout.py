"""Where the names are in a table: by its headings, by the teacher's word, or by the look of its columns."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mushka.i18n import _, ngettext

from .cells import Kind, Rows, cell
from .headers import NAME_ROLES, Columns, find_header, kind_of
from .lines import EMAIL, NUMBERED, is_name, is_patronymic, is_remark, is_whole_name, split_line


class Layout(NamedTuple):
    kind: Kind
    names: tuple[int, ...]
    """The columns that make up a name."""
    columns: Columns
    shifts: list[int]
    """For each of the lists that stand side by side, how far it is to the right of the first."""
    header_row: int
    start: int
    """The first row that may be a pupil."""


def lay_out(rows: Rows, chosen: tuple[int, ...], notes: list[str], *, by_look: bool = False) -> Layout:
    """Find the columns of names, unless the teacher has `chosen` them.

    Columns without a known heading are judged by the rows that have an e-mail, or `by_look` of all the rows.
    """
    addressed = {number: cells for number, cells in rows.items() if any(map(EMAIL.fullmatch, cells))}
    sample = rows if by_look or len(addressed) < 2 else addressed
    known_row, headings = find_header(rows)
    header_row = known_row or _unknown_header(rows)
    start = header_row + 1 if header_row else _first_numbered(rows)
    body = _columns({number: cells for number, cells in sample.items() if number >= start} or sample)
    whole = [n for n, texts in enumerate(body) if _mostly(is_whole_name, list(filter(None, texts)))]
    names, columns = _headed(headings) if known_row else _guessed(body)
    if sample is addressed and "email" in (guessed := _guessed(body)[1]):  # Whatever its heading says.
        columns.setdefault("email", guessed["email"])
    if not (known_row or by_look) and "id" in columns and not _are_ids(body[columns["id"]]):
        del columns["id"]
    if chosen:
        columns = {role: n for role, n in columns.items() if role not in NAME_ROLES}
        names, firsts = (chosen[:1], list(chosen)) if set(chosen) <= set(whole) else (chosen, [])
    elif known_row:
        firsts = [n for n, heading in enumerate(rows[known_row]) if heading == rows[known_row][names[0]]]
    else:  # Is the table the same few columns over again?
        shape = "".join("N" if n in whole else "." for n, texts in enumerate(body) if any(texts))
        firsts = [n for n in whole if len(set(body[n])) > 1]
        firsts = firsts if re.fullmatch(r"(\.*N\.*)\1+", shape) and tuple(firsts[:1]) == names else []
    shifts = [first - names[0] for first in firsts] or [0]
    if header_row and not known_row:
        notes.append(_("Row {row} was taken for the headings.").format(row=header_row))
    if not (known_row or chosen) and any(sum(map(bool, cells)) > 1 for cells in rows.values()):
        taken = [str(shift + column + 1) for shift in shifts for column in names]
        message = ngettext(
            "No heading says where the names are. They were taken from column {columns}.",
            "No heading says where the names are. They were taken from columns {columns}.",
            len(taken),
        )
        notes.append(message.format(columns=", ".join(taken)))
    if len(shifts) > 1:
        notes.append(_("Lists that stand side by side were read as one class."))
    return Layout(kind_of(headings), names, columns, shifts, header_row, start)


def _are_ids(texts: list[str]) -> bool:
    """Say whether a column of numbers holds IDs, which never repeat, rather than marks."""
    numbers = list(filter(str.isdecimal, texts))
    return len(set(numbers)) == len(numbers) and all(len(text) > 2 for text in numbers)


def _headed(columns: Columns) -> tuple[tuple[int, ...], Columns]:
    if "full" in columns and not {"surname", "given"} <= columns.keys():
        columns = {role: n for role, n in columns.items() if role not in ("surname", "given")}
    return tuple(columns[role] for role in NAME_ROLES if role in columns), columns


def _mostly(test: Callable[[str], object], texts: list[str]) -> bool:
    return 2 * sum(bool(test(text)) for text in texts) > len(texts)


def _columns(rows: Rows) -> list[list[str]]:
    """Return the columns of the table's body, without titles and footers."""
    body = [cells for cells in rows.values() if not is_remark(next(filter(None, cells)))] or [*rows.values()]
    return [[cell(cells, place) for cells in body] for place in range(max(map(len, body)))]


def _guessed(columns: list[list[str]]) -> tuple[tuple[int, ...], Columns]:
    """Return the columns that make up a name, and those of the e-mail addresses and IDs if there are any."""
    others: Columns = {}
    for place, texts in enumerate(columns):
        if _mostly(EMAIL.fullmatch, texts):
            others.setdefault("email", place)
        elif _mostly(str.isdecimal, texts) and any(len(text) > 2 for text in texts):
            others.setdefault("id", place)
    if not (wordy := [place for place, texts in enumerate(columns) if _mostly(is_name, texts)]):
        return tuple(n for n, texts in enumerate(columns) if _mostly(_could_be_name, texts))[:1], others
    varied = [place for place in wordy if 3 * len(set(columns[place])) > len(columns[place]) + 1] or wordy
    first = last = varied[0]
    last += last + 1 in varied and _mostly(lambda text: " " not in split_line(text)[0], columns[first])
    last += last + 1 in wordy and _mostly(is_patronymic, columns[last + 1])
    return tuple(range(first, last + 1)), others


def _could_be_name(text: str) -> bool:
    is_spoilt = text.startswith("=") or "???" in text  # A formula, or letters that were lost in saving.
    return is_spoilt or (sum(map(str.isalpha, text)) > 1 and not EMAIL.fullmatch(text))


def _unknown_header(rows: Rows) -> int:
    """Return the first row of several cells, if it has words where the rows below have numbers or addresses."""
    wide = [(number, cells) for number, cells in rows.items() if sum(map(bool, cells)) > 1]
    if len(wide) < 3:
        return 0
    (number, top), *below = wide[:6]
    over = [t for n, t in enumerate(top) if all(re.search(r"[\d@]", cell(c, n)) for _number, c in below)]
    return number if any(over) and not re.search(r"[\d@]", "".join(over)) else 0


def _first_numbered(rows: Rows) -> int:
    """Find the row where a list numbered from 1 starts, under any title, or give 0."""
    lines = {number: " ".join(cells).strip() for number, cells in rows.items()}
    numbered = [number for number, line in lines.items() if NUMBERED.match(line) and not is_remark(line)]
    return numbered[0] if 2 * len(numbered) > len(rows) and re.match(r"\D*1\b", lines[numbered[0]]) else 0
