"""The table: what is trumps, the players, what lies in the middle, and the viewer's hand."""

from dataclasses import replace

from mushka import Card, Rank
from mushka.games import RunView, TrickView
from mushka.i18n import _, pgettext
from mushka.naming import rank_letter, short_name, suit_name
from mushka.teaching.house_words import house_lines
from mushka.teaching.scene import Scene
from mushka.verdict import Trick

from ..html import Child, Html, h
from . import seats
from .cards import INERT, Touch, card, fan, hand, suit


def felt(scene: Scene, touch: Touch = INERT, *, trick_touch: Touch = INERT, bare: bool = False) -> Html:
    """`bare` leaves out the players and the figures, for somebody who has only just met cards."""
    view = scene.view
    house = house_lines(view.house)
    return h(
        ".felt",
        not bare
        and [h(".bar", _bar(scene)), bool(house) and h(".house", "; ".join(house)), seats.others(scene)],
        isinstance(view, RunView) and _board(scene, view),
        bool(scene.stock) and h(".stock", _("Stock, from the top:"), fan(scene.stock)),
        _recap(scene) if scene.recap else _middle(scene, trick_touch),
        not bare and seats.plate(scene, view.seat),
        bool(view.hand) and "hands" not in scene.hides and hand(view.hand, touch),
    )


def _bar(scene: Scene) -> Child:
    view = scene.view
    stock = "hands" not in scene.hides and h("span", _("Stock"), h("b", view.stock_size))
    if isinstance(view, RunView):
        wanted = view.wanted and _("Next card: {rank}").format(rank=rank_letter(Rank(view.wanted)))
        return [
            h("span.trump", wanted or (_("Any card leads") if view.phase == "lead" else _(view.game.title))),
            stock,
        ]
    assert isinstance(view, TrickView)
    if "trump" in scene.hides or view.phase == "trump":
        return [h("span.trump", _("Trumps: {suit}").format(suit="?")), stock]
    trumps = h("span.trump", suit(view.trump), _("Trumps: {suit}").format(suit=suit_name(view.trump)))
    if view.phase not in ("play", "over"):
        return [trumps, stock]
    number = len(view.tricks) + (view.phase == "play" and not _lingering(scene, view))
    turned = view.turn_up is not None and h("span", _("Turn-up"), h("b", short_name(view.turn_up)))
    return [trumps, turned, bool(number) and h("span", _("Trick {n} of 5").format(n=number))]


def _lingering(scene: Scene, view: TrickView) -> Trick | None:
    stays = scene.lingers and view.tricks and not view.trick and view.tricks[-1].cards
    return view.tricks[-1] if stays else None


def _figure(picture: Html, caption: str, key: object, note: str = "") -> Html:
    return h("figure.played", picture, h("figcaption", caption, note and h("small", note)), data_key=key)


def _middle(scene: Scene, touch: Touch) -> Html:
    view = scene.view
    if scene.drawn:
        figures = [_figure(card(drawn), scene.voice.name(seat), drawn) for seat, drawn in scene.drawn]
    elif isinstance(view, TrickView):
        figures = _shown_to_all(scene, view) or _trick(scene, view, touch)
    else:
        assert isinstance(view, RunView)
        figures = _run(scene, view)
    return h(".middle", figures, role="group", aria_label=_("On the table"), data_many=len(figures) > 7)


def _shown_to_all(scene: Scene, view: TrickView) -> list[Html]:
    """Before play: the search for the queen, a hand that is shown, or the stock and the turn-up."""
    if view.trick or view.tricks or (scene.stock and "outcome" in scene.hides):
        return []
    name = scene.voice.name
    if shown := [event for event in view.events if event.rule in ("flush", "five-spades")]:
        return [_figure(card(each), name(event.seat or 0), each) for event in shown for each in event.cards]
    if view.phase == "discard":
        turned, staying = view.events[-1].cards, view.staying
        found = Touch(marks={view.game.favourite: "best"})
        return [_figure(card(c, found), name(staying[n % len(staying)]), c) for n, c in enumerate(turned)]
    if view.phase == "play":
        return []
    stock = [_figure(card(None), _("Stock"), "stock")] if view.stock_size else []
    return stock + ([_figure(card(view.turn_up), _("Turn-up"), "turn-up")] if view.turn_up else [])


def _trick(scene: Scene, view: TrickView, touch: Touch) -> list[Html]:
    taken = _lingering(scene, view)
    players, cards = (taken.seats, taken.cards) if taken else (view.trick_seats, view.trick)
    best = taken.winning_card if taken and "taker" not in scene.hides else None
    if best:
        touch = replace(touch, marks={**touch.marks, best: "best"})
    figures = []
    for seat, played in zip(players, cards, strict=True):
        note = (
            pgettext("card", "took it") if played is best else pgettext("card", "led") * (played is cards[0])
        )
        figures.append(_figure(card(played, touch), scene.voice.name(seat), played, note))
    return figures if taken else figures + _empty_place(scene, "")


def _empty_place(scene: Scene, label: str) -> list[Html]:
    seat = scene.view.to_move
    if seat is None or "turn" in scene.hides:
        return []
    return [h("figure", h(".place", label), h("figcaption", scene.voice.name(seat)), data_key="place")]


def _run(scene: Scene, view: RunView) -> list[Html]:
    is_cleared = view.phase == "lead" and not scene.lingers
    laid = [] if is_cleared else [card(each, extra=".played") for each in view.run]
    wanted = rank_letter(Rank(view.wanted)) if view.wanted else ""
    if not laid:
        return _empty_place(scene, wanted)
    last = _("Last laid by: {who}").format(who=scene.voice.name(view.run_seats[-1]))
    return [
        h("figure", h(".fan.run", laid), h("figcaption", last), data_key="run"),
        *_empty_place(scene, wanted),
    ]


def _board(scene: Scene, view: RunView) -> Html:
    def pool(on: Card, chips: int) -> Html:
        return h("figure", card(on), h("figcaption.chips", "?" if "board" in scene.hides else chips))

    return h(
        ".board",
        [pool(*place) for place in view.board],
        role="group",
        aria_label=_("The board and its chips"),
    )


def _recap(scene: Scene) -> Html:
    view = scene.view
    assert isinstance(view, TrickView)
    return h(
        ".recap", [taken_trick(scene, number) for number, trick in enumerate(view.tricks) if trick.cards]
    )


def taken_trick(scene: Scene, number: int) -> Html:
    assert isinstance(scene.view, TrickView)
    trick = scene.view.tricks[number]
    caption = f"{number + 1}. {scene.voice.name(trick.winner)}"
    return h("figure", fan(trick.cards, Touch(marks={trick.winning_card: "best"})), h("figcaption", caption))
