"""Before a match: the choice of table, and the matches that can be taken up again."""

from collections.abc import Sequence

from mushka import GAMES, House
from mushka.games import Game
from mushka.i18n import N_, _
from mushka.teaching.progress import SavedMatch

from ...draw.controls import button, field, fold, select
from ...draw.options import game_field, house_fields, players_field
from ...html import Child, h

OPPONENTS = {
    "book": N_("By the book"),
    "random": N_("At random (easy)"),
    "coach": N_("Like the coach (hard)"),
}


def lobby(game: Game, players: int, bot: str, house: House, saved: Sequence[SavedMatch]) -> Child:
    opponents = select("bot", {name: _(text) for name, text in OPPONENTS.items()}, bot)
    shorter = "start" in game.options and h("p.note", _("A starting score of 10 makes a short match."))
    return [
        h("h2", _("A new match")),
        h(
            ".fields",
            game_field(game, act="choose"),
            players_field(players),
            field(_("Opponents"), opponents),
        ),
        fold(_("House rules"), house_fields(game.options, house), shorter, key="rules"),
        h(".row", button(_("Deal the cards"), "start", look="primary"), data_key="start"),
        bool(saved) and h(".stack", h("h2", _("Your saved matches")), map(_saved, saved), data_key="saved"),
    ]


def _saved(entry: SavedMatch) -> Child:
    title = _(GAMES[entry.game].title) if entry.game in GAMES else entry.game
    label = _("{game}, table of {players}, deal {n}").format(
        game=title, players=entry.players, n=entry.moves.count(";") + 1
    )
    return h(
        ".row.spread",
        h("span", label),
        h(
            ".row",
            button(_("Resume"), "resume", entry.key),
            button(_("Delete"), "delete", entry.key, look="quiet"),
        ),
        data_key=entry.key,
    )
