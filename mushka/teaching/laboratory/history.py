"""A learner's progress as tidy DataFrames. Like every mark, they are worked out again from the moves."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from mushka.coach import DEAL_COLUMNS, book
from mushka.coach.rows import deal_rows
from mushka.engine.errors import MushkaError, about
from mushka.engine.textfile import read_bytes
from mushka.i18n import _
from mushka.play.saved_match import from_entry, players_of, saved_matches

from ..practice.results import find_exercise
from ..progress import MAX_BYTES, Attempt, Progress

if TYPE_CHECKING:
    import pandas as pd

_ATTEMPT_COLUMNS = ["time", "exercise", "game", "rule", "answer", "standing", "hints", "shown"]
_MATCH_COLUMNS = ["match", "time", "game", "player", "you"]
_MATCH_COLUMNS += [name for name in DEAL_COLUMNS if name not in ("rotation", "bot")]


class History:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> History:
        """Read a progress file, as the start page saves it."""
        with about(path):
            return cls(Progress.loads(read_bytes(path, MAX_BYTES)))

    @property
    def matches(self) -> pd.DataFrame:
        """A row for each player in each finished deal of each saved match that can be opened."""
        return _frame(list(self._match_rows()), _MATCH_COLUMNS).astype({"you": bool})

    def _match_rows(self) -> Iterator[dict[str, Any]]:
        for number, entry in enumerate(reversed([*saved_matches(self._progress)]), 1):
            try:
                match = from_entry(entry)
            except MushkaError:
                continue
            for place, deal in enumerate(match.deals):
                rows = deal_rows(place + 1, 0, [book] * match.players, deal) if deal.is_over else ()
                for seat, row in enumerate(rows):
                    player = match.player_at(seat, place)
                    whose = {"match": number, "time": entry.time, "game": entry.game, "player": player}
                    yield {**row, **whose, "you": player == min(players_of(self._progress, entry).people)}

    @property
    def attempts(self) -> pd.DataFrame:
        """A row for each answer, hint or look at a solution. An exercise that is not known leaves gaps."""
        rows = []
        for attempt in self._progress.of_kind(Attempt):
            rows.append(row := attempt.to_dict() | {"standing": None})
            if exercise := find_exercise(attempt.about):
                row |= {"exercise": attempt.about, "game": exercise.position.id, "rule": exercise.rule}
                row["standing"] = exercise.mark(attempt.answer)
        return _frame(rows, _ATTEMPT_COLUMNS)

    def __repr__(self) -> str:
        counts = {
            "matches": len([*saved_matches(self._progress)]),
            "attempts": len(self._progress.of_kind(Attempt)),
        }
        return _("Saved matches: {matches}. Attempts at exercises: {attempts}.").format(**counts)


def _frame(rows: list[dict[str, Any]], columns: list[str]) -> pd.DataFrame:
    import pandas as pd

    table = pd.DataFrame(rows, columns=columns)
    return table.assign(time=pd.to_datetime(table.time, unit="ms", utc=True, errors="coerce"))
