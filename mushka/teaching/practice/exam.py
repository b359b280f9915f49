"""The short test that ends a game's course: one try at each question, and no hints."""

from dataclasses import replace
from functools import lru_cache

from mushka.chance import Chance
from mushka.engine.games import Game

from ..exercises import Exercise
from .editions import EDITION, stamp
from .questions import main_rules, question

EXAM_LENGTH = 10
PASS_MARK = 8


def exam(game: Game, seed: int, edition: int = EDITION) -> list[Exercise]:
    """Deal the questions of a test."""
    return [exam_question(game, seed, edition, number + 1) for number in range(EXAM_LENGTH)]


def exam_question(game: Game, seed: int, edition: int, number: int) -> Exercise:
    """Deal one question of a test. They are numbered from 1."""
    rule, own_seed = exam_plan(game, seed)[number - 1]
    name = f"test/{game.id}/{stamp(seed, edition)}/{number}"
    return replace(question(game, rule, own_seed, edition=edition), id=name)


@lru_cache(maxsize=256)
def exam_plan(game: Game, seed: int) -> tuple[tuple[str, int], ...]:
    """Return each question's rule and seed: the main rules, the basic ones, and the main ones again, shuffled."""
    chance = Chance("exam", game.id, seed)
    main = chance.shuffled(main_rules(game))
    main.sort(key=lambda rule: rule == "void-deal")  # Lenturlu has more rules than there are questions.
    order = [*dict.fromkeys([*main, *game.basic_rules]), *main * EXAM_LENGTH][:EXAM_LENGTH]
    return tuple((rule, chance.below(10**9)) for rule in chance.shuffled(order))
