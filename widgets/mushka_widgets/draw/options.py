"""The fields with which a table is chosen: the game, its size and the house rules."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from mushka import GAMES, House
from mushka.errors import MushkaError
from mushka.games import Game
from mushka.games.deal import PLAYERS
from mushka.house import DEFAULT, RANGES
from mushka.i18n import _
from mushka.teaching.house_words import LABELS, POWERS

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
    return field(
        _("Game"), select("game", {game.id: _(game.title) for game in games}, chosen.id, data_act=act)
    )


def players_field(chosen: object, act: str | None = None) -> Html:
    return field(_("Players"), select("players", {str(n): str(n) for n in PLAYERS}, chosen, data_act=act))


def house_fields(options: Collection[str], house: House = DEFAULT, act: str | None = None) -> Html:
    """With `act`, that handler hears of every change at once."""
    return h(
        ".fields", [_option(option, getattr(house, option), act) for option in options], data_key="house"
    )


def typed_house_fields(options: Collection[str], fields: Mapping[str, str]) -> Html:
    """As they were last filled in, even where that was wrong."""
    defaults = {option: getattr(DEFAULT, option) for option in options}
    typed = {
        o: o in fields if isinstance(usual, bool) else fields.get(o, usual) for o, usual in defaults.items()
    }
    return h(".fields", [_option(option, value, None) for option, value in typed.items()], data_key="house")


def _option(option: str, value: Any, act: str | None) -> Html:
    label = _(LABELS[option])
    if option == "mushka_power":
        return field(
            label, select(option, {power: _(text) for power, text in POWERS.items()}, value, data_act=act)
        )
    if isinstance(value, bool):
        return tick(option, label, value, data_act=act)
    low, high = RANGES[option]
    number = h(
        "input",
        type="number",
        name=option,
        value=value,
        min=low,
        max=high,
        placeholder=_("as usual"),
        data_act=act,
    )
    return field(label, number)


def house_from(fields: Mapping[str, str], options: Collection[str]) -> House:
    """The house rules that `house_fields` was filled in with. An empty field keeps its default."""
    chosen: dict[str, Any] = {}
    for option in options:
        text = fields.get(option, "").strip()
        if isinstance(getattr(DEFAULT, option), bool):
            chosen[option] = option in fields
        elif text and option in RANGES:
            low, high = RANGES[option]
            if not (text.isascii() and text.isdigit() and low <= int(text[:9]) <= high):
                message = _("“{option}” must be a whole number from {low} to {high}.")
                raise MushkaError(message.format(option=_(LABELS[option]), low=low, high=high))
            chosen[option] = int(text[:9])
        elif text:
            chosen[option] = text
    return House(**chosen)
