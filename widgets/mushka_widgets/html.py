"""HTML built so that text stays text: whatever is not already `Html` is escaped."""

import re
from collections.abc import Iterable
from html import escape, unescape
from typing import TypeAlias


class Html(str):
    """Markup that is safe as it stands."""

    __slots__ = ()


Child: TypeAlias = str | int | bool | Iterable["Child"] | None
_VOID = ("input", "br", "img", "hr")


def join(*children: Child) -> Html:
    """Put children one after another. `None` and `False` leave no trace."""
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif child is None or isinstance(child, bool):
            continue
        elif isinstance(child, str | int):
            parts.append(escape(str(child), quote=False))
        else:
            parts.append(join(*child))
    return Html("".join(parts))


def text_of(child: Child) -> str:
    return unescape(re.sub("<[^>]*>", "", join(child)))


def h(selector: str, /, *children: Child, **attributes: object) -> Html:
    """Make an element: `h("p.note", "Hello", data_key=1)`. Classes get the prefix `mk-`; a tag defaults to `div`.

    An attribute that is `True` stands alone, and one that is `False` or `None` is left out.
    """
    tag, *classes = selector.split(".")
    tag = tag or "div"
    start = [tag]
    if classes:
        start.append(f'class="{" ".join(f"mk-{name}" for name in classes)}"')
    for name, value in attributes.items():
        if value is not None and value is not False:
            name = name.rstrip("_").replace("_", "-")
            start.append(name if value is True else f'{name}="{escape(str(value))}"')
    opening = f"<{' '.join(start)}>"
    return Html(opening if tag in _VOID else f"{opening}{join(*children)}</{tag}>")
