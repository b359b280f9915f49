"""The checkers, and what the laboratory's prose says of its stored figures, which nbval holds to the code."""

import re
from functools import cache

import nbformat
import pandas as pd
import pytest

from mushka import Card, MushkaError, Suit
from mushka.coach import book, simulate
from mushka.teaching.laboratory import (
    chart,
    check_legal_cards,
    check_my_average,
    check_pass_rate,
    check_trump_worth,
    example_history,
    tournament,
)
from mushka.teaching.laboratory.experiments import read_experiments
from tests.servers import ROOT

NAMES = ["chances", "passing", "seats", "lengths", "five-spades", "advice", "opening-king"]


@cache
def experiments(language="en"):
    return read_experiments(ROOT / "course" / language / "laboratory.ipynb")


def table(name):
    return pd.DataFrame(experiments()[name].stored.rows).set_index(["series", "case"]).sort_index()


def means(name, series):
    return table(name).loc[series, "mean"]


@pytest.mark.parametrize("name", NAMES)
def test_an_experiment_is_a_few_cells_over_simulate_and_a_small_translated_chart(name):
    en, uk = experiments()[name], experiments("uk")[name]
    assert 2 <= len(en.cells) <= 4 and "simulate" in en.cells[0]
    assert [row["mean"] for row in en.stored.rows] == [row["mean"] for row in uk.stored.rows]
    assert en.stored.answer == uk.stored.answer and len(uk.stored.png) < 16_000
    labels = [uk.question, uk.stored.x, uk.stored.y, *(row["series"] for row in uk.stored.rows)]
    assert [label for label in labels if re.search("[a-z]", label)] == []


def test_a_chart_is_the_same_each_time_and_names_what_it_lacks():
    rows = pd.DataFrame({"a": "A", "b": [1, 2], "mean": [1.0, 2.0], "margin": 0.5}).set_index(["a", "b"])
    assert (
        chart(rows, "x", "y").findings == chart(rows, "x", "y").findings != chart(2 * rows, "x", "y").findings
    )
    with pytest.raises(MushkaError, match="grouped by two things"):
        chart(rows.reset_index(), "x", "y")
    with pytest.raises(MushkaError, match="no row"):
        chart(rows, "x", "y", answer=("A", 3))


@pytest.mark.parametrize("name", ["chances", "opening-king"])
def test_simulation_agrees_with_counting(name):
    rows = table(name).dropna()
    assert len(rows) >= 5
    assert ((rows["mean"] - rows.exact).abs() < 2 * rows.margin).all()


def test_the_exact_chances_are_those_in_the_prose():
    exact = table("chances").exact.xs(3, level="case") / 100
    assert sorted(exact) == pytest.approx([35 / 201_376, 224 / 201_376, 5 / 32], rel=1e-5)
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
    assert means("advice", "Rule 6").between(-26, -14).all()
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


@pytest.mark.parametrize(
    ("name", "check"),
    [("pass_rate", check_pass_rate), ("trump_worth", check_trump_worth), ("my_average", check_my_average)],
)
def test_a_pandas_exercise_is_blank_as_printed_and_its_printed_solution_passes(name, check):
    text = "\n".join(cell.source for cell in nbformat.read(ROOT / "course/uk/laboratory.ipynb", 4).cells)
    exec(re.search(rf"def {name}\(\w+\): \.\.\.", text)[0], blank := {})
    exec(re.search(f"<pre>(def {name}.*?)</pre>", text, re.DOTALL)[1], key := {})
    assert (check(blank[name]).standing, check(key[name]).standing) == ("blank", "right")


FIXED = simulate("mushka", 4, 60, seed="checker")


@pytest.mark.parametrize(
    ("check", "function", "words"),
    [
        (check_pass_rate, lambda t: t.groupby("seat").stayed.mean(), "who did not"),
        (check_pass_rate, lambda t: (~t.stayed).groupby(t.seat).sum(), "a count"),
        (check_pass_rate, lambda t: 100 * (~t.stayed).groupby(t.seat).mean(), "percentage"),
        (check_pass_rate, lambda t: 1 - FIXED.groupby("seat").stayed.mean(), "0, 1, 2, 3, 4, 5"),
        (check_pass_rate, lambda t: 1 - t.stayed.mean(), "one number for each “seat”"),
        (check_pass_rate, lambda t: t, "one number for each “seat”"),
        (check_pass_rate, lambda t: t.groupby("seat").hand.first(), "one number for each “seat”"),
        (check_pass_rate, lambda t: t.groupby("seat").stayed.mean() * float("nan"), "seat = 0"),
        (check_pass_rate, lambda t: t["passed"], "KeyError"),
        (check_trump_worth, lambda t: t.groupby("trump").value.mean(), "who passed"),
        (check_trump_worth, lambda t: t[t.stayed].groupby("trump").value.sum(), "the total"),
        (check_my_average, lambda t: t.groupby("game").value.mean(), "The bots"),
        (check_my_average, lambda t: t[t.seat == 0].groupby("game").value.mean(), "but it is"),
    ],
)
def test_a_wrong_table_is_refuted_with_its_reason(check, function, words):
    report = check(function)
    assert report.standing == "wrong" and words in report.text


@pytest.mark.parametrize(
    "shape", [dict, pd.Series.to_frame, pd.Series.sort_values, lambda shares: shares.round(2)]
)
def test_any_shape_of_the_right_numbers_passes(shape):
    assert check_pass_rate(lambda t: shape((~t.stayed).groupby(t.seat).mean()))


def test_the_learners_own_matches_give_the_last_word():
    mine = example_history(5).matches.query("game == 'pamphile'")
    report = check_my_average(lambda t: t[t.you].groupby("game")[["value"]].mean(), mine)
    assert report and [line.partition(":")[0] for line in report.text.splitlines()[1:]] == ["pamphile"]
