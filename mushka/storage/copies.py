"""Things that go on, such as matches, of which tabs and devices each make their own copies."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic

from .entries import E, Entries


@dataclass(frozen=True)
class Copies(Generic[E]):
    """The entries of one kind whose subjects begin with `prefix`. The rest of a subject is a thing's id.

    Of two copies of a thing, the one that continues the other wins. Copies that have parted both survive.
    """

    entries: Entries
    kind: type[E]
    continues: Callable[[E, E], bool]
    """Whether the first copy has all that the second has."""
    prefix: str = ""

    def __iter__(self) -> Iterator[E]:
        """Yield the surviving copies, from the thing that was last written of."""
        for subject in self.entries.subjects(self.kind, self.prefix):
            yield from self.of(subject)

    def of(self, subject: str) -> list[E]:
        """Return the surviving copies of one thing, the latest first. Of equal copies, the latest survives."""
        kept: list[E] = []
        for copy in reversed(self.entries.about(self.kind, subject)):
            if not any(self.continues(other, copy) for other in kept):
                kept = [*(other for other in kept if not self.continues(copy, other)), copy]
        return kept

    def has_parted(self, copy: E) -> bool:
        return len(self.of(copy.about)) > 1

    def name_of(self, copy: E) -> str:
        """Return what a link calls a copy: its thing's id, and which copy it is if there are several."""
        id = copy.about.removeprefix(self.prefix)
        return f"{id}.{copy.key}" if self.has_parted(copy) else id

    def find(self, name: str) -> E | None:
        """Return the copy of this name or, if it has gone on since, the latest of its thing."""
        id, _dot, key = name.partition(".")
        copies = self.of(self.prefix + id)
        return next((copy for copy in copies if copy.key == key), copies[0] if copies else None)

    def outdated_by(self, copy: E) -> list[E]:
        """Return the stored copies that this one continues, itself among them."""
        return [other for other in self.entries.about(self.kind, copy.about) if self.continues(copy, other)]

    def successor(self, copy: E) -> E | None:
        """Return what has become of a copy: itself, what another tab or a file has made of it, or nothing."""
        copies = self.of(copy.about)
        if copy in copies:
            return copy
        continuing = [other for other in copies if self.continues(other, copy)]
        taken_back = [other for other in copies if other.time > copy.time]
        return next(iter(continuing or taken_back), None)
