"""A teacher's class: its name, its list, the work that was set, and what was handed in and decided."""

from __future__ import annotations

import contextlib
import hashlib
import json
import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.teaching.progress import now

from ..assignment.assignment import Assignment, damaged
from ..assignment.name_folding import tidy
from ..room.class_folder import assignment_in

MAX_NAME = 40
_FORMAT, _VERSION = "mushka-class", 1


@dataclass(frozen=True)
class SchoolClass:
    """One version of a class. The big parts stay packed, so that a list of classes is quick to read."""

    history: tuple[str, ...] = field(default_factory=lambda: (secrets.token_hex(4),))
    """The class's id, and then a name for each version up to this one."""
    time: int = 0
    """Of the last change, in milliseconds since 1970."""
    name: str = ""
    folder: str = ""
    """The id of the folder in which it works, if it has worked in a room."""
    works: Mapping[str, str] = field(default_factory=dict)
    """For each assignment that was set, by id and the latest last: the teacher's key, a space and its code."""
    hand_ins: str = ""
    roster: str = ""
    decisions: Mapping[str, str] = field(default_factory=dict)
    settings: Mapping[str, str] = field(default_factory=dict)
    """How it is marked: the basis, the scale, and the assignments that the term leaves out."""

    @property
    def id(self) -> str:
        return self.history[0]

    @property
    def version(self) -> str:
        return self.history[-1]

    def continues(self, other: SchoolClass) -> bool:
        """Return whether this is the other, or was made from it by changes."""
        return other.version in self.history

    def changed(self, **changes: Any) -> SchoolClass:
        """Return the next version. Two tabs that make the same change make the same version."""
        new = replace(self, **changes)
        if new == self:
            return self
        return replace(new, history=(*self.history, digest(replace(new, time=0).dumps())), time=now())

    def assignments(self) -> dict[str, tuple[Assignment, str]]:
        """Return the work that was set, by id and the latest last, each with its key."""
        found = {}
        for entry in self.works.values():
            key, _space, code = entry.rpartition(" ")
            with contextlib.suppress(MushkaError):
                found[assignment_in(code).id] = assignment_in(code), key
        return found

    def with_work(self, work: Assignment, key: str) -> SchoolClass:
        """Return the next version, in which this is the latest work."""
        others = {id_: entry for id_, entry in self.works.items() if id_ != work.id}
        return self.changed(works=others | {work.id: f"{key} {work.code()}"})

    def dumps(self) -> str:
        data = {"format": _FORMAT, "version": _VERSION, **asdict(self)}
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def loads(cls, text: str | bytes) -> SchoolClass:
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            data = None
        if not isinstance(data, dict) or data.get("format") != _FORMAT:
            raise MushkaError(_("This is not a class’s file, or it is cut short. Save the class again."))
        if data.get("version") != _VERSION:
            raise MushkaError(_("It comes from a newer version of the course. Open it there."))
        match data:
            case {
                "history": [_id, *_versions] as history,
                "time": int(time),
                "name": str(name),
                "folder": str(folder),
                "works": dict(works),
                "hand_ins": str(hand_ins),
                "roster": str(roster),
                "decisions": dict(decisions),
                "settings": dict(settings),
            } if time >= 0:
                texts = [*history, *works.values(), *decisions.values(), *settings.values()]
                if all(isinstance(each, str) for each in texts):
                    name = tidy(name)[:MAX_NAME]
                    return cls(
                        tuple(history), time, name, folder, works, hand_ins, roster, decisions, settings
                    )
        raise damaged()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
