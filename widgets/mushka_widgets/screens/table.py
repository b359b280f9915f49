"""Small widgets to build with: a hand, a table and a score sheet."""

from collections.abc import Iterable

from mushka import Card, Hand, Match, Position, Verdict
from mushka.art import cards_svg
from mushka.art.position import view_svg
from mushka.i18n import _
from mushka.play import Controller
from mushka.teaching.exercises.exercise import happenings
from mushka.teaching.scene import Scene
from mushka.words import Line, Voice

from ..draw.cards import Touch, hand
from ..draw.controls import icon_button, status
from ..draw.felt import felt
from ..draw.moves import hand_touch, how_to_move, move_buttons, refused, tapped_move
from ..draw.score_sheet import score_sheet
from ..draw.stage import stage
from ..html import Child, h
from ..page import Page
from ..screen import Screen


class HandPicker(Screen):
    """Cards to tap. `cards` may be set to text, and `selected` holds those that are marked."""

    def __init__(self, page: Page, cards: str | Iterable[Card | str] = ()) -> None:
        self.cards, self.selected = Hand(cards), Hand()
        super().__init__(page)

    def do_toggle(self, arg: str) -> None:
        self.selected = Hand(card for card in self.cards if (card in self.selected) != (card is Card(arg)))

    def draw(self) -> Child:
        touch = Touch("toggle", marks=dict.fromkeys(self.selected, "chosen"))
        return h(".felt.plain", hand(self.cards, touch))

    def caption(self) -> str:
        return f"<HandPicker: {self.cards}>"

    def picture(self) -> str:
        return cards_svg(self.cards)


class Table(Screen):
    """A position on the felt, with every move checked. Set `position`, or observe it.

    Without a `seat`, all hands are face up and you move for everybody. With one, you see what it sees.
    """

    def __init__(self, page: Page, position: Position, seat: int | None = None) -> None:
        self._seat, self.position = seat, position
        super().__init__(page)

    @property
    def position(self) -> Position:
        return self._controller.position

    @position.setter
    def position(self, position: Position) -> None:
        self._controller, self.picked = Controller.of_deal(position), ()
        self._verdicts: list[Verdict] = []

    @property
    def _scene(self) -> Scene:
        position = self.position
        if self._seat is not None:
            return Scene.of(position, self._seat)
        return Scene.laid_open(position, Voice())

    def do_move(self, arg: str) -> None:
        view, before, controller = self._scene.view, self.position, self._controller
        verdict = controller.play(controller.number, view.near_seat, tapped_move(view, arg, self.picked))
        if verdict and verdict.is_legal:
            self._verdicts, self.picked = list(before.advice(verdict.move)), ()
        elif verdict:
            self._verdicts = [verdict]

    def do_undo(self, _arg: str) -> None:
        if before := self.position.previous:
            self._controller.take_back(self._controller.number, before)
            self._verdicts, self.picked = [], ()

    def draw(self) -> Child:
        scene, before = self._scene, self.position.previous
        standing = self._verdicts[0].standing if self._verdicts else ""
        lines = [Line.of(verdict) for verdict in self._verdicts]
        marks = refused(self._verdicts[0].move) if standing == "illegal" else {}
        if before and standing != "illegal":
            lines += happenings(before, self.position, scene.voice)
        return stage(
            table=felt(scene, hand_touch(scene.view, self.picked, marks)),
            said=[status(lines, standing), self.complaint(), h("p.note", how_to_move(scene.view))],
            buttons=[icon_button("undo", _("Undo"), "undo", disabled=not before), move_buttons(scene.view)],
        )

    def caption(self) -> str:
        return f"<Table: {self._scene.view!r}>"

    def picture(self) -> str:
        return view_svg(self._scene.view)


class ScoreSheet(Screen):
    """A match's score sheet, with its line and stem. Set `match` to keep it up to date."""

    def __init__(self, page: Page, match: Match, you: int | None = 0) -> None:
        self.match, self._you = match, you
        super().__init__(page)

    def draw(self) -> Child:
        return score_sheet(self.match, Voice(self._you, self.match.players))

    def caption(self) -> str:
        return f"<ScoreSheet: {self.match!r}>"
