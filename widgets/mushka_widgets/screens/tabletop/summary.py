"""The page to print for a real table."""

from mushka import GAMES, House
from mushka.engine.games import Game, find_game
from mushka.engine.games.deal import check_players
from mushka.engine.naming import short_name
from mushka.i18n import _
from mushka.teaching.our_rules import OurRules
from mushka.teaching.tabletop.summary import Part, summary

from ...draw.cards import card
from ...draw.controls import button, link
from ...draw.options import players_field, players_from
from ...draw.score_sheet import blank_sheet
from ...html import Child, h
from ...page import Page
from ...screen import Screen
from ..choice import GameChoice, address_of


class Summary(Screen):
    """One game on one sheet of paper. The address keeps the choices: `?game=pamphile&players=5&start=10`."""

    def __init__(self, page: Page, game: Game | str = "mushka", players: int = 4) -> None:
        check_players(players)
        self._choice, self._players = GameChoice(find_game(game), GAMES.values()), players
        super().__init__(page)

    def restore(self, *, first: bool) -> None:
        if first:
            self._choice.open(self.page.query, OurRules.stored(self.page.progress))
            self._players = players_from(self.page.query, self._players)

    def do_choose(self, rules: str) -> None:
        self._choice.read_house(self.fields)
        self._choice.read_game(self.fields)
        self._choice.switch(rules)
        self._players = players_from(self.fields, self._players)
        self.page.set_query(**self._choice.query, players=self._players)

    def draw(self) -> Child:
        choice, house = self._choice, self._choice.house
        game = choice.game
        controls: Child = [
            h("h2", _("A summary for the table")),
            h(".fields", choice.game_field(), players_field(self._players, "choose")),
            bool(choice.ours) and choice.house_note(),
            choice.house_fields(),
            choice.keeping_link(),
            button(_("Print this page"), "choose", look="primary", data_print=True),
            house is not None and game in GAMES.values() and _onward(game, house, choice.ours),
        ]
        return [
            h(".stack.table-form.screen-only", controls),
            self._paper(house)
            if house
            else h("p.note", _("Mend that house rule, and the sheet will be back.")),
        ]

    def _paper(self, house: House) -> Child:
        game, players = self._choice.game, self._players
        note = _(
            "Where the old source is silent or unclear, this follows our rulings. The lessons say which is which."
        )
        return h(
            ".leaf.summary",
            h("h2", _("{game}, at a table of {n}").format(game=_(game.title), n=players)),
            h(".parts", map(_part, summary(game, players, house))),
            h("p.note", note),
            h("h3", _("Score sheet")),
            blank_sheet(players, house.start if game.unit == "points" else 0),
        )

    def still(self) -> dict[str, str]:
        game = self._choice.game
        parts = summary(game, self._players, self._choice.house or game.usual_house)
        text = [
            "\n- ".join([f"**{part.heading}** {' '.join(map(short_name, part.cards))}\n", *part.lines])
            for part in parts
        ]
        return {"text/plain": self.caption(), "text/markdown": "\n\n".join(text)}


def _onward(game: Game, house: House, ours: OurRules) -> Child:
    score = link(_("Keep the score"), address_of("score", game, house, ours), look="quiet")
    referee = link(_("Ask the referee"), address_of("referee", game, house, ours), look="quiet")
    return h(".row.centre", score, game.has_tricks and referee)


def _part(part: Part) -> Child:
    cards = bool(part.cards) and h(".card-row", map(card, part.cards))
    return h(
        "section",
        h("h3", part.heading),
        cards,
        h("ul", [h("li", line) for line in part.lines]),
        data_key=part.heading,
    )
