"""A deal for the whole room: large cards, a step at a time, with the hands shown or hidden."""

from mushka import GAMES, Card, Mushka, Record
from mushka.chance import fresh_seed
from mushka.classroom.assignment.own_deal import deal_code, played, read_code
from mushka.coach import play_out
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, find_game
from mushka.i18n import _, ngettext
from mushka.teaching.lesson import Worked, find_lesson
from mushka.teaching.scene import Scene
from mushka.words import Line, Voice, narrate

from ...draw.controls import button, field, icon, link, select, stepper
from ...draw.felt import felt
from ...draw.stage import sheet, stage
from ...draw.walk import Walk
from ...html import Child, h
from ...page import Page
from ..replay import Replay
from .composing import Composing, deal_fields, refusal


def _worked(game: Game) -> dict[str, tuple[str, Worked]]:
    """Return a lesson's worked deals with their titles, by the name that the address gives them."""
    return {
        f"{key}-{n}" if n > 1 else key: (f"{section.title} ({n})" if n > 1 else section.title, deal)
        for key, section in find_lesson(game.id).sections.items()
        for n, deal in enumerate(section.worked, 1)
    }


class Projector(Replay, Composing):
    """The address names a lesson's worked deal (`?game=mushka&deal=rule-5`), or holds one's own (`?own=CODE`)."""

    def __init__(self, page: Page) -> None:
        self._game: Game = Mushka
        self._own: Record | None = None
        self._chosen = self._menu = ""
        self._is_hidden = False
        super().__init__(page, Mushka.deal(4, 1))

    def restore(self, *, first: bool) -> None:
        if first:
            query = self.page.query
            self._take(GAMES.get(query.get("game", ""), Mushka), query.get("deal", "play"))
            if "own" in query:
                self._guarded(lambda: self.take_deal(read_code(query["own"])))
            self.walk.go(query.get("step", ""))
            self._is_hidden = "hidden" in query

    def _act(self, act: str, arg: str) -> None:
        super()._act(act, arg)
        query = {"own": deal_code(self._own)} if self._own else {"game": self._game.id, "deal": self._chosen}
        self.page.set_query(**query, step=self.step, **({"hidden": 1} if self._is_hidden else {}))

    # Which deal

    def _take(self, game: Game, name: str) -> None:
        deals = _worked(game)
        self._game, self._own, self._chosen = game, None, name if name in deals else next(iter(deals))
        deal = deals[self._chosen][1]
        self.walk = Walk(deal.end, deal.seat, deal.start, True, deal.notes)

    def take_deal(self, record: Record) -> None:
        ruling = record.check()
        end, notes = ruling.position, {}
        if ruling.illegal:
            number, verdict = ruling.illegal
            reason = refusal(end, verdict, Voice(0, end.players))
            try:
                end, notes = played(record), {number: _("That is a foul.") + f" {reason}"}
            except MushkaError:  # Play cannot have gone on, so the deal stops before it.
                note = _("The next move, “{move}”, is a foul.").format(move=verdict.move)
                notes = {number - 1: f"{note} {reason}"}
        self.walk = Walk(end, notes=notes)
        self._game, self._own, self._chosen, self._menu = type(end), record, "", ""
        self.fields = {}

    def taking(self) -> str:
        return _("Show it")

    def do_choose(self, arg: str) -> None:
        self._take(find_game(self.fields.get("game", "")), self.fields.get("deal", ""))
        self._menu = self._menu if arg == "game" else ""

    def do_fresh(self, _arg: str) -> None:
        self.take_deal(Record.of(play_out(self._game.deal(4, fresh_seed()))))

    def do_file(self, arg: str) -> None:
        self.do_add(arg)

    def do_change(self, _arg: str) -> None:
        if self._own:
            self.go_on_from(self._own)

    def do_menu(self, arg: str) -> None:
        self._menu, self.fields = arg, {"game": self._game.id}

    def do_hands(self, _arg: str) -> None:
        self._is_hidden = not self._is_hidden

    # Drawing

    def draw(self) -> Child:
        if self.is_composing:
            return self.composer()
        scene, said = (_OnlookersWalk(self.walk) if self._is_hidden else self.walk).told()
        title = _worked(self._game)[self._chosen][0] if self._chosen else _("A deal of your own")
        hands = _("Show the hands") if self._is_hidden else _("Hide the hands")
        top = [
            button(
                [icon("menu"), h("span", f"{_(self.walk.end.title)} · {title}")],
                "menu",
                "deals",
                look="quiet.title",
            ),
            button(
                [icon("eye"), h("span.spare", hands)],
                "hands",
                look="quiet",
                title=hands,
                data_clicker=not self._menu,
            ),
            button(_("Full screen"), look="quiet.wide-only", data_fullscreen=True, data_key="full"),
        ]
        over = self._sheet()
        return stage(
            top=top,
            table=felt(scene),
            said=[not over and self.complaint(), h(".loud", said)],
            buttons=stepper(self.step, len(self.walk)),
            over=over,
            key=self._chosen or id(self.walk),
        )

    def _sheet(self) -> Child:
        if self._menu == "own":
            return sheet(
                _("A deal of your own"),
                deal_fields(self.fields, _("Show it"), self.complaint()),
                close="menu",
            )
        if self._menu != "deals":
            return None
        titles = ({} if self._chosen else {"": "—"}) | {n: deal[0] for n, deal in _worked(self._game).items()}
        deals = select("deal", titles, self._chosen, data_act="choose", data_key=self._game.id)
        games = select(
            "game",
            {g.id: _(g.title) for g in GAMES.values()},
            self._game.id,
            data_act="choose",
            data_arg="game",
        )
        own = self._own is not None and [
            button(_("Change this deal"), "change"),
            link(_("Put this deal into the work"), f"teacher.ipynb?own={deal_code(self._own)}"),
        ]
        return sheet(
            _("What to show"),
            h(".fields", field(_("Game"), games), field(_("A worked deal"), deals)),
            h(
                ".row",
                button(_("A deal of your own"), "menu", "own"),
                button(_("A fresh deal, played by bots"), "fresh"),
            ),
            h(".row", own),
            close="menu",
        )

    def caption(self) -> str:
        return "<Projector>"


class _OnlookersWalk(Walk):
    """The same steps as somebody who holds no cards sees and hears them, and so without the notes."""

    def __init__(self, walk: Walk) -> None:
        super().__init__(walk.end, walk.seat, len(walk.start.moves))
        self.go(walk.step)

    def _scene(self) -> Scene:
        return Scene.of(self.position, None, voice=Voice(self.seat, self.end.players))

    def _lines(self, scene: Scene) -> list[Line]:
        if (before := self.position.previous) is None or not self.step:
            return super()._lines(scene)
        lines, move = narrate(before.view(None), scene.view, scene.voice), self.position.moves[-1]
        if before.mover == self.seat and not isinstance(move, Card) and move.verb in ("buy", "discard"):
            count = len(move.cards) or 1
            bought = ngettext("You buy {n} card.", "You buy {n} cards.", count).format(n=count)
            lines[0] = Line("move", bought if move.verb == "buy" else _("You discard a card."))
        return lines
