"""Putting papers beside pupils. What cannot be told for sure is asked, and never guessed.

The teacher's decisions stand under hand-ins' seals. Each is a pupil's `Identity`, `APART`, `LEAVE_OUT`,
or `join` or `instead_of` another seal.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from mushka.i18n import _

from ..assignment.hand_in import HandIn
from ..rosters import Lookup, Pupil, Roster, match, name_key, sort_key
from ..rosters.names import surname_first
from .identity import Identity, PupilIndex
from .paper import Paper

Decisions = Mapping[str, str]
Order = Literal["list", "name", "surname"]
LEAVE_OUT = "out"
APART = "apart"
_UNTOLD = "?"  # The line of one of several namesakes, until the teacher says which.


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
    offers: Mapping[str, str]
    """The likeliest decisions, with their words."""
    candidates: tuple[Pupil, ...] = ()
    rival: Paper | None = None
    """The paper that already has this name's row."""

    @property
    def choices(self) -> dict[str, str]:
        """All the decisions that settle it, with their words."""
        return {**self.offers, APART: _("Another pupil: give a row"), LEAVE_OUT: _("Leave this work out")}


class Matching:
    """The papers of one assignment, sorted into `rows`, `doubts` and those that are `left_out`."""

    def __init__(self, papers: Iterable[Paper], index: PupilIndex, decisions: Decisions) -> None:
        self._index = index
        self.placed: dict[Pupil | str, tuple[str, Paper]] = {}
        """The seal and the paper of each pupil, or of each name where there is no class list."""
        self.left_out: list[Paper] = []
        self.doubts: list[Doubt] = []
        standing = self._standing(papers, decisions)
        chosen = {seal: Identity.read(decisions.get(seal, "")) for seal in standing}
        names = [spelling(paper, chosen[seal]) for seal, paper in standing.items()]
        labels = dict(zip(standing, numbered(names), strict=True))
        apart = []
        # The teacher's word comes first, and then the order in which the work was begun.
        for seal in sorted(standing, key=lambda seal: index.find(chosen[seal]) is None):
            paper = standing[seal]
            if decisions.get(seal) == APART or not self._place(seal, paper, labels[seal], chosen[seal]):
                apart.append(Row(labels[seal], None, paper))
        found = {pupil: paper for pupil, (_seal, paper) in self.placed.items()}
        self.rows = [Row(index.label(pupil), pupil, found.get(pupil)) for pupil in index.pupils] + apart

    def _standing(self, papers: Iterable[Paper], decisions: Decisions) -> dict[str, Paper]:
        """Return the papers that count, by seal. One that joins or replaces another takes its seal."""
        standing = {paper.work.seal: paper for paper in sorted(papers, key=lambda paper: paper.work.began)}
        self.left_out += [standing.pop(seal) for seal in list(standing) if decisions.get(seal) == LEAVE_OUT]
        merged: dict[str, str] = {}
        for seal in list(standing):
            verb, _colon, other = decisions.get(seal, "").partition(":")
            while other in merged:
                other = merged[other]
            if other in standing and other != seal:
                paper, merged[seal] = standing.pop(seal), other
                if verb == "instead":
                    self.left_out.append(standing[other])
                    standing[other] = paper
                else:
                    standing[other] = standing[other].joined(paper)
        return standing

    def _place(self, seal: str, paper: Paper, label: str, chosen: Identity | None) -> bool:
        """Give the paper to its pupil or raise a doubt, and return whether it has a row on the class list."""
        owner: Pupil | str = name_key(spelling(paper, chosen))
        if self._index.pupils:
            found = self._look_up(paper, chosen)
            if found.pupil is None:
                self.doubts.append(self._unknown(paper, label, chosen, found.candidates))
                return False
            owner = found.pupil
        if owner in self.placed:
            self.doubts.append(_twice(paper, label, *self.placed[owner]))
            return False
        self.placed[owner] = seal, paper
        return isinstance(owner, Pupil)

    def _look_up(self, paper: Paper, chosen: Identity | None) -> Lookup:
        if chosen is None:
            return match(paper.work.name, self._index.pupils)
        if pupil := self._index.find(chosen):
            return Lookup(pupil)
        alike = match(chosen.name, self._index.pupils)
        return Lookup(candidates=(alike.pupil,) if alike.pupil else alike.candidates)

    def _unknown(
        self, paper: Paper, label: str, chosen: Identity | None, candidates: tuple[Pupil, ...]
    ) -> Doubt:
        if chosen and chosen.line != _UNTOLD:
            question = _("It counted for {name}, but the class list has changed. Which pupil is this?")
            question = question.format(name=chosen.known_as)
        elif candidates:
            question = _("Which pupil is this?")
        else:
            question = _("This name is not on the class list.")
        return Doubt(paper, label, question, self._index.offers(candidates), candidates)


def spelling(paper: Paper, chosen: Identity | None) -> str:
    """Return the name that is signed, unless the teacher chose another spelling while she had no list."""
    return chosen.name if chosen and not chosen.line else paper.work.name


def _twice(paper: Paper, label: str, rivals_seal: str, rival: Paper) -> Doubt:
    if paper.work.began > rival.work.began:
        question = _("This name came twice, and this work was begun later. Is it a namesake, or a second go?")
    else:
        question = _("This name came twice, and this work was begun first. Is it a namesake, or a first go?")
    offers = {
        join(rivals_seal): _("Same pupil: join the two"),
        instead_of(rivals_seal): _("Same pupil: count only this one"),
    }
    return Doubt(paper, label, question, offers, rival=rival)


def carried_over(
    works: Iterable[HandIn], decisions: Decisions, old: Roster | None, new: Roster | None
) -> dict[str, str]:
    """Return the decisions that keep every mark with its pupil when one class list replaces another.

    Work that was placed by its name alone gets a decision too, wherever that name would now lead elsewhere.
    Work that could be either of two namesakes' stays in question, even if only one of them is left.
    """
    before, after = PupilIndex(old), PupilIndex(new)
    successors = {pupil: after.find(identity) for pupil, identity in before.identities.items()}
    is_other_numbering = bool(new) and len(successors) > 1 and not any(successors.values())
    papers: dict[str, list[Paper]] = {}
    for work in works:
        papers.setdefault(work.assignment.id, []).append(Paper(work, ()))
    carried = dict(decisions)
    for of_one_assignment in papers.values():
        matching = Matching(of_one_assignment, before, decisions)
        for doubt in matching.doubts:
            name = doubt.paper.work.name
            if sum(name_key(pupil.name) == name_key(name) for pupil in doubt.candidates) > 1:
                carried.setdefault(
                    doubt.paper.work.seal, Identity(name, has_namesake=True, line=_UNTOLD).decision
                )
        for pupil, (seal, paper) in matching.placed.items():
            if not isinstance(pupil, Pupil):
                continue
            was, now = before.identities[pupil], successors[pupil]
            if now is None:
                if (was.id or was.email) and not is_other_numbering:
                    carried[seal] = was.decision
            elif Identity.read(decisions.get(seal, "")) or now != match(paper.work.name, after.pupils).pupil:
                carried[seal] = after.identities[now].decision
    return carried


def sort_order(name: str, pupil: Pupil | None, order: Order) -> tuple[bool, tuple[tuple[int, int], ...]]:
    """Return a key for sorting rows that are in the list's order. Work that is not on the list comes last."""
    if order == "list":
        return not pupil, () if pupil else sort_key(name)
    return False, sort_key(
        surname_first(re.sub(r" \(\d+\)$", "", name), pupil) if order == "surname" else name
    )


def numbered(names: Sequence[str], key: Callable[[str], str] = name_key) -> list[str]:
    """Return the names, with `(2)` after the second of two that are the same."""
    seen: Counter[str] = Counter()
    labels = []
    for name in names:
        seen[key(name)] += 1
        labels.append(name if seen[key(name)] == 1 else f"{name} ({seen[key(name)]})")
    return labels
