"""A game and its house rules, as a form or an address has them. What was typed stays, even where it is wrong."""

from collections.abc import Iterable, Mapping
from urllib.parse import urlencode

from mushka import House
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game
from mushka.engine.house import Options
from mushka.i18n import _

from ..draw.controls import button
from ..draw.options import game_field, house_from, typed_house_fields
from ..draw.stage import sheet
from ..html import Html, h


def as_typed(game: Game, house: House) -> dict[str, str]:
    values = {name: getattr(house, name) for name in game.options}
    return {name: str(value) for name, value in values.items() if value is not None and value is not False}


def query_of(game: Game, house: House) -> dict[str, str]:
    changed = {name: text for name, text in as_typed(game, house).items() if name in house.changes()}
    return {"game": game.id, **changed}


def address_of(page: str, game: Game, house: House, **more: object) -> str:
    return f"{page}.ipynb?{urlencode(query_of(game, house) | more)}"


class GameChoice:
    """The choice of a game and its house rules. Its fields call the handler `choose`."""

    def __init__(self, game: Game, games: Iterable[Game]) -> None:
        self._games = {each.id: each for each in (*games, game)}
        self.set_to(game, game.usual_house)

    def set_to(self, game: Game, house: House) -> None:
        self.game, self._typed = game, as_typed(game, house)

    @property
    def options(self) -> Options:
        return self.game.options

    def follow(self, query: Mapping[str, str]) -> None:
        self.read_game(query)
        self._typed |= {name: query[name] for name in self.options if name in query}

    def read_game(self, fields: Mapping[str, str]) -> None:
        """The house rules that both games have are kept."""
        before, self.game = self.game, self._games.get(fields.get("game", ""), self.game)
        usual = as_typed(self.game, self.game.usual_house)
        shared = {name for name, option in self.options.items() if option is before.options.get(name)}
        self._typed = {name: text for name, text in usual.items() if name not in shared} | {
            name: text for name, text in self._typed.items() if name in shared
        }

    def read_house(self, fields: Mapping[str, str]) -> None:
        self._typed = {name: fields[name] for name in self.options if name in fields}

    @property
    def house(self) -> House | None:
        """The house rules that are chosen, or None while a field is wrong."""
        try:
            return house_from(self._typed, self.game.options)
        except MushkaError:
            return None

    @property
    def query(self) -> dict[str, str]:
        house = self.house
        return query_of(self.game, house) if house else {"game": self.game.id, **self._typed}

    def game_field(self) -> Html:
        return game_field(self.game, self._games.values(), "choose")

    def house_fields(self) -> Html:
        return typed_house_fields(self.options, self._typed, "choose")

    def house_sheet(self) -> Html:
        """The handler `sheet` closes it."""
        shorter = "start" in self.options and h("p.note", _("A starting score of 10 makes a short match."))
        done = button(_("Done"), "sheet", "", look="primary")
        return sheet(
            _("House rules"), h(".stack.table-form", self.house_fields(), shorter, done), close="sheet"
        )
