"""What a lesson's notebook calls: a rule, a worked deal, some exercises."""

from typing import Any

from mushka import RULES
from mushka.i18n import _
from mushka.teaching.lesson import Lesson, find_lesson

from . import mounted
from .html import Child, h
from .screens.quiz import FirstCard, Quiz
from .screens.replay import Replay


def first_card() -> Any:
    return mounted(FirstCard)(find_lesson("basics").exercises[0])


class RuleBox:
    """Rules as text, with the source's word and our ruling kept apart."""

    def __init__(self, *rules: str, anchor: str | None = None) -> None:
        self._text = "\n".join(str(RULES[rule]) for rule in rules)
        self._html = h(".rule", map(_rule, rules), id=anchor)

    def _repr_html_(self) -> str:
        return str(self._html)

    def __repr__(self) -> str:
        return self._text


def _rule(rule_id: str) -> Child:
    rule = RULES[rule_id]
    return [
        h("p", h("strong", rule.title)),
        rule.source and h("p", h("span.badge.source", _("The source")), " ", rule.source),
        rule.ruling and h("p", h("span.badge.ruling", _("Our ruling")), " ", rule.ruling),
    ]


class Chapter:
    """The cards behind one lesson: `Chapter("mushka").exercises("rule-5")`."""

    def __init__(self, name: str) -> None:
        self.lesson: Lesson = find_lesson(name)

    def rule(self, section: str) -> RuleBox:
        """The section's rules. Links to the section end in `#` and its key, and land here."""
        return RuleBox(*self.lesson[section].rules, anchor=section)

    def worked(self, section: str, number: int = 1) -> Any:
        deal = self.lesson[section].worked[number - 1]
        notes = {moves: _(note) for moves, note in deal.notes.items()}
        return mounted(Replay)(deal.end, seat=deal.seat, start=deal.start, face_up=deal.face_up, notes=notes)

    def exercises(self, section: str) -> Any:
        return mounted(Quiz)(*self.lesson[section].exercises)
