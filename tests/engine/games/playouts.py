"""Deals played at random, for tests."""

from mushka.chance import Chance


def play_out(position, seed=0):
    """The end of the deal. No deal takes 500 moves."""
    chance = Chance(seed, "playout")
    for _move in range(500):
        if position.is_over:
            return position
        position = position.play(chance.choice(position.legal_moves))
    raise AssertionError(f"the deal does not end: {position}")
