"""A class's marks for one assignment: plain rows for pages and files, and DataFrames for notebooks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from mushka.i18n import _
from mushka.teaching.progress import Outcome

from ..assignment.assignment import Assignment, Skill
from ..intake.sources import FileRemark
from ..rosters import Pupil, Roster
from ..rosters.column import with_marks
from .gradebook_tables import (
    OUT_OF,
    Basis,
    Columns,
    Scale,
    accounts,
    before_saving,
    by_pupil,
    listed,
    mark,
    mark_heading,
    needed,
    total_headings,
    weakest,
)
from .identity import PupilIndex
from .matching import Decisions, Matching, Order, sort_order
from .paper import Paper, dated, day_of, is_earned, is_tried
from .spreadsheets import SheetRows, to_csv, to_xlsx

if TYPE_CHECKING:
    from pandas import DataFrame


class MarkedAnswer(NamedTuple):
    """How a question went."""

    tried: bool
    first: bool
    final: bool
    hints: int
    shown: bool

    @classmethod
    def of(cls, outcome: Outcome) -> MarkedAnswer:
        first = outcome.first == "right"
        return cls(is_tried(outcome), first, is_earned(outcome), outcome.hints, outcome.shown)


class QuestionResult(NamedTuple):
    """How the class did at a question: how many tried it, missed it at first, and were right in the end."""

    question: int
    skill: str
    tried: int
    missed: int
    final: int
    hints: int

    def __str__(self) -> str:
        return _("Question {question}, {skill}: {missed} of {tried}").format_map(self._asdict())


class Gradebook:
    """The marks for one assignment. Lists by pupil follow `rows`, with gaps for somebody absent."""

    def __init__(
        self,
        assignment: Assignment,
        papers: Iterable[Paper],
        roster: Roster | None = None,
        decisions: Decisions | None = None,
        remarks: Iterable[FileRemark] = (),
        *,
        order: Order = "list",
    ) -> None:
        self.assignment, self.roster, self.remarks = assignment, roster, list(remarks)
        self.papers = list(papers)
        self.decisions, self.index = decisions or {}, PupilIndex(roster)
        matching = Matching(self.papers, self.index, self.decisions)
        self.rows = sorted(matching.rows, key=lambda row: sort_order(row.name, row.pupil, order))
        self.doubts, self.left_out = matching.doubts, matching.left_out
        self.day = day_of(assignment, (paper.work for paper in self.papers))
        self.title = dated(assignment, (paper.work for paper in self.papers))
        self._labels = [assignment.label(skill) for skill in assignment.plan]
        self.skills = list(dict.fromkeys(self._labels))
        self._answers = [
            list(map(MarkedAnswer.of, row.paper.outcomes if row.paper else ())) for row in self.rows
        ]

    @property
    def absent(self) -> list[Pupil]:
        return [row.pupil for row in self.rows if row.pupil and not row.paper]

    @property
    def missing(self) -> list[str]:
        return list(map(self.index.label, self.absent))

    # Plain rows

    def percents(self, basis: Basis) -> list[float | None]:
        """Return each pupil's percent right, of all the questions whether tried or not."""
        return [_percent(answers, basis) if answers else None for answers in self._answers]

    def marks(self, basis: Basis, scale: Scale) -> list[int | None]:
        return [mark(percent, scale) for percent in self.percents(basis)]

    def column(self, key: str) -> list[int | None]:
        """Return each pupil's total under one of the keys in `total_headings`."""
        if key in ("first", "final"):
            return self.marks("first" if key == "first" else "final", "percent")
        return [sum(getattr(a, key) for a in answers) if answers else None for answers in self._answers]

    def shares(self, basis: Basis) -> list[list[int | None]]:
        """Return the percent right, pupil by rule. A rule of which the pupil tried no question is a gap."""
        return [[mark(share, "percent") for share in row] for row in self._shares(basis)]

    def _shares(self, basis: Basis) -> list[list[float | None]]:
        def share(answers: list[MarkedAnswer], skill: str) -> float | None:
            own = [answer for answer, label in zip(answers, self._labels, strict=False) if label == skill]
            return _percent(own, basis) if any(answer.tried for answer in own) else None

        return [[share(answers, skill) for skill in self.skills] for answers in self._answers]

    @cached_property
    def tried(self) -> list[QuestionResult]:
        """The questions that somebody tried, the most missed first."""
        found = []
        for place, label in enumerate(self._labels):
            if got := [answers[place] for answers in self._answers if answers and answers[place].tried]:
                count, first, final, hints, _shown = map(sum, zip(*got, strict=True))
                found.append(QuestionResult(place + 1, label, count, count - first, final, hints))
        return sorted(found, key=lambda question: (-question.missed, question.tried))

    @property
    def missed(self) -> list[QuestionResult]:
        return [question for question in self.tried if question.missed]

    def by_skill(self, basis: Basis) -> dict[Skill, tuple[int, int]]:
        """Return how many tries at each rule were right, and how many there were."""
        right, tried = Counter[Skill](), Counter[Skill]()
        for question in sorted(self.tried):
            skill = self.assignment.plan[question.question - 1]
            right[skill] += question.tried - question.missed if basis == "first" else question.final
            tried[skill] += question.tried
        return {skill: (right[skill], count) for skill, count in tried.items()}

    def weakest(self) -> list[Skill]:
        return weakest(self.by_skill("first"))

    # Files

    def table(self, basis: Basis, scale: Scale) -> SheetRows:
        """Return the gradebook as rows under headings for people."""
        columns: Columns = {mark_heading(scale): self.marks(basis, scale)}
        columns |= {heading: self.column(key) for heading, key in total_headings().items()}
        shares = self.shares(basis)
        columns |= {skill: [row[place] for row in shares] for place, skill in enumerate(self.skills)}
        return by_pupil(self.rows, columns)

    def to_csv(self, basis: Basis, scale: Scale) -> bytes:
        return to_csv(self.table(basis, scale))

    def to_xlsx(self, basis: Basis, scale: Scale) -> bytes:
        headings = [
            _("Question"),
            _("Rule"),
            _("Tried"),
            _("Missed at first"),
            _("Right in the end"),
            _("Hints"),
        ]
        sheets: dict[str, SheetRows] = {
            _("Marks"): self.table(basis, scale),
            _("Questions"): [headings, *self.tried],
        }
        return to_xlsx(sheets | accounts(self.account(), self.remarks), heat=self.skills)

    def account(self) -> list[tuple[str, str, str, str]]:
        """Return each paper's name, its assignment, the row that it counts in, and where it came from."""
        papers = [(row.paper, row.name) for row in self.rows if row.paper]
        papers += [(paper, _("Left out")) for paper in self.left_out]
        return [(paper.work.name, self.title, row, paper.told) for paper, row in papers]

    def to_roster(self, basis: Basis, scale: Scale, *, workbook: bool | None = None) -> tuple[bytes, str]:
        """Return the teacher's own file with the marks in it, and its extension. Show `cautions` first."""
        columns = {self.assignment.heading: listed(self.rows, self.marks(basis, scale))}
        return with_marks(needed(self.roster), columns, out_of=OUT_OF[scale], workbook=workbook)

    def cautions(self, scale: Scale) -> list[str]:
        return before_saving(
            self.rows, self.roster, self.marks("first", scale), scale, [self.assignment.heading]
        )

    # DataFrames, indexed by the place in `rows`

    @cached_property
    def answers(self) -> DataFrame:
        """A tidy table with a line for each question of each paper."""
        import pandas as pd

        lines = [
            (place, row.name, number, label, *answer)
            for place, (row, answers) in enumerate(zip(self.rows, self._answers, strict=True))
            for number, (label, answer) in enumerate(zip(self._labels, answers, strict=False), 1)
        ]
        return pd.DataFrame(lines, columns=["row", "pupil", "question", "skill", *MarkedAnswer._fields])

    @cached_property
    def totals(self) -> DataFrame:
        import pandas as pd

        counts = {key: self.column(key) for key in ("tried", "hints", "shown")}
        return pd.DataFrame({"first": self.percents("first"), "final": self.percents("final"), **counts})

    def by_rule(self, basis: Basis) -> DataFrame:
        import pandas as pd

        return pd.DataFrame(self._shares(basis), columns=self.skills, dtype=float)

    @cached_property
    def questions(self) -> DataFrame:
        import pandas as pd

        return pd.DataFrame(self.tried, columns=list(QuestionResult._fields))

    def sheet(self, basis: Basis, scale: Scale) -> DataFrame:
        import pandas as pd

        headings, *rows = self.table(basis, scale)
        return pd.DataFrame(rows, columns=list(headings), dtype=object)


def _percent(answers: Sequence[MarkedAnswer], basis: Basis) -> float:
    return 100 * fmean(getattr(answer, basis) for answer in answers)
