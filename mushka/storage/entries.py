"""The entries that are stored, and an index of them. An entry never changes, and its key is its hash."""

from __future__ import annotations

import hashlib
import json
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import Field, dataclass, field, fields
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from mushka.engine.errors import MushkaError
from mushka.i18n import _

from .exercise_keys import WRITTEN_KEYS

_LONGEST_TEXT = 1_000_000
_OPTIONAL = {"optional": True}  # Marks a field that is left out of the JSON while it is empty.
_last_time = 0


def now() -> int:
    """Return the milliseconds since 1970, and never the same twice, so that entries keep their order."""
    global _last_time
    _last_time = max(_last_time + 1, time.time_ns() // 1_000_000)
    return _last_time


@dataclass(frozen=True)
class Entry:
    kind: ClassVar[str]
    time: int = field(default_factory=now, kw_only=True)

    @staticmethod
    def subject_in(values: Mapping[str, Any]) -> str:
        """Return what an entry with these values is about."""
        raise NotImplementedError

    @property
    def about(self) -> str:
        return self.subject_in(vars(self))

    @classmethod
    def _stored_fields(cls, values: Mapping[str, Any]) -> list[Field[Any]]:
        return [item for item in fields(cls) if item.metadata != _OPTIONAL or values.get(item.name)]

    def to_dict(self) -> dict[str, Any]:
        values = vars(self)
        return {"kind": self.kind} | {item.name: values[item.name] for item in self._stored_fields(values)}

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), sort_keys=True, separators=(",", ":"))

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(self.to_json().encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Attempt(Entry):
    """An answer; or, with none, the taking of a hint or a look at the solution."""

    kind = "attempt"
    exercise: str
    answer: str = ""
    hints: int = 0
    shown: bool = False
    standing: str = field(default="", metadata=_OPTIONAL)
    """How practice marked the answer, which spares its tutor dealing the question again. No grade is read from it."""

    @staticmethod
    def subject_in(values: Mapping[str, Any]) -> str:
        """Return the exercise's id today, under whichever name the attempt was stored."""
        exercise: str = values["exercise"]
        return WRITTEN_KEYS.get(exercise, exercise)


@dataclass(frozen=True)
class SavedMatch(Entry):
    """One copy of a match. All copies of a match are `about` its id."""

    kind = "match"
    game: str
    players: int
    seed: int
    house: str
    """The options that differ from the defaults, as JSON."""
    bot: str
    moves: str
    """With commas between moves, and semicolons between deals."""
    id: str = field(default="", metadata=_OPTIONAL)
    people: str = field(default="", metadata=_OPTIONAL)
    """Who plays, as JSON."""
    page: str = field(default="", metadata=_OPTIONAL)
    """The notebook that defines the game, if it is a variant."""

    @staticmethod
    def subject_in(values: Mapping[str, Any]) -> str:
        """Return the match's id. One that was stored without an id is known by its deal."""
        return values.get("id") or "{game}-{players}-{seed}".format_map(values)


@dataclass(frozen=True)
class Note(Entry):
    """Something that a page remembers. Of the notes with one name, the latest counts."""

    kind = "note"
    name: str
    value: str

    @staticmethod
    def subject_in(values: Mapping[str, Any]) -> str:
        name: str = values["name"]
        return name


E = TypeVar("E", bound=Entry)
_KINDS: dict[str, type[Entry]] = {kind.kind: kind for kind in (Attempt, SavedMatch, Note)}


def read_entry(data: object) -> Entry:
    if isinstance(data, dict) and isinstance(data.get("kind"), str) and (kind := _KINDS.get(data["kind"])):
        values = {name: value for name, value in data.items() if name != "kind"}
        types = {name: type(value).__name__ for name, value in values.items()}
        expected = {item.name: item.type for item in kind._stored_fields(values)}
        if types == expected and all(map(_is_sane, values.values())):
            return kind(**values)
    raise MushkaError(_("It holds an entry that is damaged."))


def _is_sane(value: int | str) -> bool:
    return len(value) <= _LONGEST_TEXT if isinstance(value, str) else 0 <= value < 2**53


class Entries:
    """A set of entries, indexed by their kind and by what they are about.

    A page takes in thousands as it opens and needs a few, so one that comes as JSON is checked and built only when
    it is asked for. One that proves damaged is passed over.
    """

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._stored: dict[str, Entry | dict[str, Any]] = {}
        self._times: dict[str, dict[str, dict[str, int]]] = {kind: defaultdict(dict) for kind in _KINDS}
        """By kind, subject and key."""
        self.add(*entries)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._read(self._stored))

    def __len__(self) -> int:
        return len(self._stored)

    def __contains__(self, entry: Entry) -> bool:
        return entry.key in self._stored

    def add(self, *entries: Entry) -> None:
        for entry in entries:
            self._stored[entry.key] = entry
            self._times[entry.kind][entry.about][entry.key] = entry.time

    def add_json(self, texts: Mapping[str, str]) -> None:
        """Add those of these texts that are entries, each under its key."""
        decode = json.JSONDecoder().raw_decode
        for key, text in texts.items():
            try:
                data = decode(text)[0]
                kind, time = data["kind"], int(data["time"])
                subject = str(_KINDS[kind].subject_in(data))
            except (ValueError, TypeError, LookupError, RecursionError, OverflowError):
                continue
            self._stored[key] = data
            self._times[kind][subject][key] = time

    def remove(self, *keys: str) -> None:
        for stored, key in [(self._stored.pop(key), key) for key in keys if key in self._stored]:
            data = stored.to_dict() if isinstance(stored, Entry) else stored
            times, subject = self._times[data["kind"]], str(_KINDS[data["kind"]].subject_in(data))
            del times[subject][key]
            if not times[subject]:
                del times[subject]

    def subjects(self, kind: type[Entry], prefix: str | tuple[str, ...] = "") -> list[str]:
        """Return what the entries of a kind are about, from the one that was last written of."""
        times = self._times[kind.kind]
        latest = {subject: max(times[subject].values()) for subject in times if subject.startswith(prefix)}
        return sorted(latest, key=latest.__getitem__, reverse=True)

    def about(self, kind: type[E], subject: str) -> list[E]:
        """Return the entries of a kind that are about one thing, from the oldest."""
        return [
            entry for entry in self._read(self._times[kind.kind].get(subject, ())) if isinstance(entry, kind)
        ]

    def of_kind(self, kind: type[E]) -> list[E]:
        """Return every entry of a kind, from the oldest. It is slow beside `subjects` and `about`."""
        keys = [key for times in self._times[kind.kind].values() for key in times]
        return [entry for entry in self._read(keys) if isinstance(entry, kind)]

    def attempts(self, exercise_id: str) -> list[Attempt]:
        return self.about(Attempt, WRITTEN_KEYS.get(exercise_id, exercise_id))

    def note(self, name: str) -> Note | None:
        notes = self.about(Note, name)
        return notes[-1] if notes else None

    def _read(self, keys: Iterable[str]) -> list[Entry]:
        entries = []
        for key in keys:
            if not isinstance(entry := self._stored[key], Entry):
                try:
                    entry = self._stored[key] = read_entry(entry)
                except MushkaError:
                    continue
            entries.append(entry)
        return sorted(entries, key=_time)


def _time(entry: Entry) -> int:
    return entry.time
