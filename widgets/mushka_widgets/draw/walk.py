"""A deal to step through, move by move, with what is said at each step."""

from collections.abc import Mapping

from mushka import Position
from mushka.engine.games import TrickView
from mushka.i18n import _
from mushka.play import Controller, Cursor
from mushka.teaching.exercises.exercise import happenings
from mushka.teaching.scene import Scene
from mushka.words import Line, narrate

from ..html import Child, h
from .controls import cited, place_in, status


class Walk:
    """Steps through the moves that led to a position, from the one after `start` moves. `step` counts from there.

    `notes` are said after so many moves of the deal.
    """

    def __init__(
        self,
        end: Position,
        seat: int = 0,
        start: int = 0,
        face_up: bool = True,
        notes: Mapping[int, str] | None = None,
    ) -> None:
        self._cursor = Cursor(Controller.of_deal(end))
        first, *later = range(min(start, len(end.moves)), len(line := end.line))
        self._steps = [(first, 0), *((number, turned) for number in later for turned in _turns(line[number]))]
        self.start, self.end, self.seat = line[first], end, seat
        self.go(0)
        self._face_up, self._notes = face_up, notes or {}

    def __len__(self) -> int:
        return len(self._steps)

    @property
    def is_over(self) -> bool:
        return self.step == len(self) - 1

    @property
    def position(self) -> Position:
        return self._cursor.position

    def go(self, step: object) -> None:
        self.step = place_in(str(step), len(self))
        self._cursor.number, self._turned = self._steps[self.step]

    def told(self) -> tuple[Scene, Child]:
        """Return the table at this step, and what is said of it: the teacher's note first."""
        position, turned = self.position, self._turned
        scene = self._scene()
        lines = self._lines(scene)
        note = self._notes.get(len(position.moves))
        if turned:
            scene, note = scene.searching(turned), None
            lines = [*(lines[:-1] if turned == 1 else ()), _turned_card(scene)]
        elif self.step and self._steps[self.step - 1][1]:
            lines = lines[-1:]
        return scene, status((), "", note and h("p.teacher", note), *map(cited, lines))

    def _scene(self) -> Scene:
        return Scene.of(self.position, self.seat, face_up=self._face_up)

    def _lines(self, scene: Scene) -> list[Line]:
        if (before := self.position.previous) is None:
            return narrate(None, scene.view, scene.voice)
        return happenings(before, self.position, scene.voice) if self.step else []


def _turns(position: Position) -> list[int]:
    """Return a step for each card that the search for the queen turns before her, and 0 for the position itself."""
    cards = len(position.events[-1].cards) if position.phase == "discard" else 0
    return [*range(1, cards), 0]


def _turned_card(scene: Scene) -> Line:
    view = scene.view
    assert isinstance(view, TrickView)
    cards = view.events[-1].cards
    text = scene.voice.tell(
        view.staying[(len(cards) - 1) % len(view.staying)],
        _("The dealer turns {card} for you."),
        _("The dealer turns {card} for {who}."),
        card=cards[-1],
    )
    if len(cards) > 1:
        return Line("event", text)
    return Line(
        "event", _("Nobody holds the queen of spades, so the search begins.") + " " + text, "queen-search"
    )
