"""A game and its house rules, as a form or an address has them. What was typed stays, even where it is wrong."""

from collections.abc import Iterable, Mapping
from urllib.parse import urlencode

from mushka import House
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game
from mushka.engine.house import Options
from mushka.i18n import _
from mushka.teaching.our_rules import OurRules

from ..draw.controls import button, link
from ..draw.options import game_field, house_from, typed_house_fields
from ..draw.our_rules import rules_switch
from ..draw.stage import sheet
from ..html import Child, Html, h

_STANDARD = {"house": "standard"}


def as_typed(game: Game, house: House) -> dict[str, str]:
    values = {name: getattr(house, name) for name in game.options}
    return {name: str(value) for name, value in values.items() if value is not None and value is not False}


def query_of(game: Game, house: House, ours: OurRules) -> dict[str, str]:
    """Return a query that opens with these house rules. One that named none would get `ours`."""
    changed = {name: text for name, text in as_typed(game, house).items() if name in house.changes()}
    if not changed and ours.house_for(game).changes():
        changed = _STANDARD
    return {"game": game.id, **changed}


def address_of(page: str, game: Game, house: House, ours: OurRules, **more: object) -> str:
    return f"{page}.ipynb?{urlencode(query_of(game, house, ours) | more)}"


class GameChoice:
    """The choice of a game and its house rules.

    Its fields and buttons call the handler `choose`, which gives its argument to `switch`.
    """

    def __init__(self, game: Game, games: Iterable[Game]) -> None:
        self._games = {each.id: each for each in (*games, game)}
        self.ours = OurRules()
        self.set_to(game, game.usual_house)

    def set_to(self, game: Game, house: House) -> None:
        self.game, self._typed = game, as_typed(game, house)

    @property
    def options(self) -> Options:
        return self.game.options

    def open(self, query: Mapping[str, str], ours: OurRules) -> None:
        """Start afresh from an address. Unless it names house rules, they are `ours`."""
        self.ours = ours
        game = self._games.get(query.get("game", ""), self.game)
        has_own = query.keys() & {*game.options, *_STANDARD}
        self.set_to(game, game.usual_house if has_own else ours.house_for(game))
        self.follow(query)

    def renew(self, ours: OurRules) -> None:
        """Take in our rules as another tab may have changed them. If they were the ones chosen, they still are."""
        follows, self.ours = ours != self.ours and self._are_ours, ours
        if follows:
            self.switch("ours")

    def switch(self, rules: str) -> None:
        """Go over to the rules that are `ours` or `standard`. Any other word changes nothing."""
        if rules in ("ours", "standard"):
            self.set_to(
                self.game, self.ours.house_for(self.game) if rules == "ours" else self.game.usual_house
            )

    @property
    def _are_ours(self) -> bool:
        house = self.house
        return house is not None and self._phrases(house) == self._phrases(self.ours.house_for(self.game))

    def _phrases(self, house: House) -> list[str]:
        """Put into words those changes that are among the `options`."""
        return [
            self.options[name].phrase(value)
            for name, value in house.changes().items()
            if name in self.options
        ]

    def follow(self, query: Mapping[str, str]) -> None:
        self.read_game(query)
        self._typed |= {name: query[name] for name in self.options if name in query}

    def read_game(self, fields: Mapping[str, str]) -> None:
        """Our rules go on to the other game. Of any others, those that both games have are kept."""
        game = self._games.get(fields.get("game", ""), self.game)
        if game is not self.game and self._are_ours:
            self.set_to(game, self.ours.house_for(game))
        before, self.game = self.game, game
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
        return query_of(self.game, house, self.ours) if house else {"game": self.game.id, **self._typed}

    def game_field(self) -> Html:
        return game_field(self.game, self._games.values(), "choose")

    def house_fields(self) -> Html:
        return typed_house_fields(self.options, self._typed, "choose")

    def house_note(self) -> Child:
        """Say which rules are in force, with a button to change between ours and the standard ones."""
        phrases = self._phrases(self.house) if self.house else []
        if self.house and self._phrases(self.ours.house_for(self.game)):
            return rules_switch(self.ours.name, phrases, "choose", are_ours=self._are_ours)
        return bool(phrases) and h("p.note", "; ".join(phrases))

    def keeping_link(self) -> Child:
        """Draw the link that makes these house rules ours."""
        if self.game.is_variant or not self.house:
            return None
        if self._are_ours or not self.house.changes():
            return link(_("Our rules, for every match"), "our-rules.ipynb", look="quiet")
        return link(_("Keep them as our rules"), f"our-rules.ipynb?{urlencode(self.query)}", look="quiet")

    def house_sheet(self) -> Html:
        """The handler `sheet` closes it."""
        shorter = "start" in self.options and h("p.note", _("A starting score of 10 makes a short match."))
        done = button(_("Done"), "sheet", "", look="primary")
        return sheet(
            _("House rules"),
            h(".stack.table-form", self.house_fields(), shorter, self.keeping_link(), done),
            close="sheet",
        )
