"""A class list: what was taken from the teacher's file, what was left out, and her corrections."""

from __future__ import annotations

import base64
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from mushka.engine.errors import MushkaError, about
from mushka.i18n import _

from ..assignment.name_folding import tidy
from .cells import Pupil, cell
from .headers import is_worksheet
from .layout import lay_out
from .lines import EMAIL, is_whole_name
from .mm1 import migrate_mm1
from .names import MAX_NAME, name_key
from .reading import RosterLine, read_lines
from .tables import CODE_PAGES, read_grid, tidy_rows

_NOTED_ROWS = 20
# Letters lost in saving, or text that was read in the wrong code page and saved so.
_GARBLED = re.compile(r"\?{3}|\ufffd|[ЂЃ‚ѓ†‡€‰ЉЊЌЋЏ¤¦§©¬®Ўў°±µ¾]")


class Corrections(NamedTuple):
    """What the teacher has said about her list."""

    lines: tuple[tuple[str, bool], ...] = ()
    """The key of each line that she has tapped, and whether it is a pupil."""
    columns: tuple[int, ...] = ()
    encoding: str = ""
    by_look: bool = False
    """Whether its columns are guessed as they were for an MM1 code, which it came from."""


class Roster:
    """Pupils in the order of the list. `notes` are sentences about what was skipped or assumed."""

    def __init__(self, data: bytes | str, corrections: Corrections) -> None:
        self.data = data.encode("utf-8-sig", "ignore") if isinstance(data, str) else data
        self.corrections = corrections
        notes: list[str] = []
        self.grid = read_grid(self.data, corrections.encoding, notes)
        self._rows = tidy_rows(self.grid.rows)
        self.layout = layout = lay_out(self._rows, corrections.columns, notes, by_look=corrections.by_look)
        self.kind, self.encoding = layout.kind, self.grid.encoding
        self.is_worksheet = is_worksheet(layout.columns)
        self.name_columns = tuple(shift + column for shift in layout.shifts for column in layout.names)
        self.lines = list(read_lines(self._rows, layout, dict(corrections.lines)))
        self.pupils = tuple(line.pupil for line in self.lines if line.pupil)
        _check(self.pupils)
        skipped = [line for line in self.lines if not line.pupil and line.row != layout.header_row]
        self.notes = (*notes, *_about_skipped(skipped, self.pupils), *_about_names(self.pupils))

    def __iter__(self) -> Iterator[Pupil]:
        return iter(self.pupils)

    def __len__(self) -> int:
        return len(self.pupils)

    def __getitem__(self, index: int) -> Pupil:
        return self.pupils[index]

    @property
    def columns(self) -> dict[int, str]:
        """Each column that holds anything, with its heading or else a cell of it."""
        first = self.layout.header_row or self.pupils[0].row
        body = [cells for number, cells in self._rows.items() if number >= first]
        samples = (next(filter(None, (cell(c, n) for c in body)), "") for n in range(max(map(len, body))))
        return {place: _short(text) for place, text in enumerate(samples) if text}

    @property
    def encodings(self) -> dict[str, str]:
        """What else the file may be in, if it does not say."""
        return {page: _(words) for page, words in CODE_PAGES.items() if self.encoding in CODE_PAGES}

    def corrected(self, *, flip: str = "", columns: Iterable[int] = (), encoding: str = "") -> Roster:
        """Read the list again with a line taken or left out, other columns of names, or another encoding."""
        old = self.corrections
        lines = dict(old.lines) | {line.key: not line.pupil for line in self.lines if line.key == flip}
        chosen = tuple(column for column in columns if column in self.columns)
        encoding = encoding if encoding in self.encodings else old.encoding
        return Roster(
            self.data, Corrections(tuple(lines.items()), chosen or old.columns, encoding, old.by_look)
        )

    def to_stored(self) -> dict[str, Any]:
        """Return the list as it is stored: the file, her corrections, and the encoding that it was read in."""
        file = base64.b64encode(self.data).decode()
        lines = dict(self.corrections.lines)
        return self.corrections._asdict() | {"file": file, "lines": lines, "encoding": self.encoding}

    @classmethod
    def from_stored(cls, stored: Any) -> Roster:
        """Read what `to_stored` gave, or the `roster` of an MM1 code."""
        stored = migrate_mm1(*stored) if isinstance(stored, list) else stored
        lines, columns = tuple(stored["lines"].items()), tuple(stored["columns"])
        corrections = Corrections(lines, columns, stored["encoding"], stored["by_look"])
        return cls(base64.b64decode(stored["file"]), corrections)


def read_roster(data: bytes | str, filename: str = "", encoding: str = "") -> Roster:
    """Read a file's bytes or pasted text. `filename` serves only to begin the message of a `MushkaError`."""
    with about(tidy(filename)):
        return Roster(data, Corrections(encoding=encoding))


def _short(text: str) -> str:
    return text if len(text) <= 60 else text[:59] + "…"


def _check(pupils: tuple[Pupil, ...]) -> None:
    if not pupils:
        message = _("No pupils were found. Put one name on each line, or give the names the heading “Name”.")
        raise MushkaError(message)
    if long := [pupil.row for pupil in pupils if len(pupil.name) > MAX_NAME]:
        message = _("Row {row}: a name is longer than {limit} characters.")
        raise MushkaError(message.format(row=long[0], limit=MAX_NAME))
    if 2 * len(garbled := [pupil.name for pupil in pupils if _GARBLED.search(pupil.name)]) > len(pupils):
        message = _("The names are garbled, such as “{name}”. Save the original as xlsx or as CSV UTF-8.")
        raise MushkaError(message.format(name=garbled[0]))


def _about_skipped(skipped: list[RosterLine], pupils: tuple[Pupil, ...]) -> list[str]:
    by_email = {pupil.email.casefold(): pupil for pupil in pupils if pupil.email}
    notes = []
    for line in skipped[:_NOTED_ROWS]:
        email = EMAIL.search(line.text)
        if twin := email and by_email.get(email[0].casefold()):
            message = _("Row {row} was skipped, because row {other} has the same e-mail: “{text}”.")
        elif not email and by_email and is_whole_name(line.text[:MAX_NAME]):
            message = _("Row {row} was skipped, because it has no e-mail or ID as the others do: “{text}”.")
        else:
            message = _("Row {row} was skipped as not a pupil: “{text}”.")
        notes.append(message.format(row=line.row, text=_short(line.text), other=twin and twin.row))
    if len(skipped) > _NOTED_ROWS:
        notes.append(_("More rows skipped: {count}.").format(count=len(skipped) - _NOTED_ROWS))
    return notes


def _about_names(pupils: tuple[Pupil, ...]) -> list[str]:
    counts = Counter(name_key(pupil.name) for pupil in pupils)
    notes = []
    if twice := {key: pupil.name for pupil in pupils if counts[key := name_key(pupil.name)] > 1}:
        message = _("These names occur more than once, and each row counts as a pupil: {names}.")
        notes.append(message.format(names=", ".join(twice.values())))
    if odd := [pupil.name for pupil in pupils if "?" in pupil.name or _GARBLED.search(pupil.name)]:
        notes.append(_("Letters may have been lost from these names: {names}.").format(names=", ".join(odd)))
    return notes
