"""The short test that ends a game's course: one try at each question, and no hints."""

import contextlib
from dataclasses import replace

from mushka.chance import Chance
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, TrickGame

from ..exercises import Exercise
from ..progress import Attempt, Progress
from .editions import EDITION, read_stamp, stamp
from .questions import main_rules, question

EXAM_LENGTH = 10
PASS_MARK = 8


def exam(game: Game, seed: int, edition: int = EDITION) -> list[Exercise]:
    """The game's main rules, then the basic ones that it builds on, then the main ones again."""
    chance = Chance("exam", game.id, seed)
    basic = ("follow-suit", "rule-2", "rule-4") if issubclass(game, TrickGame) else ("next-rank", "must-lay")
    main = chance.shuffled(main_rules(game))
    main.sort(key=lambda rule: rule == "void-deal")  # Lenturlu has more rules than there are questions.
    order = [*dict.fromkeys([*main, *basic]), *main * EXAM_LENGTH][:EXAM_LENGTH]
    name = f"test/{game.id}/{stamp(seed, edition)}"
    return [
        replace(question(game, rule, chance.below(10**9), edition=edition), id=f"{name}/{number}")
        for number, rule in enumerate(chance.shuffled(order), 1)
    ]


def exam_seeds(progress: Progress, game: Game) -> list[tuple[int, int]]:
    """Of the tests that were begun, from the oldest, each with its edition."""
    seeds: dict[tuple[int, int], None] = {}
    for attempt in progress.of_kind(Attempt):
        if attempt.exercise.startswith(f"test/{game.id}/"):
            with contextlib.suppress(MushkaError):
                seeds[read_stamp(attempt.exercise.split("/")[2])] = None
    return list(seeds)


def best_exam(progress: Progress, game: Game) -> int | None:
    """The most right answers in a test that was finished."""
    sittings = ([progress.outcome(e) for e in exam(game, *seed)] for seed in exam_seeds(progress, game))
    finished = [outcomes for outcomes in sittings if all(outcome.tries for outcome in outcomes)]
    return max((sum(outcome.unaided for outcome in outcomes) for outcomes in finished), default=None)
