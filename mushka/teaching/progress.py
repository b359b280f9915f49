"""A learner's progress: its entries, how each exercise has gone, and the file that carries it.

The format is described in docs/formats.md.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, cast

from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.storage.entries import Attempt, Entries, Entry, Note, SavedMatch, now, read_entry

from .exercises import Exercise, Standing
from .packing import pack, unpack

__all__ = ["Attempt", "Entry", "Note", "Outcome", "Progress", "SavedMatch", "now"]

FORMAT = "mushka-progress"
VERSION = 2
CODE_PREFIX = "MUSHKA2."
MAX_BYTES = 6_000_000  # More than a browser stores for one site.


@dataclass(frozen=True)
class Outcome:
    """How an exercise has gone, worked out again from the attempts at it."""

    first: Standing = "blank"
    """The first try, or `blank` if there was none before the solution was shown."""
    solved: bool = False
    tries: int = 0
    hints: int = 0
    shown: bool = False
    answer: str = ""
    """The first right answer, or else the last one."""
    unaided: bool = False
    """Right at the first try, with no hint."""

    @classmethod
    def of(cls, exercise: Exercise, attempts: Iterable[Attempt]) -> Outcome:
        return cls.of_standings((attempt, exercise.mark(attempt.answer)) for attempt in attempts)

    @classmethod
    def of_standings(cls, marked: Iterable[tuple[Attempt, str]]) -> Outcome:
        """Sum up attempts, each with its standing. What comes after the first right answer changes nothing."""
        first: Standing = "blank"
        tries, hints, shown, answer = 0, 0, False, ""
        for attempt, standing in marked:
            hints, shown = max(hints, attempt.hints), shown or attempt.shown
            answer = attempt.answer or answer
            if standing not in ("blank", "unfinished"):
                first = first if tries or shown else cast(Standing, standing)
                tries += 1
            if standing == "right":
                return cls(first, True, tries, hints, shown, answer, first == "right" and not hints)
        return cls(first, False, tries, hints, shown, answer)


class Progress(Entries):
    def outcome(self, exercise: Exercise) -> Outcome:
        return Outcome.of(exercise, self.attempts(exercise.id))

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, "version": VERSION, "entries": [entry.to_dict() for entry in self]}

    def dumps(self) -> str:
        return json.dumps(self.to_dict())

    def code(self) -> str:
        return pack(self.to_dict(), CODE_PREFIX)

    @classmethod
    def loads(cls, data: str | bytes) -> Progress:
        """Read a progress file or code, whole or not at all."""
        return cls.from_dict(unpack(data, CODE_PREFIX, MAX_BYTES))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Progress:
        if data.get("format") != FORMAT or not isinstance(data.get("entries"), list):
            raise MushkaError(_("This is not a progress file or code of this course."))
        if data.get("version") not in range(1, VERSION + 1):
            raise MushkaError(_("It comes from a newer version of the course. Open it there."))
        return cls(map(read_entry, data["entries"]))
