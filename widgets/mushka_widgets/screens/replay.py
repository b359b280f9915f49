"""A deal to step through, move by move."""

from collections.abc import Mapping

from mushka import Position
from mushka.art.position import view_svg
from mushka.games import TrickView
from mushka.i18n import _
from mushka.teaching.exercises.exercise import happenings
from mushka.teaching.scene import Scene
from mushka.words import Line, narrate

from ..draw.controls import cited, place_in, status, stepper
from ..draw.felt import felt
from ..html import Child, h
from ..page import Page
from ..screen import Screen


class Replay(Screen):
    """The moves that led to a position, from the one after `start` moves. `step` counts from there.

    `notes` are said after so many moves of the deal.
    """

    def __init__(
        self,
        page: Page,
        position: Position,
        *,
        seat: int = 0,
        start: int = 0,
        face_up: bool = True,
        notes: Mapping[int, str] | None = None,
    ) -> None:
        self._face_up = face_up
        self._load(position, seat, start, notes)
        super().__init__(page)

    def _load(
        self, end: Position, seat: int = 0, start: int = 0, notes: Mapping[int, str] | None = None
    ) -> None:
        first, *later = end.line[min(start, len(end.moves)) :]
        self._moments = [(first, 0), *((moment, turned) for moment in later for turned in _turns(moment))]
        self._seat, self._notes, self.step = seat, notes or {}, 0

    @property
    def step(self) -> int:
        return self._step

    @step.setter
    def step(self, step: int) -> None:
        self._step = place_in(str(step), len(self._moments))

    def do_step(self, arg: str) -> None:
        self.step = place_in(arg, len(self._moments))

    def draw(self) -> Child:
        scene, telling = self._told()
        return [
            h("p.kicker", _("A worked deal")),
            felt(scene),
            stepper(self.step, len(self._moments)),
            telling,
        ]

    def _told(self) -> tuple[Scene, Child]:
        position, turned = self._moments[self.step]
        scene = Scene.of(position, self._seat, face_up=self._face_up)
        if position.previous is None:
            lines = narrate(None, scene.view, scene.voice)
        else:
            lines = happenings(position.previous, position, scene.voice) if self.step else []
        note = self._notes.get(len(position.moves))
        if turned:
            scene, note = scene.searching(turned), None
            lines = [*(lines[:-1] if turned == 1 else ()), _turned_card(scene)]
        elif self.step and self._moments[self.step - 1][1]:
            lines = lines[-1:]
        return scene, status((), "", *map(cited, lines), note and h("p.teacher", note))

    def caption(self) -> str:
        return f"<Replay: {', '.join(map(str, self._moments[-1][0].moves))}>"

    def picture(self) -> str:
        return view_svg(self._moments[0][0].view(self._seat))


def _turns(position: Position) -> list[int]:
    """A step for each card that the search for the queen turns before her, and then 0 for the position itself."""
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
