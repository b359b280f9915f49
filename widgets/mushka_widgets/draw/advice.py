"""The coach's numbers: a hint, and a decision from a review."""

from mushka import Card
from mushka.coach import Decision, Hint, MoveValue, decision_lines, hint_lines
from mushka.coach.figures import decimal
from mushka.i18n import _
from mushka.moves import Move
from mushka.naming import short_name
from mushka.teaching.scene import Scene
from mushka.words import Voice, move_name

from ..html import Child, Html, h
from .cards import Touch
from .controls import meter
from .felt import felt

_ROWS = 5


def working(share: float) -> Html:
    return h("p.note", _("The coach is thinking…"), meter(share))


def hint_box(hint: Hint) -> Html:
    """The advice in words, then the best few moves and the book's, each with its value."""
    rows = [valued for place, valued in enumerate(hint.moves) if place < _ROWS or valued.move == hint.book]
    unit = _("Points written off") if hint.unit == "points" else _("Chips won")
    table = h(
        "table.table.values",
        h("thead", h("tr", h("th", _("Move")), h("th", unit))),
        h("tbody", [_row(valued, hint) for valued in rows]),
    )
    note = _("Averages over deals that fit all that you have seen. The ± shows how unsure each is.")
    return h(
        ".hints", [h("p", line) for line in hint_lines(hint)], len(rows) > 1 and [table, h("p.note", note)]
    )


def _row(valued: MoveValue, hint: Hint) -> Html:
    tags = [_("the book")] * (valued.move == hint.book) + [_("against advice")] * bool(valued.advice)
    value = f"{decimal(valued.value, signed=True)} ± {decimal(valued.error)}"
    return h("tr", h("td", _short(valued.move), [[" ", h("span.cite", tag)] for tag in tags]), h("td", value))


def _short(move: Move) -> str:
    if isinstance(move, Card):
        return short_name(move)
    if move.verb == "buy" and move.cards:
        return _("Swap {signs}").format(signs=" ".join(map(short_name, move.cards)))
    return move_name(move)


def starred(move: Move) -> dict[Card, str]:
    """The cards that a recommended move plays or gives up."""
    return dict.fromkeys([move] if isinstance(move, Card) else move.cards, "best")


def decision_box(decision: Decision) -> Child:
    """The table as it was, with the better move starred and the card played crossed."""
    view = decision.view
    made = {decision.move: "refused"} if isinstance(decision.move, Card) else {}
    scene = Scene(view, Voice(view.seat, view.players), lingers=False)
    return [
        felt(scene, Touch(marks=made | starred(decision.better))),
        [h("p", line) for line in decision_lines(decision)],
    ]
