"""What holds in every game, at every table size and under every house rule."""

import pytest

from mushka import GAMES
from tests.engine.games import promises

TABLES = [
    pytest.param(game, players, house, id=f"{game.id}-{players}-{house}")
    for game in GAMES.values()
    for players in range(3, 8)
    for house in promises.houses(game)
]


@pytest.mark.parametrize(("game", "players", "house"), TABLES)
def test_a_random_deal_keeps_every_promise(game, players, house):
    promises.assert_a_random_deal_keeps_every_promise(game, players, house)


@pytest.mark.parametrize("game", GAMES.values())
def test_many_deals_end_with_the_chips_summing_to_zero_and_every_point_ruled(game):
    promises.assert_many_deals_balance_and_every_point_is_ruled(game)


@pytest.mark.parametrize("game", GAMES.values())
def test_a_move_leaves_the_position_before_it_unchanged(game):
    promises.assert_a_move_leaves_the_position_before_it_unchanged(game)
