"""Buttons, fields and the verdict."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from mushka.i18n import _
from mushka.words import Line

from ..html import Child, Html, h, join

_ICONS = {
    "right": "M4 13l5 5L20 7",
    "wrong": "M6 6l12 12M18 6L6 18",
    "illegal": "M4 12h16",
    "unwise": "M12 4v10M12 20v.1",
    "star": "M12 2l3 6.5 7 1-5 5 1.2 7L12 18l-6.2 3.5L7 14.5l-5-5 7-1z",
    "turn": "M6 4l14 8-14 8z",
    "back": "M15 5l-7 7 7 7",
    "up": "M5 15l7-7 7 7",
    "next": "M9 5l7 7-7 7",
    "open": "M12 4a8 8 0 1 0 .01 0",
    "skip": "M5 5l7 7-7 7M13 5l7 7-7 7",
    "eye": "M2 12q10-14 20 0-10 14-20 0zM12 12v.1",
    "sheet": "M4 5h16M12 5v16M5 11h3M5 16h3M16 11h3",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "undo": "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
    "hint": "M9 21h6M9 17v-2.5a6 6 0 1 1 6 0V17z",
}


def suited(words: Child) -> Html:
    """Colour hearts and diamonds red, and keep each sign on the line of the word before it."""
    red = re.sub("[♥♦]\ufe0e?", lambda sign: h("span.red", sign[0]), join(words))
    return Html(re.sub(' (?=[♠♣]|<span class="mk-red">)', "\u00a0", red))


@cache
def icon(name: str) -> Html:
    path = h("path", d=_ICONS[name])
    return h("svg.icon.star" if name == "star" else "svg.icon", path, viewBox="0 0 24 24", aria_hidden="true")


def button(
    label: Child, act: str | None = None, arg: object = None, *, look: str = "", **more: object
) -> Html:
    """Draw a button that calls the handler `act` with `arg`.

    `look` is `primary` or `quiet`. Give `data_repeat=True` where quick taps in a row are meant.
    """
    more.setdefault("data_key", f"{act} {arg}")
    selector = f"button.button.{look}" if look else "button.button"
    return h(selector, _label(label), type="button", data_act=act, data_arg=arg, **more)


def _label(label: Child) -> Child:
    return h("span", suited(label)) if type(label) is str and re.search("[♥♦]", label) else label


def icon_button(name: str, label: str, act: str, arg: object = None, **more: object) -> Html:
    """Draw a button that shows only an icon, for a row that must fit a phone."""
    return button(icon(name), act, arg, look="quiet", aria_label=label, title=label, **more)


def link(label: Child, href: str, *, look: str = "", **more: object) -> Html:
    """Draw a link that looks like a button."""
    return h(f"a.button.{look}" if look else "a.button", label, href=href, **more)


def field(label: str, control: Html) -> Html:
    return h("label.field", h("span", label), control, data_key=label)


def select(name: str, options: Mapping[str, str], chosen: object, **more: object) -> Html:
    """Draw a list to choose from. With `data_act`, a change is sent at once."""
    rows = [
        h("option", label, value=value, selected=value == str(chosen)) for value, label in options.items()
    ]
    return h("select", rows, name=name, **more)


def tick(name: str, label: Child, checked: bool, **more: object) -> Html:
    """Draw a checkbox. Its name is among a panel's `fields` only while it is ticked."""
    box = h("input", type="checkbox", name=name, checked=checked, **more)
    return h("label.tick", box, h("span", label), data_key=name)


def upload(label: str, act: str, limit: int, **more: object) -> Html:
    """Draw a place to drop files. Of each, at most `limit` + 1 bytes arrive; keep it under 8 MB."""
    return h(
        "label.drop", label, h("input", type="file", data_act=act, data_limit=limit, **more), data_key=act
    )


def copyable(name: str, label: str, text: str) -> Html:
    area = h("textarea", text, name=name, readonly=True, rows=3, spellcheck="false")
    copy = button(_("Copy"), data_copy=name, data_done=_("Copied"), data_key="copy")
    return h(".stack", field(label, area), h(".row", copy), data_key=name)


def fold(summary: Child, *content: Child, key: str, open: bool = False) -> Html:
    return h("details", h("summary", summary), h(".stack", content), data_key=key, open=open)


def stepper(place: int, count: int, *, primary: bool = True) -> Html:
    """Draw buttons that step through `count` frames. The handler `step` gets a place; see `place_in`."""
    onward = "primary" if primary and place < count - 1 else ""
    return h(
        ".stepper",
        button(
            icon("back"),
            "step",
            place - 1,
            disabled=not place,
            aria_label=_("Step back"),
            data_key="back",
            data_repeat=True,
        ),
        h("span.count", f"{place + 1}/{count}", data_key=place),
        button(
            [h("span" if primary else "span.unseen", _("Next")), icon("next")],
            "step",
            place + 1,
            look=onward,
            disabled=place == count - 1,
            data_key="on",
            data_repeat=True,
        ),
        data_key="stepper",
    )


def place_in(arg: str, count: int) -> int:
    """Read a handler's argument as an index that is surely below `count`."""
    return max(0, min(int(arg[:6]), count - 1)) if arg.isascii() and arg.isdigit() else 0


def cited(line: Line, *, is_older: bool = False) -> Html:
    """Draw a line with its rule. A score's rule is named by its number alone, since it comes several times."""
    title = line.citation
    return h(
        "p.older" if is_older else "p",
        suited(line.text),
        title and [" ", h("span.cite", title.split(":")[0] if line.kind == "score" else title)],
    )


def _cited_once(lines: Iterable[Line]) -> list[Line]:
    said: list[Line] = []
    for line in lines:
        is_again = line.kind != "score" and any(line.rule == earlier.rule for earlier in said)
        said.append(line._replace(rule=None) if is_again else line)
    return said


def status(
    lines: Iterable[Line] = (),
    standing: str = "",
    *more: Child,
    reveal: bool = True,
    is_older: bool = False,
    are_lines_older: bool = False,
) -> Html:
    """Draw the live region. Do so in every state, even empty, or screen readers miss what comes into it.

    What is older, the whole or only its `lines`, makes way where a stage has no room for it.
    """
    headings = {
        "right": _("Right!"),
        "wrong": _("Not quite."),
        "illegal": _("The rules forbid that."),
        "unwise": _("Legal, but unwise."),
    }
    heading = standing in headings and h("p.heading", icon(standing), " ", headings[standing])
    content = [heading, *(cited(line, is_older=are_lines_older) for line in _cited_once(lines)), *more]
    return h(
        ".status.older" if is_older and any(content) else ".status",
        content,
        role="status",
        data_standing=standing or None,
        data_reveal=reveal and any(content),
    )


def alert(fault: str) -> Child:
    return fault and h("p.problem", fault, role="alert", data_reveal=True)


def waiting() -> Html:
    """Draw the note that stands in until the browser has said what it has stored."""
    return h("p.note", _("One moment…"))


def meter(share: float) -> Html:
    return h("span.meter", h("span", style=f"width:{share:.0%}"))


def data_table(label: str, headings: Iterable[Child], rows: Iterable[Child], look: str = "") -> Html:
    """Draw rows of ready cells, in a region that scrolls by itself when it is too wide."""
    head = h("thead", h("tr", [h("th", heading, scope="col") for heading in headings]))
    table = h(
        f"table.table.{look}" if look else "table.table", head, h("tbody", [h("tr", row) for row in rows])
    )
    return h(".scroll", table, role="region", aria_label=label, tabindex=0, data_key=label)
