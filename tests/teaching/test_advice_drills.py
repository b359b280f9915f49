"""No drill teaches a losing move: each key is held against the hint."""

import pytest

from mushka import GAMES, Hand, Mushka, Rank
from mushka.chance import Chance
from mushka.coach import hint
from mushka.coach.hints import finish, weighing
from mushka.engine.moves import KEEP, read_move
from mushka.teaching.practice import question


def swapping(cards):
    return read_move(f"buy {Hand(cards)}") if cards else KEEP


def losing_keys(rule, edition, seeds):
    asked = (question(Mushka, rule, seed, edition=edition) for seed in range(seeds))
    return sum(hint(e.position.view(e.you), 60).of(e.solution()).is_worse for e in asked)


@pytest.mark.parametrize("rule", ["rule-7", "rule-8"])
def test_the_advised_card_is_never_one_that_the_hint_calls_worse(rule):
    assert losing_keys(rule, 3, 20) == 0


def test_the_same_measure_finds_the_losing_keys_of_the_edition_before():
    assert losing_keys("rule-7", 2, 6) >= 3


@pytest.mark.parametrize(
    ("game", "rule"), [("mushka", "rule-6"), ("pamphile", "keep-trumps"), ("vertushka", "keep-trumps")]
)
def test_doing_with_a_card_as_the_key_says_is_never_worse_and_on_the_whole_better(game, rule):
    gains = {"keep": [], "swap": []}
    for seed in range(4):
        exercise = question(GAMES[game], rule, seed)
        view, card, key = exercise.position.view(exercise.you), exercise.fact.card, exercise.solution()
        others = [c for c in view.hand if c is not card and c.suit is not view.trump and c.rank < Rank.KING]
        moves = {"keep": swapping(others), "swap": swapping([*others, card])}
        values = finish(weighing(view, list(moves.values()), 200, Chance(seed)))
        assert not values.of(moves[key]).is_worse, seed
        gains[key].append(values.moves[1].gap if values.best.move == moves[key] else -values.moves[1].gap)
    assert all(sum(gain) > 0 for gain in gains.values()), gains


def test_pass_keep_or_buy_asks_about_those_three():
    asked = [question(Mushka, "buying", seed) for seed in range(30)]
    assert {"pass", "keep", "buy", "2"} <= {exercise.solution() for exercise in asked}
    assert all(
        exercise.position.phase == "buy" and exercise.position.mover == exercise.you for exercise in asked
    )
