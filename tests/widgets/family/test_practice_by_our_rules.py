from datetime import date

import pytest

from mushka import GAMES, House, Mushka
from mushka.chance import Chance
from mushka.storage.entries import Attempt
from mushka.teaching.practice import Planner, Tutor, rules
from mushka.teaching.practice.questions import house_question
from mushka.teaching.practice.results import find_exercise
from mushka.teaching.progress import Progress
from mushka_widgets.screens.our_rules import OurRulesPage
from mushka_widgets.screens.practice import Practice
from tests.widgets.family.sisters import with_rules, words

OURS = House(must_trump=True, start=10)


def test_an_attempt_names_its_house_rules_and_is_dealt_the_same_when_they_have_changed():
    browser = with_rules()
    screen = browser.open(Practice, query="game=mushka&rule=must-trump")
    asked = screen.exercise
    assert asked.position.house == OURS and "Grandma’s" in words(screen)
    screen.record(Attempt(asked.id, hints=1))
    browser.open(OurRulesPage).tap("forget")
    (name,) = browser.open(Practice).page.progress.subjects(Attempt)
    assert name.endswith("/start=10&must_trump=True")
    assert find_exercise(name).position == asked.position == browser.reload(screen).exercise.position
    assert find_exercise(name).position.house == OURS and find_exercise(f"{name}&jokers=1") is None


def test_a_tap_goes_back_to_the_standard_rules_and_a_seeded_link_keeps_its_own():
    browser = with_rules()
    screen = browser.open(Practice, query="game=mushka")
    screen.tap("menu", "open")
    assert "Use the standard rules" in words(screen)
    screen.tap("choose", "standard")
    again = browser.reload(screen)
    again.tap("next")
    assert again.exercise.position.house == House()
    old = browser.open(Practice, query="game=mushka&rule=rule-2&seed=7")
    assert old.exercise.id == "practice/mushka/rule-2/7"


def test_today_asks_by_our_rules_but_its_puzzle_and_a_test_do_not():
    screen = with_rules().open(Practice, query="game=mushka&test=new")
    assert screen.exercise.position.house == House()
    screen.page.save(Attempt("practice/mushka/rule-2/7", "x", standing="wrong"))
    drill, puzzle = Planner(screen.page.progress).plan(date(2100, 1, 1)).questions
    assert [find_exercise(name).position.house for name in (drill, puzzle)] == [OURS, House()]


def test_the_tutor_asks_the_duties_that_we_add_and_not_the_rules_that_we_lift():
    progress, asked = Progress(), set()
    for number in range(30):
        tutor = Tutor(Mushka, progress, house=House(must_beat=True, remise=0))
        asked.add(rule := tutor.next_rule(date(2000, 1, 1), Chance(number)))
        progress.add(Attempt(f"practice/mushka/{rule}/{number}", "x", standing="right"))
    assert "must-beat" in asked and "rule-2" not in asked


@pytest.mark.parametrize("game", GAMES.values())
def test_every_rule_has_a_question_at_a_table_with_many_house_rules(game):
    chosen = {
        "must_trump": True,
        "must_beat": True,
        "start": 5,
        "mushka_power": "top",
        "french_order": True,
        "fee": 0,
    }
    house = House(**{name: value for name, value in chosen.items() if name in game.options})
    for rule in rules(game, house):
        assert house_question(game, rule, 1, house).position.house == house
