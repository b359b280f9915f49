"""Games that a notebook defines."""

import pytest

from mushka import Card, Lenturlu, Mushka
from mushka_widgets.page import Page
from mushka_widgets.screens.play import Play
from tests.widgets.play.sitting import NO_HINTS, carelessly, finish_deal, offers, reloaded, started, step


class HeartsFavourite(Mushka):
    favourite = Card("7H")


class TwoATurn(Lenturlu):
    cards_a_turn = 2


@pytest.mark.parametrize("game", [HeartsFavourite, TwoATurn])
def test_a_variant_is_played_hinted_saved_and_reviewed(game):
    play = started(game, 3)
    while not offers(play, "hint"):
        step(play)
    play.tap("hint")
    assert "The numbers" in play.html and game.title in play.html
    finish_deal(play, carelessly)
    play.tap("review", "deal")
    assert "The coach weighed" in play.html and not play.problem
    again = reloaded(play, game, 3)
    assert again.match == play.match and again.match.game is game
    again.tap("leave")
    assert f'value="{game.id}" selected' in again.html


def test_a_variant_does_not_take_over_the_match_of_another_cell():
    page = Page()
    usual = started(None, page=page, **NO_HINTS)
    own = Play(page, HeartsFavourite)
    assert own.match is None
    own.tap("start")
    assert (own.match.game, reloaded(usual).match) == (HeartsFavourite, usual.match)
