"""The menu in which a player joins, leaves or changes place between deals."""

from mushka.engine.games.deal import PLAYERS
from mushka.i18n import _
from mushka.scorekeeper.table_match import TableMatch
from mushka.storage.entries import LONGEST_NAME
from mushka.teaching.tabletop.summary import pack_line

from ...draw.controls import button, icon_button
from ...draw.stage import sheet
from ...html import Child, h


def seats(match: TableMatch, typed: str, problem: Child) -> Child:
    order, dealer = match.next_seating
    name = h(
        "input",
        name="newcomer",
        value=typed,
        maxlength=LONGEST_NAME,
        placeholder=_("Name"),
        autocomplete="off",
        autocapitalize="words",
        aria_label=_("The new player’s name"),
        data_enter="join",
    )
    if match.scores:
        terms = _(
            "A new player starts with the highest score at the table. One who comes back keeps their own."
        )
    else:
        terms = _("A player who leaves keeps the chips won or lost so far, but cannot win the match.")
    return sheet(
        _("Who sits where"),
        h("p.note", _("Clockwise round the table. Tap a name to choose who deals next.")),
        h(
            ".places",
            [_seated(match, player, dealer) for player in order],
            [_away(match, player) for player in match.away],
        ),
        len(order) < PLAYERS[-1] and h(".newcomer", name, button(_("Joins"), "join")),
        problem,
        h("p.note", terms, " ", pack_line(match.game, len(order))),
        button(_("Done"), "sheet", "", look="primary"),
        close="sheet",
    )


def _seated(match: TableMatch, player: int, dealer: int) -> Child:
    name = match.names[player]
    label = h("span", name, player == dealer and h("small", _("deals next")))
    return h(
        "",
        button(label, "deals_next", player, look="quiet", aria_pressed=str(player == dealer).lower()),
        icon_button("up", _("Move {name} up").format(name=name), "up", player, data_repeat=True),
        button(_("Leaves"), "leave", player, aria_label=_("{name} leaves").format(name=name)),
        data_key=player,
    )


def _away(match: TableMatch, player: int) -> Child:
    name = match.names[player]
    back = button(_("Comes back"), "rejoin", player, aria_label=_("{name} comes back").format(name=name))
    return h("", h("s", name), back, data_key=player)
