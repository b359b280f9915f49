"""A deal to step through."""

from collections.abc import Mapping

from mushka import Position
from mushka.art.position import view_svg
from mushka.i18n import _

from ..draw.controls import stepper
from ..draw.felt import felt
from ..draw.stage import stage
from ..draw.walk import Walk
from ..html import Child, h
from ..page import Page
from ..screen import Screen


class Replay(Screen):
    """Steps through the moves that led to a position, from the one after `start` moves. `step` counts from there.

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
        self.walk = Walk(position, seat, start, face_up, notes)
        super().__init__(page)

    @property
    def step(self) -> int:
        return self.walk.step

    @step.setter
    def step(self, step: int) -> None:
        self.walk.go(step)

    def do_step(self, arg: str) -> None:
        self.walk.go(arg)

    def draw(self) -> Child:
        scene, said = self.walk.told()
        top = h("p.kicker", _("A worked deal"))
        return stage(top=top, table=felt(scene), said=said, buttons=stepper(self.step, len(self.walk)))

    def caption(self) -> str:
        return f"<Replay: {', '.join(map(str, self.walk.end.moves))}>"

    def picture(self) -> str:
        return view_svg(self.walk.start.view(self.walk.seat))
