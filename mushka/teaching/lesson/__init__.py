"""A lesson is a notebook: prose, worked deals and exercises in reading order. See docs/lessons.md."""

from .cells import Rules, Show, Worked
from .guided import Guided
from .reading import COURSE, LESSONS, find_lesson, is_lesson, read_lesson
from .steps import Lesson, Section

__all__ = [
    "COURSE",
    "LESSONS",
    "Guided",
    "Lesson",
    "Rules",
    "Section",
    "Show",
    "Worked",
    "find_lesson",
    "is_lesson",
    "read_lesson",
]
