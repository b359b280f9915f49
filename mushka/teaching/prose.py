"""Markdown as HTML."""

import re
from functools import lru_cache

import mistune

_markdown = mistune.create_markdown(escape=False, plugins=["table", "strikethrough"])
# A sign with no selector after it is drawn as an emoji on Android.
_BARE_SUIT = re.compile("([♠♣♦♥])(?![\ufe0e\ufe0f])")


@lru_cache(maxsize=4096)
def to_html(markdown: str) -> str:
    return re.sub(r">[^<]+", lambda text: _BARE_SUIT.sub("\\1\ufe0e", text[0]), str(_markdown(markdown)))
