"""What the gradebooks of an assignment and of a term share: scales, headings, and the sheets that account."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from mushka.engine.errors import MushkaError
from mushka.i18n import _

from ..assignment.assignment import Skill
from ..intake.sources import FileRemark
from ..rosters import Pupil, Roster
from ..rosters.column import cautions
from .matching import Row
from .spreadsheets import SheetRows, Value, twelve_point, whole

Basis = Literal["first", "final"]
Scale = Literal["percent", "12"]
Columns = dict[str, Sequence[Value]]
OUT_OF = {"percent": 100, "12": 12}
_WEAK_BELOW = 0.7


def mark(percent: float | None, scale: Scale) -> int | None:
    return None if percent is None else twelve_point(percent) if scale == "12" else whole(percent)


def weakest(tries: Mapping[Skill, tuple[int, int]]) -> list[Skill]:
    """Return the rules with under 70% right, the worst first, or else the worst one with any miss."""
    shares = {skill: right / count for skill, (right, count) in tries.items() if skill.game and right < count}
    order = sorted(shares, key=shares.__getitem__)
    return [skill for skill in order if shares[skill] < _WEAK_BELOW] or order[:1]


def mark_heading(scale: Scale) -> str:
    return _("Mark, 1–12") if scale == "12" else _("Mark, %")


def total_headings() -> dict[str, str]:
    return {
        _("First try, %"): "first",
        _("In the end, %"): "final",
        _("Tried"): "tried",
        _("Hints"): "hints",
        _("Solutions seen"): "shown",
    }


def by_pupil(rows: Sequence[Row], columns: Mapping[str, Sequence[Value]]) -> SheetRows:
    """Return the columns as rows, with each pupil in front and a remark if she is not on the class list."""
    who: Columns = {_("Pupil"): list(map(_name_in_file, rows))}
    for heading, field in (("ID", "id"), (_("E-mail"), "email")):
        if any(values := [getattr(row.pupil, field, "") for row in rows]):
            who[heading] = values
    every = [*who.items(), *columns.items()]
    if len({not row.pupil for row in rows}) > 1:
        every.append((_("Remark"), ["" if row.pupil else _("Not placed on the class list") for row in rows]))
    return list(zip(*([heading, *values] for heading, values in every), strict=True))


def _name_in_file(row: Row) -> str:
    """Return the bare name if other columns tell a pupil from her namesake."""
    return row.pupil.name if row.pupil and (row.pupil.id or row.pupil.email) else row.name


def accounts(papers: Iterable[Sequence[str]], remarks: Sequence[FileRemark]) -> dict[str, SheetRows]:
    """Return the sheets that say what became of every hand-in. `papers` are rows of `Gradebook.account`."""
    sheets: dict[str, SheetRows] = {}
    if remarks:
        sheets[_("Remarks")] = [[_("Hand-in"), _("Remark")], *((r.source, r.cause) for r in remarks)]
    return sheets | {_("Hand-ins"): [[_("Signed"), _("Assignment"), _("Counted for"), _("Hand-in")], *papers]}


def needed(roster: Roster | None) -> Roster:
    if roster is None:
        raise MushkaError(_("Add a class list first."))
    return roster


def before_saving(
    rows: Sequence[Row],
    roster: Roster | None,
    marks: Sequence[int | None],
    scale: Scale,
    titles: Sequence[str],
) -> list[str]:
    """Return what the teacher should know before she saves her own list with these marks."""
    if roster is None:
        return []
    found = cautions(roster, listed(rows, marks), OUT_OF[scale], titles)
    if unplaced := "; ".join(row.name for row in rows if not row.pupil):
        message = _(
            "This work is not placed, so your list will lack its marks, as if the pupils were absent: {names}."
        )
        return [message.format(names=unplaced), *found]
    return found


def listed(rows: Sequence[Row], marks: Sequence[int | None]) -> dict[Pupil, int | None]:
    return {row.pupil: value for row, value in zip(rows, marks, strict=True) if row.pupil}
