"""Marking one pupil: the cards are dealt again from the name, and the answers are replayed on them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..i18n import _
from ..teaching.progress import Outcome
from .handin import HandIn
from .rosters import Pupil, Roster, match, name_key, sort_key

LEAVE_OUT = "out"
APART = "apart"


@dataclass(frozen=True)
class Paper:
    """A hand-in, and how each of its questions went."""

    work: HandIn
    outcomes: tuple[Outcome, ...]

    @classmethod
    def of(cls, work: HandIn, earlier: Paper | None = None) -> Paper:
        """With an `earlier` paper of the same pupil, only what has changed is replayed."""

        def outcome(place: int) -> Outcome:
            attempts = work.at(place)
            if earlier and earlier.work.at(place) == attempts:
                return earlier.outcomes[place]
            return Outcome.of(work.assignment.question(work.name, place), attempts) if attempts else Outcome()

        return cls(work, tuple(map(outcome, range(len(work.assignment)))))


def is_earned(outcome: Outcome) -> bool:
    """Right in the end, without a look at the solution."""
    return outcome.solved and not outcome.shown


def is_tried(outcome: Outcome) -> bool:
    return bool(outcome.tries or outcome.shown)


class Row(NamedTuple):
    """A line of the gradebook. It lacks a `pupil` off the class list, and a `paper` for somebody absent."""

    name: str
    pupil: Pupil | None
    paper: Paper | None


class Doubt(NamedTuple):
    """A paper that only the teacher can place. Until she does, it has a row of its own."""

    paper: Paper
    label: str
    question: str
    candidates: tuple[Pupil, ...]


def seat(
    papers: Iterable[Paper], roster: Roster | None, decisions: Mapping[str, str]
) -> tuple[list[Row], list[Doubt]]:
    """Put papers beside pupils. A decision, under a hand-in's seal, is a pupil's row, `APART` or `LEAVE_OUT`."""
    papers = sorted(papers, key=lambda paper: paper.work.began)
    labels = dict(zip((p.work.seal for p in papers), numbered([p.work.name for p in papers]), strict=True))
    papers = [paper for paper in papers if decisions.get(paper.work.seal) != LEAVE_OUT]
    pupils = {str(pupil.row): pupil for pupil in roster or ()}
    placed: dict[Pupil, Paper] = {}
    for paper in papers:
        if chosen := pupils.get(decisions.get(paper.work.seal, "")):
            placed.setdefault(chosen, paper)
    settled = {paper.work.seal for paper in placed.values()}
    apart, doubts = [], []
    for paper in papers:
        if paper.work.seal in settled:
            continue
        label, is_decided = labels[paper.work.seal], decisions.get(paper.work.seal) == APART
        found = match(paper.work.name, pupils.values())
        if found.pupil and found.pupil not in placed and not is_decided:
            placed[found.pupil] = paper
            continue
        apart.append(Row(label, None, paper))
        if found.pupil or (not roster and label != paper.work.name):
            question = _(
                "This name came twice, and this work was begun later. Is it a namesake, or a second go?"
            )
        elif found.candidates:
            question = _("Which pupil is this?")
        else:
            question = _("This name is not on the class list.") if roster else ""
        if question and not is_decided:
            doubts.append(Doubt(paper, label, question, (found.pupil,) if found.pupil else found.candidates))
    rows = [Row(pupil.name, pupil, placed.get(pupil)) for pupil in pupils.values()]
    return rows + sorted(apart, key=lambda row: sort_key(row.name)), doubts


def numbered(names: Sequence[str]) -> list[str]:
    """The names, with `(2)` after the second of two that are the same."""
    seen: dict[str, int] = defaultdict(int)
    labels = []
    for name in names:
        seen[key := name_key(name)] += 1
        labels.append(name if seen[key] == 1 else f"{name} ({seen[key]})")
    return labels
