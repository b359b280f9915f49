"""Where a learner has got to. Each lesson's last step is a note in the progress."""

from collections.abc import Mapping
from pathlib import Path

from mushka.storage.keys import PLACE

from ..progress import Attempt, Note, Progress
from .reading import read_lesson
from .steps import Lesson, Step


def last_place(progress: Progress, lesson: str) -> str:
    note = progress.note(PLACE + lesson)
    return note.value if note else ""


def where_to_continue(progress: Progress, notebooks: Mapping[str, Path]) -> tuple[Lesson, Step] | None:
    """The step last seen in any of these lessons. Release 1 noted none, so there it follows the last attempt."""
    for note in reversed(progress.of_kind(Note)):
        if note.name.startswith(PLACE) and (path := notebooks.get(note.name.removeprefix(PLACE))):
            lesson = read_lesson(path)
            return lesson, lesson.steps[lesson.place_of(note.value) or 0]
    for attempt in reversed(progress.of_kind(Attempt)):
        name, _slash, anchor = attempt.about.partition("/")
        if name in notebooks and (place := (lesson := read_lesson(notebooks[name])).place_of(anchor)):
            step, *later = lesson.steps[place:]
            return lesson, later[0] if later and step.is_done(progress) else step
    return None
