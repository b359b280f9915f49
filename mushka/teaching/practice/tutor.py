"""What to practise next, and with how much help. Both are read from the learner's progress."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from mushka.chance import Chance
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game

from ..exercises import Exercise
from ..lesson import find_lesson
from ..progress import Attempt, Progress
from .editions import read_stamp
from .exam import exam
from .questions import main_rules, question, rules

RECENT = 5
SURE_AFTER = 3


class Tutor:
    """It counts a game's lesson, practice and tests alike. A success is a right first try with no hint."""

    def __init__(self, game: Game, progress: Progress) -> None:
        self.game = game
        self.results: dict[str, list[bool]] = defaultdict(list)
        """For each rule, the last few questions on it, the latest first."""
        for exercise in self._attempted(progress):
            outcome = progress.outcome(exercise)
            if (outcome.tries or outcome.shown) and self._wants(exercise.rule):
                self.results[exercise.rule].append(outcome.unaided)

    def _wants(self, rule: str) -> bool:
        return len(self.results[rule]) < RECENT

    def _attempted(self, progress: Progress) -> Iterator[Exercise]:
        taught = () if self.game.is_variant else find_lesson(self.game.id).exercises
        in_lesson = {exercise.id: exercise for exercise in taught}
        for name in reversed(dict.fromkeys(attempt.about for attempt in progress.of_kind(Attempt))):
            with contextlib.suppress(MushkaError):  # A progress file may hold any text here.
                match name.split("/"):
                    case ["practice", self.game.id, rule, stamp] if self._wants(rule):
                        seed, edition = read_stamp(stamp)
                        yield question(self.game, rule, seed, edition=edition)
                    case ["test", self.game.id, stamp, _number]:
                        yield from (e for e in exam(self.game, *read_stamp(stamp)) if e.id == name)
                    case _ if name in in_lesson:
                        yield in_lesson[name]

    def streak(self, rule: str) -> int:
        return len(list(takewhile(bool, self.results[rule])))

    def is_sure(self, rule: str) -> bool:
        return self.streak(rule) >= SURE_AFTER

    def weakness(self, rule: str) -> float:
        """The chance of a miss, with later results counting for more. An untried rule stands at a half."""
        weights = [0.6**age for age in range(len(self.results[rule]))]
        missed = sum(weight for weight, right in zip(weights, self.results[rule], strict=True) if not right)
        return (missed + 0.25) / (sum(weights) + 0.5)

    def next_rule(self, chance: Chance, after: str = "") -> str:
        """Weak rules come far more often, and main ones more than details, but never one twice running."""
        main = main_rules(self.game)
        weights = {
            rule: self.weakness(rule) ** 3 * (4 if rule in main or self.results[rule] else 1)
            for rule in rules(self.game)
            if rule != after
        }
        return max(weights, key=lambda rule: chance.random() ** (1 / weights[rule]))
