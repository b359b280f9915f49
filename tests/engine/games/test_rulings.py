"""Corners of the rules that the worked deals leave out."""

import pytest

from mushka import Hand, House, Lenturlu, Mistigri, Mushka, MushkaError, Pamphile, Suit, Vertushka, story
from mushka.engine.cards import FULL_PACK
from mushka.words import why_not_taken

STAY = ("keep", "keep", "keep")


def rules_broken(position, move):
    return [verdict.rule for verdict in position.advice(move)]


@pytest.mark.parametrize(
    ("move", "broken"),
    [("KD", []), ("AD", ["rule-8"]), ("7C", ["rule-7"])],
    ids=["king", "ace", "third card"],
)
def test_on_lead_with_trump_ace_and_king(move, broken):
    deal = Mushka(["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]).play(*STAY)
    assert rules_broken(deal, move) == broken


def test_the_mushka_goes_against_no_advice_in_the_first_trick_alone():
    deal = Mushka(["AS KS AC 8C 9H", "7C 8D 10H JH 7S", "QC KC 9D 10D 9S"]).play(*STAY)
    assert rules_broken(deal, "AS") == []
    assert rules_broken(deal.play("AC", "7C", "QC"), "AS") == ["rule-8"]


def test_trumps_stand_when_the_dealer_discards_the_turn_up():
    deal = Mushka(["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"], "7H")
    assert deal.play("keep", "keep", "buy 9D").trump == deal.trump


def test_a_tie_at_zero_goes_to_the_lower_seat():
    deal = Mushka(["AH KH 7C 8C 7S", "7H 8H AC KC 8S", "9H 10H 9C 10C 7D"], scores=[2, 2, 25])
    end = deal.play(
        *STAY, *["AH", "7H", "9H", "KH", "8H", "10H", "7C", "AC", "9C", "KC", "10C", "8C", "8S", "7D", "7S"]
    )
    assert (end.score, end.winner, end.chips) == ((-2, -2, -1), 0, (2, -1, -1))


@pytest.mark.parametrize(
    ("game", "card", "opening", "points"),
    [
        (Mushka, "AS", [], -5),
        (Mistigri, "KC", [], -10),
        (Pamphile, "JC", ["conceal"], -5),
        (Vertushka, "QS", [], -12),
    ],
)
def test_a_lone_holder_of_the_favourite_scores_without_play(game, card, opening, points):
    deal = game([f"{card} 7H 8H 7C 8C", "9H 10H 9C 10C 7S", "JH QH 8S 9S 7D"])
    assert deal.play(*opening, "keep", "pass", "pass").score == (points, 0, 0)


def test_the_others_learn_nothing_from_a_concealed_pamphile():
    held = Pamphile(["7H 8H 7C 8C AS", "JC 10H 9C 10C 7S", "JH QH 8S 9S 7D"])
    absent = Pamphile(["7H 8H 7C 8C AS", "QC 10H 9C 10C 7S", "JH QH 8S 9S 7D"])
    assert held.view(2) == absent.view(2)
    assert [held.play("conceal").view(seat) for seat in (0, 2)] == [absent.view(seat) for seat in (0, 2)]


def test_the_queen_is_not_looked_for_when_all_pass():
    end = Vertushka(["7H 8H 7C 8C AS", "JC 10H 9C 10C 7S", "JH QH 8S 9S 7D"]).play("pass", "pass", "pass")
    assert (end.is_over, end.score) == (True, (0, 0, 0))


def test_five_spades_after_the_search_count_once_the_finder_has_discarded():
    deal = Vertushka(["7S 8S 9S 10S 7H", "JC 10H 9C 10C 8H", "JH QH 8D 9D 7D"], "AC QS", scores=[9, 4, 30])
    found = deal.play("keep", "pass", "pass")
    assert (found.winner, found.judge("discard QS").rule) == (None, "keep-favourite")
    end = found.play("discard 7H")
    assert (end.winner, end.chips, end.score) == (0, (34, -4, -30), (0, 0, 0))


def test_a_search_needs_the_stock_as_far_as_the_queen():
    deal = Vertushka(["7S 8S 9S 10S 7H", "JC 10H 9C 10C 8H", "JH QH 8D 9D 7D"], "AC")
    with pytest.raises(MushkaError, match="card 2 of the stock"):
        deal.play(*STAY)


def test_the_opening_turn_stops_short_of_a_king_which_may_come_in_a_later_turn():
    rest = [card for card in FULL_PACK if str(card)[0] not in "KQ"]
    deal = Lenturlu([["QS", "KS", *rest[:13]], rest[13:28], rest[28:43]]).play("QS")
    assert deal.to_move == 1
    assert deal.play("pass", "pass", "KS").chips == (60, -30, -30)


@pytest.mark.parametrize(
    ("cards", "trump", "power", "reason"),
    [
        ("AH 8H AS", Suit.HEARTS, "minor-aces", "diamonds or clubs, but not the ace of hearts"),
        ("AS 7D AD", Suit.DIAMONDS, "minor-aces", "played before the ace of diamonds"),
        ("AS 7H AH", Suit.HEARTS, "all-aces", "played before the ace of hearts"),
        ("KD 7D AS", Suit.DIAMONDS, "minor-aces", "only the trump ace, and none was played"),
        ("AH 8H AS", Suit.HEARTS, "all-aces", None),
        ("AS 7D AD", Suit.DIAMONDS, "top", None),
        ("AD 7D KD", Suit.DIAMONDS, "minor-aces", None),
    ],
)
def test_the_referee_says_why_the_mushka_does_not_take_a_trick(cards, trump, power, reason):
    said = why_not_taken(Mushka, tuple(Hand(cards)), trump, House(mushka_power=power))
    assert said is None if reason is None else said[0] == "rule-5" and reason in said[1]


def test_a_deal_file_gets_that_reason_too():
    deal = Mushka(["AS 7C 8C 9C 7H", "7D 8H 9H 10H JH", "AD QC KC QH 9D"])
    assert "played before the ace of diamonds" in story(deal.play("keep", "keep", "keep", "AS", "7D", "AD"))


def test_pamphile_led_is_said_to_call_for_trumps():
    deal = Pamphile(["JC 7S 8S 9S 7H", "7D 8C 9H 10H JH", "AD QC KC QH 9D"]).play("conceal", *["keep"] * 3)
    called, plain = deal.play("JC").judge("8C"), deal.play("7H").judge("8C")
    assert called.rule == plain.rule == "follow-suit"
    assert "he calls for trumps" in str(called) and "were led" not in str(called)
    assert str(plain).startswith("Hearts were led")
