import re

import pytest

from mushka import GAMES, Hand
from mushka.classroom import Assignment
from mushka.teaching.lesson import find_lesson
from mushka_widgets.screens.classroom.projector import Projector
from mushka_widgets.screens.classroom.set_work import SetWork
from tests.widgets.classroom.browser import Browser, href, press, text

LINES = "AD KD 7C 8C 9H\nAS 8D 10H JH 7S\nQC KC 9S 10S 9D"


def shown(lines, browser=None):
    projector = (browser or Browser()).open(Projector)
    projector.tap("add", fields={"deal": lines})
    assert not projector.problem
    return projector


def test_tapped_cards_and_moves_go_into_the_work_and_on_to_the_projector():
    setting = (laptop := Browser()).open(SetWork)
    press(setting, "Tap the cards", fields={"title": "Ours", "game": "mushka"})
    for card in ["AC", "AC", *LINES.split()]:
        setting.tap("card", card)
    press(setting, "On to the moves")
    for move in ("keep", "keep", "pass"):
        setting.tap("move", move)
    setting.tap("undo")
    for move in ("keep", "AD"):
        setting.tap("move", move)
    press(setting, "Add it to the work")
    projector = laptop.open(Projector, query=href(setting, "Show it on the projector"))
    assert 'value="Ours"' in setting.html
    setting.tap("make")
    question = Assignment.loads(setting.link).question("Ann", 0)
    assert set(question.solution().split()) == {"AS", "8D"}
    assert projector.walk.end.hands == question.position.hands


@pytest.mark.parametrize("game", GAMES)
def test_any_game_can_be_dealt_in_part_by_hand_and_asked_about(game):
    setting = Browser().open(SetWork)
    setting.tap("compose", fields={"game": game})
    setting.tap("table", fields={"game": game, "players": 5})
    setting.tap("card", "AH")
    press(setting, "Deal the rest")
    press(setting, "On to the moves")
    press(setting, "Add it to the work")
    setting.tap("make")
    start = Assignment.loads(setting.link).deals[0].record.start
    assert (start.id, start.players) == (game, 5) and "AH" in str(Hand(start.hands[0]))


def test_the_projector_keeps_a_deal_with_a_foul_over_a_reload_and_sends_it_into_the_work():
    projector = shown(f"{LINES}\nmoves: keep keep keep AD JH 9D", laptop := Browser())
    projector.tap("step", 5)
    again = laptop.reload(projector)
    assert "That is a foul" in text(again) and text(again) == text(projector) and len(again.walk) == 7
    again.tap("menu", "deals")
    setting = laptop.open(SetWork, query=href(again, "Put this deal into the work"))
    setting.tap("make")
    assert Assignment.loads(setting.link).deals[0].exercise.solution() == "5"


def test_a_foul_that_play_cannot_pass_ends_the_showing():
    projector = shown(f"{LINES}\nmoves: keep, keep, keep, QC")
    projector.tap("step", 9)
    assert projector.step == 3 and "“QC”, is a foul" in text(projector)


def test_with_the_hands_hidden_no_card_of_a_hand_is_shown_or_read_out():
    projector = shown(f"{LINES}\nstock: 7H 8H QH\nmoves: buy 7C 8C, buy 7S, keep")
    cards = re.compile(r"(?:7|8|queen|ace) of (?:clubs|hearts|spades)")
    projector.tap("step", 1)
    assert "You discard" in text(projector) and cards.search(text(projector))
    press(projector, "Hide the hands")
    assert "You buy 2 cards" in text(projector)
    for step in range(4):
        projector.tap("step", step)
        assert not cards.search(projector.html)


@pytest.mark.parametrize("game", GAMES)
def test_the_projector_shows_every_worked_deal_to_its_end_with_or_without_the_hands(game):
    projector, shown = Browser().open(Projector), set()
    worked = [key for key, section in find_lesson(game).sections.items() if section.worked]
    for key in worked:
        projector.tap("choose", fields={"game": game, "deal": key})
        for step in range(len(projector.walk)):
            projector.tap("step", step)
            projector.tap("hands")
        shown.add(projector.walk.end)
    assert len(shown) == len(worked) > 3
