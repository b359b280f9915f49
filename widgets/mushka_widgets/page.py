"""What the screens of one browser page share: the learner's progress, the address and the venue."""

from __future__ import annotations

import contextlib
import json
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlencode
from weakref import WeakSet

from mushka.engine.errors import MushkaError
from mushka.teaching.progress import Entry, Note, Progress, read_entry

if TYPE_CHECKING:
    from .screen import Screen


@dataclass(frozen=True)
class Venue:
    """Where a page is served, and to whom. Only its host says so."""

    class_folder: Path | None = None
    is_teacher: bool = False
    """Of the class that has that folder."""
    entrance: str = ""
    """The link by which others reach the course, where the page's own address will not do."""
    is_static: bool = False
    """On the static site there is no server, no pandas and no matplotlib."""
    lessons: tuple[Path, ...] = ()
    """A teacher's own notebooks, served beside the course."""
    user: str = ""
    """Who is signed in, on a hub. The browser keeps each user's things apart."""


class Page:
    """`send` takes a message to the browser, and `receive` one from it."""

    def __init__(
        self,
        send: Callable[[dict[str, Any]], object] = lambda message: None,
        venue: Venue | None = None,
        query: str = "",
    ) -> None:
        self.send, self.venue = send, venue or Venue()
        self.progress = Progress()
        self.query = _read_query(query)
        self.anchor = ""
        """What follows the `#` in the address."""
        self.address = ""
        """Of the page in the browser, without its query."""
        self.screens: WeakSet[Screen] = WeakSet()
        self.is_loaded = False
        """Whether the browser has said what it has stored."""
        self.shelf: dict[str, str] = {}
        """Texts that the browser keeps apart from the progress. See `ask_for_shelf`."""
        self.refused: set[str] = set()
        """The names on the shelf for which the browser had no room."""
        self._wants_shelf, self._shelved = False, 0
        self._stored: dict[str, Entry] = {}  # What the browser has reported, by its key there.

    # Progress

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

    def announce(self, *, first: bool = False) -> None:
        """Tell every screen that the progress has changed behind its back."""
        for screen in list(self.screens):
            screen.take_progress(first=first)

    def load(self, entries: dict[str, str], query: str = "", anchor: str = "") -> None:
        """Take in all that the browser has stored. What cannot be read stays there untouched."""
        stored = {}
        for key, text in entries.items():
            with contextlib.suppress(MushkaError, ValueError, TypeError, RecursionError):
                stored[key] = self._stored.get(key) or read_entry(json.loads(text))
        if not self.is_loaded:
            self.query, self.anchor = _read_query(query) or self.query, anchor
            self._write(tuple(self.progress), [])  # What was saved before there was a browser to hear it.
        elif stored:
            self.progress.discard(*(entry for key, entry in self._stored.items() if key not in stored))
        else:
            self.progress = Progress()
        self.progress.add(*stored.values())
        self._stored, first, self.is_loaded = stored, not self.is_loaded, True
        self.announce(first=first)

    # The shelf

    def ask_for_shelf(self) -> None:
        """Without this, what is on it does not leave the browser. It comes with the progress."""
        self._wants_shelf = True
        if self.is_loaded:
            self.send({"wantShelf": True})

    def shelve(self, name: str, text: str) -> None:
        """An empty text takes the name off."""
        if text != self.shelf.get(name, ""):
            self.shelf[name] = text
            self._shelved += 1
            self.refused.discard(name)
            self.send({"shelve": name, "text": text})

    def _load_shelf(self, shelf: object, shelved: object) -> None:
        """`shelved` counts the texts that the browser had got from here. A report that crossed one is stale."""
        if isinstance(shelf, dict) and shelved == self._shelved:
            unkept = {name: self.shelf[name] for name in self.refused}
            self.shelf = {name: str(text) for name, text in shelf.items()} | unkept

    # The address

    def set_query(self, **query: object) -> None:
        """Put these after the `?` in the address, so that a reload or a change of language keeps them."""
        self.query = {name: str(value) for name, value in query.items()}
        self.send({"query": urlencode(self.query)})

    def set_anchor(self, anchor: str, *, is_new_place: bool = True) -> None:
        """Put this after the `#`. From a new place, the browser's Back returns to the one before."""
        if anchor != self.anchor:
            self.anchor = anchor
            self.send({"anchor": anchor, "push": is_new_place})

    def follow(self, anchor: str) -> None:
        """The reader has gone to another anchor, by a link, Back or Forward."""
        self.anchor = anchor
        for screen in list(self.screens):
            screen.take_anchor()

    def receive(self, message: Any) -> None:
        try:
            if not isinstance(message, dict):
                return
            if isinstance(message.get("entries"), dict):
                if (shelf := message.get("shelf", {})) is None and self._wants_shelf:
                    self.send({"wantShelf": True})
                    return
                self._load_shelf(shelf, message.get("shelved", 0))
                self.address = str(message.get("address", ""))
                self.load(message["entries"], str(message.get("query", "")), str(message.get("anchor", "")))
            elif "refused" in message:
                self.refused |= {str(message["refused"])} & self.shelf.keys()
                self.announce()
            elif "anchor" in message:
                self.follow(str(message["anchor"]))
        except Exception:
            self.send({"failure": traceback.format_exc(limit=0)})
            traceback.print_exc()
        self.send({"loaded": True})


def _read_query(query: str) -> dict[str, str]:
    return {name: value for name, value in parse_qsl(query.removeprefix("?")) if name != "token"}
