"""What the screens of one browser page share: what is stored, the address and the venue."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, unquote, urlencode
from weakref import WeakSet

from mushka.storage.entries import Entry, Note, now
from mushka.storage.keys import DEVICE_OWNER, LEARNER_SINCE
from mushka.teaching.days import local_day

from .store import Store

if TYPE_CHECKING:
    from .screen import Screen


@dataclass(frozen=True)
class Venue:
    """Where a page is served, and to whom. Only its host says so."""

    class_folder: Path | None = None
    is_teacher: bool = False
    """Of the class that has that folder."""
    tables_folder: Path | None = None
    """Where a server for friends or for a class keeps its live tables."""
    is_host: bool = False
    """Of those tables. In a class it is the teacher."""
    entrance: str = ""
    """The link by which others reach the course, where the page's own address will not do."""
    is_static: bool = False
    """On the static site there is no server, no pandas and no matplotlib."""
    lessons: tuple[Path, ...] = ()
    """A teacher's own notebooks, served beside the course."""
    user: str = ""
    """Who is signed in, on a hub. The browser keeps each user's things apart."""


class Page:
    """What the screens of one browser page share.

    `send` takes a message to the browser, and `receive` one from it.
    """

    def __init__(
        self,
        send: Callable[[dict[str, Any]], object] = lambda message: None,
        venue: Venue | None = None,
        query: str = "",
    ) -> None:
        self.send, self.venue = send, venue or Venue()
        self.learner = Store("learner", self._tell)
        self.progress = self.learner.entries
        self.device = Store("device", self._tell)
        """What is true of this browser alone. No file holds it."""
        self.pupils = Store("pupils", self._tell)
        """The class work that was done in this browser. See `ask_for`."""
        self.private_store = Store("teacher", self._tell)
        """The teacher's classes and keys. See `ask_for`."""
        stores = (self.learner, self.device, self.pupils, self.private_store)
        self.stores: dict[str, Store] = {store.owner: store for store in stores}
        self.query = _read_query(query)
        self.anchor = ""
        """What follows the `#` in the address."""
        self.address = ""
        """Of the page in the browser, without its query."""
        self.utc_offset = 0
        """The minutes by which the browser's clock is ahead of UTC."""
        self.screens: WeakSet[Screen] = WeakSet()
        self.is_loaded = False
        """Whether the browser has said what it has stored."""
        self._wanted: set[str] = set()

    def _tell(self, message: dict[str, Any]) -> None:
        self.send(message)

    def today(self) -> date:
        """Return the date where the reader is, which may not be the server's."""
        return local_day(now(), self.utc_offset)

    # What is stored

    def save(self, *entries: Entry, instead_of: Entry | None = None) -> None:
        """Add to the learner's progress."""
        self.learner.save(*entries, instead_of=instead_of)

    def note(self, name: str, value: str) -> None:
        self.learner.note(name, value)

    def forget(self, *entries: Entry) -> None:
        self.learner.forget(*entries)

    def clear_progress(self) -> None:
        """Remove all that is the learner's, and forget whose device this is. Every screen of every tab starts afresh."""
        self.learner.put({}, list(self.learner.texts))
        self.device.forget(*self.device.entries.about(Note, DEVICE_OWNER))
        self.device.put({LEARNER_SINCE: str(now())})
        self.announce(first=True)

    def ask_for(self, store: Store) -> None:
        """Have the browser send the pupils' work or the teacher's things, which otherwise never leave it."""
        if store.owner not in self._wanted:
            self._wanted.add(store.owner)
            if self.is_loaded:
                self.send({"want": [store.owner]})

    def announce(self, *, first: bool = False) -> None:
        """Tell every screen that what is stored has changed behind its back."""
        for screen in list(self.screens):
            screen.take_progress(first=first)

    def load(self, entries: dict[str, str], query: str = "", anchor: str = "") -> None:
        """Open the page as a browser would that has only these entries of a learner's."""
        self._open({"open": {"learner": entries}, "query": query, "anchor": anchor})

    def _open(self, report: dict[str, Any]) -> None:
        """Take in a browser's first report. It withholds what must be asked for, so the screens may have to wait."""
        if not self.is_loaded:
            self.query = _read_query(str(report.get("query", ""))) or self.query
            self.anchor = str(report.get("anchor", ""))
        self.address = str(report.get("address", ""))
        if (offset := report.get("utc_offset", 0)) in range(-24 * 60, 24 * 60):
            self.utc_offset = int(offset)
        for owner, texts in report["open"].items():
            if self.is_loaded:
                self.stores[owner].take_whole(texts)
            else:
                self.stores[owner].send_again()
                self.stores[owner].take(texts, heard=0, is_whole=True)
        if self._wanted:
            self.send({"want": sorted(self._wanted)})
        if self._wanted.isdisjoint(report.get("withheld", ())):
            self._finish_loading()

    def _take(self, report: dict[str, Any]) -> None:
        """Take in what was asked for, what another tab has changed, or what a refused write has left as it was."""
        learner_since = self.device.texts.get(LEARNER_SINCE)
        for owner, texts in report["stored"].items():
            store, heard = self.stores[owner], report["heard"].get(owner, 0)
            store.take(texts, heard, is_whole=report.get("whole", False), refused=report.get("refused", ()))
        if self.is_loaded:
            if is_new_learner := self.device.texts.get(LEARNER_SINCE) != learner_since:
                self.learner.put({}, list(self.learner.refused))  # The other tab could not know of these.
            self.announce(first=is_new_learner)
        elif self._wanted <= report["stored"].keys():
            self._finish_loading()

    def _finish_loading(self) -> None:
        first, self.is_loaded = not self.is_loaded, True
        self.announce(first=first)

    # The address

    @property
    def notebook(self) -> str:
        """The name of the notebook on show, if the address tells it."""
        path = PurePosixPath(unquote(self.address))
        return path.stem if path.suffix in (".ipynb", ".html") else ""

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
            if "open" in message:
                self._open(message)
            elif "stored" in message:
                self._take(message)
            elif "anchor" in message:
                self.follow(str(message["anchor"]))
        except Exception:
            self.send({"failure": traceback.format_exc(limit=0)})
            traceback.print_exc()
            self.is_loaded = True
        if self.is_loaded:
            self.send({"loaded": True})


def _read_query(query: str) -> dict[str, str]:
    return {name: value for name, value in parse_qsl(query.removeprefix("?")) if name != "token"}
