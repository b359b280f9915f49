"""A hint: the move and its reason, with the numbers folded beneath."""

from mushka import Card
from mushka.coach import Hint, MoveValue, hint_lines
from mushka.coach.figures import decimal
from mushka.engine.moves import Move
from mushka.engine.naming import short_name
from mushka.i18n import _
from mushka.words import move_name

from ..html import Child, Html, h
from .controls import data_table, fold, meter, suited

_ROWS = 5


def working(share: float) -> Html:
    return h("p.note", _("The coach is thinking…"), meter(share))


def hint_box(hint: Hint) -> Child:
    """Draw the best move and its reason, over a fold with the values of the best few."""
    move, rows = hint.best.move, hint.moves[:_ROWS]
    has_chips = any(round(valued.chips, 2) for valued in rows)
    units = [_("Points written off")] if hint.unit == "points" else []
    if hint.unit == "chips" or has_chips:
        units.append(_("Chips won"))
    table = data_table(_("The numbers"), [_("Move"), *units], [_row(valued, has_chips) for valued in rows])
    note = _("Averages over deals that fit all that you have seen. The ± shows how unsure each is.")
    name = move_name(move) if isinstance(move, Card) else short_move(move)
    numbers = [h("p", " ".join(hint_lines(hint)[1:])), len(rows) > 1 and [table, h("p.note", note)]]
    return [
        h("p", h("b", suited(name), "."), " ", hint.reason),
        fold(_("The numbers"), numbers, key="numbers"),
    ]


def _row(valued: MoveValue, has_chips: bool) -> Child:
    value = f"{decimal(valued.value - valued.chips, signed=True)} ± {decimal(valued.error)}"
    chips = has_chips and h("td", decimal(valued.chips, signed=True))
    return [h("td", short_move(valued.move)), h("td", value), chips]


def short_move(move: Move) -> str:
    """Name a move, with signs for its cards."""
    if isinstance(move, Card):
        return short_name(move)
    if move.verb == "buy" and move.cards:
        return _("Swap {signs}").format(signs=" ".join(map(short_name, move.cards)))
    return move_name(move)


def starred(move: Move) -> dict[Card, str]:
    """Return the marks for the cards that a recommended move plays or gives up."""
    return dict.fromkeys([move] if isinstance(move, Card) else move.cards, "best")
