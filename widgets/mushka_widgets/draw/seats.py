"""The players round the table: whose turn it is, their scores, and what they last did."""

from mushka import Card
from mushka.games import RunView, TrickView
from mushka.i18n import _, pgettext
from mushka.naming import rank_letter, signed
from mushka.teaching.scene import Scene

from ..html import Child, Html, h
from .cards import card, fan
from .controls import icon


def others(scene: Scene) -> Html:
    """In the order of play, from the viewer's left."""
    view = scene.view
    seats = [(view.seat + step) % view.players for step in range(1, view.players)]
    return h(
        ".seats", [plate(scene, seat) for seat in seats], data_count=len(seats), data_open=bool(scene.shown)
    )


def plate(scene: Scene, seat: int) -> Html:
    view = scene.view
    to_move = view.to_move == seat and "turn" not in scene.hides
    is_out = isinstance(view, TrickView) and seat in view.passed
    name = h(
        ".name",
        to_move and [icon("turn"), h("span.unseen", _("To move:"))],
        h("b", scene.voice.name(seat)),
        [h("span.tag", tag) for tag in _tags(scene, seat)],
    )
    figures = h(".figures", [h("span", label, " ", h("b", value)) for label, value in _figures(scene, seat)])
    return h(
        ".seat.you" if seat == view.seat else ".seat",
        name,
        figures,
        seat != view.seat and not is_out and _cards(scene, seat),
        data_turn=to_move,
        data_out=is_out,
    )


def _cards(scene: Scene, seat: int) -> Child:
    if "hands" in scene.hides or not (size := scene.view.hand_sizes[seat]):
        return None
    if seat in scene.shown:
        return fan(scene.shown[seat])
    return h(".fan.backs", [card(None)] * size, aria_hidden="true")


def _tags(scene: Scene, seat: int) -> list[str]:
    view = scene.view
    tags = [pgettext("seat", "dealer")] if seat == view.players - 1 and not scene.drawn else []
    if isinstance(view, RunView):
        return tags + _last_turn(view, seat)
    assert isinstance(view, TrickView)
    if any(event.rule == "announce" and event.seat == seat for event in view.events):
        tags.append(pgettext("seat", "has Pamphile"))
    if seat in view.passed:
        tags.append(pgettext("seat", "passed"))
    elif seat in view.staying and not view.tricks:
        bought = sum(seen.bought for seen in view.history if seen.seat == seat)
        tags.append(pgettext("seat", "bought {n}").format(n=bought) if bought else pgettext("seat", "stays"))
    return tags


def _last_turn(view: RunView, seat: int) -> list[str]:
    """What a seat did in its last turn of the run on the table."""
    turn: list[str] = []
    for seen in reversed(view.history if view.run else ()):
        if seen.seat == seat and isinstance(seen.move, Card):
            turn.insert(0, rank_letter(seen.move.rank))
        elif turn:
            break
        elif seen.seat == seat:
            return [pgettext("seat", "passed")] if str(seen.move) == "pass" else []
        if seen.move is view.run[0]:
            break
    return [pgettext("seat", "laid {ranks}").format(ranks=" ".join(turn))] if turn else []


def _figures(scene: Scene, seat: int) -> list[tuple[str, Child]]:
    view, tells = scene.view, "outcome" not in scene.hides
    figures: list[tuple[str, Child]] = []
    if isinstance(view, TrickView):
        change = sum(line.points for line in view.score_lines if line.seat == seat) if tells else 0
        after = str(view.scores[seat] + change).replace("-", "−")
        figures.append((_("Score"), [view.scores[seat], bool(change) and h("span.change", " → ", after)]))
        if seat not in view.passed:
            counted = view.tricks[:-1] if "taker" in scene.hides else view.tricks
            figures.append((_("Tricks"), sum(trick.winner == seat for trick in counted)))
    elif isinstance(view, RunView):
        if "hands" not in scene.hides:
            figures.append((_("Cards"), view.hand_sizes[seat]))
        if view.bought[seat]:
            figures.append((_("Bought"), view.bought[seat]))
    if tells and "board" not in scene.hides and any(view.chips):
        figures.append((_("Chips"), signed(view.chips[seat])))
    return figures
