"""A learner's progress: a set of entries that never change, so that merging two is their union.

Entries hold answers and moves, never marks. The format is described in docs/progress.md.
"""

from __future__ import annotations

import hashlib
import json
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, ClassVar, TypeVar

from mushka.engine.errors import MushkaError
from mushka.i18n import _

from .exercises import Exercise, Standing
from .packing import pack, unpack
from .progress_keys import WRITTEN_KEYS

FORMAT = "mushka-progress"
VERSION = 1
CODE_PREFIX = "MUSHKA2."
MAX_BYTES = 6_000_000  # More than a browser stores for one site.
_last_time = 0


def now() -> int:
    """Milliseconds since 1970, and never the same twice, so that entries keep their order."""
    global _last_time
    _last_time = max(_last_time + 1, time.time_ns() // 1_000_000)
    return _last_time


@dataclass(frozen=True)
class Entry:
    kind: ClassVar[str]
    time: int = field(default_factory=now, kw_only=True)

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, **asdict(self)}

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), sort_keys=True, separators=(",", ":"))

    @property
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

    @property
    def about(self) -> str:
        """The exercise's id today, under whichever name the attempt was stored."""
        return WRITTEN_KEYS.get(self.exercise, self.exercise)


@dataclass(frozen=True)
class SavedMatch(Entry):
    kind = "match"
    game: str
    players: int
    seed: int
    house: str
    """The options that differ from the defaults, as JSON."""
    bot: str
    moves: str
    """With commas between moves, and semicolons between deals."""


@dataclass(frozen=True)
class Note(Entry):
    """Something that a page remembers. Of the notes with one name, the latest counts."""

    kind = "note"
    name: str
    value: str


E = TypeVar("E", bound=Entry)
_KINDS: dict[str, type[Entry]] = {"attempt": Attempt, "match": SavedMatch, "note": Note}
_LONGEST_TEXT = 1_000_000


def read_entry(data: object) -> Entry:
    if isinstance(data, dict) and isinstance(data.get("kind"), str) and (kind := _KINDS.get(data["kind"])):
        values = {name: value for name, value in data.items() if name != "kind"}
        types = {name: type(value).__name__ for name, value in values.items()}
        if types == {item.name: item.type for item in fields(kind)} and all(map(_is_sane, values.values())):
            return kind(**values)
    raise MushkaError(_("It holds an entry that is damaged."))


def _is_sane(value: int | str) -> bool:
    return len(value) <= _LONGEST_TEXT if isinstance(value, str) else 0 <= value < 2**53


@dataclass(frozen=True)
class Outcome:
    """How an exercise has gone, worked out again from the attempts at it."""

    first: Standing = "blank"
    """The first try, or `blank` if there was none before the solution was shown."""
    solved: bool = False
    tries: int = 0
    hints: int = 0
    shown: bool = False
    answer: str = ""
    """The first right answer, or else the last one."""
    unaided: bool = False
    """Right at the first try, with no hint."""

    @classmethod
    def of(cls, exercise: Exercise, attempts: Iterable[Attempt]) -> Outcome:
        """What comes after the first right answer is play, and changes nothing."""
        first: Standing = "blank"
        tries, hints, shown, answer = 0, 0, False, ""
        for attempt in attempts:
            hints, shown = max(hints, attempt.hints), shown or attempt.shown
            standing, answer = exercise.mark(attempt.answer), attempt.answer or answer
            if standing not in ("blank", "unfinished"):
                first = first if tries or shown else standing
                tries += 1
            if standing == "right":
                return cls(first, True, tries, hints, shown, answer, first == "right" and not hints)
        return cls(first, False, tries, hints, shown, answer)


class Progress:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._entries: dict[Entry, None] = {}
        self._attempts: dict[str, list[Attempt]] = defaultdict(list)
        self.add(*entries)

    def __iter__(self) -> Iterator[Entry]:
        return iter(sorted(self._entries, key=_order))

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, *entries: Entry) -> list[Entry]:
        """Merge entries in, and give back those that were new."""
        new = [entry for entry in dict.fromkeys(entries) if entry not in self._entries]
        self._entries.update(dict.fromkeys(new))
        for entry in new:
            if isinstance(entry, Attempt):
                self._attempts[entry.about].append(entry)
        return new

    def discard(self, *entries: Entry) -> None:
        for entry in entries:
            if entry in self._entries:
                del self._entries[entry]
                if isinstance(entry, Attempt):
                    self._attempts[entry.about].remove(entry)

    def of_kind(self, kind: type[E]) -> list[E]:
        """From the oldest."""
        return sorted((entry for entry in self._entries if isinstance(entry, kind)), key=_order)

    def attempts(self, exercise_id: str) -> list[Attempt]:
        return sorted(self._attempts.get(WRITTEN_KEYS.get(exercise_id, exercise_id), ()), key=_order)

    def outcome(self, exercise: Exercise) -> Outcome:
        return Outcome.of(exercise, self.attempts(exercise.id))

    def note(self, name: str) -> Note | None:
        return next((note for note in reversed(self.of_kind(Note)) if note.name == name), None)

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, "version": VERSION, "entries": [entry.to_dict() for entry in self]}

    def dumps(self) -> str:
        return json.dumps(self.to_dict())

    def code(self) -> str:
        return pack(self.to_dict(), CODE_PREFIX)

    @classmethod
    def loads(cls, data: str | bytes) -> Progress:
        """Read a progress file or code, whole or not at all."""
        return cls.from_dict(unpack(data, CODE_PREFIX, MAX_BYTES))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Progress:
        if data.get("format") != FORMAT or not isinstance(data.get("entries"), list):
            raise MushkaError(_("This is not a progress file or code of this course."))
        if data.get("version") != VERSION:
            raise MushkaError(_("It comes from a newer version of the course. Open it there."))
        return cls(map(read_entry, data["entries"]))


def _order(entry: Entry) -> int:
    return entry.time
