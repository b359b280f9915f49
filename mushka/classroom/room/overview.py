"""A class at work, as its folder shows it."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mushka.engine.errors import MushkaError

from ..assignment.assignment import Assignment, Skill
from ..marking.matching import numbered
from ..marking.paper import Paper, is_tried
from ..rosters import sort_key
from .class_folder import ClassFolder, read_journal


class Trouble(NamedTuple):
    skill: Skill
    missed: int
    tried: int


class Attendee(NamedTuple):
    """A pupil who has begun the work that is set."""

    name: str
    """With a number after it, if a namesake began earlier."""
    paper: Paper
    is_locked: bool
    """Whether too many wrong codes were given for her."""


class Room:
    """A view of the work that is set now. Each `look` reads only the journals that have grown."""

    def __init__(self, folder: ClassFolder) -> None:
        self._folder = folder
        self._seen: dict[Path, tuple[int, Paper]] = {}
        self.assignment: Assignment | None = None

    @property
    def papers(self) -> list[Paper]:
        return [paper for _size, paper in self._seen.values()]

    def look(self) -> Iterator[None]:
        """Catch up with the folder, a pupil at each step."""
        self.assignment = current = self._folder.assignment()
        paths = self._folder.journals(current) if current else []
        self._seen = {path: self._seen[path] for path in paths if path in self._seen}
        for path in paths:
            size, paper = self._seen.get(path, (0, None))
            with contextlib.suppress(MushkaError, OSError):  # It is being begun. Marking names a bad one.
                if (grown := path.stat().st_size) != size:
                    work = read_journal(path)
                    if current and work.assignment.id == current.id:
                        self._seen[path] = grown, Paper.of(work, paper)
            yield

    def attendance(self) -> list[Attendee]:
        """Return who has begun, as of the last `look`, in the order of their names."""
        papers = sorted(self.papers, key=lambda paper: paper.work.began)
        names = numbered([paper.work.name for paper in papers])
        found = (Attendee(n, p, self._folder.is_locked(p.work)) for n, p in zip(names, papers, strict=True))
        return sorted(found, key=lambda attendee: sort_key(attendee.name))

    def troubles(self) -> list[Trouble]:
        """Return the first tries by rule, with the rule that the room misses most often first."""
        tried: Counter[Skill] = Counter()
        missed: Counter[Skill] = Counter()
        for paper in self.papers:
            for skill, outcome in zip(paper.work.assignment.plan, paper.outcomes, strict=True):
                if is_tried(outcome):
                    tried[skill] += 1
                    missed[skill] += outcome.first != "right"
        found = [Trouble(skill, missed[skill], tried[skill]) for skill in tried]
        # One miss in one try says less about the room than ten in twelve.
        return sorted(found, key=lambda trouble: -trouble.missed / (trouble.tried + 2))
