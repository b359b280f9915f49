import re
from xml.etree import ElementTree

import pytest

from mushka import GAMES, Card, Hand, Lenturlu, Mushka, speaking
from mushka.art import card_id, sprite
from mushka.art.position import position_svg, view_svg
from mushka.engine.cards import FULL_PACK
from tests.engine.games.playouts import play_out

DEAL = Mushka(["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"], scores=[25, 12, 7])


def assert_stands_alone(svg):
    ids = [element.get("id") for element in ElementTree.fromstring(svg).iter() if element.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall('href="#?(.*?)"', svg)) <= set(ids)


def drawn(svg):
    return re.findall('href="#(.*?)"', svg.partition("</defs>")[2])


def words(svg):
    return re.findall("<text.*?>(.*?)</text>", svg)


@pytest.mark.parametrize("language", ["en", "uk"])
def test_the_sprite_has_every_card(language):
    with speaking(language):
        assert_stands_alone(sprite())
        assert all(f'id="{card_id(card)}"' in sprite() for card in [*FULL_PACK, None])


def test_cards_and_hands_draw_themselves_and_say_their_names():
    assert drawn(Card("QH")._repr_svg_()) == [card_id(Card("QH"))]
    assert 'aria-label="ace of spades and 7 of clubs"' in Hand("AS 7C")._repr_svg_()


@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize("players", [3, 7])
def test_every_moment_of_a_deal_is_a_small_picture_that_stands_alone(game, players):
    line = play_out(game.deal(players, 1)).line
    for position in (*line[::7], line[-1]):
        for svg in (position._repr_svg_(), position.view(1)._repr_svg_()):
            assert_stands_alone(svg)
            assert len(svg.encode()) < 48_000


def test_a_picture_shows_trumps_turn_tricks_and_score():
    position = DEAL.play("keep", "keep", "pass", "AD", "AS", "7S")
    shown = words(position_svg(position))
    assert {"Trumps: diamonds", "Seat 0 is to move", "1 trick", "Score: 12", "Sits out", "This trick"} <= set(
        shown
    )
    assert drawn(position_svg(position)).count(card_id(Card("7S"))) == 1


def test_a_view_shows_backs_and_is_the_same_whatever_they_hide():
    other = Mushka(["AD KD 7C 8C 9H", "QC KC 9S 10S 7S", "AS 8D 10H JH 9D"], scores=[25, 12, 7])
    assert drawn(view_svg(DEAL.view(0))).count(card_id(None)) == 10
    assert view_svg(DEAL.view(0)) == view_svg(other.view(0))
    assert position_svg(DEAL) != position_svg(other)


def test_the_board_shows_its_chips():
    assert {"35", "30", "25", "20", "15"} <= set(words(position_svg(Lenturlu.deal(5, 1))))


def test_a_ukrainian_picture_has_ukrainian_words_and_corners():
    with speaking("uk"):
        svg = position_svg(DEAL)
    assert "Козир: бубни" in words(svg)
    assert not re.search("[A-Za-z]", "".join(words(svg)))
    assert card_id(Card("QC")) not in drawn(svg)
