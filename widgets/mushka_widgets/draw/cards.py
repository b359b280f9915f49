"""Cards as pictures and as buttons."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from mushka import Card, Suit
from mushka.art import card_id, suit_id
from mushka.i18n import _

from ..html import Html, h
from .controls import icon

_MARKS = {"refused": "wrong", "best": "star", "chosen": "right"}


@dataclass(frozen=True)
class Touch:
    """What a tap on a card does: call the handler `act` with it, mark it (`pick`), or nothing."""

    act: str = ""
    pick: bool = False
    picked: Collection[Card] = ()
    marks: Mapping[Card, str] = field(default_factory=dict)
    """`refused`, `best` or `chosen`."""


INERT = Touch()


def card(which: Card | None, touch: Touch = INERT, *, extra: str = "") -> Html:
    face = h("svg", data_face=card_id(which), viewBox="0 0 100 140", aria_hidden="true")
    if which is None:
        return h("span.card", face)
    mark = touch.marks.get(which)
    badge = icon(_MARKS[mark or "chosen"]) if mark or touch.pick else None
    common = {"aria_label": which.name, "data_key": which, "data_mark": mark}
    if touch.pick:
        common |= {"data_pick": True, "aria_pressed": "true" if which in touch.picked else "false"}
    elif touch.act:
        common |= {"data_act": touch.act, "data_arg": which}
    else:
        return h(f"span.card{extra}", face, badge, role="img", **common)
    return h("button.card", face, badge, type="button", data_card=which, **common)


def hand(cards: Sequence[Card], touch: Touch = INERT, label: str = "") -> Html:
    row = [card(each, touch) for each in cards]
    return h(".hand", row, role="group", aria_label=label or _("Your hand"), data_many=len(cards) > 6)


def fan(cards: Iterable[Card], touch: Touch = INERT) -> Html:
    """Small cards that overlap."""
    return h(".fan", [card(each, touch) for each in cards])


def suit(which: Suit) -> Html:
    return h(
        "svg.suit.red" if which.is_red else "svg.suit",
        h("use", href=f"#{suit_id(which)}"),
        aria_hidden="true",
    )
