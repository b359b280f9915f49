"""Which rows of a class list are pupils. It need not be right every time: the teacher sees, and corrects."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from .cells import Pupil, Rows, cell
from .headers import NAME_ROLES, role_of
from .layout import Layout
from .lines import TOTAL, has_title_surname, is_remark, is_whole_name, is_wordy, join_name, split_line
from .names import MAX_NAME, name_key, tidy

_CANVAS_DUMMIES = {name_key("Test Student"), name_key("Тестовий студент")}


class Line(NamedTuple):
    """A row, or its part in one of several lists side by side. It has no `pupil` if it was left out."""

    key: str
    row: int
    text: str
    pupil: Pupil | None


def read_lines(table: Rows, layout: Layout, flipped: Collection[str]) -> Iterator[Line]:
    width = max(layout.shifts[1], max(layout.names) + 1) if len(layout.shifts) > 1 else None
    for side, shift in enumerate(layout.shifts):
        rows = {number: own for number, cells in table.items() if any(own := cells[shift:][:width])}
        named = [_named(number, cells, layout, side) for number, cells in rows.items()]
        likely = [pupil for pupil in named if _is_pupil(pupil, rows[pupil.row], layout)]
        taken = set(likely) - _odd_ones(likely, rows)
        for pupil in named:
            text = " ".join(filter(None, rows[pupil.row]))
            is_taken = (pupil in taken) != (pupil.key in flipped)
            pupil = pupil if pupil.name else Pupil(text, row=pupil.row, side=side)
            yield Line(pupil.key, pupil.row, text, pupil if is_taken else None)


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


def _is_pupil(pupil: Pupil, cells: list[str], layout: Layout) -> bool:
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


def _odd_ones(pupils: list[Pupil], rows: Rows) -> set[Pupil]:
    """Rows that the list's own shape sets apart, in any language.

    In an export, those above the first address or ID that have half a name: “Date”, “Points”. Among
    whole names, other words at the head of several blocks: “Owls”, “Red team”.
    """
    known = next((pupil.row for pupil in pupils if pupil.email or pupil.id), 0)
    lone = {pupil for pupil in pupils if sum(map(bool, rows[pupil.row])) == 1}
    above = {p for p in pupils if p.row < known and (p.name == p.surname or not (" " in p.name or p in lone))}
    odd = {pupil for pupil in pupils if not is_whole_name(pupil.name[:MAX_NAME])}
    heads = {pupil for pupil in odd & lone if pupil.row - 1 not in rows and pupil.row + 1 in rows}
    return above | (heads if len(heads) > 1 and 2 * len(odd) <= len(pupils) else set())
