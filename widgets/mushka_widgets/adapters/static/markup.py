"""What the static site reads in a screen's HTML. Text there is escaped, so a `<` always opens a tag."""

import re
import zlib
from html import unescape

_LINK = re.compile(r'(<a\s[^>]*?\bhref="[^":?#]*)\.ipynb(?=["?#])')
_ASKED = re.compile(r'data-(?:scene|card|face)="[^"]*"|\bdata-question\b.*?</(?:p|h\d|div)>', re.DOTALL)
_CONTROL = re.compile(r'<\w+\s[^>]*\bdata-(?:act|enter)="[^>]*>')
_ATTRIBUTE = re.compile(r'\s([\w-]+)(?:="([^"]*)")?')


def linked(html: str) -> str:
    """Links to notebooks lead to their pages."""
    return _LINK.sub(r"\1.html", html)


def asked(html: str) -> int:
    """A number that two frames share if they ask the same question about the same cards."""
    return zlib.crc32(ascii(_ASKED.findall(html)).encode())


def taps(html: str) -> list[tuple[str, str]]:
    """Each act that can be done, with its argument."""
    controls = (dict(_ATTRIBUTE.findall(tag)) for tag in _CONTROL.findall(html))
    return [
        (control.get("data-act") or control["data-enter"], unescape(control.get("data-arg", "")))
        for control in controls
        if "disabled" not in control
    ]
