"""What to practise, when, and with how much help. All three are read from the learner's attempts."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, date, datetime
from functools import cache, cached_property, lru_cache
from itertools import groupby, islice, takewhile

from mushka.chance import Chance
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, Mushka
from mushka.engine.house import DEFAULT, House
from mushka.engine.rulebook import HOUSE_DUTIES
from mushka.storage.keys import PRACTICE, TEST

from ..days import local_day
from ..lesson import find_lesson
from ..progress import Attempt, Progress
from .editions import read_stamp
from .exam import exam_plan
from .questions import main_rules, rules, skills
from .results import outcome_of
from .topics import JUDGEMENTS

RECENT = 5
SURE_AFTER = 3
_ATTEMPTS_READ = 30
_DAYS_REPLAYED = 6
"""Both are for each rule. A page cannot afford to replay a year, and five good days reach the longest wait."""


class Tutor:
    """It counts a game's lesson, practice and tests alike. A success is a right first try with no hint."""

    def __init__(self, game: Game, progress: Progress, utc_offset: int = 0, house: House = DEFAULT) -> None:
        self.house = house
        self.game, self._progress, self._utc_offset = game, progress, utc_offset
        self._asked: dict[str, list[str]] = defaultdict(list)
        """The questions on each rule, the latest first."""
        self._results: dict[str, list[bool]] = {}
        self._attempts = cache(progress.attempts)
        self._times = progress.last_times(Attempt, (f"{TEST}{game.id}/", f"{game.id}/"))
        for name in self._times:
            self._asked[self._rule_of(name)].append(name)
        for skill, attempts in progress.latest_practice(f"{PRACTICE}{game.id}/", _ATTEMPTS_READ).items():
            times = {name: time for time, name in reversed(attempts)}
            self._times |= times
            self._asked[skill.partition("/")[2]] += times
        for names in self._asked.values():
            names.sort(key=self._times.__getitem__, reverse=True)

    def _rule_of(self, name: str) -> str:
        """Return the rule of a test's or a lesson's question, without dealing it."""
        match name.split("/"):
            case ["test", _game, stamp, number]:
                with contextlib.suppress(MushkaError, ValueError, IndexError):  # A file may hold any text.
                    return exam_plan(self.game, read_stamp(stamp)[0])[int(number) - 1][0]
                return ""
        return self._in_lesson.get(name, "")

    @cached_property
    def _in_lesson(self) -> dict[str, str]:
        taught = () if self.game.is_variant else find_lesson(self.game.id).exercises
        return {exercise.id: exercise.rule for exercise in taught}

    def _success(self, name: str) -> bool | None:
        """Say whether a question was a success, or nothing if it has had no answer."""
        outcome = outcome_of(self.game, tuple(self._attempts(name)))
        return outcome.unaided if outcome.tries or outcome.shown else None

    def _successes(self, names: list[str]) -> Iterator[bool]:
        return (success for success in map(self._success, names) if success is not None)

    # Help

    def results(self, rule: str) -> list[bool]:
        """Return whether each of the last few questions on a rule was a success, the latest first."""
        if rule not in self._results:
            self._results[rule] = list(islice(self._successes(self._asked[rule]), RECENT))
        return self._results[rule]

    def needs_dealing(self, rule: str) -> bool:
        """Say whether `results` will be slow, because it must deal questions whose answers were stored unmarked."""
        return rule not in self._results and not all(map(self._is_marked, self._asked[rule][:RECENT]))

    def _is_marked(self, name: str) -> bool:
        attempts = self._attempts(name)
        return not name.startswith((PRACTICE, TEST)) or all(
            each.standing or not each.answer for each in attempts
        )

    def streak(self, rule: str) -> int:
        return len(list(takewhile(bool, self.results(rule))))

    def is_sure(self, rule: str) -> bool:
        return self.streak(rule) >= SURE_AFTER

    def was_missed(self, rule: str) -> bool:
        """Say whether the last question on a rule was a miss."""
        return not next(self._likely_successes(self._asked[rule]), True)

    # The schedule

    @cached_property
    def _main(self) -> list[str]:
        """The game's main rules that the house rules leave in force, and the duties that they add."""
        in_force = rules(self.game, self.house)
        return [rule for rule in dict.fromkeys([*main_rules(self.game), *HOUSE_DUTIES]) if rule in in_force]

    @cached_property
    def scheduled(self) -> list[str]:
        """What comes unasked: the main rules that the learner has met, and the details that a lesson has taught him.

        Judgement joins them once he has met every main rule.
        """
        main, own, taught = self._main, skills(self.game, self.house), self._taught()
        met = [rule for rule in main if rule in taught or self._asked[rule]]
        judged = [kind for kind in JUDGEMENTS if kind in own and (self._asked[kind] or len(met) == len(main))]
        return list(dict.fromkeys([*met, *judged, *(rule for rule in own if rule in taught)]))

    def _taught(self) -> set[str]:
        taught = {
            self._in_lesson.get(name, "") for name in self._times if name.startswith(f"{self.game.id}/")
        }
        if self.game is Mushka and (begun := self._progress.last_times(Attempt, "basics/")):
            taught |= {exercise.rule for exercise in find_lesson("basics").exercises if exercise.id in begun}
        return taught

    def due(self, rule: str) -> date:
        """Return the day on which a rule should next be asked. One that only a lesson has asked is due at once."""
        names = self._asked[rule]
        if not any(name.startswith((PRACTICE, TEST)) for name in names):
            return date.min
        days = groupby(names, lambda name: local_day(self._times[name], self._utc_offset))
        reviews = ((day, self._day_went_well(list(asked))) for day, asked in days)
        answered = islice(((day, well) for day, well in reviews if well is not None), _DAYS_REPLAYED)
        return _replayed(tuple(answered)[::-1])

    def _day_went_well(self, names: list[str]) -> bool | None:
        """Judge a day by its first answer, which shows what was remembered, and its last, which shows what is known."""
        first = next(self._likely_successes(names[::-1]), None)
        return first and next(self._likely_successes(names))

    def _likely_successes(self, names: list[str]) -> Iterator[bool]:
        """Deal no question again. An unmarked answer counts as right unless a hint or another try came with it."""
        for name in names:
            if self._is_marked(name):
                yield from self._successes([name])
            else:
                yield len(self._attempts(name)) == 1

    def next_rule(self, day: date, chance: Chance, after: str = "") -> str:
        """Choose for practice without end, and never one rule twice running.

        First comes what was just missed, then what is due, then a new main rule, and then what has waited longest.
        """
        met = [rule for rule in self.scheduled if rule != after]
        met.sort(key=lambda rule: self._times[self._asked[rule][0]] if self._asked[rule] else 0)
        wanted = list(filter(self.was_missed, met)) or [rule for rule in met[:3] if self.due(rule) <= day]
        new = [rule for rule in self._main if rule != after and rule not in met]
        return chance.choice((wanted or new or met or [after])[:3])


@lru_cache(maxsize=256)
def _replayed(reviews: tuple[tuple[date, bool], ...]) -> date:
    """Return the day that FSRS sets after these days of practice. It is told only dates, so that it counts days."""
    import fsrs  # Marking uses the drills too, and loads only the standard library.

    scheduler = fsrs.Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=180, enable_fuzzing=False
    )
    card = fsrs.Card(card_id=0, due=datetime.min.replace(tzinfo=UTC))
    for day, went_well in reviews:
        rating = fsrs.Rating.Good if went_well else fsrs.Rating.Again
        card, _log = scheduler.review_card(card, rating, datetime(day.year, day.month, day.day, tzinfo=UTC))
    return card.due.date()
