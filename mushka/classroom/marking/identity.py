"""Who a pupil is, in a form that outlasts the class list on which she was chosen."""

from __future__ import annotations

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from mushka.i18n import _

from ..rosters import Pupil, Roster, match, name_key
from ..rosters.names import words

_PREFIX = "pupil:"


class Identity(NamedTuple):
    """What a class list said of a pupil. Without a list, it is only a name."""

    name: str
    id: str = ""
    email: str = ""
    has_namesake: bool = False
    line: str = ""
    """A digest of the list's file and her row there. A row means nothing in any other file."""

    @property
    def decision(self) -> str:
        """The teacher's decision that a hand-in is this pupil's."""
        return _PREFIX + json.dumps(self, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def read(cls, decision: str) -> Identity | None:
        """Return the pupil whom a decision names, if it is of that kind."""
        try:
            fields = json.loads(decision.removeprefix(_PREFIX)) if decision.startswith(_PREFIX) else None
        except (ValueError, RecursionError):
            return None
        match fields:
            case [str(name), str(id_), str(email), bool(has_namesake), str(line)]:
                return cls(name, id_, email, has_namesake, line)
        return None

    @property
    def known_as(self) -> str:
        return Pupil(self.name, self.id, self.email).known_as


class PupilIndex:
    """The pupils of a class list, each with an identity and with a label that no other has."""

    def __init__(self, roster: Roster | None) -> None:
        self.pupils = list(roster or ())
        digest = hashlib.sha256(roster.data).hexdigest()[:12] if roster else ""
        names = Counter(name_key(pupil.name) for pupil in self.pupils)
        ids = _own_values([pupil.id for pupil in self.pupils])
        emails = _own_values([pupil.email.casefold() for pupil in self.pupils])
        if [id_.rstrip(".") for id_ in ids] == [str(number) for number in range(1, len(ids) + 1)]:
            ids = [""] * len(ids)  # They only number the rows.
        self.identities = {
            pupil: Identity(pupil.name, id_, email, names[name_key(pupil.name)] > 1, f"{digest}:{pupil.key}")
            for pupil, id_, email in zip(self.pupils, ids, emails, strict=True)
        }
        self._by_line = {each.line: pupil for pupil, each in self.identities.items()}
        self._by_email = {each.email: pupil for pupil, each in self.identities.items() if each.email}
        self._by_id = {each.id: pupil for pupil, each in self.identities.items() if each.id}
        self._by_word: dict[str, list[Pupil]] = {}
        for pupil in self.pupils:
            for word in words(pupil.name):
                self._by_word.setdefault(word, []).append(pupil)

    def label(self, pupil: Pupil) -> str:
        """Return her name, with whatever tells her from a namesake."""
        identity = self.identities[pupil]
        if not identity.has_namesake:
            return pupil.name
        return f"{pupil.name} ({identity.id or identity.email or _('row {n}').format(n=pupil.key)})"

    def known_as(self, pupil: Pupil) -> str:
        """Return her label, with her ID or e-mail even if she has no namesake."""
        return self.label(pupil) if self.identities[pupil].has_namesake else pupil.known_as

    def offers(self, pupils: Iterable[Pupil]) -> dict[str, str]:
        """Return the decision for each of these pupils, with its words."""
        return {self.identities[pupil].decision: self.known_as(pupil) for pupil in pupils}

    def find(self, wanted: Identity | None) -> Pupil | None:
        """Return the pupil on this list who surely is the one wanted: by e-mail, ID or name."""
        if wanted is None:
            return None
        if pupil := self._by_line.get(wanted.line) or self._by_email.get(wanted.email):
            return pupil
        named = match(wanted.name, self._alike(wanted.name)).pupil
        if pupil := self._by_id.get(wanted.id):
            # Under another name, the same ID may be another school system's, or have been given again.
            is_renamed = named is None and not _differ(wanted.email, self.identities[pupil].email)
            return pupil if is_renamed or name_key(pupil.name) == name_key(wanted.name) else None
        if named is None or wanted.has_namesake:
            return None
        listed = self.identities[named]
        return None if _differ(wanted.id, listed.id) or _differ(wanted.email, listed.email) else named

    def _alike(self, name: str) -> list[Pupil]:
        """Return the pupils whose names have a word in common with this one."""
        return list(dict.fromkeys(pupil for word in words(name) for pupil in self._by_word.get(word, ())))


def _own_values(values: list[str]) -> list[str]:
    """Blank out each value that several pupils share, since it tells nobody apart."""
    counts = Counter(values)
    return [value if counts[value] == 1 else "" for value in values]


def _differ(one: str, other: str) -> bool:
    return bool(one and other) and one != other
