"""One screen: the question, the table, what is said and the buttons, each in a place that does not move."""

from mushka.i18n import _

from ..html import Child, Html, h, text_of
from .controls import button, icon, icon_button, suited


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
) -> Html:
    """It is as tall as the window, and nothing in it scrolls the page.

    `top` and `buttons` are one row each. `said` scrolls inside its own place, and has the table's room too if
    there is none. `over` is a `sheet` that covers the rest. A new `key` is a new scene: nothing travels into it.
    A question that changes while the table stays is `steady`: it always has the room of two lines.
    """
    body = h(
        ".body",
        h(
            ".asking",
            bool(question) and h("p.question", suited(question), data_question=True),
            data_steady=steady,
        ),
        bool(table) and h(".scene", table),
        h(".said", said, tabindex=0, role="region", aria_label=_("What is said")),
        h(".buttons", buttons),
        role="group",
        aria_label=text_of(question) or None,  # A screen reader says it when the focus enters a new scene.
        data_table=bool(table),
        data_key=f"body {key}",  # A new scene is drawn afresh, so nothing in it is seen to jump.
    )
    return h(".stage", h(".top", top), over or body, data_scene=key)


def sheet(title: str, *content: Child, close: str, arg: object = "") -> Html:
    """A map, a menu or a long text in place of the table. The handler `close` puts it away."""
    leave = icon_button("wrong", _("Close"), close, arg, data_close=True, data_focus=True)
    return h(
        "section.over",
        h(".row.spread", h("h2", title), leave),
        h(".said", content, tabindex=0, role="region", aria_label=title),
        data_key=f"over {title}",
    )


def next_button(label: str, act: str, arg: object = None) -> Html:
    """It goes on from a step that is done."""
    return button(
        [label, icon("next")], act, arg, look="primary", data_next=True, data_focus=True, data_key="next"
    )


def skip_button(act: str, arg: object = None) -> Html:
    """It goes on from a step that is not."""
    label = [h("span.spare", _("Skip")), icon("skip")]
    return button(label, act, arg, look="quiet", title=_("Skip"), data_next=True, data_key="skip")


def progress_bar(done: int, total: int, label: str) -> Html:
    """For the top row."""
    fill = h("span", style=f"transform:scaleX({done / total:.3f})")
    return h(
        ".progress",
        fill,
        role="progressbar",
        aria_label=label,
        aria_valuenow=done,
        aria_valuemin=0,
        aria_valuemax=total,
    )
