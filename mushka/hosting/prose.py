"""A notebook's Markdown as HTML, with the heading anchors that JupyterLab would make."""

import html
import re
from collections.abc import Iterable
from typing import NamedTuple

from mushka.teaching.prose import to_html

_HEADING = re.compile(r"<h([1-6])>(.*?)</h\1>", re.DOTALL)


class Heading(NamedTuple):
    level: int
    text: str
    anchor: str


def scrolling_tables(markup: str) -> str:
    """Let a wide table scroll by itself, also from the keyboard, rather than widen the page."""
    markup = re.sub(r"<table\b", '<div class="wide" tabindex="0"><table', markup)
    return markup.replace("</table>", "</table></div>")


class Prose:
    """The Markdown cells of one page, in order. It remembers their headings, so no anchor repeats."""

    def __init__(self, aliases: Iterable[str] = ()) -> None:
        """`aliases` are further anchors, one for each heading to come."""
        self.headings: list[Heading] = []
        self._aliases = iter(aliases)

    def add(self, markdown: str) -> str:
        return scrolling_tables(_HEADING.sub(self._anchored, to_html(markdown)))

    def _anchored(self, match: re.Match[str]) -> str:
        level, inner = match.groups()
        text = html.unescape(re.sub(r"<[^>]*>", "", inner)).strip()
        anchor = text.replace(" ", "-")
        while any(anchor == earlier.anchor for earlier in self.headings):
            anchor += "-"
        self.headings.append(Heading(int(level), text, anchor))
        alias = next(self._aliases, anchor)
        extra = "" if alias == anchor else f'<span id="{html.escape(alias)}"></span>'
        return f'<h{level} id="{html.escape(anchor)}">{extra}{inner}</h{level}>'
