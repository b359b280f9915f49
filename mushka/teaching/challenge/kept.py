"""Challenges in a learner's progress. Each answer is a note of its own, so no tab overwrites another's news."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from mushka.engine.errors import MushkaError
from mushka.storage.entries import Entries, Note
from mushka.storage.keys import ANSWER, CHALLENGE

from .answers import Answer
from .deals import Challenge
from .link import code_of, loads, to_dict


@dataclass(frozen=True)
class Kept:
    """What this learner has of one challenge. It is read anew from the entries each time."""

    entries: Entries
    challenge: Challenge

    @classmethod
    def all(cls, entries: Entries) -> Iterator[Kept]:
        """Yield the learner's challenges, from the one that she last played."""
        for name in entries.subjects(Note, CHALLENGE):
            with suppress(MushkaError):  # A progress file may hold any text.
                yield cls(entries, loads(entries.about(Note, name)[-1].value)[0])

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(json.dumps(to_dict(self.challenge), sort_keys=True).encode()).hexdigest()[:12]

    @property
    def own(self) -> Answer | None:
        """Her own answer. Of copies from two devices, the one that has got furthest counts."""
        copies = self._answers(reversed(self.entries.about(Note, CHALLENGE + self.id)))
        return max(copies, key=lambda a: (len(a.moves), sum(map(len, a.moves)), bool(a.name)), default=None)

    @property
    def others(self) -> list[Answer]:
        """The other people's answers, from the one that came last."""
        notes = (self.entries.about(Note, name)[0] for name in self._others_names)
        return [
            each for each in self._answers(notes) if each.finished(self.challenge) == self.challenge.deals
        ]

    @property
    def _others_names(self) -> Iterable[str]:
        return self.entries.subjects(Note, f"{ANSWER}{self.id}/")

    def _answers(self, notes: Iterable[Note]) -> Iterator[Answer]:
        for note in notes:
            with suppress(MushkaError):
                for answer in loads(note.value)[1]:
                    answer.finished(self.challenge)  # It refuses moves that cannot be played.
                    yield answer

    @property
    def notes(self) -> list[Note]:
        names = [CHALLENGE + self.id, *self._others_names]
        return [note for name in names for note in self.entries.about(Note, name)]

    def note(self, answer: Answer, *, is_own: bool) -> Note:
        name = CHALLENGE + self.id if is_own else f"{ANSWER}{self.id}/{answer.id}"
        return Note(name, json.dumps(to_dict(self.challenge, [answer]), ensure_ascii=False))

    def code(self) -> str:
        """Return the code with every finished answer. Her own joins them once it has a name."""
        own = self.own
        return code_of(self.challenge, [own, *self.others] if own and own.name else self.others)
