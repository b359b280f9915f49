"""What all kinds of exercise share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mushka.engine.arguments import expect
from mushka.engine.errors import MushkaError, quoted
from mushka.engine.games import Position
from mushka.engine.rulebook import RULES
from mushka.i18n import _
from mushka.words import Line, Voice, narrate, with_house_notes

from ..scene import Scene

Standing = Literal["blank", "unfinished", "illegal", "unwise", "wrong", "right"]
"""`blank` and `unfinished` are not yet a try. `unwise` is a legal move that misses the goal."""


class Feedback(NamedTuple):
    """What the learner is told and shown after an answer."""

    standing: Standing
    lines: tuple[Line, ...] = ()
    sequel: tuple[Position, ...] = ()
    """Moments of what comes of the answer, to step through."""
    figures: tuple[tuple[str, str], ...] = ()
    """Moves, each with the points that it loses, for whoever wants the numbers."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Exercise(ABC):
    """A question about a position. Where `prompt`, `hints` or `moral` is left out, words are made from the position."""

    position: Position = field(kw_only=False)
    prompt: str = ""
    hints: Sequence[str] = ()
    moral: str = ""
    """Said after a right answer."""
    rule: str = ""
    """The id of the rule that it is about."""
    id: str = ""
    """The name under which attempts are saved. With none, they are not."""
    seat: int = 0
    """The learner's seat, in the kinds where it is not his move."""
    face_up: bool = False

    def __post_init__(self) -> None:
        expect("position", self.position, Position, "Mushka.deal(4, seed=1)")
        for name in ("prompt", "moral", "rule", "id"):
            expect(name, getattr(self, name) or "", str, '"…"')
        expect("hints", self.hints or (), list | tuple, '["…", "…"]')
        for hint in self.hints or ():
            expect("hints", hint, str, '["…", "…"]')
        expect("seat", self.seat, int, "0")
        self.position.view(self.seat)  # It refuses a seat that is not at this table.
        if self.rule and not self.hints and self.rule not in RULES:
            raise MushkaError(_("There is no rule “{rule}”.").format(rule=quoted(self.rule)))
        if fault := self._fault():
            raise MushkaError(f"{type(self).__name__}: {fault}")

    def _fault(self) -> str:
        """Say why this kind of question cannot be asked about this position, if it cannot."""
        return ""

    @property
    def you(self) -> int:
        return self.seat

    @property
    def voice(self) -> Voice:
        return Voice(self.you, self.position.players)

    def scene(self) -> Scene:
        return Scene.of(self.position, self.you, face_up=self.face_up, lingers=False)

    def question(self) -> str:
        return _(self.prompt) or self._question()

    def givens(self) -> list[str]:
        """List the facts that the answer needs and the table does not show."""
        return []

    def hint_steps(self) -> list[str]:
        """List the hints, each plainer than the last. The solution comes after the last."""
        if self.hints:
            return [_(hint) for hint in self.hints]
        return [
            *([self.at_this_table(str(RULES[self.rule]), self.rule)] if self.rule else []),
            *self._hints(),
        ]

    def at_this_table(self, text: str, rule: str) -> str:
        """Follow a rule's text with what this deal's house rules change in it."""
        return with_house_notes(text, rule, self.position.game, self.position.house)

    def mark(self, answer: str) -> Standing:
        """Judge an answer. Any text that is no answer to this exercise is wrong."""
        if not answer.strip():
            return "blank"
        try:
            return self._mark(answer.strip())
        except MushkaError:
            return "wrong"

    def feedback(self, answer: str) -> Feedback:
        standing = self.mark(answer)
        if standing == "blank":
            return Feedback(standing)
        try:
            told = self._feedback(answer.strip(), standing)
        except MushkaError as error:
            return Feedback(standing, (Line("event", str(error)),))
        if standing == "right" and self.moral:
            return told._replace(lines=(*told.lines, Line("event", _(self.moral))))
        return told

    def solution(self) -> str:
        """Return one right answer. There may be others, and they pass too."""
        for answer in self.answers():
            if self._mark(answer) == "right":
                return answer
        raise MushkaError(_("With these cards no answer is right. Change a card, or what is asked."))

    def obstacle(self) -> list[Line]:
        """Return why no answer is right with these cards, or nothing if one is."""
        try:
            self.solution()
        except MushkaError as error:
            return self._obstacle() or [Line("event", str(error))]
        return []

    def _obstacle(self) -> list[Line]:
        return []

    @abstractmethod
    def answers(self) -> Iterator[str]:
        """Yield the answers that a learner can give; where they are endless, the right one and near misses."""

    @abstractmethod
    def spell(self, answer: str) -> str:
        """Put an answer into words."""

    @abstractmethod
    def _question(self) -> str: ...

    @abstractmethod
    def _hints(self) -> list[str]: ...

    @abstractmethod
    def _mark(self, answer: str) -> Standing: ...

    @abstractmethod
    def _feedback(self, answer: str, standing: Standing) -> Feedback: ...

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.question()}>"


def happenings(before: Position, after: Position, voice: Voice) -> list[Line]:
    """Tell all that the learner's seat sees happen between two positions of a deal."""
    seat = voice.you
    views = [position.view(seat) for position in after.line[len(before.line) - 1 :]]
    return [line for step in range(1, len(views)) for line in narrate(views[step - 1], views[step], voice)]


def not_an_answer() -> MushkaError:
    return MushkaError(_("That is not an answer to this question."))
