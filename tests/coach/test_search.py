"""The search against brute force, which remembers nothing, stops nowhere early and knows no goal."""

import pytest

from mushka.chance import Chance
from mushka.coach.goals import Tricks, WriteOff
from mushka.coach.search import Search
from mushka.engine.games import TRICK_GAMES
from mushka.teaching.lesson import find_lesson


def assured(position, seat):
    """The most tricks, and the most points written off, that a seat can be sure of."""
    if position.is_over:
        return sum(trick.winner == seat for trick in position.tricks), -position.score[seat]
    pick = max if position.to_move == seat else min
    return tuple(
        map(pick, zip(*(assured(position.play(m), seat) for m in position.legal_moves), strict=True))
    )


@pytest.mark.parametrize("game", TRICK_GAMES, ids=lambda game: game.id)
def test_it_finds_exactly_the_moves_that_brute_force_does(game):
    compared = 0
    for seed in range(25):
        position, chance = game.deal(3 + seed % 2, seed), Chance(seed)
        while not position.is_over and len(position.tricks) < 2:
            position = position.play(
                "keep" if position.phase == "buy" else chance.choice(position.legal_moves)
            )
        if position.is_over:
            continue
        sure = {move: assured(position.play(move), position.to_move) for move in position.legal_moves}
        for place, goal in [*((0, Tricks(n)) for n in range(1, 6)), *((1, WriteOff(n)) for n in range(12))]:
            expected = [move for move in sure if sure[move][place] >= goal.count]
            assert Search(position, goal).good_moves(position) == expected
            compared += 0 < len(expected) < len(sure)
    assert compared > 3


@pytest.mark.parametrize("puzzle", find_lesson("puzzles").exercises, ids=lambda puzzle: puzzle.id)
def test_a_puzzle_has_one_first_move_that_works_against_every_defence(puzzle):
    position, place = puzzle.position, int(isinstance(puzzle.goal, WriteOff))
    moves = position.legal_moves
    (works,) = (m for m in moves if assured(position.play(m), puzzle.you)[place] >= puzzle.goal.count)
    assert [move for move in moves if puzzle.mark(str(move)) != "unwise"] == [works]
    assert len(moves) > 1
