"""The fields with which a table is chosen: the game, its size and the house rules."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from mushka import GAMES, House
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game
from mushka.engine.games.deal import PLAYERS
from mushka.engine.house import Options, read_house
from mushka.engine.options import Choice, Number, Option
from mushka.i18n import _

from ..html import Html, h
from .controls import field, select, tick

EXAMPLE_DEAL = """game = "mushka"
hands = [
  "AD KD 7C 8C 9H",
  "AS 8D 10H JH 7S",
  "QC KC 9S 10S 9D",
]
moves = ["keep", "keep", "keep", "AD"]"""


def game_field(chosen: Game, games: Iterable[Game] = GAMES.values(), act: str | None = None) -> Html:
    titles = {game.id: _(game.title) for game in (*games, chosen)}
    return field(_("Game"), select("game", titles, chosen.id, data_act=act))


def players_field(chosen: object, act: str | None = None) -> Html:
    return field(_("Players"), select("players", {str(n): str(n) for n in PLAYERS}, chosen, data_act=act))


def players_from(fields: Mapping[str, str], otherwise: int) -> int:
    return next((n for n in PLAYERS if str(n) == fields.get("players")), otherwise)


def typed_house_fields(options: Collection[str], fields: Mapping[str, str], act: str | None = None) -> Html:
    """Draw the house rules' fields as last filled in. A wrong one stays as typed, beside its error."""
    drawn = []
    for name, option in Options.of(options).items():
        try:
            drawn.append(_control(option, option.read(fields.get(name)), act))
        except MushkaError as error:
            drawn.append(_control(option, fields[name], act, aria_invalid="true"))
            drawn.append(h("p.problem", str(error), role="alert", data_reveal=True, data_key=f"{name} error"))
    return h(".fields", drawn, data_key="house")


def _control(option: Option, value: Any, act: str | None, **more: object) -> Html:
    if isinstance(option, Choice):
        return field(option.label, select(option.name, option.values, value, data_act=act, **more))
    if option.default is True:  # A box that is not ticked is not sent, and would pass for the default.
        states = {"on": _("Yes"), "off": _("No")}
        return field(option.label, select(option.name, states, "on" if value else "off", data_act=act))
    if not isinstance(option, Number):
        return tick(option.name, option.label, value, data_act=act)
    more |= {"min": option.low, "max": option.high, "placeholder": _("as usual"), "data_act": act}
    return field(option.label, h("input", type="number", name=option.name, value=value, **more))


def house_from(fields: Mapping[str, str], options: Collection[str]) -> House:
    """Read the house rules from `typed_house_fields`. An empty field keeps its default."""
    known = Options.of(options)
    return read_house({name: option.read(fields.get(name)) for name, option in known.items()}, known)
