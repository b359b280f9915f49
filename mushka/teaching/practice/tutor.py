"""What to practise next, and with how much help. Both are read from the learner's progress."""

import contextlib
from collections import defaultdict
from itertools import takewhile

from mushka.chance import Chance
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game
from mushka.storage.keys import PRACTICE, TEST

from ..lesson import find_lesson
from ..progress import Attempt, Progress
from .editions import read_stamp
from .exam import exam_plan
from .questions import main_rules, rules
from .results import outcome_of

RECENT = 5
SURE_AFTER = 3


class Tutor:
    """It counts a game's lesson, practice and tests alike. A success is a right first try with no hint."""

    def __init__(self, game: Game, progress: Progress) -> None:
        self.game = game
        self._recent: dict[str, list[tuple[Attempt, ...]]] = defaultdict(list)
        taught = () if game.is_variant else find_lesson(game.id).exercises
        self._in_lesson = {exercise.id: exercise.rule for exercise in taught}
        for name in progress.subjects(Attempt, (f"{PRACTICE}{game.id}/", f"{TEST}{game.id}/", f"{game.id}/")):
            rule = name.split("/")[2] if name.startswith(PRACTICE) else self._rule_of(name)
            if len(recent := self._recent[rule]) < RECENT:
                attempts = tuple(progress.attempts(name))
                if any(attempt.answer or attempt.shown for attempt in attempts):
                    recent.append(attempts)

    def _rule_of(self, name: str) -> str:
        """Return the rule of a test's or a lesson's question, without dealing it."""
        match name.split("/"):
            case ["test", _game, stamp, number]:
                with contextlib.suppress(MushkaError, ValueError, IndexError):  # A file may hold any text.
                    return exam_plan(self.game, read_stamp(stamp)[0])[int(number) - 1][0]
        return self._in_lesson.get(name, "")

    def results(self, rule: str) -> list[bool]:
        """Return whether each of the last few questions on a rule was a success, the latest first."""
        outcomes = (outcome_of(self.game, attempts) for attempts in self._recent[rule])
        return [outcome.unaided for outcome in outcomes if outcome.tries or outcome.shown]

    def streak(self, rule: str) -> int:
        return len(list(takewhile(bool, self.results(rule))))

    def is_sure(self, rule: str) -> bool:
        return self.streak(rule) >= SURE_AFTER

    def weakness(self, rule: str) -> float:
        """The chance of a miss, with later results counting for more. An untried rule stands at a half."""
        results = self.results(rule)
        weights = [0.6**age for age in range(len(results))]
        missed = sum(weight for weight, right in zip(weights, results, strict=True) if not right)
        return (missed + 0.25) / (sum(weights) + 0.5)

    def next_rule(self, chance: Chance, after: str = "") -> str:
        """Weak rules come far more often, and main ones more than details, but never one twice running."""
        main = main_rules(self.game)
        weights = {
            rule: self.weakness(rule) ** 3 * (4 if rule in main or self.results(rule) else 1)
            for rule in rules(self.game)
            if rule != after
        }
        return max(weights, key=lambda rule: chance.random() ** (1 / weights[rule]))
