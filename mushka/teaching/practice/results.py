"""The questions that a learner's stored attempts name, and how each of them went."""

import contextlib
from functools import lru_cache

from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, find_game
from mushka.storage.entries import Attempt
from mushka.storage.keys import TEST

from ..exercises import Exercise
from ..lesson import find_lesson
from ..progress import Outcome, Progress
from .editions import read_stamp, stamp
from .exam import EXAM_LENGTH, exam_question
from .questions import house_in_id, house_question, question


def find_exercise(name: str, known: Game | None = None) -> Exercise | None:
    """Return the exercise of practice, a test or a lesson that has this id. `known` is its game, if that is known."""
    with contextlib.suppress(MushkaError):  # A progress file may hold any text here.
        match name.split("/"):
            case ["practice", game, rule, stamped]:
                seed, edition = read_stamp(stamped)
                return question(known or game, rule, seed, edition=edition)
            case ["practice", game, rule, stamped, house]:
                (seed, edition), found = read_stamp(stamped), known or find_game(game)
                return house_question(found, rule, seed, house_in_id(house, found), edition)
            case ["test", game, stamped, number] if number in map(str, range(1, EXAM_LENGTH + 1)):
                return exam_question(known or find_game(game), *read_stamp(stamped), int(number))
            case [lesson, *_rest]:
                return next((e for e in find_lesson(lesson).exercises if e.id == name), None)
    return None


@lru_cache(maxsize=2048)
def outcome_of(game: Game, attempts: tuple[Attempt, ...]) -> Outcome:
    """Return how a question went. It is dealt again only if an answer was stored without its standing."""
    if all(attempt.standing or not attempt.answer for attempt in attempts):
        return Outcome.of_standings((attempt, attempt.standing or "blank") for attempt in attempts)
    exercise = find_exercise(attempts[0].about, game)
    return Outcome.of(exercise, attempts) if exercise else Outcome()


def exam_seeds(progress: Progress, game: Game) -> list[tuple[int, int]]:
    """Return the seed and edition of each test that was begun, from the one that was last answered."""
    seeds = []
    for stamped in dict.fromkeys(
        name.split("/")[2] for name in progress.subjects(Attempt, f"{TEST}{game.id}/")
    ):
        with contextlib.suppress(MushkaError):
            seeds.append(read_stamp(stamped))
    return seeds


def _exam_outcomes(progress: Progress, game: Game, seed: int, edition: int) -> list[Outcome]:
    names = (f"{TEST}{game.id}/{stamp(seed, edition)}/{number + 1}" for number in range(EXAM_LENGTH))
    return [outcome_of(game, tuple(progress.attempts(name))) for name in names]


def best_exam(progress: Progress, game: Game) -> int | None:
    """Return the most right answers in a test that was finished."""
    sittings = (_exam_outcomes(progress, game, *seed) for seed in exam_seeds(progress, game))
    finished = [outcomes for outcomes in sittings if all(outcome.tries for outcome in outcomes)]
    return max((sum(outcome.unaided for outcome in outcomes) for outcomes in finished), default=None)


def unfinished_exam(progress: Progress, game: Game) -> tuple[int, int] | None:
    """Return the seed and edition of the last test, if it still has questions to answer."""
    for seed in exam_seeds(progress, game)[:1]:
        if not all(outcome.tries for outcome in _exam_outcomes(progress, game, *seed)):
            return seed
    return None
