"""Cards as pictures and as buttons."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from mushka import Card, Suit
from mushka.art import card_id, suit_id
from mushka.i18n import _

from ..html import Html, h
from .controls import icon

_MARKS = {"refused": "wrong", "best": "star", "chosen": "right"}
_ONE_ROW = 8


@dataclass(frozen=True)
class Touch:
    """What a tap on a card does: call the handler `act` with it, mark it (`pick`), or nothing."""

    act: str = ""
    pick: bool = False
    picked: Collection[Card] = ()
    marks: Mapping[Card, str] = field(default_factory=dict)
    """`refused`, `chosen`, or `best`, which lifts a card in the hand."""


INERT = Touch()


def card(which: Card | None, touch: Touch = INERT, *, extra: str = "", **more: object) -> Html:
    """Draw a card, as a button if it takes taps. `None` is a card face down."""
    face = h("svg", data_face=card_id(which), viewBox="0 0 100 140", aria_hidden="true")
    if which is None:
        return h("span.card", face, **more)
    mark = touch.marks.get(which)
    badge = icon(_MARKS[mark or "chosen"]) if mark or touch.pick else None
    common = {"aria_label": which.name, "data_key": which, "data_mark": mark, **more}
    if touch.pick:
        common |= {"data_pick": True, "aria_pressed": "true" if which in touch.picked else "false"}
    elif touch.act:
        common |= {"data_act": touch.act, "data_arg": which}
    else:
        return h(f"span.card{extra}", face, badge, role="img", **common)
    return h("button.card", face, badge, type="button", data_card=which, **common)


def hand(cards: Sequence[Card | None], touch: Touch = INERT, label: str = "", *, dealt: int = 0) -> Html:
    """Draw a hand in one row or two, with cards as large as they were when it had `dealt` of them.

    Each card's place is a transform from the foot of the hand, so the rest slide when one goes.
    """
    size = max(dealt, len(cards))
    rows = 2 if (dealt or size) > _ONE_ROW and len(cards) >= _ONE_ROW else 1
    across = math.ceil(len(cards) / rows)
    drawn = []
    for place, each in enumerate(cards):
        row, column = divmod(place, across)
        offset = column - (min(across, len(cards) - row * across) - 1) / 2
        drawn.append(card(each, touch, style=f"--x:{offset};--y:{row + 1 - rows}"))
    return h(
        ".hand",
        drawn,
        role="group",
        aria_label=label or _("Your hand"),
        style=f"--across:{across or 1};--rows:{rows}",
        data_many=size > 6,
        data_again=size > 6 and _("Tap it again to play it"),
    )


def fan(cards: Iterable[Card], touch: Touch = INERT) -> Html:
    """Draw small cards that overlap, the more so the less room they have."""
    return h(".fan", [card(each, touch) for each in cards])


def spread(cards: Sequence[Card]) -> Html:
    """Draw a fan that fills its place from the left, and slides as it grows or shrinks."""
    drawn = [card(each, style=f"--x:{place}") for place, each in enumerate(cards)]
    return h(".fan.sliding", drawn, style=f"--gaps:{max(len(cards) - 1, 1)}")


def suit(which: Suit) -> Html:
    """Draw a suit's sign."""
    return h(
        "svg.suit.red" if which.is_red else "svg.suit",
        h("use", href=f"#{suit_id(which)}"),
        aria_hidden="true",
    )
