"""A score sheet as a note in the progress. docs/formats.md gives the format."""

from __future__ import annotations

import hashlib
import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from mushka.engine.errors import MushkaError
from mushka.engine.games import find_game
from mushka.engine.house import read_house
from mushka.i18n import _
from mushka.storage.copies import Copies
from mushka.storage.entries import LONGEST_NAME, Entries, Note, now
from mushka.storage.keys import SCORE

from .draft import Draft
from .table_match import Seating, TableMatch

_VERSION = 2


class Outline(NamedTuple):
    """What a note says of its match without working out a score."""

    game: str
    names: list[str]
    deals: int
    page: str
    """The notebook that defines the game, if it is a variant."""

    @classmethod
    def of(cls, note: Note) -> Outline:
        with _reading(note) as data:
            names = [str(name)[:LONGEST_NAME] for name in data["names"]]
            return cls(str(data["game"]), names, len(data["deals"]), str(data["page"]))


@dataclass
class SavedScore:
    """A match with real cards as far as it has been told."""

    match: TableMatch
    has_dealer: bool = False
    draft: Draft | None = None
    page: str = ""

    @classmethod
    def of(cls, note: Note) -> SavedScore:
        with _reading(note) as data:
            game, names = (
                find_game(data["game"]),
                tuple(name[:LONGEST_NAME].strip() for name in data["names"]),
            )
            house, dealer = read_house(data["house"], game.options), range(len(names))[data["dealer"] or 0]
            seatings = {
                int(deal): Seating(tuple(order), first) for deal, (order, first) in data["seatings"].items()
            }
            match = TableMatch(game, house, names, dealer, tuple(data["deals"]), seatings)
            draft = None
            if begun := data["draft"]:
                draft = Draft(match, range(len(match.deals) + (not match.is_over))[begun["deal"]])
                draft.count([begun["counts"][seat] for seat in range(draft.players)])
                for key, answer in begun["facts"].items():
                    draft.tell(key, answer)
            return cls(match, data["dealer"] is not None, draft, str(data["page"]))

    def to_note(self, before: Note | None, writer: str) -> Note:
        """Return the note that follows the one `before`, or that same one if nothing has changed.

        A note counts the edits of each `writer`, which is one tab for as long as nobody else writes. So a copy that
        continues another is told from one that has parted from it, even after corrections.
        """
        match, draft = self.match, self.draft if self.draft and self.draft.is_begun else None
        data = {
            "version": _VERSION,
            "game": match.game.id,
            "page": self.page,
            "house": match.house.changes(),
            "names": match.names,
            "dealer": match.first_dealer if self.has_dealer else None,
            "seatings": match.seatings,
            "deals": match.told,
            "draft": draft and {"deal": draft.number, "counts": draft.counts, "facts": draft.facts},
        }
        edits: dict[str, int] = {}
        if before:
            with _reading(before) as old:
                edits = old.pop("edits")
                if old | {"version": _VERSION} == json.loads(json.dumps(data)):
                    return before
        data["edits"] = edits | {writer: edits.get(writer, 0) + 1}
        name = before.name if before else f"{SCORE}{now()}-{secrets.token_hex(2)}"
        return Note(name, json.dumps(data, ensure_ascii=False, separators=(",", ":")))


def saved_scores(entries: Entries) -> Copies[Note]:
    return Copies(entries, Note, _continues, SCORE)


def began(note: Note) -> int:
    """Return the time at which a match began, with which its id begins."""
    time = note.name.removeprefix(SCORE).partition("-")[0]
    return int(time) if time.isdecimal() and len(time) < 16 else note.time


@contextmanager
def _reading(note: Note) -> Iterator[dict[str, Any]]:
    """Give a note's JSON in today's form. Whatever goes wrong in using it means that the note is damaged."""
    try:
        data = json.loads(note.value)
        if data["version"] == 1:  # Its one edit is named by its content, and so alike on every device.
            data |= {
                "page": "",
                "seatings": {},
                "edits": {hashlib.sha256(note.value.encode()).hexdigest()[:8]: 1},
            }
        elif data["version"] != _VERSION:
            raise MushkaError(_("It comes from a newer version of the course. Open it there."))
        data["edits"] = {writer: int(count) for writer, count in data["edits"].items()}
        yield data
    except MushkaError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError):
        raise MushkaError(_("This score sheet is damaged.")) from None


def _continues(later: Note, note: Note) -> bool:
    """Say whether a copy was written from another or, if neither was, whether it holds all that the other does."""
    with suppress(MushkaError), _reading(later) as new, _reading(note) as old:
        return _has_edits(new, old) or (not _has_edits(old, new) and _has_content(new, old))
    return later == note


def _has_edits(new: dict[str, Any], old: dict[str, Any]) -> bool:
    return all(new["edits"].get(writer, 0) >= count for writer, count in old["edits"].items())


def _has_content(new: dict[str, Any], old: dict[str, Any]) -> bool:
    return (
        (new["game"], new["house"]) == (old["game"], old["house"])
        and old["dealer"] in (None, new["dealer"])
        and all(new[part][: len(old[part])] == old[part] for part in ("names", "deals"))
        and all(new["seatings"].get(deal) == seating for deal, seating in old["seatings"].items())
        and (old["draft"] in (None, new["draft"]) or _has_finished(new, old["draft"]))
    )


def _has_finished(new: dict[str, Any], draft: dict[str, Any]) -> bool:
    """Say whether a half-told deal stands on a sheet with all that was told of it."""
    facts = new["deals"][draft["deal"] : draft["deal"] + 1]
    return bool(facts) and all(facts[0].get(key) == answer for key, answer in draft["facts"].items())
