"""Pupils' work as one browser stores it, and who may open which."""

import contextlib
import re
import secrets
from dataclasses import dataclass, replace

from mushka.engine.errors import MushkaError
from mushka.storage.keys import DEVICE_OWNER, TICKET, WORK
from mushka.teaching.progress import Attempt, Entry, Note, Progress, now

from ..rosters.names import name_key
from .assignment import Assignment
from .hand_in import HandIn

_TICKET_LIFE = 45 * 60_000  # Milliseconds after a pupil's last move, for which her tab still knows her.


def pupil_id(work: HandIn) -> str:
    """Return the half of a hand-in's id that a pupil carries from one assignment to the next."""
    return work.id[:8]


def pin_of(work: HandIn) -> str:
    """Return the code that opens a pupil's work, with her name. Digits are the same on every keyboard."""
    return f"{int(pupil_id(work), 16) % 10_000:04}"


def ticket_name(work: HandIn) -> str:
    """Name the note that holds the anchor of the tab in which this work is open, or nothing once she has left."""
    return TICKET + work.id


def entries_of(work: HandIn) -> list[Entry]:
    """Return a hand-in's attempts under the names that they are stored by."""
    return [replace(attempt, exercise=f"{WORK}{work.id}/{attempt.exercise}") for attempt in work.attempts]


def cover_note(work: HandIn) -> Note:
    """Return the note that stores a hand-in without its attempts."""
    return Note(f"{WORK}{work.assignment.id}/{work.id}", replace(work, attempts=()).code())


def device_owner(device: Progress) -> tuple[str, str]:
    """Return the id and name of the pupil who has called this device her own, or two empty strings."""
    note = device.note(DEVICE_OWNER)
    found = re.fullmatch("([0-9a-f]{8}) (.+)", note.value if note else "")
    return (found[1], found[2]) if found else ("", "")


@dataclass(frozen=True)
class PupilStore:
    """What the pupils at one browser have stored for one assignment."""

    entries: Progress
    assignment: Assignment

    def works(self) -> list[HandIn]:
        works: dict[str, HandIn] = {}
        for note in self.entries.of_kind(Note):
            if note.name.startswith(f"{WORK}{self.assignment.id}/"):
                with contextlib.suppress(MushkaError):
                    work = HandIn.loads(note.value)
                    works[work.id] = work.plus(sorted(self._attempts(work), key=lambda attempt: attempt.time))
        return list(works.values())

    def _attempts(self, work: HandIn) -> list[Attempt]:
        return [
            replace(attempt, exercise=str(place))
            for place in range(len(work.assignment))
            for attempt in self.entries.attempts(f"{WORK}{work.id}/{place}")
        ]

    def tickets(self, pupil: str = "") -> list[Note]:
        """Return the tickets of this pupil or of all, for any assignment, that are still out. The latest is last."""
        latest = {
            note.name: note for note in self.entries.of_kind(Note) if note.name.startswith(TICKET + pupil)
        }
        return sorted((note for note in latest.values() if note.value), key=lambda note: note.time)

    def work_at(self, anchor: str) -> HandIn | None:
        """Find the work that was open in this very tab just now, unless another pupil has signed in since."""
        for work in self.works():
            ticket = self.entries.note(ticket_name(work))
            if anchor and ticket and ticket.value == anchor:
                last_move = max([ticket.time, *(attempt.time for attempt in work.attempts)])
                if now() - last_move < _TICKET_LIFE and self.tickets()[-1] in self.tickets(pupil_id(work)):
                    return work
        return None

    def namesakes(self, name: str, elsewhere: list[HandIn]) -> list[HandIn]:
        """Return what was begun under this name, here or on other devices."""
        found = {work.id: work for work in (*elsewhere, *self.works())}
        return [work for work in found.values() if name_key(work.name) == name_key(name)]

    def without_pin(self, works: list[HandIn]) -> list[HandIn]:
        """Return those of the works that were begun here under release 1, which told pupils no code."""
        here = {work.id for work in self.works()}
        return [work for work in works if work.id in here and not self.entries.note(ticket_name(work))]

    def begin(self, name: str, pupil: str, namesakes: list[HandIn]) -> HandIn:
        """Make new work, with a code that no namesake has. A known pupil keeps hers if she can."""
        work = HandIn(self.assignment, name, (pupil or secrets.token_hex(4)) + secrets.token_hex(4))
        return self.begin(name, "", namesakes) if pin_of(work) in map(pin_of, namesakes) else work
