"""A question with a few answers to choose from. The right one is read off the position."""

from collections.abc import Iterator
from dataclasses import dataclass

from mushka.engine.arguments import expect
from mushka.engine.errors import MushkaError
from mushka.engine.rulebook import RULES
from mushka.i18n import _
from mushka.words import Line

from ..scene import Scene
from .exercise import Exercise, Feedback, Standing, not_an_answer
from .facts import Fact


@dataclass(frozen=True, eq=False, repr=False)
class Ask(Exercise):
    fact: Fact

    def _fault(self) -> str:
        expect("fact", self.fact, Fact, "Trumps()")
        return ""

    @property
    def options(self) -> dict[str, str]:
        return self.fact.options(self.position, self.voice)

    def scene(self) -> Scene:
        props = self.fact.props(self.position)
        return Scene.of(self.position, self.you, face_up=self.face_up, hides=self.fact.hides, **props)

    def answers(self) -> Iterator[str]:
        return iter(self.options)

    def solution(self) -> str:
        try:
            return super().solution()
        except (AssertionError, LookupError, StopIteration):  # The fact is of another game or another moment.
            raise MushkaError(_("That cannot be asked about this deal.")) from None

    def spell(self, answer: str) -> str:
        self._mark(answer)
        return self.options[answer]

    def _question(self) -> str:
        return self.fact.question(self.position)

    def _hints(self) -> list[str]:
        wrong = [answer for answer in self.answers() if self.mark(answer) != "right"]
        return [_("You can rule out “{option}”.").format(option=self.options[wrong[0]])]

    def _mark(self, answer: str) -> Standing:
        if answer not in self.options:
            raise not_an_answer()
        return "right" if answer == str(self.fact.truth(self.position)) else "wrong"

    def _feedback(self, answer: str, standing: Standing) -> Feedback:
        rule = RULES[self.rule if self.rule in RULES else self.fact.rule]
        if self._mark(answer) == "right":
            return Feedback(standing, (Line("event", self.fact.why(self.position, self.voice), rule.id),))
        return Feedback(standing, (Line("event", self.fact.reminder(self.position, rule), rule.id),))
