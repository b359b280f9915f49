"""The learner's own days, and the plan of one. His browser says how far its clock is from UTC."""

from __future__ import annotations

import json
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from mushka.storage.entries import Attempt, Entries, Note, SavedMatch
from mushka.storage.keys import PRACTICE, TODAY

_EPOCH = date(1970, 1, 1).toordinal()
_LAST = date(9000, 1, 1).toordinal()  # A progress file may hold any time.
_MOST_QUESTIONS = 20


def local_day(time: int, utc_offset: int) -> date:
    """Return the day of an entry's time. The offset is in minutes."""
    return date.fromordinal(min(_EPOCH + (time // 60_000 + utc_offset) // 1440, _LAST))


def is_returning(entries: Entries) -> bool:
    """Say whether the learner has played or answered anything."""
    return bool(
        entries.last_times(SavedMatch) or entries.latest_practice(PRACTICE, 1) or entries.last_times(Attempt)
    )


class DayPlan(NamedTuple):
    """The questions of one day. It is stored at the first tap, since answers change what is due."""

    day: date
    questions: tuple[str, ...]
    passed: int = 0
    """How many of them the learner has gone on from."""

    @classmethod
    def stored(cls, entries: Entries, day: date) -> DayPlan | None:
        """Return the day's plan if it was begun. Of the plans of two devices, the one that has got further counts."""
        plans = []
        for note in entries.about(Note, TODAY):
            with suppress(ValueError, TypeError, LookupError, OverflowError, RecursionError):
                stored_day, questions, passed = json.loads(note.value)
                if stored_day == day.isoformat():
                    plans.append(cls(day, tuple(map(str, questions[:_MOST_QUESTIONS])), max(int(passed), 0)))
        return max(reversed(plans), key=lambda plan: plan.passed, default=None)

    def dumps(self) -> str:
        return json.dumps([self.day.isoformat(), self.questions, self.passed])

    @property
    def is_done(self) -> bool:
        return self.passed >= len(self.questions)
