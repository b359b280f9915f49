"""A class's marks as pandas tables, and as files."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from ..errors import MushkaError
from ..i18n import _
from .assignment import Assignment
from .marking import Paper, is_earned, is_tried, seat
from .pile import Remark
from .rosters import Roster, to_csv, to_xlsx, twelve_point, with_column

if TYPE_CHECKING:
    from pandas import DataFrame, Series

Basis = Literal["first", "final"]
Scale = Literal["percent", "12"]
_COLUMNS = {
    "row": int,
    "question": int,
    "skill": str,
    "tried": bool,
    "first": bool,
    "final": bool,
    "hints": int,
    "shown": bool,
}


class Gradebook:
    """Tables by pupil are indexed by the place in `rows`. Somebody absent has gaps in them, never zeros."""

    def __init__(
        self,
        assignment: Assignment,
        papers: Iterable[Paper],
        roster: Roster | None = None,
        decisions: Mapping[str, str] | None = None,
        remarks: Iterable[Remark] = (),
    ) -> None:
        self.assignment, self.roster, self.remarks = assignment, roster, list(remarks)
        self.rows, self.doubts = seat(papers, roster, decisions or {})
        self._labels = [assignment.label(skill) for skill in assignment.plan]
        self.skills = list(dict.fromkeys(self._labels))

    @property
    def missing(self) -> list[str]:
        return [row.name for row in self.rows if not row.paper]

    @cached_property
    def answers(self) -> DataFrame:
        """A line for each question of each paper. Every other table is made from this one."""
        import pandas as pd

        lines = [
            (place, n + 1, self._labels[n], is_tried(o), o.first == "right", is_earned(o), o.hints, o.shown)
            for place, row in enumerate(self.rows)
            for n, o in enumerate(row.paper.outcomes if row.paper else ())
        ]
        return pd.DataFrame(lines, columns=list(_COLUMNS)).astype(_COLUMNS)

    @cached_property
    def totals(self) -> DataFrame:
        """`first` and `final` are percents of all the questions, tried or not."""
        pupils = self.answers.groupby("row")
        shares = 100 * pupils[["first", "final"]].mean()
        return shares.join(pupils[["tried", "hints", "shown"]].sum()).reindex(range(len(self.rows)))

    def by_rule(self, basis: Basis) -> DataFrame:
        """Percent right, pupil by rule. A rule of which the pupil tried no question is a gap."""
        cells = self.answers.groupby(["row", "skill"])
        shares = (100 * cells[basis].mean()).where(cells["tried"].any())
        return shares.unstack().reindex(index=range(len(self.rows)), columns=self.skills)

    @cached_property
    def questions(self) -> DataFrame:
        """For each question that was tried, how many `tried` and `missed` it at first; most missed first."""
        tried = self.answers[self.answers["tried"]]
        table = (
            tried.assign(missed=~tried["first"])
            .groupby(["question", "skill"], as_index=False)[["tried", "missed", "final", "hints"]]
            .sum()
        )
        return table.sort_values(["missed", "tried", "question"], ascending=[False, True, True])

    def marks(self, basis: Basis, scale: Scale) -> list[int | None]:
        percents = self.totals[basis]
        return list(map(twelve_point, percents)) if scale == "12" else whole(percents)

    # Files

    def sheet(self, basis: Basis, scale: Scale) -> DataFrame:
        """The gradebook under headings for people."""
        import pandas as pd

        columns: dict[str, Any] = {_("Pupil"): [row.name for row in self.rows]}
        for heading, field in (("ID", "id"), (_("E-mail"), "email")):
            if any(values := [getattr(row.pupil, field, "") for row in self.rows]):
                columns[heading] = values
        columns[mark_heading(scale)] = self.marks(basis, scale)
        for heading, key in total_headings().items():
            columns[heading] = whole(self.totals[key])
        columns |= {str(skill): whole(shares) for skill, shares in self.by_rule(basis).items()}
        if self.roster and any(not row.pupil for row in self.rows):
            columns[_("Remark")] = [
                "" if row.pupil else _("Not placed on the class list") for row in self.rows
            ]
        return pd.DataFrame(columns, dtype=object)

    def to_csv(self, basis: Basis, scale: Scale) -> bytes:
        return to_csv(self.sheet(basis, scale))

    def to_xlsx(self, basis: Basis, scale: Scale) -> bytes:
        import pandas as pd

        headings = [
            _("Question"),
            _("Rule"),
            _("Tried"),
            _("Missed at first"),
            _("Right in the end"),
            _("Hints"),
        ]
        sheets = {
            _("Marks"): self.sheet(basis, scale),
            _("Questions"): self.questions.set_axis(headings, axis="columns"),
        }
        if self.remarks:
            lines = [(remark.source, remark.cause) for remark in self.remarks]
            sheets[_("Remarks")] = pd.DataFrame(lines, columns=[_("Hand-in"), _("Remark")])
        return to_xlsx(sheets, heat=self.skills)

    def to_roster(self, basis: Basis, scale: Scale) -> tuple[bytes, str]:
        """The teacher's own file with one column added, and its extension."""
        if self.roster is None:
            raise MushkaError(_("Add a class list first."))
        marks = {
            row.pupil: mark
            for row, mark in zip(self.rows, self.marks(basis, scale), strict=True)
            if row.pupil
        }
        return with_column(self.roster, self.assignment.heading, marks, out_of=12 if scale == "12" else 100)


def whole(numbers: Series[Any]) -> list[int | None]:
    """Rounded with halves up, as at school. A gap stays a gap."""
    return [None if gap else int(number + 0.5) for number, gap in zip(numbers, numbers.isna(), strict=True)]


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
