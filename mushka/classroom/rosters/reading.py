"""Which rows of a class list are pupils. It need not be right every time: the teacher sees, and corrects."""

from collections.abc import Collection
from typing import NamedTuple

from .cells import Kind, Pupil, Rows, cell
from .headers import NAME_ROLES, role_of
from .layout import Layout, Side
from .lines import has_title_surname, is_remark, is_total, is_wordy, join_name, split_line
from .names import MAX_NAME, name_key, tidy

_CANVAS_DUMMIES = {name_key("Test Student"), name_key("Тестовий студент")}


class Line(NamedTuple):
    """A row, or its part in one of several lists side by side. It has no `pupil` if it was left out."""

    key: str
    row: int
    text: str
    pupil: Pupil | None


def read_lines(rows: Rows, layout: Layout, kind: Kind, flipped: Collection[str]) -> list[Line]:
    lines = []
    for place, side in enumerate(layout.sides):
        parts = {n: texts for n, cells in rows.items() if (texts := [t for t in cells[side.span] if t])}
        named = {number: _named(number, rows[number], side, place) for number in parts}
        likely = [p for n, p in named.items() if n >= layout.start and _is_pupil(p, parts[n], rows[n], side)]
        odd = _odd_ones(likely, parts)
        taken = {p for p in likely if p not in odd and not (kind == "canvas" and _is_dummy(p))}
        for number, pupil in named.items():
            text = " ".join(parts[number])
            is_taken = (pupil in taken) != (pupil.key in flipped)
            pupil = pupil if pupil.name else Pupil(text, row=number, side=place)
            lines.append(Line(pupil.key, number, text, pupil if is_taken else None))
    return lines


def _named(number: int, cells: list[str], side: Side, place: int) -> Pupil:
    def value(role: str) -> str:
        return cell(cells, side.columns.get(role))

    if "surname" in side.columns and "given" in side.columns:
        line = join_name(value("surname"), value("given"), value("patronymic")) or value("full")
    else:
        line = tidy(" ".join(cell(cells, column) for column in side.names))
    if len(line) > 2 * MAX_NAME:
        return Pupil(line, row=number, side=place)
    name, email = split_line(line)
    login = value("login")
    email = value("email") or email or (login if "@" in login else "")
    surname = value("surname") or (
        before if (before := split_line(line.partition(",")[0])[0]) != name else ""
    )
    return Pupil(name, value("id") or ("" if "@" in login else login), email, number, place, surname)


def _is_dummy(pupil: Pupil) -> bool:
    return name_key(pupil.name) in _CANVAS_DUMMIES


def _is_pupil(pupil: Pupil, texts: list[str], cells: list[str], side: Side) -> bool:
    first = texts[0][: 2 * MAX_NAME]
    if not pupil.name:
        return False
    if "@" in pupil.email or has_title_surname(pupil.name):
        return True
    if is_total(first) or is_total(pupil.name):
        return False
    if all(role_of(text) in (*NAME_ROLES, "name") for n in side.names if (text := cell(cells, n))):
        return False  # The headings again, at the top of a new page.
    if pupil.id and len(texts) > 1 and is_wordy(pupil.name):
        return True
    if pupil.name.isdecimal() and not pupil.name.startswith("0"):
        return False
    signed = first.endswith(":") or (is_wordy(first) and is_remark(first))
    return not (signed or first.startswith("# ") or is_remark(pupil.name[: 2 * MAX_NAME]))


def _odd_ones(pupils: list[Pupil], parts: Rows) -> set[Pupil]:
    """Rows that the list's own shape sets apart, in any language.

    In an export, those above the first address or ID that have half a name: “Date”, “Points”. Among
    whole names, lone words at the head of several blocks: “Red”, “Blue”.
    """
    known = next((pupil.row for pupil in pupils if pupil.email or pupil.id), 0)
    halves = {pupil for pupil in pupils if " " not in pupil.name or pupil.name == pupil.surname}
    heads = {p for p in halves if p.row - 1 not in parts and p.row + 1 in parts and len(parts[p.row]) == 1}
    is_grouped = len(heads) > 1 and 2 * len(halves) <= len(pupils)
    above = {p for p in halves if p.row < known and (p.surname or len(parts[p.row]) > 1)}
    return above | (heads if is_grouped else set())
