"""Putting papers beside pupils. What cannot be told for sure is asked, and never guessed.

The teacher's decisions stand under hand-ins' seals. Each is a pupil's `key`, `APART`, `LEAVE_OUT`, or
`join` or `instead_of` another seal.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from mushka.i18n import _

from ..rosters import Lookup, Pupil, Roster, match, name_key, sort_key
from ..rosters.names import surname_first
from .paper import Paper

Decisions = Mapping[str, str]
Order = Literal["list", "name", "surname"]
LEAVE_OUT = "out"
APART = "apart"


def join(seal: str) -> str:
    return f"join:{seal}"


def instead_of(seal: str) -> str:
    return f"instead:{seal}"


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
    candidates: tuple[Pupil, ...] = ()
    rival: Paper | None = None
    """The paper that already has this name's row."""
    rivals_seal: str = ""

    @property
    def choices(self) -> dict[str, str]:
        """Decisions that settle it, with their words."""
        choices = {pupil.key: pupil.known_as for pupil in self.candidates}
        if self.rival:
            choices[join(self.rivals_seal)] = _("Same pupil: join the two")
            choices[instead_of(self.rivals_seal)] = _("Same pupil: count only this one")
        return choices | {APART: _("Another pupil: give a row"), LEAVE_OUT: _("Leave this work out")}


class Seating:
    def __init__(self, papers: Iterable[Paper], roster: Roster | None, decisions: Decisions) -> None:
        self._pupils = {pupil.key: pupil for pupil in roster or ()}
        self._placed: dict[Pupil | str, tuple[str, Paper]] = {}  # With no class list, by name.
        self.left_out: list[Paper] = []
        self.doubts: list[Doubt] = []
        standing = self._standing(papers, decisions)
        labels = dict(zip(standing, numbered([p.work.name for p in standing.values()]), strict=True))
        apart = []
        # The teacher's word comes first, and then the order in which the work was begun.
        for seal in sorted(standing, key=lambda seal: decisions.get(seal) not in self._pupils):
            decision = decisions.get(seal, "")
            if decision == APART or not self._place(seal, standing[seal], labels[seal], decision):
                apart.append(Row(labels[seal], None, standing[seal]))
        seated = {pupil: paper for pupil, (_seal, paper) in self._placed.items()}
        self.rows = [Row(pupil.name, pupil, seated.get(pupil)) for pupil in self._pupils.values()] + apart

    def _standing(self, papers: Iterable[Paper], decisions: Decisions) -> dict[str, Paper]:
        """By seal. A paper that joins or replaces another takes its place, and the decision about it."""
        standing = {paper.work.seal: paper for paper in sorted(papers, key=lambda paper: paper.work.began)}
        self.left_out += [standing.pop(seal) for seal in list(standing) if decisions.get(seal) == LEAVE_OUT]
        merged: dict[str, str] = {}
        for seal in list(standing):
            verb, _colon, other = decisions.get(seal, "").partition(":")
            while other in merged:
                other = merged[other]
            if other in standing and other != seal:
                paper, merged[seal] = standing.pop(seal), other
                self.left_out += [standing[other]] * (verb == "instead")
                standing[other] = paper if verb == "instead" else standing[other].joined(paper)
        return standing

    def _place(self, seal: str, paper: Paper, label: str, decision: str) -> bool:
        """Whether it has found its pupil on the class list."""
        chosen = self._pupils.get(decision)
        found = Lookup(chosen) if chosen else match(paper.work.name, self._pupils.values())
        seat = found.pupil if self._pupils else name_key(paper.work.name)
        if seat is None:
            question = (
                _("Which pupil is this?") if found.candidates else _("This name is not on the class list.")
            )
            self.doubts.append(Doubt(paper, label, question, found.candidates))
        elif seat not in self._placed:
            self._placed[seat] = seal, paper
            return bool(self._pupils)
        else:
            rivals_seal, rival = self._placed[seat]
            if paper.work.began > rival.work.began:
                question = _(
                    "This name came twice, and this work was begun later. Is it a namesake, or a second go?"
                )
            else:
                question = _(
                    "This name came twice, and this work was begun first. Is it a namesake, or a first go?"
                )
            self.doubts.append(Doubt(paper, label, question, (), rival, rivals_seal))
        return False


def sort_order(name: str, pupil: Pupil | None, order: Order) -> tuple[bool, tuple[tuple[int, int], ...]]:
    """For `sorted`, over rows that are in the list's order. Work that is not on the list comes last."""
    if order == "list":
        return not pupil, () if pupil else sort_key(name)
    return False, sort_key(
        surname_first(re.sub(r" \(\d+\)$", "", name), pupil) if order == "surname" else name
    )


def numbered(names: Sequence[str], key: Callable[[str], str] = name_key) -> list[str]:
    """The names, with `(2)` after the second of two that are the same."""
    seen: Counter[str] = Counter()
    labels = []
    for name in names:
        seen[key(name)] += 1
        labels.append(name if seen[key(name)] == 1 else f"{name} ({seen[key(name)]})")
    return labels
