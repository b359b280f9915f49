"""Merging a progress file into a browser."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from mushka.play.saved_match import saved_matches
from mushka.scorekeeper.saved_score import saved_scores
from mushka.storage.copies import Copies
from mushka.storage.entries import Entries, Entry
from mushka.storage.keys import owner_of

from .page import Page


class Restored(NamedTuple):
    new: dict[str, list[Entry]]
    """What was stored, by owner."""
    parted: int
    """How many matches and score sheets have gone on both here and in the file."""


def restore(page: Page, brought: Iterable[Entry]) -> Restored:
    """Give each entry to its owner. Of two copies of one thing, the one that continues the other stays.

    An old file also holds pupils' work, a teacher's keys and facts of the device that saved it. Those facts are not
    true of this device, and are left out.
    """
    new: dict[str, list[Entry]] = defaultdict(list)
    for entry in brought:
        if (owner := owner_of(entry.to_json())) != "device" and entry not in page.stores[owner].entries:
            new[owner].append(entry)
    merged, outdated, parted = Entries([*page.progress, *new["learner"]]), set[Entry](), 0
    for copies in _copies_in(merged):
        for subject in {entry.about for entry in new["learner"] if isinstance(entry, copies.kind)}:
            if subject.startswith(copies.prefix):
                surviving = copies.of(subject)
                outdated.update(set(merged.about(copies.kind, subject)).difference(surviving))
                parted += len(surviving) > 1 and any(copy not in page.progress for copy in surviving)
    new["learner"] = [entry for entry in new["learner"] if entry not in outdated]
    for name, entries in new.items():
        page.stores[name].replace(outdated if name == "learner" else (), entries)
    page.announce()
    return Restored(new, parted)


def _copies_in(entries: Entries) -> list[Copies[Any]]:
    return [saved_matches(entries), saved_scores(entries)]
