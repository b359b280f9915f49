"""What the table and the coach say follows the game at hand."""

import re

import pytest

from mushka import Hand, LenturluOut, Mistigri, Mushka, Suit, Vertushka
from mushka.coach import hint
from mushka.teaching.prepared import prepared
from mushka.teaching.scene import Scene
from mushka.teaching.tabletop.dispute import ruling
from mushka_widgets.draw.felt import felt


@pytest.mark.parametrize(
    ("game", "house", "order"),
    [
        (Mushka, {}, ["10", "jack", "king", "ace"]),
        (Vertushka, {}, ["10", "ace", "jack", "king"]),
        (Mistigri, {"french_order": True}, ["10", "ace", "jack", "king"]),
    ],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_hand_is_shown_in_the_games_order_of_ranks(game, house, order, seat):
    position = prepared(game, "AH KH JH 10H 7C / 7D / 9D", **house)
    drawn = str(felt(Scene.of(position, seat, face_up=True)))
    named = re.findall(r"(10|jack|king|ace) of hearts", drawn.lower())
    assert list(dict.fromkeys(named)) == order


def test_the_count_of_tricks_is_the_games():
    class Six(Mushka):
        @classmethod
        def hand_size(cls, players):
            return 6

    assert "Trick 1 of 6" in str(felt(Scene.of(Six.deal(3, 1).play("keep", "keep", "keep"), 0)))


def test_the_referee_says_what_becomes_of_a_beaten_vertushka():
    taken, queen = ruling(Vertushka, tuple(Hand("QS AS KS")), Suit.SPADES, Vertushka.usual_house)
    assert taken.text.startswith("Card 3 takes the trick.")
    assert queen.text.startswith("The king of spades beats the vertushka, but her holder still writes off 4")


def test_a_hint_does_not_say_that_a_king_goes_on_with_the_run():
    position = prepared(LenturluOut, "QC 2D / KC KD / 9H KH KS", "QC")
    assert hint(position.view(1), 8).reason == "It ends the run, and you lead the next one."
