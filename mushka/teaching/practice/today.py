"""Today: about five minutes of the rules that are due, the learner's own mistakes, and the day's puzzle."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import cached_property
from itertools import islice
from typing import Final

from mushka import GAMES
from mushka.chance import Chance
from mushka.storage.keys import MISTAKE

from ..days import DayPlan, local_day
from ..exercises import Exercise
from ..mistakes import mistake_question
from ..our_rules import OurRules
from ..progress import Attempt, Note, Outcome, Progress
from .editions import MAX_SEED
from .questions import daily_puzzle, practice_id
from .results import find_exercise
from .tutor import Tutor

MOST_RULES: Final = 6
MOST_MISTAKES: Final = 2
_MISTAKE_LASTS: Final = timedelta(days=45)
_TIMES_PUT: Final = 3


class Planner:
    """Plans days from the progress as it stands. The same progress always gives the same plan."""

    def __init__(self, progress: Progress, utc_offset: int = 0) -> None:
        self._progress, self._utc_offset = progress, utc_offset

    @cached_property
    def _due(self) -> list[tuple[Tutor, str, date]]:
        ours = OurRules.stored(self._progress)
        tutors = (
            Tutor(game, self._progress, self._utc_offset, ours.house_for(game)) for game in GAMES.values()
        )
        return [(tutor, rule, tutor.due(rule)) for tutor in tutors for rule in tutor.scheduled]

    def plan(self, day: date) -> DayPlan:
        """Return the plan that was begun on this day, or else a new one."""
        if stored := DayPlan.stored(self._progress, day):
            return stored
        due = [(tutor, rule, since) for tutor, rule, since in self._due if since <= day]
        due.sort(key=lambda row: (not row[0].was_missed(row[1]), row[2]))
        rules = [_question_id(tutor, rule, day) for tutor, rule, _since in due[:MOST_RULES]]
        mistakes = islice(self._mistakes(day), MOST_MISTAKES)
        return DayPlan(day, (*rules, *mistakes, daily_puzzle(day).id))

    def next_day(self, day: date) -> date | None:
        """Return the first day after this one on which a rule or a mistake will be waiting, if there is one."""
        tomorrow = day + timedelta(days=1)
        if any(self._mistakes(tomorrow)):
            return tomorrow
        return min((max(since, tomorrow) for _tutor, _rule, since in self._due), default=None)

    def _mistakes(self, day: date) -> Iterator[str]:
        """Yield questions on recent mistakes, the latest first. One goes once it is put right, or was put three times."""
        progress = self._progress
        made = progress.last_times(Note, MISTAKE)
        for name in sorted(made, key=made.__getitem__, reverse=True):
            put = [progress.attempts(asked) for asked in progress.subjects(Attempt, f"{name}/")]
            is_mended = any(
                Outcome.of_standings((a, a.standing or "blank") for a in tries).unaided for tries in put
            )
            is_recent = day - local_day(made[name], self._utc_offset) <= _MISTAKE_LASTS
            if is_recent and not is_mended and len(put) < _TIMES_PUT and self.exercise(f"{name}/{day}"):
                yield f"{name}/{day}"

    def exercise(self, name: str) -> Exercise | None:
        """Return a question of a plan, unless it can no longer be found."""
        return mistake_question(self._progress, name) if name.startswith(MISTAKE) else find_exercise(name)


def _question_id(tutor: Tutor, rule: str, day: date) -> str:
    seed = Chance("today", day.isoformat(), tutor.game.id, rule).below(MAX_SEED)
    return practice_id(tutor.game, rule, seed, tutor.house)
