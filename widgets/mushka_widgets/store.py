"""One owner's things in the browser's storage, as a page knows them. static/store.js is the other half."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from mushka.storage.entries import Entry, Note
from mushka.storage.keys import Owner
from mushka.teaching.progress import Progress


class Store:
    """Texts by key. Those that are entries stand under their own hashes, and are indexed in `entries`.

    A write counts here at once and is then sent to the browser, which makes all of it or none.
    """

    def __init__(self, owner: Owner, send: Callable[[dict[str, Any]], object]) -> None:
        self.owner, self._send = owner, send
        self.texts: dict[str, str] = {}
        self.entries = Progress()
        self.refused: set[str] = set()
        """The keys for which the browser had no room. Their texts last only as long as this page."""
        self._writes = 0
        self._written_by: dict[str, int] = {}

    def put(self, texts: Mapping[str, str], drop: Iterable[str] = ()) -> None:
        """Store these texts and, only if the browser has room for them all, remove the keys in `drop`."""
        dropped = [key for key in dict.fromkeys(drop) if key in self.texts and key not in texts]
        texts = {
            key: text for key, text in texts.items() if text != self.texts.get(key) or key in self.refused
        }
        if texts or dropped:
            self._change({**texts, **dict.fromkeys(dropped)})
            self._write(texts, dropped)

    def replace(self, old: Iterable[Entry], new: Iterable[Entry]) -> None:
        """Store entries in place of others. Whatever another tab has made of the old ones stays.

        What the browser has refused is then offered again, since there may be room for it by now.
        """
        self.put({entry.key: entry.to_json() for entry in new}, [entry.key for entry in old])
        self.put({key: self.texts[key] for key in self.refused})

    def save(self, *entries: Entry, instead_of: Entry | None = None) -> None:
        self.replace([instead_of] if instead_of else [], entries)

    def note(self, name: str, value: str) -> None:
        self.replace(self.entries.about(Note, name), [Note(name, value)])

    def forget(self, *entries: Entry) -> None:
        self.replace(entries, [])

    # For the page

    def send_again(self) -> None:
        """Send what was stored before there was a browser to hear it."""
        if self.texts:
            self._write(dict(self.texts), [])

    def take(
        self, texts: Mapping[str, str | None], heard: int, *, is_whole: bool, refused: Iterable[str] = ()
    ) -> None:
        """Take in what the browser has under these keys, None for nothing. A whole report names all that it has.

        It had `heard` so many writes, and a key that a later write has changed is left alone.
        """
        self._written_by = {key: write for key, write in self._written_by.items() if write > heard}
        self.refused.update(key for key in refused if key in self.texts and key not in self._written_by)
        changes = {**dict.fromkeys(self.texts), **texts} if is_whole else dict(texts)
        for key in (*self._written_by, *self.refused):
            changes.pop(key, None)
        self._change(changes)

    def take_whole(self, texts: Mapping[str, str]) -> None:
        """Take in the report of a browser that has just connected, and so has no write on its way."""
        self.take(texts, self._writes, is_whole=True)

    def _write(self, texts: dict[str, str], dropped: list[str]) -> None:
        self._writes += 1
        self._written_by.update(dict.fromkeys([*texts, *dropped], self._writes))
        self.refused.difference_update(texts, dropped)
        self._send({"owner": self.owner, "write": self._writes, "save": texts, "drop": dropped})

    def _change(self, changes: Mapping[str, str | None]) -> None:
        old = [key for key in self.texts.keys() & changes.keys() if changes[key] != self.texts[key]]
        self.entries.remove(*old)
        for key in old:
            del self.texts[key]
        new = {key: text for key, text in changes.items() if text is not None and key not in self.texts}
        self.texts.update(new)
        self.entries.add_json(new)
