"""The layout of one screen: a top row, the question, what is said, the table and the buttons."""

from mushka.i18n import _

from ..html import Child, Html, h, text_of
from .controls import button, icon, icon_button, suited
from .felt import Felt


def stage(
    *,
    top: Child = None,
    question: Child = None,
    table: Child = None,
    said: Child = None,
    buttons: Child = None,
    over: Child = None,
    key: object = "",
    steady: bool = False,
    has_draft: bool = False,
) -> Html:
    """Draw a screen that is as tall as the window, and never scrolls the page.

    `top` and `buttons` are one row each. If the table is a `felt`, what is `said` stands above it and takes the
    room that it needs from the table's top, so the hand keeps its place. Otherwise `said` has the room that is
    left, and scrolls there. `over` is a `sheet` that covers the rest. A new `key` is a new scene, into which no
    card travels. Where the words change with every move, `steady` keeps some room for them at all times.
    With `has_draft`, the browser reports each card that is marked and each number that is changed at once.
    """
    asking = h(".asking", bool(question) and h("p.question", suited(question), data_question=True))
    scene = bool(table) and h(".scene", table)
    words = h(".said", said, tabindex=0, role="region", aria_label=_("What is said"))
    is_felt = isinstance(table, Felt)
    body = h(
        ".body",
        [h(".talk", asking, words, data_steady=steady), scene] if is_felt else [asking, scene, words],
        h(".buttons", buttons),
        role="group",
        aria_label=text_of(question) or None,  # A screen reader says it when the focus enters a new scene.
        data_table="felt" if is_felt else bool(table),
        data_draft=has_draft,
        data_key=f"body {key}",  # A new scene is drawn afresh, so nothing in it is seen to jump.
    )
    return h(".stage", h(".top", top), over or body, data_scene=key)


def sheet(title: str, *content: Child, close: str, arg: object = "") -> Html:
    """Draw a map, a menu or a long text in place of the table. The handler `close` puts it away."""
    leave = icon_button("wrong", _("Close"), close, arg, data_close=True, data_focus=True)
    return h(
        "section.over",
        h(".row.spread", h("h2", title), leave),
        h(".said", content, tabindex=0, role="region", aria_label=title),
        data_key=f"over {title}",
    )


def next_button(label: str, act: str, arg: object = None) -> Html:
    """Draw the button that goes on from a step that is done."""
    return button(
        [label, icon("next")], act, arg, look="primary", data_next=True, data_focus=True, data_key="next"
    )


def skip_button(act: str, arg: object = None) -> Html:
    """Draw the button that goes on from a step that is not done."""
    label = [h("span.spare", _("Skip")), icon("skip")]
    return button(label, act, arg, look="quiet", title=_("Skip"), data_next=True, data_key="skip")


def progress_bar(done: int, total: int, label: str) -> Html:
    """Draw a bar that is filled as far as `done` is of `total`."""
    fill = h("span", style=f"transform:scaleX({done / max(total, 1):.3f})")
    return h(
        ".progress",
        fill,
        role="progressbar",
        aria_label=label,
        aria_valuenow=done,
        aria_valuemin=0,
        aria_valuemax=total,
    )
