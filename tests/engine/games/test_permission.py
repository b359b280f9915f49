"""A legal move names the rule that allows it, and an onlooker sees only what everybody knows."""

import pytest

from mushka import Lenturlu, Mushka, MushkaError, Pamphile
from mushka.engine.moves import Action

HANDS = ["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]
PAMPHILE = ["JC KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]
KEPT = Mushka(HANDS).play("keep", "keep", "keep")
CALLED = Pamphile(PAMPHILE).play("conceal", "keep", "keep", "keep")


@pytest.mark.parametrize(
    ("position", "move", "rule", "reason"),
    [
        (KEPT, "KD", "follow-suit", "You lead, so any card will do."),
        (KEPT.play("9H"), "JH", "follow-suit", "Hearts were led, and the jack of hearts follows suit."),
        (KEPT.play("7C"), "JH", "follow-suit", "You have no clubs, so any card will do."),
        (KEPT.play("AD"), "AS", "rule-5", "The trump ace lies in the trick, so the mushka may overtake it."),
        (CALLED.play("JC"), "8D", "follow-suit", "Pamphile calls for diamonds."),
        (Mushka(HANDS), "pass", "rule-4", "You do not hold the ace of spades, so you may pass."),
    ],
)
def test_a_legal_move_names_its_rule(position, move, rule, reason):
    verdict = position.judge(move)
    assert (verdict.standing, verdict.rule, str(verdict)) == ("fine", rule, reason)


def test_an_unwise_move_is_still_allowed_by_a_rule():
    assert (KEPT.judge("7C").rule, KEPT.permission("7C").rule) == ("rule-7", "follow-suit")


def test_an_onlooker_sees_no_hand_and_no_bought_card():
    view = Mushka(HANDS, "JD QD").play("buy 7C 8C").view(None)
    assert (view.seat, view.hand, view.legal_moves) == (None, (), ())
    assert view.history == ((0, Action("buy"), 2, ()),)
    assert Lenturlu.deal(3, seed=1).view(None).hand_sizes == (15, 15, 15)


def test_an_onlooker_cannot_tell_who_holds_pamphile():
    asked = Pamphile([PAMPHILE[1], PAMPHILE[0], PAMPHILE[2]])
    assert asked.view(None) == asked.play("conceal").view(None)


def test_a_finished_deal_has_no_mover():
    assert KEPT.play("9H").mover == 1
    with pytest.raises(MushkaError, match="The deal is over"):
        _ = Mushka(HANDS).play("pass", "keep", "pass").mover
