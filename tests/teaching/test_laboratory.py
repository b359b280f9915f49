"""The checkers, and what the laboratory's prose says that its experiments show."""

import re
from functools import cache

import nbformat
import pytest

from mushka import Card, Suit
from mushka.coach import book
from mushka.teaching.laboratory import EXPERIMENTS, check_legal_cards, tournament
from tests.servers import ROOT


@cache
def table(name):
    return EXPERIMENTS[name].run().set_index(["series", "case"]).sort_index()


def means(name, series):
    return table(name).loc[series, "mean"]


@pytest.mark.parametrize("name", ["chances", "opening-king"])
def test_simulation_agrees_with_counting(name):
    rows = table(name).dropna()
    assert len(rows) >= 5
    assert ((rows["mean"] - rows.exact).abs() < 2 * rows.margin).all()


def test_the_exact_chances_are_those_in_the_prose():
    exact = table("chances").exact.xs(3, level="case") / 100
    assert sorted(exact) == pytest.approx([35 / 201_376, 224 / 201_376, 5 / 32])
    assert round(table("opening-king").exact["A king may open", 3]) == 76


def test_when_to_pass():
    three, five, seven = (means("passing", f"{players} players") for players in (3, 5, 7))
    assert max(three[0], five[0], seven[0], five[1]) < 0 < min(three[1], three[2], five[2], seven[2])


def test_the_dealers_seat_is_worth_over_twice_most_others():
    for players in (3, 5, 7):
        *others, dealer = means("seats", f"{players} players")
        assert sum(dealer > 2 * other for other in others) >= len(others) / 2


def test_how_long_a_match_lasts():
    assert 1.5 < means("lengths", "Mushka").mean() / means("lengths", "Vertushka").mean() < 3
    assert means("lengths", "Mushka, never passing")[7] > 60
    sudden = means("five-spades", "Five spades with the queen")
    assert 6 < sudden[3] < 15 and 25 < sudden[7] < 36


def test_the_old_advice_comes_off_badly_under_every_reading():
    assert means("advice", "Rule 6").between(-33, -17).all()
    assert means("advice", "Rule 7").between(-10, 0).all()
    assert means("advice", "Rule 8").between(-1.5, 1.5).all()


def test_our_ruling_does_not_quite_mend_lenturlu():
    barred = means("opening-king", "Our ruling")
    assert 40 < barred[3] < 50
    assert all(abs(barred[players] - 100 / players) < 5 for players in (5, 6, 7))


def follows_suit(hand, trick, trump):
    return [card for card in hand if trick and card.suit is trick[0].suit] or hand


def lets_the_mushka_in_on_any_trump_ace(hand, trick, trump):
    overtakes = Card(f"A{trump}") in trick and Card("AS") in hand
    return {*follows_suit(hand, trick, trump), *[Card("AS")] * overtakes}


def by_text(hand, trick, trump):
    rule = follows_suit if trump is Suit.HEARTS else lets_the_mushka_in_on_any_trump_ace
    return (str(card).lower() for card in rule(hand, trick, trump))


@pytest.mark.parametrize(
    ("function", "standing", "words"),
    [
        (lambda hand, trick, trump: None, "blank", "Not attempted"),
        (lambda hand, trick, trump: hand, "wrong", "you must follow"),
        (lambda hand, trick, trump: [trick[0]], "wrong", "IndexError"),
        (follows_suit, "wrong", "overtake"),
        (lets_the_mushka_in_on_any_trump_ace, "wrong", "AH"),
        (by_text, "right", "Right!"),
    ],
)
def test_the_checker_takes_any_right_method_and_refutes_a_wrong_one(function, standing, words):
    report = check_legal_cards(function)
    assert report.standing == standing and words in report.text
    assert ("hand = " in report.text) == (standing == "wrong")


@pytest.mark.parametrize(
    ("bot", "standing", "words"),
    [
        (lambda view, chance: None, "blank", "Not attempted"),
        (lambda view, chance: "AS", "wrong", "the legal moves are"),
        (lambda view, chance: 1 / 0, "wrong", "ZeroDivisionError"),
        (lambda view, chance: str(book(view)), "right", "too close to call"),
    ],
)
def test_a_tournament_explains_a_bot_that_cannot_play(bot, standing, words):
    report = tournament(bot, deals=10)
    assert report.standing == standing and words in report.text


@pytest.mark.parametrize("language", ["en", "uk"])
def test_the_key_in_the_teachers_guide_is_right(language):
    guide = "\n".join(
        cell.source for cell in nbformat.read(ROOT / "course" / language / "guide.ipynb", 4).cells
    )
    exec(re.search("~~~python\n(.*?)~~~", guide, re.DOTALL)[1], key := {})
    assert check_legal_cards(key["legal_cards"])
    assert tournament(key["my_bot"]).text.count("better") == 2
