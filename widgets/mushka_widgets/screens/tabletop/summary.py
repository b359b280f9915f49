"""The page to print for a real table."""

from mushka import GAMES
from mushka.games import Game, find_game
from mushka.games.deal import PLAYERS
from mushka.house import DEFAULT
from mushka.i18n import _
from mushka.teaching.tabletop.summary import Part, summary

from ...draw.cards import card
from ...draw.controls import button, fold, place_in
from ...draw.options import game_field, house_fields, house_from, players_field
from ...html import Child, h
from ...page import Page
from ...screen import Screen


class Summary(Screen):
    """One game on one sheet of paper. The address may name it: `?game=pamphile`."""

    def __init__(self, page: Page, game: Game | str = "mushka", players: int = 4) -> None:
        self._game, self._players, self._house = find_game(game), players, DEFAULT
        super().__init__(page)

    def restore(self, *, first: bool) -> None:
        if first:
            self._game = GAMES.get(self.page.query.get("game", ""), self._game)

    def do_choose(self, _arg: str) -> None:
        game = find_game(self.fields.get("game", ""))
        self._players = max(PLAYERS[0], place_in(self.fields.get("players", ""), PLAYERS.stop))
        self._house = house_from(self.fields, game.options) if game is self._game else DEFAULT
        self._game = game
        self.page.set_query(game=game.id)

    def draw(self) -> Child:
        game = self._game
        controls = [
            h(".fields.pair", players_field(self._players, "choose"), game_field(game, act="choose")),
            fold(_("House rules"), house_fields(game.options, self._house, "choose"), key=game.id),
            h(".row", button(_("Print this page"), look="primary", data_print=True)),
        ]
        title = _("{game}, at a table of {n}").format(game=_(game.title), n=self._players)
        note = _(
            "Where the old source is silent or unclear, this follows our rulings. The lessons say which is which."
        )
        parts = map(_part, summary(game, self._players, self._house))
        return [
            h(".stack.screen-only", controls),
            h(".paper.summary", h("h2", title), parts, h("p.note", note)),
        ]


def _part(part: Part) -> Child:
    cards = bool(part.cards) and h(".cards", map(card, part.cards))
    return h(
        "section",
        h("h3", part.heading),
        cards,
        h("ul", [h("li", line) for line in part.lines]),
        data_key=part.heading,
    )
