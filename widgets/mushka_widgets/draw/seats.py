"""The players round the table: whose turn it is, their scores, and what they last did."""

from collections.abc import Mapping

from mushka import Card
from mushka.art import face_id
from mushka.engine.games import RunView, TrickView, View
from mushka.engine.naming import rank_letter, signed
from mushka.i18n import _, pgettext
from mushka.teaching.scene import Scene

from ..html import Child, Html, h, text_of
from .cards import card, spread
from .names import name_tag

_MOST_BACKS = 5


def face(name: str) -> Html:
    """Draw the animal of that name, or a person's initial."""
    animals = {
        _("Fox"): "fox",
        _("Owl"): "owl",
        _("Bear"): "bear",
        _("Hare"): "hare",
        _("Wolf"): "wolf",
        _("Lynx"): "lynx",
        _("Stork"): "stork",
        _("You"): "you",
    }
    if name in animals:
        return h("svg.face", h("use", href=f"#{face_id(animals[name])}"), aria_hidden="true")
    initial = name[-1:] if name[-1:].isdigit() else name[:1].upper()
    return h("span.face", initial, style=f"--hue:{sum(map(ord, name)) * 47 % 360}", aria_hidden="true")


def _round(scene: Scene) -> list[int]:
    """List the seats in the order of play, from the viewer."""
    view = scene.view
    return [(view.near_seat + step) % view.players for step in range(view.players)]


def others(scene: Scene) -> Html:
    """Draw the viewer's opponents in a row, or in a grid where their open hands need the room."""
    view, seats = scene.view, _round(scene)[1:]
    is_open = bool(scene.shown) and "hands" not in scene.hides
    in_a_row = 3 if view.game.has_tricks else 2
    is_grid = is_open and len(seats) > in_a_row
    is_low = not (view.game.has_tricks or is_open)
    return h(
        ".seats.grid" if is_grid else ".seats.arc.low" if is_low else ".seats.arc",
        [plate(scene, seat) for seat in seats],
        style=f"--across:{(len(seats) + 1) // 2 if is_grid else len(seats)}",
        data_crowded=len(seats) > (4 if is_grid else 3),
        data_packed=not is_grid and len(seats) > 4,
        data_open=is_open,
    )


def with_controls(scene: Scene, controls: Mapping[int, Child]) -> Html:
    """Draw every player with something to fill in."""
    rows = [h(".entry", plate(scene, seat, cards=False), controls[seat]) for seat in _round(scene)]
    return h(".entries", rows, data_crowded=len(rows) > 4)


def plate(scene: Scene, seat: int, *, cards: bool = True) -> Html:
    """Draw one player: face, name, figures, tricks, tags and, unless told otherwise, cards."""
    view, name = scene.view, scene.voice.name(seat)
    to_move = view.to_move == seat and "turn" not in scene.hides
    is_out = seat in view.passed
    figures, tags = _figures(scene, seat), [h("span.tag", tag) for tag in _tags(scene, seat)]
    pile = _pile(scene, view, seat)
    held = cards and seat != view.near_seat and not is_out and _cards(scene, seat)
    written = text_of([figures, pile])  # In the keys, so that what a change would push aside is drawn anew.
    return h(
        ".seat.you" if seat == view.near_seat and cards else ".seat",
        face(name),
        h(".name", to_move and h("span.unseen", _("To move:")), h("b", name_tag(scene.voice, seat))),
        h(".figures", figures, data_key=f"figures {written}"),
        pile and h(".pile", pile, data_key=f"pile {written}"),
        h(".tags", tags, data_key=f"tags {written} {text_of(tags)} {bool(held)}"),
        held,
        data_seat=seat,
        data_turn=to_move,
        data_out=is_out,
    )


def _cards(scene: Scene, seat: int) -> Child:
    if "hands" in scene.hides or not (size := scene.view.hand_sizes[seat]):
        return None
    if seat in scene.shown:
        return spread(scene.view.arranged(scene.shown[seat]))
    shown = min(size, _MOST_BACKS)
    backs = [card(None, style=f"--turn:{place - (shown - 1) / 2}") for place in range(shown)]
    count = not scene.view.game.has_tricks and h("b.tally", h("span.unseen", _("Cards"), " "), size)
    return h(".backs", backs, count)


def _pile(scene: Scene, view: View, seat: int) -> Child:
    taken = sum(trick.winner == seat for trick in view.tricks[: -1 if "taker" in scene.hides else None])
    backs = [card(None, style=f"--turn:{place}") for place in range(taken)]
    return bool(taken) and [backs, h("b.tally", h("span.unseen", _("Tricks"), " "), taken)]


def _tags(scene: Scene, seat: int) -> list[str]:
    view = scene.view
    if "terms" in scene.hides:
        return []
    tags = [pgettext("seat", "dealer")] if seat == view.players - 1 and not scene.drawn else []
    if isinstance(view, RunView):
        bought = [pgettext("seat", "bought {n}").format(n=view.bought[seat])] if view.bought[seat] else []
        return _last_turn(view, seat) + bought + tags
    assert isinstance(view, TrickView)
    is_played = any(seen.move is view.game.favourite for seen in view.history)
    if not is_played and any(event.rule == "announce" and event.seat == seat for event in view.events):
        tags.insert(0, pgettext("seat", "has Pamphile"))
    if seat in view.passed:
        return [pgettext("seat", "passed"), *tags]
    if seat in view.staying and not (view.tricks or view.trick):
        count = sum(seen.bought for seen in view.history if seen.seat == seat)
        return [pgettext("seat", "bought {n}").format(n=count) if count else pgettext("seat", "stays"), *tags]
    return tags


def _last_turn(view: RunView, seat: int) -> list[str]:
    """Say what a seat did in its last turn of the run on the table."""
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


def _figures(scene: Scene, seat: int) -> Child:
    view, tells = scene.view, "outcome" not in scene.hides
    figures = []
    if isinstance(view, TrickView) and "terms" not in scene.hides:
        change = sum(line.points for line in view.score_lines if line.seat == seat) if tells else 0
        after = bool(change) and h("b.change", "→", str(view.scores[seat] + change).replace("-", "−"))
        label = h("span.label", _("Score"), " ")
        figures.append(
            h(
                "span.score",
                label,
                h("b.was" if change else "b", view.scores[seat]),
                after,
                data_worse=change > 0,
            )
        )
    if tells and "board" not in scene.hides and any(view.chips):
        label = h("span.unseen", _("Chips"), " ")
        figures.append(h("span.purse", label, h("b", signed(view.chips[seat])), data_chips=view.chips[seat]))
    return figures
