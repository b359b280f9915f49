"""The cards behind a lesson's notebook: for each section its rules, worked deals and exercises."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import import_module

from ..errors import MushkaError
from ..games import GAMES, Position
from ..i18n import _
from ..rulebook import RULES
from .exercises import Exercise

LESSONS = ("basics", *GAMES, "puzzles")
"""In the order of the course. Each has a notebook, and a module in `lessons`, of that name."""


@dataclass(frozen=True)
class Worked:
    """A deal to step through, from the position after `start` moves up to `end`."""

    end: Position
    notes: Mapping[int, str] = field(default_factory=dict)
    """What the teacher says after so many moves of the deal, marked with `N_`."""
    seat: int = 0
    start: int = 0
    face_up: bool = True


@dataclass(frozen=True)
class Section:
    key: str
    rules: tuple[str, ...]
    """Ids in the rulebook. The first is what the section's exercises are about, unless they say otherwise."""
    worked: Sequence[Worked] = ()
    exercises: Sequence[Exercise] = ()
    """From easy to hard. Progress is saved under their places, so new ones go at the end."""
    name: str = ""
    """Marked with `N_`, where the first rule's title will not do."""

    @property
    def title(self) -> str:
        return _(self.name) or RULES[self.rules[0]].title


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    blurb: str
    """With the title, marked with `N_`. It is one sentence for the start page."""
    parts: Sequence[Section]

    @cached_property
    def sections(self) -> dict[str, Section]:
        """The parts by key, with every exercise given its id and its rule."""
        return {
            part.key: replace(
                part,
                exercises=[
                    replace(exercise, id=f"{self.id}/{part.key}/{n}", rule=exercise.rule or part.rules[0])
                    for n, exercise in enumerate(part.exercises, 1)
                ],
            )
            for part in self.parts
        }

    def __getitem__(self, key: str) -> Section:
        if key not in self.sections:
            message = _("This lesson has no section “{key}”. It has: {known}.")
            raise MushkaError(message.format(key=key, known=", ".join(self.sections)))
        return self.sections[key]

    @property
    def exercises(self) -> list[Exercise]:
        return [exercise for section in self.sections.values() for exercise in section.exercises]


def find_lesson(name: str) -> Lesson:
    if name not in LESSONS:
        message = _("There is no lesson “{name}”. The lessons are: {known}.")
        raise MushkaError(message.format(name=name, known=", ".join(LESSONS)))
    lesson: Lesson = import_module(f"{__package__}.lessons.{name.replace('-', '_')}").LESSON
    return lesson
