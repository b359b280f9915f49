"""What all panels of a page share: the script, the styles, the card art and the learner's progress."""

from __future__ import annotations

import contextlib
import json
import os
import traceback
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlencode
from weakref import WeakSet

import anywidget
import traitlets

from mushka.art import sprite
from mushka.errors import MushkaError
from mushka.i18n import _, language
from mushka.teaching.glossary import glossary
from mushka.teaching.progress import Entry, Note, Progress, read_entry

if TYPE_CHECKING:
    from .panel import Panel

STATIC = Path(__file__).parent / "static"
_SCRIPTS = ("morph.js", "taps.js", "store.js", "notices.js", "faces.js", "page.js")


class Page(anywidget.AnyWidget):
    """There is one for each kernel, and it is never displayed. See `page`."""

    _esm = "\n".join((STATIC / name).read_text("utf-8") for name in _SCRIPTS)
    _css = "\n".join(path.read_text("utf-8") for path in sorted(STATIC.glob("*.css")))
    sprites: traitlets.Dict[str, str] = traitlets.Dict().tag(sync=True)
    words: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(sprites={language(): sprite()}, words=_words())
        self.progress = Progress()
        self.query = _read_query(os.environ.get("QUERY_STRING", ""))
        self.address = ""
        """Of the page in the browser, without its query."""
        self.panels: WeakSet[Panel] = WeakSet()
        self._stored: dict[str, Entry] = {}  # What the browser has reported, by its key there.
        self.is_loaded = False
        self.on_msg(self._receive)

    def speak(self) -> None:
        """Make sure that the browser has the cards of the current language."""
        if language() not in self.sprites:
            self.words = _words()
            self.sprites = {**self.sprites, language(): sprite()}

    def save(self, *entries: Entry, instead_of: Entry | None = None) -> None:
        """Add to the progress, here and in the browser. Another tab's successor to `instead_of` stays."""
        self.progress.add(*entries)
        self._write(entries, [instead_of] if instead_of and instead_of not in entries else [])

    def note(self, name: str, value: str) -> None:
        self.save(Note(name, value), instead_of=self.progress.note(name))

    def forget(self, *entries: Entry) -> None:
        self._write((), list(entries))

    def _write(self, entries: tuple[Entry, ...], dropped: list[Entry]) -> None:
        self.progress.discard(*dropped)
        self.send({"save": {e.key: e.to_json() for e in entries}, "drop": [e.key for e in dropped]})

    def set_query(self, **query: object) -> None:
        """Put these after the `?` in the address, so that a reload or a change of language keeps them."""
        self.query = {name: str(value) for name, value in query.items()}
        self.send({"query": urlencode(self.query)})

    def announce(self, *, first: bool = False) -> None:
        """Tell every panel that the progress has changed behind its back."""
        for panel in list(self.panels):
            panel.take_progress(first=first)

    def load(self, entries: dict[str, str], query: str = "") -> None:
        """Take in all that the browser has stored. What cannot be read stays there untouched."""
        stored = {}
        for key, text in entries.items():
            with contextlib.suppress(MushkaError, ValueError, TypeError, RecursionError):
                stored[key] = self._stored.get(key) or read_entry(json.loads(text))
        if not self.is_loaded:
            self.query = _read_query(query.removeprefix("?")) or self.query
            self._write(tuple(self.progress), [])  # What was saved before there was a browser to hear it.
        elif stored:
            self.progress.discard(*(entry for key, entry in self._stored.items() if key not in stored))
        else:
            self.progress = Progress()
        self.progress.add(*stored.values())
        self._stored, first, self.is_loaded = stored, not self.is_loaded, True
        self.announce(first=first)

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        try:
            if isinstance(message, dict) and isinstance(message.get("entries"), dict):
                self.address = str(message.get("address", ""))
                self.load(message["entries"], str(message.get("query", "")))
        except Exception:
            self.send({"failure": traceback.format_exc(limit=0)})
            traceback.print_exc()
        self.send({"loaded": True})


@cache
def page() -> Page:
    return Page()


def _read_query(query: str) -> dict[str, str]:
    return {name: value for name, value in parse_qsl(query) if name != "token"}


def _words() -> dict[str, Any]:
    return {
        "lost": [
            _("This page has lost its connection."),
            _(
                "Your progress is safe in this browser. Reload to go on. If the page does not come back, save your progress, open the course's link again and restore it on the start page."
            ),
        ],
        "unsaved": [
            _("This browser is not keeping your progress."),
            _("Its storage is full or switched off. Save your progress as a file before you leave."),
        ],
        "reload": _("Reload and go on"),
        "save": _("Save my progress"),
        "close": _("Close"),
        "glossary": glossary(),
    }
