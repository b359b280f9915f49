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


def where_to_continue(
    progress: Progress, notebooks: Mapping[str, Path], but: str = ""
) -> tuple[Lesson, Step] | None:
    """Find the step last seen in any of these lessons. From a lesson's end, go on to the next that is not ended."""
    last = _last_seen(progress, notebooks, but)
    if last is None or last[1].anchor != last[0].steps[-1].anchor:
        return last
    for name in list(notebooks)[list(notebooks).index(last[0].id) + 1 :]:
        lesson = read_lesson(notebooks[name])
        if (place := lesson.place_of(last_place(progress, name)) or 0) < len(lesson.steps) - 1:
            return lesson, lesson.steps[place]
    return last


def _last_seen(
    progress: Progress, notebooks: Mapping[str, Path], but: str = ""
) -> tuple[Lesson, Step] | None:
    """Find the step that was noted last. Progress without such notes goes by its last attempt, at any exercise `but` one."""
    for note in progress.subjects(Note, PLACE):
        if path := notebooks.get(name := note.removeprefix(PLACE)):
            lesson = read_lesson(path)
            return lesson, lesson.steps[lesson.place_of(last_place(progress, name)) or 0]
    for exercise in progress.subjects(Attempt, tuple(f"{name}/" for name in notebooks)):
        name, _slash, anchor = exercise.partition("/")
        if exercise != but and (place := (lesson := read_lesson(notebooks[name])).place_of(anchor)):
            step, *later = lesson.steps[place:]
            return lesson, later[0] if later and step.is_done(progress) else step
    return None
