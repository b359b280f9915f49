"""Parts of the course's lessons, for any notebook: a rule, a worked deal, some exercises."""

from typing import Any

from mushka import RULES
from mushka.teaching.lesson import Lesson, find_lesson

from . import mounted
from .html import h
from .screens.lesson.ideas import in_full
from .screens.quiz import Quiz
from .screens.replay import Replay
from .screens.start import Welcome


def first_card() -> Any:
    return mounted(Welcome)()


class RuleBox:
    """Rules as text, with the source's word and our ruling kept apart."""

    def __init__(self, *rules: str, anchor: str | None = None) -> None:
        self._text = "\n".join(str(RULES[rule]) for rule in rules)
        self._html = h(".rule", in_full(rules), id=anchor)

    def _repr_html_(self) -> str:
        return str(self._html)

    def __repr__(self) -> str:
        return self._text


class Chapter:
    """The cards behind one lesson: `Chapter("mushka").exercises("rule-5")`."""

    def __init__(self, name: str) -> None:
        self._name = find_lesson(name).id

    @property
    def lesson(self) -> Lesson:
        """The lesson, in the current language."""
        return find_lesson(self._name)

    def rule(self, section: str) -> RuleBox:
        """Return the section's rules. Links to the section end in `#` and its key, and land here."""
        return RuleBox(*self.lesson[section].rules, anchor=section)

    def worked(self, section: str, number: int = 1) -> Any:
        deal = self.lesson[section].worked[number - 1]
        return mounted(Replay)(
            deal.end, seat=deal.seat, start=deal.start, face_up=deal.face_up, notes=deal.notes
        )

    def exercises(self, section: str) -> Any:
        return mounted(Quiz)(*self.lesson[section].exercises)
