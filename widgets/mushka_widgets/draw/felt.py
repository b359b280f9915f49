"""The table: what is trumps, the players, what lies in the middle, and the viewer's hand."""

from collections.abc import Mapping
from dataclasses import replace

from mushka import Card, Rank
from mushka.engine.games import RunView, TrickView
from mushka.engine.naming import rank_letter, short_name, suit_name
from mushka.engine.verdict import Trick
from mushka.i18n import _, pgettext
from mushka.teaching.scene import Scene

from ..html import Child, Html, h
from . import seats
from .cards import INERT, Touch, card, fan, hand, spread, suit
from .names import name_tag


class Felt(Html):
    """The markup of a card table, which a stage may squeeze to make room for words."""

    __slots__ = ()


def felt(
    scene: Scene,
    touch: Touch = INERT,
    *,
    trick_touch: Touch = INERT,
    bare: bool = False,
    controls: Mapping[int, Child] | None = None,
) -> Felt:
    """Draw the table. `touch` says what a tap on the hand does, and `trick_touch` one on the trick.

    `bare` leaves out the players and the figures, for somebody who has only just met cards.
    With `controls`, one for each seat, the players are listed beside them and no hand is shown.
    A view with its hand emptied shows that hand's backs.
    """
    view = scene.view
    middle = _recap(scene) if scene.recap else _middle(scene, trick_touch, bare=bare)
    is_run = isinstance(view, RunView) and not scene.drawn
    if controls:
        return Felt(
            h(
                ".felt",
                _bar(scene),
                middle,
                seats.with_controls(scene, controls),
                data_live="entries",
                data_runs=is_run,
            )
        )
    stock = bool(scene.stock) and not _stock_is_in_the_middle(scene) and _open_stock(scene)
    dealt = view.game.hand_size(view.players)
    live = "middle" if trick_touch.act else "hand" if touch.act or touch.pick else None
    table = h(
        ".felt.plain" if bare else ".felt",
        not bare and [_bar(scene), seats.others(scene)],
        middle,
        not bare and h(".near", seats.plate(scene, view.near_seat), stock, data_with_stock=bool(stock)),
        "hands" not in scene.hides
        and hand(view.arranged(view.hand) or [None] * view.hand_sizes[view.near_seat], touch, dealt=dealt),
        data_key=f"felt {bool(scene.shown)}",  # Hands that are turned face up make it another table.
        data_live=live,
        data_runs=is_run,
    )
    return Felt(table)


def _bar(scene: Scene) -> Html:
    house = scene.view.house.phrases()
    return h(".bar", _facts(scene), bool(house) and h(".house", "; ".join(house)))


def _facts(scene: Scene) -> Child:
    view, is_plain = scene.view, "terms" in scene.hides
    stock = (
        not is_plain and "hands" not in scene.hides and h("span.aside", _("Stock"), h("b", view.stock_size))
    )
    if isinstance(view, RunView):
        wanted = view.wanted and _("Next card: {rank}").format(rank=rank_letter(Rank(view.wanted)))
        lead = _("Any card leads") if view.phase == "lead" else _(view.game.title)
        return [h("span.trump", wanted or lead), stock]
    assert isinstance(view, TrickView)
    if "trump" in scene.hides or view.phase == "trump":
        return not is_plain and [h("span.trump", _("Trumps: {suit}").format(suit="?")), stock]
    trumps = h("span.trump", suit(view.trump), _("Trumps: {suit}").format(suit=suit_name(view.trump)))
    if is_plain or view.phase not in ("play", "over"):
        return [trumps, stock]
    number = len(view.tricks) + (view.phase == "play" and not _lingering(scene, view))
    turned = view.turn_up is not None and h("span.turned", _("Turn-up"), h("b", short_name(view.turn_up)))
    return [
        trumps,
        turned,
        bool(number)
        and h(
            "span.aside",
            _("Trick {n} of {total}").format(n=number, total=view.game.hand_size(view.players)),
            data_key="trick",
        ),
    ]


def _lingering(scene: Scene, view: TrickView) -> Trick | None:
    stays = scene.lingers and view.tricks and not view.trick and view.tricks[-1].cards
    return view.tricks[-1] if stays else None


def _stock_is_in_the_middle(scene: Scene) -> bool:
    return scene.view.game.has_tricks and not (scene.view.trick or scene.view.tricks)


def _open_stock(scene: Scene) -> Html:
    return h("figure.stock", spread(scene.stock), h("figcaption", _("Stock, from the top")), data_open=True)


def _figure(picture: Html, caption: Child, key: object, note: str = "", **more: object) -> Html:
    return h(
        "figure.played",
        picture,
        h("figcaption", h("span", caption), h("small", note, data_key=note)),
        data_key=key,
        **more,
    )


def _middle(scene: Scene, touch: Touch, *, bare: bool) -> Html:
    view, taker = scene.view, None
    if scene.drawn:
        figures = [_figure(card(drawn), scene.voice.name(seat), drawn) for seat, drawn in scene.drawn]
    elif isinstance(view, TrickView):
        figures = _shown_to_all(scene, view) or _trick(scene, view, touch, bare=bare)
        if (taken := _lingering(scene, view)) and "taker" not in scene.hides:
            taker = taken.winner
    else:
        assert isinstance(view, RunView)
        figures = [_board(scene, view), _run(scene, view)]
    return h(
        ".middle",
        figures,
        role="group",
        aria_label=_("On the table"),
        style=f"--across:{len(figures) or 1}",
        data_many=len(figures) > 7,
        data_taker=taker,
    )


def _shown_to_all(scene: Scene, view: TrickView) -> list[Html]:
    """Draw what all see before play: the search for the queen, a shown hand, or the stock and turn-up."""
    if view.trick or view.tricks:
        return []
    if scene.stock and "outcome" in scene.hides:
        return [_open_stock(scene)]
    name = scene.voice.name
    # An event that pays for cards shows them.
    if shown := [
        (e.seat, e.cards) for e in view.events if e.seat is not None and e.chips and len(e.cards) > 1
    ]:
        return [_figure(card(c), name(seat), c, data_from=seat) for seat, cards in shown for c in cards]
    if view.phase == "discard":
        turned, staying = view.events[-1].cards, view.staying
        found = Touch(marks={view.game.favourite: "best"} if view.game.favourite else {})
        return [_figure(card(c, found), name(staying[n % len(staying)]), c) for n, c in enumerate(turned)]
    if view.phase == "play" or "terms" in scene.hides:
        return []
    stock = _open_stock(scene) if scene.stock else _figure(card(None), _("Stock"), "stock", data_stock=True)
    figures = [stock] if view.stock_size else []
    if view.turn_up:
        figures.append(_figure(card(view.turn_up), _("Turn-up"), "turn-up"))
    return figures


def _trick(scene: Scene, view: TrickView, touch: Touch, *, bare: bool) -> list[Html]:
    """Draw the trick in the order of play. Each card to come has its place, so none has to move aside."""
    taken = _lingering(scene, view)
    players, cards = (taken.seats, taken.cards) if taken else (view.trick_seats, view.trick)
    best = taken.winning_card if taken and "taker" not in scene.hides else None
    if best:
        touch = replace(touch, marks={**touch.marks, best: "best"})
    figures = []
    for seat, played in zip(players, cards, strict=True):
        note = ""
        if played is best:
            note = pgettext("card", "took it")
        elif played is cards[0]:
            note = pgettext("card", "led")
        figures.append(
            _figure(
                card(played, touch), name_tag(scene.voice, seat), played, "" if bare else note, data_from=seat
            )
        )
    if taken or view.to_move is None or "turn" in scene.hides:
        return figures
    to_come = sorted(set(view.staying) - set(players), key=lambda seat: (seat - view.mover) % view.players)
    return figures + [_empty_place(scene, seat) for seat in to_come]


def _empty_place(scene: Scene, seat: int) -> Html:
    place = h(".place", data_turn=seat == scene.view.to_move)
    return h(
        "figure", place, h("figcaption", h("span", name_tag(scene.voice, seat))), data_key=f"place {seat}"
    )


def _run(scene: Scene, view: RunView) -> Html:
    """Draw the run, and after it a place for the card that it needs."""
    is_cleared = view.phase == "lead" and not scene.lingers
    laid = [] if is_cleared else list(zip(view.run, view.run_seats, strict=True))
    is_awaited = view.to_move is not None and "turn" not in scene.hides and (view.wanted or not laid)
    gaps = max(len(laid) + bool(is_awaited) - 1, 0)
    cards = [
        card(each, extra=".played", style=f"--x:{place - gaps / 2}", data_from=seat)
        for place, (each, seat) in enumerate(laid)
    ]
    wanted = rank_letter(Rank(view.wanted)) if view.wanted else ""
    place = bool(is_awaited) and h(".place", wanted, style=f"--x:{gaps / 2}", data_turn=True)
    last = bool(laid) and _("Last laid by: {who}").format(who=scene.voice.name(laid[-1][1]))
    return h(
        "figure.run", h(".laid", cards, place, style=f"--gaps:{gaps or 1}"), h("figcaption", h("span", last))
    )


def _board(scene: Scene, view: RunView) -> Html:
    def pool(on: Card, chips: int) -> Html:
        shown = "?" if "board" in scene.hides else chips
        return h("figure", card(on), h("figcaption.chips", shown, data_key=shown))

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
        ".recap",
        [taken_trick(scene, number) for number, trick in enumerate(view.tricks) if trick.cards],
        data_roomy=view.players < 5,
    )


def taken_trick(scene: Scene, number: int) -> Html:
    """Draw a trick that has been taken, with its taker's name."""
    assert isinstance(scene.view, TrickView)
    trick = scene.view.tricks[number]
    caption = f"{number + 1}. {scene.voice.name(trick.winner)}"
    return h("figure", fan(trick.cards, Touch(marks={trick.winning_card: "best"})), h("figcaption", caption))
