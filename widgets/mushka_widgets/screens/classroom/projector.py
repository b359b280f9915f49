"""A deal for the whole room: large cards, a step at a time, with the hands shown or hidden."""

from dataclasses import replace

from mushka import GAMES, Mushka, Record
from mushka.chance import fresh_seed
from mushka.coach import play_out
from mushka.errors import about
from mushka.games import Game, find_game
from mushka.i18n import _
from mushka.record import MAX_BYTES
from mushka.teaching.lesson import Worked, find_lesson
from mushka.teaching.scene import Scene

from ...draw.controls import button, field, fold, select, stepper, upload
from ...draw.felt import felt
from ...draw.options import game_field
from ...html import Child, h
from ...page import Page
from ..replay import Replay


def _worked(game: Game) -> dict[str, tuple[str, Worked]]:
    """A lesson's worked deals with their titles, by the name that the address gives them."""
    return {
        f"{key}-{n}" if n > 1 else key: (f"{section.title} ({n})" if n > 1 else section.title, deal)
        for key, section in find_lesson(game.id).sections.items()
        for n, deal in enumerate(section.worked, 1)
    }


class Projector(Replay):
    """The address may name a lesson's worked deal: `?game=mushka&deal=rule-5`."""

    def __init__(self, page: Page) -> None:
        self._game: Game = Mushka
        self._chosen, self._is_hidden = "", False
        super().__init__(page, Mushka.deal(4, 1))

    def restore(self, *, first: bool) -> None:
        if first:
            self._game = GAMES.get(self.page.query.get("game", ""), Mushka)
            self._take(self.page.query.get("deal", "play"))

    def _take(self, name: str) -> None:
        deals = _worked(self._game)
        self._chosen = name if name in deals else next(iter(deals))
        deal = deals[self._chosen][1]
        self._load(deal.end, deal.seat, deal.start, {moves: _(note) for moves, note in deal.notes.items()})

    def do_choose(self, _arg: str) -> None:
        self._game = find_game(self.fields.get("game", ""))
        self._take(self.fields.get("deal", ""))
        self.page.set_query(game=self._game.id, deal=self._chosen)

    def do_fresh(self, _arg: str) -> None:
        self._chosen = ""
        self._load(play_out(self._game.deal(4, fresh_seed())))

    def do_file(self, _arg: str) -> None:
        for name, data in self.files[:1]:
            with about(name):
                end = Record.loads(data).replay()
            self._game, self._chosen = type(end), ""
            self._load(end)

    def do_hands(self, _arg: str) -> None:
        self._is_hidden = not self._is_hidden

    def draw(self) -> Child:
        scene, telling = self._told()
        titles = ({} if self._chosen else {"": "—"}) | {
            name: deal[0] for name, deal in _worked(self._game).items()
        }
        deals = select(
            "deal", titles, self._chosen, data_act="choose", data_key=f"{self._game.id} {bool(self._chosen)}"
        )
        buttons = [
            stepper(self.step, len(self._moments)),
            button(
                _("Show the hands") if self._is_hidden else _("Hide the hands"), "hands", data_key="hands"
            ),
            button(_("Full screen"), data_fullscreen=True, data_key="full"),
        ]
        return [
            h(
                ".show",
                felt(_covered(scene) if self._is_hidden else scene),
                h(".stack", h(".row", buttons), telling),
                data_clicker=True,
            ),
            h(
                ".fields.chooser",
                game_field(self._game, act="choose"),
                field(_("A worked deal"), deals),
                button(_("A fresh deal, played by bots"), "fresh"),
            ),
            h(
                ".chooser",
                fold(
                    _("A deal of your own"),
                    upload(_("Choose or drop a deal file"), "file", MAX_BYTES),
                    key="file",
                ),
                data_key="file",
            ),
        ]

    def caption(self) -> str:
        return "<Projector>"


def _covered(scene: Scene) -> Scene:
    return replace(scene, stock=(), hides=scene.hides | {"hands"})
