"""A term's gradebook: pupil by assignment, and each rule over time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from statistics import fmean
from typing import TYPE_CHECKING

from mushka.i18n import _

from ..assignment.assignment import Skill
from ..intake.sources import FileRemark
from ..rosters import Pupil, match, name_key
from ..rosters.column import with_marks
from ..rosters.names import words
from .gradebook import Gradebook
from .gradebook_tables import (
    OUT_OF,
    Basis,
    Scale,
    accounts,
    before_saving,
    by_pupil,
    listed,
    mark,
    needed,
    weakest,
)
from .identity import Identity
from .matching import Doubt, Order, Row, numbered, sort_order, spelling
from .spreadsheets import SheetRows, to_csv, to_xlsx, whole

if TYPE_CHECKING:
    from pandas import DataFrame

_Line = tuple[Row, dict[int, int]]
"""A pupil's first row, and her place in each book that has her, by the book's number."""


class Term:
    """Several assignments' gradebooks, by date. Lists by pupil follow `rows`, with gaps for work not done."""

    def __init__(
        self, books: Iterable[Gradebook], remarks: Iterable[FileRemark] = (), *, order: Order = "list"
    ) -> None:
        self.books = sorted(
            books, key=lambda book: (book.day, min((p.work.began for p in book.papers), default=0))
        )
        self.titles = numbered([book.title for book in self.books], key=str)
        self.roster = self.books[0].roster if self.books else None
        self.doubts = [doubt for book in self.books for doubt in book.doubts]
        self.remarks = list(remarks)
        self._decisions = {seal: made for book in self.books for seal, made in book.decisions.items()}
        lines = self._lines()
        if not self.roster:
            self.doubts += self._misspellings(lines)
        labels = numbered([self._name(row) for row, _places in lines if not row.pupil])
        lines = [(row if row.pupil else row._replace(name=labels.pop(0)), places) for row, places in lines]
        lines.sort(key=lambda line: sort_order(line[0].name, line[0].pupil, order))
        self.rows = [row for row, _places in lines]
        self.names = [row.name for row in self.rows]
        self._places = [places for _row, places in lines]

    def _name(self, row: Row) -> str:
        """Return the name under which work counts that is on no class list."""
        assert row.paper
        return spelling(row.paper, Identity.read(self._decisions.get(row.paper.work.seal, "")))

    def _lines(self) -> list[_Line]:
        """Return each pupil, with her row in each book.

        Without a class list, hand-ins with the same name count as one pupil. But once two of them are for
        one assignment, that name's work shares a line only if it comes from one pupil's own device.
        """
        twice = set()
        for book in self.books:
            counts = Counter(name_key(self._name(row)) for row in book.rows if not row.pupil)
            twice |= {name for name, count in counts.items() if count > 1}
        lines: dict[Hashable, _Line] = {}
        for number, book in enumerate(self.books):
            for place, row in enumerate(book.rows):
                key: Hashable = row.pupil
                if row.paper and not row.pupil:
                    name = name_key(self._name(row))
                    key = (name, row.paper.work.id[:8]) if name in twice else name
                    if key in lines and number in lines[key][1]:
                        key = row.paper.work.seal
                lines.setdefault(key, (row, {}))[1][number] = place
        return list(lines.values())

    def _misspellings(self, lines: list[_Line]) -> Iterator[Doubt]:
        """Ask about each name that is close to a more usual one, if the two never did the same assignment."""
        usual_first = sorted(lines, key=lambda line: -len(line[1]))
        for rank, (row, places) in enumerate(usual_first):
            name = self._name(row)
            others = [self._name(other) for other, theirs in usual_first[:rank] if not theirs.keys() & places]
            found = match(name, [Pupil(other) for other in others if _may_be_a_slip(name, other)])
            offers = {
                Identity(pupil.name).decision: _("Same pupil as {name}").format(name=pupil.name)
                for pupil in ([found.pupil] if found.pupil else found.candidates)
            }
            for number, place in places.items():
                paper = self.books[number].rows[place].paper
                if offers and paper and paper.work.seal not in self._decisions:
                    question = _("Other work is signed almost so. Is this the same pupil?")
                    yield Doubt(paper, name, question, offers)

    def _percents(self, basis: Basis) -> list[list[float | None]]:
        columns = [book.percents(basis) for book in self.books]
        return [
            [c[places[n]] if n in places else None for n, c in enumerate(columns)] for places in self._places
        ]

    def marks(self, basis: Basis, scale: Scale) -> list[list[int | None]]:
        return [[mark(percent, scale) for percent in row] for row in self._percents(basis)]

    def means(self, basis: Basis, scale: Scale) -> list[int | None]:
        """Return each pupil's mean over the work that she did."""
        done = ([percent for percent in row if percent is not None] for row in self._percents(basis))
        return [mark(fmean(percents), scale) if percents else None for percents in done]

    def rules(self, basis: Basis) -> dict[str, list[int | None]]:
        """Return for each rule the percent of the class's tries that were right in each assignment."""
        tries = [book.by_skill(basis) for book in self.books]
        return {
            self.label(skill): [whole(100 * t[skill][0] / t[skill][1]) if skill in t else None for t in tries]
            for skill in dict.fromkeys(skill for found in tries for skill in found if skill.game)
        }

    def label(self, skill: Skill) -> str:
        return skill.label(other for book in self.books for other in book.assignment.skills)

    def weakest(self) -> list[Skill]:
        """Return the rules to go over again, judging each by the latest assignment that asked about it."""
        return weakest(
            {skill: tries for book in self.books for skill, tries in book.by_skill("first").items()}
        )

    # Files

    def columns(self, basis: Basis, scale: Scale) -> dict[str, list[int | None]]:
        marks = self.marks(basis, scale)
        titles = numbered([*self.titles, _("Mean")], key=str)
        columns = [[row[place] for row in marks] for place in range(len(self.books))]
        return dict(zip(titles, [*columns, self.means(basis, scale)], strict=True))

    def table(self, basis: Basis, scale: Scale) -> SheetRows:
        return by_pupil(self.rows, self.columns(basis, scale))

    def rule_table(self, basis: Basis) -> SheetRows:
        return [[_("Rule"), *self.titles], *([rule, *shares] for rule, shares in self.rules(basis).items())]

    def to_csv(self, basis: Basis, scale: Scale) -> bytes:
        return to_csv(self.table(basis, scale))

    def to_xlsx(self, basis: Basis, scale: Scale) -> bytes:
        sheets = {_("Term"): self.table(basis, scale), _("Rules over time"): self.rule_table(basis)}
        for number, (title, book) in enumerate(zip(self.titles, self.books, strict=True), 1):
            sheets[f"{number}. {title}"] = book.table(basis, scale)
        heat = [skill for book in self.books for skill in book.skills]
        if scale == "percent":
            heat += self.titles
        papers = (line for book in self.books for line in book.account())
        return to_xlsx(sheets | accounts(papers, self.remarks), heat=heat)

    def to_roster(self, basis: Basis, scale: Scale, *, workbook: bool | None = None) -> tuple[bytes, str]:
        """Return the teacher's file with a column for each assignment. Moodle's worksheet gets the mean."""
        roster = needed(self.roster)
        columns = {title: listed(self.rows, marks) for title, marks in self.columns(basis, scale).items()}
        if roster.kind != "plain" and not roster.is_worksheet:
            columns.popitem()  # A school system works out its own mean.
        return with_marks(roster, columns, out_of=OUT_OF[scale], workbook=workbook)

    def cautions(self, scale: Scale) -> list[str]:
        return before_saving(self.rows, self.roster, self.means("first", scale), scale, self.titles)

    @property
    def answers(self) -> DataFrame:
        """A tidy table of every book's `answers`, with its `assignment` and `day`."""
        import pandas as pd

        frames = []
        for number, (title, book) in enumerate(zip(self.titles, self.books, strict=True)):
            names = {places.get(number): name for name, places in zip(self.names, self._places, strict=True)}
            frames.append(
                book.answers.assign(pupil=book.answers["row"].map(names), assignment=title, day=book.day)
            )
        return pd.concat(frames, ignore_index=True).drop(columns="row")


def _may_be_a_slip(name: str, other: str) -> bool:
    """Return whether two names are worth comparing: a slip leaves a word whole, unless there is only one."""
    ours, theirs = set(words(name)), set(words(other))
    return ours != theirs and bool(ours & theirs or min(len(ours), len(theirs)) == 1)
