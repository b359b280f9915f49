"""What a pupil hands in: the assignment, a name and every answer. It holds no marks."""

from __future__ import annotations

import hashlib
import json
import re
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.teaching.packing import pack, unpack
from mushka.teaching.progress import Attempt, now

from .assignment import Assignment, check_version, damaged
from .name_folding import folded, folded_words, tidy

PREFIX = "MH2."
MAX_BYTES = 200_000
MAX_ATTEMPTS = 1000
MAX_ANSWER = 120
MAX_NAME = 80
PUPIL_ID = re.compile("[0-9a-f]{16}")


def read_name(text: str) -> str:
    name = tidy(text[: 10 * MAX_NAME])
    if not any(sign.isalnum() for sign in name):
        raise MushkaError(_("Write your first name and surname."))
    if len(name) > MAX_NAME:
        raise MushkaError(_("A name has at most {most} letters.").format(most=MAX_NAME))
    return name


@dataclass(frozen=True)
class HandIn:
    """One pupil's answers to an assignment.

    An attempt's `exercise` is its question's place, from `"0"`. The random `id` keeps namesakes apart.
    """

    assignment: Assignment
    name: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    began: int = field(default_factory=now)
    attempts: tuple[Attempt, ...] = ()

    def at(self, place: int) -> list[Attempt]:
        key = str(place)
        return [attempt for attempt in self.attempts if attempt.exercise == key]

    def plus(self, attempts: Iterable[Attempt]) -> HandIn:
        """Add the attempts that it lacks. They go last, so that a first try stays the first."""
        return replace(self, attempts=tuple(dict.fromkeys((*self.attempts, *attempts)))[:MAX_ATTEMPTS])

    @property
    def has_answers(self) -> bool:
        return any(attempt.answer for attempt in self.attempts)

    @property
    def seal(self) -> str:
        """Ties the work to its name. It shows up an edit; it is no signature, as anybody can work it out."""
        text = f"{self.assignment.id} {self.id} {folded(self.name)}"
        return hashlib.sha256(text.encode()).hexdigest()[:10]

    @property
    def filename(self) -> str:
        letters = ("".join(filter(str.isalnum, word)) for word in folded_words(self.name))
        return "-".join(["mushka", *filter(None, letters)])[:70] + ".txt"

    def to_dict(self) -> dict[str, Any]:
        return {
            "v": 1,
            "work": self.assignment.to_dict(),
            "name": self.name,
            "id": self.id,
            "seal": self.seal,
            "began": self.began,
            "tries": list(map(self.row, self.attempts)),
        }

    def row(self, attempt: Attempt) -> list[int | str]:
        when = attempt.time - self.began
        return [int(attempt.exercise), attempt.answer, attempt.hints, int(attempt.shown), when]

    def read_row(self, row: object) -> Attempt:
        match row:
            case [int(place), str(answer), int(hints), 0 | 1 as shown, int(when)] if (
                0 <= place < len(self.assignment)
                and len(answer) <= MAX_ANSWER
                and answer.isprintable()
                and 0 <= hints < 100
                and 0 <= self.began + when < 2**53
            ):
                return Attempt(str(int(place)), answer, int(hints), bool(shown), time=self.began + when)
        raise damaged()

    def code(self) -> str:
        return pack(self.to_dict(), PREFIX)

    @classmethod
    def loads(cls, data: str | bytes) -> HandIn:
        return cls.from_dict(unpack(data, PREFIX, MAX_BYTES))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> HandIn:
        check_version(data.get("v"))
        match data:
            case {
                "work": dict(work),
                "name": str(name),
                "id": str(id_),
                "began": int(t),
                "tries": list(rows),
            }:
                if not PUPIL_ID.fullmatch(id_) or len(rows) > MAX_ATTEMPTS or not 0 <= t < 2**53:
                    raise damaged()
                blank = cls(_assignment(json.dumps(work)), read_name(name), id_, t)
                if blank.seal != data.get("seal"):
                    raise MushkaError(
                        _("The name or the assignment in it was changed after the work was done.")
                    )
                return blank.plus(map(blank.read_row, rows))
        raise damaged()


@lru_cache(maxsize=16)
def _assignment(text: str) -> Assignment:
    """Read an assignment, once for a whole class: its hand-ins all hold the same one."""
    return Assignment.from_dict(json.loads(text))
