"""A lesson as sections of steps. Each step has an address, which no new exercise can change."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mushka.engine.errors import MushkaError
from mushka.i18n import _

from ..exercises import Exercise
from ..progress import Progress
from .cells import Rules, Worked
from .guided import Guided
from .what_if import WhatIf


@dataclass(frozen=True)
class Idea:
    """A screen of teaching."""

    title: str
    pieces: list[object]
    """Markdown, and the values of the cells between it."""


@dataclass(frozen=True)
class Finish:
    """The end of a section, which says in Markdown what the learner can now do."""

    text: str


Content = Idea | Worked | WhatIf | Exercise | Guided | Finish
_ADDRESSES = {Idea: "idea", Worked: "deal", WhatIf: "what-if", Finish: "done"}
"""What an address calls each kind of step that has no id."""


class Step(NamedTuple):
    anchor: str
    content: Content
    section: "Section"

    def is_done(self, progress: Progress) -> bool | None:
        """Return whether the step's task is done, or `None` if it has none."""
        if isinstance(self.content, Exercise):
            return progress.outcome(self.content).solved
        return self.content.is_played(progress) if isinstance(self.content, Guided) else None


@dataclass(frozen=True, eq=False)
class Section:
    key: str
    title: str
    contents: list[Content]

    @property
    def worked(self) -> list[Worked]:
        return [content for content in self.contents if isinstance(content, Worked)]

    @property
    def exercises(self) -> list[Exercise]:
        return [content for content in self.contents if isinstance(content, Exercise)]

    @property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules that the section states, or else of those that its cards are about."""
        pieces = [piece for idea in self.contents if isinstance(idea, Idea) for piece in idea.pieces]
        stated = [rule for piece in pieces if isinstance(piece, Rules) for rule in piece.ids]
        about = [cards.rule for cards in self.contents if isinstance(cards, Worked | Exercise) and cards.rule]
        return tuple(dict.fromkeys(stated or about))

    @cached_property
    def steps(self) -> list[Step]:
        return [Step(self._anchor(place), content, self) for place, content in enumerate(self.contents)]

    def _anchor(self, place: int) -> str:
        content = self.contents[place]
        if isinstance(content, Exercise | Guided):
            within = content.id.partition("/")[2]  # A single word could be a section's address too.
            return within if "/" in within else f"task/{content.id}"
        kind, name = next((kind, name) for kind, name in _ADDRESSES.items() if isinstance(content, kind))
        number = sum(isinstance(earlier, kind) for earlier in self.contents[: place + 1])
        if number > 1:
            return f"{self.key}/{name}-{number}"
        return f"{self.key}/{name}" if place else self.key


@dataclass(frozen=True, eq=False)
class Lesson:
    id: str
    title: str
    blurb: str
    """The first paragraph, for the start page."""
    parts: Sequence[Section]

    @cached_property
    def sections(self) -> dict[str, Section]:
        return {part.key: part for part in self.parts}

    def __getitem__(self, key: str) -> Section:
        if key not in self.sections:
            message = _("This lesson has no section “{key}”. It has: {known}.")
            raise MushkaError(message.format(key=key, known=", ".join(self.sections)))
        return self.sections[key]

    @property
    def exercises(self) -> list[Exercise]:
        return [exercise for section in self.parts for exercise in section.exercises]

    @cached_property
    def steps(self) -> list[Step]:
        return [step for section in self.parts for step in section.steps]

    @cached_property
    def tasks(self) -> list[Step]:
        """The steps at which there is something to do."""
        return [step for step in self.steps if isinstance(step.content, Exercise | Guided)]

    def place_of(self, anchor: str) -> int | None:
        """Return the index of the step with this address. Any other address in a section gives its first step."""
        anchors = [step.anchor for step in self.steps]
        if anchor in anchors:
            return anchors.index(anchor)
        for place, (_anchor, _content, section) in enumerate(self.steps):
            if anchor.partition("/")[0] in (section.key, section.title.replace(" ", "-")):
                return place
        return None
