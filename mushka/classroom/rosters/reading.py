"""Which rows of a class list are pupils. It need not be right every time: the teacher sees, and corrects."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..assignment.name_folding import tidy
from .cells import Pupil, Rows, cell
from .headers import NAME_ROLES, role_of
from .layout import Layout
from .lines import EMAIL, TOTAL, has_title_surname, is_remark, is_whole_name, is_wordy, join_name, split_line
from .names import MAX_NAME, name_key

_CANVAS_DUMMIES = {name_key("Test Student"), name_key("Тестовий студент")}
_ID = re.compile(r"[^\s\d@]*[\d@]\S*")


class RosterLine(NamedTuple):
    """A row, or its part in one of several lists side by side. It has no `pupil` if it was left out."""

    key: str
    row: int
    text: str
    pupil: Pupil | None


def read_lines(table: Rows, layout: Layout, decided: Mapping[str, bool]) -> Iterator[RosterLine]:
    """Read each line. `decided` holds the keys of those that the teacher has taken or left out herself."""
    for rows, named in sides(table, layout):
        taken = _pupils_among(named, rows, layout)
        for pupil in named:
            text = " ".join(filter(None, rows[pupil.row]))
            is_taken = decided.get(pupil.key, pupil in taken)
            pupil = pupil if pupil.name else Pupil(text, row=pupil.row, side=pupil.side)
            yield RosterLine(pupil.key, pupil.row, text, pupil if is_taken else None)


def sides(table: Rows, layout: Layout) -> Iterator[tuple[Rows, list[Pupil]]]:
    """Yield the cells of each of the lists that stand side by side, and whom each of its rows would name."""
    width = max(layout.shifts[1], max(layout.names) + 1) if len(layout.shifts) > 1 else None
    for side, shift in enumerate(layout.shifts):
        rows = {number: own for number, cells in table.items() if any(own := cells[shift:][:width])}
        yield rows, [_named(number, cells, layout, side) for number, cells in rows.items()]


def _pupils_among(named: list[Pupil], rows: Rows, layout: Layout) -> set[Pupil]:
    """Choose the rows that are pupils: by e-mail or ID if at least half have one, and otherwise by their look."""
    likely = [pupil for pupil in named if looks_like_pupil(pupil, rows[pupil.row], layout)]
    known = [pupil for pupil in likely if EMAIL.search(pupil.email) or (layout.header_row and _id(pupil))]
    whole = {pupil.name for pupil in likely if all(cell(rows[pupil.row], n) for n in layout.names[:2])}
    if known and 2 * len(distinct := _once_each(known)) >= len(whole):
        return distinct
    return set(likely) - group_headings(likely, rows)


def _id(pupil: Pupil) -> str:
    """Return the pupil's ID, unless the cell holds a dash or words, as in a further table below the list."""
    return pupil.id if _ID.fullmatch(pupil.id) else ""


def _once_each(pupils: list[Pupil]) -> set[Pupil]:
    """Keep the first row of each pupil. Twins may share a parent's e-mail, so two IDs are two pupils."""
    kept: dict[object, list[Pupil]] = {}
    for pupil in pupils:
        alike = kept.setdefault(pupil.email.casefold() if "@" in pupil.email else (pupil.id, pupil.name), [])
        if all(_id(pupil) and _id(other) not in ("", pupil.id) for other in alike):
            alike.append(pupil)
    return {pupil for alike in kept.values() for pupil in alike}


def _named(number: int, cells: list[str], layout: Layout, side: int) -> Pupil:
    def value(role: str) -> str:
        return cell(cells, layout.columns.get(role))

    if {"surname", "given"} <= layout.columns.keys():
        line = join_name(value("surname"), value("given"), value("patronymic")) or value("full")
    else:
        line = tidy(" ".join(cell(cells, column) for column in layout.names))
    if len(line) > 2 * MAX_NAME:
        return Pupil(line, row=number, side=side)
    (name, email), login, before = split_line(line), value("login"), split_line(line.partition(",")[0])[0]
    email = value("email") or email or (login if "@" in login else "")
    surname = value("surname") or (before if before != name else "")
    return Pupil(name, value("id") or ("" if "@" in login else login), email, number, side, surname)


def looks_like_pupil(pupil: Pupil, cells: list[str], layout: Layout) -> bool:
    """Say whether a row is anything but a title, a heading, a total or a signature."""
    first, *others = (text[: 2 * MAX_NAME] for text in cells if text)
    is_dummy = layout.kind == "canvas" and name_key(pupil.name) in _CANVAS_DUMMIES
    if not pupil.name or pupil.row < layout.start or is_dummy:
        return False
    if "@" in pupil.email or has_title_surname(pupil.name):
        return True
    is_heading = all(role_of(text) in (*NAME_ROLES, "name") for n in layout.names if (text := cell(cells, n)))
    if is_heading or TOTAL.match(first) or TOTAL.match(pupil.name):
        return False
    if pupil.id and others and is_wordy(pupil.name):
        return True
    is_count = pupil.name.isdecimal() and not pupil.name.startswith("0")
    is_signature = first.endswith(":") or (is_wordy(first) and is_remark(first))
    return not (is_count or is_signature or first.startswith("# ") or is_remark(pupil.name[: 2 * MAX_NAME]))


def group_headings(pupils: list[Pupil], rows: Rows) -> set[Pupil]:
    """Find the words that head several blocks of whole names, such as “Owls” and “Red team”."""
    odd = {pupil for pupil in pupils if not is_whole_name(pupil.name[:MAX_NAME])}
    lone = {pupil for pupil in odd if sum(map(bool, rows[pupil.row])) == 1}
    heads = {pupil for pupil in lone if pupil.row - 1 not in rows and pupil.row + 1 in rows}
    return heads if len(heads) > 1 and 2 * len(odd) <= len(pupils) else set()
