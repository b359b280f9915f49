"""Where the names are in a table: by its headings, by the teacher's word, or by the look of its columns."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ...i18n import _, ngettext
from .cells import Rows, cell
from .headers import NAME_ROLES, Header
from .lines import EMAIL, NUMBERED, is_capitalised, is_patronymic, is_remark, is_wordy, split_line


@dataclass(frozen=True)
class Side:
    """One list: the columns that make up a name, the others that we know, and all that belong to it."""

    names: tuple[int, ...]
    columns: dict[str, int]
    span: slice


@dataclass(frozen=True)
class Layout:
    sides: list[Side]
    header_row: int | None
    start: int
    """The first row that may be a pupil."""


def lay_out(rows: Rows, header: Header | None, chosen: tuple[int, ...], notes: list[str]) -> Layout:
    header_row = header.row if header else _unknown_header(rows)
    start = header_row + 1 if header_row else _first_numbered(rows)
    body = _columns({number: cells for number, cells in rows.items() if number >= start} or rows)
    if header:
        names, columns = _headed(header)
        tops = rows[header.row]
        firsts = [n for n, heading in enumerate(tops) if heading == tops[names[0]]]
    else:
        names, columns = _guessed(body)
        firsts = _repeated(body, names)
    if chosen:
        columns = {role: n for role, n in columns.items() if role not in NAME_ROLES}
        are_lists = all(n < len(body) and _are_whole(body[n]) for n in chosen)
        names, firsts = (chosen[:1], list(chosen)) if are_lists else (chosen, [chosen[0]])
    sides = _sides(names, columns, [first - names[0] for first in firsts] or [0])
    if header_row and not header:
        notes.append(_("Row {row} was taken for the headings.").format(row=header_row))
    if not (header or chosen) and any(sum(map(bool, cells)) > 1 for cells in rows.values()):
        taken = [str(column + 1) for side in sides for column in side.names]
        message = ngettext(
            "No heading says where the names are. They were taken from column {columns}.",
            "No heading says where the names are. They were taken from columns {columns}.",
            len(taken),
        )
        notes.append(message.format(columns=", ".join(taken)))
    if len(sides) > 1:
        notes.append(_("Lists that stand side by side were read as one class."))
    return Layout(sides, header_row, start)


def _sides(names: tuple[int, ...], columns: dict[str, int], shifts: list[int]) -> list[Side]:
    width = shifts[1] if len(shifts) > 1 else None
    own = {role: n for role, n in columns.items() if width is None or n < max(width, max(names) + 1)}
    return [
        Side(tuple(n + shift for n in names), {role: n + shift for role, n in own.items()}, slice(shift, end))
        for shift, end in zip(shifts, [*shifts[1:], None], strict=True)
    ]


def _headed(header: Header) -> tuple[tuple[int, ...], dict[str, int]]:
    columns = dict(header.columns)
    if "full" in columns and not {"surname", "given"} <= columns.keys():
        columns.pop("surname", None)
        columns.pop("given", None)
    return tuple(columns[role] for role in NAME_ROLES if role in columns), columns


def _are_whole(texts: list[str]) -> bool:
    names = [split_line(text)[0] for text in texts if text]
    return _mostly(lambda name: " " in name and is_wordy(name) and is_capitalised(name), names)


def _repeated(columns: list[list[str]], names: tuple[int, ...]) -> list[int]:
    """The columns of whole names, if the table is the same few columns over again."""
    shape = "".join("N" if _are_whole(texts) else "." for texts in columns if any(texts))
    whole = [n for n, texts in enumerate(columns) if _are_whole(texts) and len(set(texts)) > 1]
    is_repeated = re.fullmatch(r"(\.*N\.*)\1+", shape) and tuple(whole[:1]) == names
    return whole if is_repeated else []


def _is_name(text: str) -> bool:
    name = split_line(text)[0]
    return len(name) > 1 and is_wordy(name)


def _mostly(test: Callable[[str], object], texts: list[str]) -> bool:
    return 2 * sum(bool(test(text)) for text in texts) > len(texts)


def _columns(rows: Rows) -> list[list[str]]:
    """The columns of the table's body, without titles and footers."""
    body = [cells for cells in rows.values() if not is_remark(next(filter(None, cells)))]
    body = body or list(rows.values())
    return [[cell(cells, place) for cells in body] for place in range(max(map(len, body)))]


def _guessed(columns: list[list[str]]) -> tuple[tuple[int, ...], dict[str, int]]:
    """The columns that make up a name, and those of the e-mail addresses and IDs if there are any."""
    others = {}
    for place, texts in reversed(list(enumerate(columns))):
        if _mostly(EMAIL.fullmatch, texts):
            others["email"] = place
        elif _mostly(str.isdecimal, texts) and any(len(text) > 2 for text in texts):
            others["id"] = place
    wordy = [place for place, texts in enumerate(columns) if _mostly(_is_name, texts)]
    varied = [place for place in wordy if 3 * len(set(columns[place])) > len(columns[place]) + 1]
    if not wordy:
        lettered = (n for n, texts in enumerate(columns) if _mostly(_could_be_name, texts))
        return tuple(lettered)[:1], others
    first = (varied or wordy)[0]
    named = [first]
    if first + 1 in (varied or wordy) and _mostly(
        lambda text: " " not in split_line(text)[0], columns[first]
    ):
        named.append(first + 1)
    if named[-1] + 1 in wordy and _mostly(is_patronymic, columns[named[-1] + 1]):
        named.append(named[-1] + 1)
    return tuple(named), others


def _could_be_name(text: str) -> bool:
    is_spoilt = text.startswith("=") or "???" in text  # A formula, or letters that were lost in saving.
    return is_spoilt or (sum(map(str.isalpha, text)) > 1 and not EMAIL.fullmatch(text))


def _unknown_header(rows: Rows) -> int | None:
    """The first row of several cells, if it has words where the rows below have numbers or addresses."""
    wide = [(number, cells) for number, cells in rows.items() if sum(map(bool, cells)) > 1]
    if len(wide) < 3:
        return None
    (number, top), *below = wide[:20]
    headings = [
        text
        for place, text in enumerate(top)
        if all(re.search(r"[\d@]", cell(cells, place)) for _number, cells in below[:5])
    ]
    return number if any(headings) and not re.search(r"[\d@]", "".join(headings)) else None


def _first_numbered(rows: Rows) -> int:
    """In a list numbered from 1, the row where it starts: what stands above is a title. Otherwise 0."""
    lines = {number: " ".join(cells).strip() for number, cells in rows.items()}
    numbered = [number for number, line in lines.items() if NUMBERED.match(line) and not is_remark(line)]
    if 2 * len(numbered) > len(rows) and re.match(r"\D*1\b", lines[numbered[0]]):
        return numbered[0]
    return 0


def names_across(cells: list[str]) -> bool:
    """Whether a lone row is several pupils, as in “Ann Lee, Bob Ray”, rather than the parts of one."""
    texts = [text for text in cells if text]
    if len(texts) < 2 or not all(map(_is_name, texts)):
        return False
    return all(" " in text for text in texts) or (len(texts) > 2 and not is_patronymic(texts[2]))
