"""Pupils' work at one browser, and who may open which."""

import contextlib
import secrets
from dataclasses import dataclass, replace

from mushka.engine.errors import MushkaError
from mushka.storage.keys import DEVICE_OWNER, TICKET, WORK
from mushka.teaching.progress import Attempt, Entry, Note, Progress, now

from ..rosters.names import name_key
from .assignment import Assignment
from .hand_in import HandIn

_SITTING = 45 * 60_000  # Milliseconds after a pupil's last move, for which her tab still knows her.


def mark_of(work: HandIn) -> str:
    """The half of its id that a pupil carries from one assignment to the next."""
    return work.id[:8]


def code_of(work: HandIn) -> str:
    """With her name, it opens a pupil's work. Digits are the same on every keyboard."""
    return f"{int(mark_of(work), 16) % 10_000:04}"


def ticket_name(work: HandIn) -> str:
    """The note that holds the anchor of the tab in which this work is open, or nothing once she has left."""
    return f"{TICKET}{work.id}"


def entries_of(work: HandIn) -> list[Entry]:
    return [replace(attempt, exercise=f"{WORK}{work.id}/{attempt.exercise}") for attempt in work.attempts]


def cover_note(work: HandIn) -> Note:
    """The hand-in without its answers."""
    return Note(f"{WORK}{work.assignment.id}/{work.id}", replace(work, attempts=()).code())


@dataclass(frozen=True)
class Desk:
    progress: Progress
    assignment: Assignment

    def works(self) -> list[HandIn]:
        works: dict[str, HandIn] = {}
        for note in self.progress.of_kind(Note):
            if note.name.startswith(f"{WORK}{self.assignment.id}/"):
                with contextlib.suppress(MushkaError):
                    work = HandIn.loads(note.value)
                    works[work.id] = work.plus(sorted(self._attempts(work), key=lambda attempt: attempt.time))
        return list(works.values())

    def _attempts(self, work: HandIn) -> list[Attempt]:
        return [
            replace(attempt, exercise=str(place))
            for place in range(len(work.assignment))
            for attempt in self.progress.attempts(f"{WORK}{work.id}/{place}")
        ]

    def likely_pupil(self, anchor: str, device: Progress) -> tuple[str, str]:
        """The mark and name of who was just now at this very tab, or else of the device's owner."""
        for work in self.works():
            if anchor and (ticket := self.progress.note(ticket_name(work))) and ticket.value == anchor:
                last = max([ticket.time, *(attempt.time for attempt in work.attempts)])
                if now() - last < _SITTING:
                    return mark_of(work), work.name
        owner = device.note(DEVICE_OWNER)
        mark, _space, name = (owner.value if owner else "").partition(" ")
        return (mark, name) if len(mark) == 8 and set(mark) <= set("0123456789abcdef") else ("", "")

    def namesakes(self, name: str, elsewhere: list[HandIn]) -> list[HandIn]:
        """What was begun under this name, here or on other devices."""
        found = {work.id: work for work in (*elsewhere, *self.works())}
        return [work for work in found.values() if name_key(work.name) == name_key(name)]

    def without_code(self, works: list[HandIn]) -> list[HandIn]:
        """Those that were begun here under release 1, which told pupils no code."""
        here = {work.id for work in self.works()}
        return [work for work in works if work.id in here and not self.progress.note(ticket_name(work))]

    def begin(self, name: str, mark: str, namesakes: list[HandIn]) -> HandIn:
        """New work, with a code that no namesake has."""
        work = HandIn(self.assignment, name, (mark or secrets.token_hex(4)) + secrets.token_hex(4))
        return self.begin(name, "", namesakes) if code_of(work) in map(code_of, namesakes) else work
