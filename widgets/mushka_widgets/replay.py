"""A deal to step through, move by move."""

from collections.abc import Mapping
from typing import Any

import traitlets

from mushka import Position
from mushka.art.position import view_svg
from mushka.i18n import _
from mushka.teaching.exercises.exercise import happenings
from mushka.teaching.scene import Scene
from mushka.words import narrate

from .draw.controls import cited, place_in, status, stepper
from .draw.felt import felt
from .html import Child, h
from .panel import Panel


class Replay(Panel):
    """The moves that led to a position, from the one after `start` moves. `step` counts from there.

    `notes` are said after so many moves of the deal.
    """

    step = traitlets.Int()

    def __init__(
        self,
        position: Position,
        *,
        seat: int = 0,
        start: int = 0,
        face_up: bool = True,
        notes: Mapping[int, str] | None = None,
        **traits: Any,
    ) -> None:
        self._moments = position.line[min(start, len(position.moves)) :]
        self._seat, self._face_up, self._notes = seat, face_up, notes or {}
        super().__init__(**traits)
        self.observe(lambda _change: self.redraw(new_turn=False), "step")

    @traitlets.validate("step")
    def _within(self, proposal: Any) -> int:
        return place_in(str(proposal.value), len(self._moments))

    def do_step(self, arg: str) -> None:
        self.step = place_in(arg, len(self._moments))

    def draw(self) -> Child:
        position = self._moments[self.step]
        scene = Scene.of(position, self._seat, face_up=self._face_up)
        if position.previous is None:
            lines = narrate(None, scene.view, scene.voice)
        else:
            lines = happenings(position.previous, position, scene.voice) if self.step else []
        note = self._notes.get(len(position.moves))
        return [
            h("p.kicker", _("A worked deal")),
            felt(scene),
            stepper(self.step, len(self._moments)),
            status((), "", *map(cited, lines), note and h("p.teacher", note)),
        ]

    def caption(self) -> str:
        return f"<Replay: {', '.join(map(str, self._moments[-1].moves))}>"

    def picture(self) -> str:
        return view_svg(self._moments[0].view(self._seat))
