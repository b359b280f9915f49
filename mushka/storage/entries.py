"""The entries that are stored, and an index of them. An entry never changes, and its key is its hash."""

from __future__ import annotations

import hashlib
import json
import re
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cached_property
from operator import attrgetter, itemgetter
from typing import Any, ClassVar, TypeVar

from mushka.engine.errors import MushkaError
from mushka.i18n import _

from .exercise_keys import WRITTEN_KEYS
from .keys import PRACTICE

LONGEST_NAME = 16
"""Of a player, in letters."""
_LONGEST_TEXT = 1_000_000
_OPTIONAL = {
    "standing",
    "id",
    "people",
    "page",
}  # These fields are left out of the JSON while they are empty.
_OF_PRACTICE = f'"exercise":"{PRACTICE}'
_TIME_AT_END = itemgetter(slice(-14, None))  # The time is the last key of the JSON, and has 13 digits.
_KIND_WITH = {"exercise": "attempt", "id": "match", "name": "note"}
_PLAIN_HEADING = re.compile(r'"(exercise|id|name)":"([^"\\]+)".*"time":(\d{1,16})')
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

    def to_dict(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in _TYPES[self.kind]}
        return {"kind": self.kind} | {
            name: value for name, value in values.items() if value or name not in _OPTIONAL
        }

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
    standing: str = ""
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
    id: str = ""
    people: str = ""
    """Who plays, as JSON."""
    page: str = ""
    """The notebook that defines the game, if it is a variant."""
    standing: str = ""
    """Whether it is over and each player's total, as JSON, which spares a list of matches replaying them."""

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
_TYPES = {name: {item.name: item.type for item in fields(kind)} for name, kind in _KINDS.items()}


def read_entry(data: object) -> Entry:
    if isinstance(data, dict) and isinstance(data.get("kind"), str) and (kind := _KINDS.get(data["kind"])):
        values, types = {name: value for name, value in data.items() if name != "kind"}, _TYPES[kind.kind]
        is_whole = types.keys() - values.keys() <= _OPTIONAL
        if is_whole and all(
            type(v).__name__ == types.get(name) and _is_sane(v) for name, v in values.items()
        ):
            return kind(**values)
    raise MushkaError(_("It holds an entry that is damaged."))


def _is_sane(value: int | str) -> bool:
    return len(value) <= _LONGEST_TEXT if isinstance(value, str) else 0 <= value < 2**53


class Entries:
    """A set of entries, indexed by their kind and by what they are about.

    A page takes in thousands as it opens and needs a few, so each is kept as JSON, and is checked and built only when
    it is asked for. One that proves damaged is passed over.
    """

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._stored: dict[str, str] = {}
        self._built: dict[str, Entry] = {}
        self._time: dict[str, int] = {}
        self._keys: dict[str, dict[str, list[str]]] = {kind: {} for kind in _KINDS}
        """By kind and subject."""
        self._unindexed: dict[str, str] = {}
        """Attempts in practice are most of the entries, and few pages ask for them."""
        self._by_skill: dict[str, dict[str, str]] = {}
        """A page that does ask sorts them by game and rule, and indexes only those that it needs."""
        self.add(*entries)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._read(self._stored))

    def __len__(self) -> int:
        return len(self._stored)

    def __contains__(self, entry: Entry) -> bool:
        return entry.key in self._stored

    def add(self, *entries: Entry) -> None:
        self.add_json({entry.key: entry.to_json() for entry in entries})

    def add_json(self, texts: Mapping[str, str]) -> None:
        """Add those of these texts that are entries, each under its key."""
        new = {key: text for key, text in texts.items() if key not in self._stored}
        self._unindexed |= {key: text for key, text in new.items() if _OF_PRACTICE in text}
        self._stored |= new
        self._add_to_index({key: text for key, text in new.items() if key not in self._unindexed})

    def _add_to_index(self, texts: Mapping[str, str]) -> None:
        for key, text in texts.items():
            if heading := _heading(text):
                kind, subject, self._time[key] = heading
                self._keys[kind].setdefault(subject, []).append(key)
            else:
                del self._stored[key]

    def remove(self, *keys: str) -> None:
        for key in keys:
            self._built.pop(key, None)
            text = self._stored.pop(key, "")
            self._unindexed.pop(key, None)
            self._by_skill.get(_skill_in(text), {}).pop(key, None)
            if key in self._time and (heading := _heading(text)):
                kind, subject, _time = heading
                del self._time[key]
                self._keys[kind][subject].remove(key)
                if not self._keys[kind][subject]:
                    del self._keys[kind][subject]

    def _sort_by_skill(self) -> dict[str, dict[str, str]]:
        for key, text in self._unindexed.items():
            self._by_skill.setdefault(_skill_in(text), {})[key] = text
        self._unindexed.clear()
        return self._by_skill

    def _index_new(self, texts: Iterable[tuple[str, str]]) -> None:
        self._add_to_index(
            {key: text for key, text in texts if key in self._stored and key not in self._time}
        )

    def _index(self, kind: type[Entry], prefix: str | tuple[str, ...]) -> dict[str, list[str]]:
        """Return a kind's keys by subject, with at least the subjects that begin so."""
        prefixes = [prefix] if isinstance(prefix, str) else prefix
        if kind is Attempt and any(PRACTICE.startswith(p[: len(PRACTICE)]) for p in prefixes):
            for pile in self._sort_by_skill().values():
                self._index_new(pile.items())
        return self._keys[kind.kind]

    def latest_practice(self, prefix: str, most: int) -> dict[str, list[tuple[int, str]]]:
        """Return the time and question of the last few attempts at each skill that begins so, the latest first."""
        latest = {}
        for skill, pile in self._sort_by_skill().items():
            if skill.startswith(prefix.removeprefix(PRACTICE)):
                texts = sorted(pile.values(), key=_TIME_AT_END, reverse=True)[:most]
                latest[skill] = [(time, name) for _kind, name, time in filter(None, map(_heading, texts))]
        return latest

    def subjects(self, kind: type[Entry], prefix: str | tuple[str, ...] = "") -> list[str]:
        """Return what the entries of a kind are about, from the one that was last written of."""
        latest = self.last_times(kind, prefix)
        return sorted(latest, key=latest.__getitem__, reverse=True)

    def last_times(self, kind: type[Entry], prefix: str | tuple[str, ...] = "") -> dict[str, int]:
        """Return when each subject of a kind was last written of."""
        return self._last_times(self._index(kind, prefix), prefix)

    def _last_times(self, index: Mapping[str, list[str]], prefix: str | tuple[str, ...]) -> dict[str, int]:
        time = self._time
        return {
            subject: time[keys[0]] if len(keys) == 1 else max(time[key] for key in keys)
            for subject, keys in index.items()
            if subject.startswith(prefix)
        }

    def about(self, kind: type[E], subject: str) -> list[E]:
        """Return the entries of a kind that are about one thing, from the oldest."""
        if kind is Attempt and subject.startswith(PRACTICE):
            named = f'"exercise":{json.dumps(subject)}'
            pile, end = self._sort_by_skill().get(_skill_in(named), {}), named[-8:]
            self._index_new((key, text) for key, text in pile.items() if end in text)
        keys = self._keys[kind.kind].get(subject, ())
        return [entry for entry in self._read(keys) if isinstance(entry, kind)]

    def of_kind(self, kind: type[E]) -> list[E]:
        """Return every entry of a kind, from the oldest. It is slow beside `subjects` and `about`."""
        keys = [key for keys in self._index(kind, "").values() for key in keys]
        return [entry for entry in self._read(keys) if isinstance(entry, kind)]

    def attempts(self, exercise_id: str) -> list[Attempt]:
        return self.about(Attempt, WRITTEN_KEYS.get(exercise_id, exercise_id))

    def note(self, name: str) -> Note | None:
        notes = self.about(Note, name)
        return notes[-1] if notes else None

    def _read(self, keys: Iterable[str]) -> list[Entry]:
        entries = []
        for key in keys:
            with suppress(MushkaError, ValueError, RecursionError):
                if key not in self._built:
                    self._built[key] = read_entry(json.loads(self._stored[key]))
                entries.append(self._built[key])
        return sorted(entries, key=attrgetter("time"))


def _skill_in(text: str) -> str:
    """Return `GAME/RULE` from the JSON of an attempt in practice."""
    return "/".join(text.partition(_OF_PRACTICE)[2].partition('"')[0].split("/")[:2])


def _heading(text: str) -> tuple[str, str, int] | None:
    """Return the kind, subject and time of an entry's JSON, or nothing if the text is no entry."""
    if plain := _PLAIN_HEADING.search(text):  # Several times quicker than reading the JSON.
        key, subject, time = plain.groups()
        return _KIND_WITH[key], WRITTEN_KEYS.get(subject, subject), int(time)
    try:
        data = json.loads(text)
        return data["kind"], str(_KINDS[data["kind"]].subject_in(data)), int(data["time"])
    except (ValueError, TypeError, LookupError, RecursionError, OverflowError):
        return None
