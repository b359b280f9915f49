"""A score sheet as a note in the progress. docs/table.md gives the format."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import Any

from mushka.engine.errors import MushkaError
from mushka.engine.games import find_game
from mushka.engine.house import read_house
from mushka.i18n import _
from mushka.teaching.progress import Note, Progress, now

from .draft import Draft
from .table_match import TableMatch

PREFIX = "score "
LONGEST_NAME = 16
_VERSION = 1


@dataclass
class SavedScore:
    match: TableMatch
    has_dealer: bool = False
    draft: Draft | None = None
    began: int = field(default_factory=now)

    @property
    def name(self) -> str:
        return f"{PREFIX}{self.began}"

    def dumps(self) -> str:
        match, draft = self.match, self.draft
        return json.dumps(
            {
                "version": _VERSION,
                "game": match.game.id,
                "house": match.house.changes(),
                "names": match.names,
                "dealer": match.first_dealer if self.has_dealer else None,
                "deals": match.told,
                "draft": draft and {"deal": draft.number, "counts": draft.counts, "facts": draft.facts},
            },
            ensure_ascii=False,
        )

    @classmethod
    def of(cls, note: Note) -> SavedScore:
        try:
            return cls._read(json.loads(note.value), int(note.name.removeprefix(PREFIX)))
        except MushkaError:
            raise
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            raise MushkaError(_("This score sheet is damaged.")) from None

    @classmethod
    def _read(cls, data: dict[str, Any], began: int) -> SavedScore:
        if data["version"] != _VERSION:
            raise MushkaError(_("It comes from a newer version of the course. Open it there."))
        game, names = find_game(data["game"]), tuple(name[:LONGEST_NAME].strip() for name in data["names"])
        dealer = range(len(names))[data["dealer"] or 0]
        match = TableMatch(game, read_house(data["house"], game.options), names, dealer, tuple(data["deals"]))
        draft = None
        if begun := data["draft"]:
            draft = Draft(match, range(len(match.deals) + (not match.is_over))[begun["deal"]])
            draft.count([begun["counts"][seat] for seat in range(len(names))])
            for key, answer in begun["facts"].items():
                draft.tell(key, answer)
        return cls(match, data["dealer"] is not None, draft, began)


def kept_notes(progress: Progress) -> list[Note]:
    """One for each match, from the one that was last written in."""
    latest = {note.name: note for note in progress.of_kind(Note) if note.name.startswith(PREFIX)}
    return sorted(latest.values(), key=lambda note: -note.time)
