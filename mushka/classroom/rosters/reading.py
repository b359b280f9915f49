"""From rows of cells to pupils. Every row that is left out is named in a note."""

import re
from collections import Counter
from dataclasses import dataclass

from ...errors import MushkaError, about
from ...i18n import _, ngettext
from .headers import NAME_ROLES, Header, cell, find_header, role_of
from .layout import first_numbered, guess_columns, names_across, unknown_header
from .lines import has_title_surname, is_remark, is_total, is_wordy, join_name, split_line, unquoted
from .names import MAX_NAME, name_key, tidy
from .roster import Pupil, Roster, Rows, Source, Table
from .tables import read_table

_NOTED_ROWS = 20
_POINTS = re.compile("points possible|можлив\\w+ бал|можлива кількість балів", re.IGNORECASE)
_CANVAS_DUMMIES = {name_key("Test Student"), name_key("Тестовий студент")}
# Letters lost in saving, or the capitals of a DOS or Mac code page read as a Windows one.
_GARBLED = re.compile(r"\?{3}|\ufffd|[ЂЃ‚ѓ†‡€‰ЉЊЌЋЏ¤¦§©¬®Ўў]")


@dataclass(frozen=True)
class _Layout:
    """Where the names are, which other columns we know, and the first row that may be a pupil."""

    names: tuple[int, ...]
    columns: dict[str, int]
    header_row: int | None
    start: int

    def pupil(self, number: int, cells: list[str]) -> Pupil:
        def value(role: str) -> str:
            return cell(cells, self.columns.get(role))

        if "surname" in self.columns and "given" in self.columns:
            line = join_name(value("surname"), value("given"), value("patronymic")) or value("full")
        else:
            line = tidy(" ".join(cell(cells, column) for column in self.names))
        if len(line) > 2 * MAX_NAME:
            return Pupil(line, row=number)
        name, email = split_line(line)
        login = value("login")
        email = value("email") or email or (login if "@" in login else "")
        return Pupil(name, value("id") or ("" if "@" in login else login), email, number)


def _headed(header: Header) -> _Layout:
    columns = dict(header.columns)
    if "full" in columns and not {"surname", "given"} <= columns.keys():
        columns.pop("surname", None)
        columns.pop("given", None)
    names = tuple(columns[role] for role in NAME_ROLES if role in columns)
    return _Layout(names, columns, header.row, header.row + 1)


def _guessed(rows: Rows, notes: list[str]) -> _Layout:
    header_row = unknown_header(rows)
    start = header_row + 1 if header_row else first_numbered(rows)
    names, columns = guess_columns({number: cells for number, cells in rows.items() if number >= start})
    if header_row:
        notes.append(_("Row {row} was taken for the headings.").format(row=header_row))
    if any(sum(map(bool, cells)) > 1 for cells in rows.values()):
        notes.append(
            ngettext(
                "No heading says where the names are. They were taken from column {columns}.",
                "No heading says where the names are. They were taken from columns {columns}.",
                len(names),
            ).format(columns=", ".join(str(column + 1) for column in names))
        )
    return _Layout(names, columns, header_row, start)


def _is_pupil(pupil: Pupil, cells: list[str], layout: _Layout) -> bool:
    if not pupil.name or pupil.row < layout.start:
        return False
    if "@" in pupil.email or has_title_surname(pupil.name):
        return True
    texts = [text[: 2 * MAX_NAME] for text in cells if text]
    if is_total(texts[0]) or is_total(pupil.name):
        return False
    if all(role_of(text) in (*NAME_ROLES, "name") for n in layout.names if (text := cell(cells, n))):
        return False  # The headings again, at the top of a new page.
    if pupil.id and len(texts) > 1 and is_wordy(pupil.name):
        return True
    if pupil.name.isdecimal() and not pupil.name.startswith("0"):
        return False
    signed = texts[0].endswith(":") or (is_wordy(texts[0]) and is_remark(texts[0]))
    return not (signed or texts[0].startswith("# ") or is_remark(pupil.name[: 2 * MAX_NAME]))


def _check(pupils: list[Pupil]) -> None:
    if not pupils:
        raise MushkaError(
            _("No pupils were found. Put one name on each line, or give the names the heading “Name”.")
        )
    for pupil in pupils:
        if len(pupil.name) > MAX_NAME:
            raise MushkaError(
                _("Row {row}: a name is longer than {limit} characters.").format(
                    row=pupil.row, limit=MAX_NAME
                )
            )
    garbled = [pupil for pupil in pupils if _GARBLED.search(pupil.name)]
    if 2 * len(garbled) > len(pupils):
        raise MushkaError(
            _("The names are garbled, such as “{name}”. Save the original as xlsx or as CSV UTF-8.").format(
                name=garbled[0].name
            )
        )


def _about_skipped(skipped: Rows) -> list[str]:
    notes = []
    for number, cells in list(skipped.items())[:_NOTED_ROWS]:
        text = " ".join(filter(None, cells))
        shown = text if len(text) <= 60 else text[:59] + "…"
        notes.append(_("Row {row} was skipped as not a pupil: “{text}”.").format(row=number, text=shown))
    if len(skipped) > _NOTED_ROWS:
        notes.append(_("More rows skipped: {count}.").format(count=len(skipped) - _NOTED_ROWS))
    return notes


def _about_names(pupils: list[Pupil]) -> list[str]:
    counts = Counter(name_key(pupil.name) for pupil in pupils)
    twice = {name_key(pupil.name): pupil.name for pupil in pupils if counts[name_key(pupil.name)] > 1}
    notes = []
    if twice:
        message = _("These names occur more than once, and each row counts as a pupil: {names}.")
        notes.append(message.format(names=", ".join(twice.values())))
    if odd := [pupil.name for pupil in pupils if "?" in pupil.name or _GARBLED.search(pupil.name)]:
        notes.append(_("Letters may have been lost from these names: {names}.").format(names=", ".join(odd)))
    return notes


def _tidied(table: Table) -> Rows:
    rows = {number: [unquoted(tidy(text)) for text in cells] for number, cells in table.rows.items()}
    return {number: cells for number, cells in rows.items() if any(cells)}


def _upright(table: Table) -> Table:
    """Names that were pasted on one line, one to a row."""
    if len(table.rows) == 1 and not table.workbook:
        [line] = table.rows.values()
        cells = [tidy(text) for text in (line if table.separator else line[0].split(",")) if text.strip()]
        if names_across(cells) and not find_header({1: cells}):
            return Table({number: [text] for number, text in enumerate(cells, 1)})
    return table


def _read(data: bytes | str) -> Roster:
    notes: list[str] = []
    table = _upright(read_table(data, notes))
    if not (rows := _tidied(table)):
        raise MushkaError(_("The list is empty."))
    header = find_header(rows)
    kind = header.kind if header else "plain"
    layout = _headed(header) if header else _guessed(rows, notes)
    points_row = next((number for number, cells in rows.items() if _POINTS.match(cell(cells, 0))), None)
    pupils, skipped = [], {}
    for number, cells in rows.items():
        pupil = layout.pupil(number, cells)
        dummy = kind == "canvas" and name_key(pupil.name) in _CANVAS_DUMMIES
        if number != points_row and not dummy and _is_pupil(pupil, cells, layout):
            pupils.append(pupil)
        elif number != layout.header_row:
            skipped[number] = cells
    _check(pupils)
    notes += _about_skipped(skipped) + _about_names(pupils)
    return Roster(
        tuple(pupils), kind, tuple(notes), Source(table, layout.names, layout.header_row, points_row)
    )


def read_roster(data: bytes | str, filename: str = "") -> Roster:
    """Read a file's bytes or pasted text. `filename` serves only to begin the message of a `MushkaError`."""
    with about(tidy(filename)):
        return _read(data)
