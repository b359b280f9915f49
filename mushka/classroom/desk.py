"""A pupil's work as entries of the browser's progress, so that a reload loses none of it."""

import contextlib
from dataclasses import replace

from ..errors import MushkaError
from ..teaching.progress import Attempt, Note, Progress
from .assignment import Assignment
from .handin import HandIn


def cover_note(work: HandIn) -> Note:
    """The hand-in without its answers. Writing it anew makes this pupil the one at the keyboard."""
    return Note(f"work/{work.assignment.id}/{work.id}", replace(work, attempts=()).code())


def as_entry(work: HandIn, attempt: Attempt) -> Attempt:
    return replace(attempt, exercise=f"work/{work.id}/{attempt.exercise}")


def works_in(progress: Progress, assignment: Assignment) -> list[HandIn]:
    """What pupils have done at this browser, the latest pupil last."""
    works: dict[str, HandIn] = {}
    for note in progress.of_kind(Note):
        if note.name.startswith(f"work/{assignment.id}/"):
            with contextlib.suppress(MushkaError):
                work = HandIn.loads(note.value)
                works.pop(work.id, None)
                works[work.id] = work.plus(
                    sorted(_attempts(progress, work), key=lambda attempt: attempt.time)
                )
    return list(works.values())


def _attempts(progress: Progress, work: HandIn) -> list[Attempt]:
    return [
        replace(attempt, exercise=str(place))
        for place in range(len(work.assignment))
        for attempt in progress.attempts(f"work/{work.id}/{place}")
    ]
