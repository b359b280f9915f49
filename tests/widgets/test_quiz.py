import re

import pytest

from mushka import Mushka, speaking
from mushka.coach.goals import Advised, Legal, TakeTrick
from mushka.i18n import LANGUAGES
from mushka.teaching.exercises import Decide, FillScore, FindFoul, MarkLegal, WhoTakes
from mushka.teaching.lesson import LESSONS, find_lesson
from mushka.teaching.prepared import prepared, split_moves
from mushka_widgets import Chapter, Quiz
from tests.widgets.kernel import page

HEARTS_LED = prepared(
    Mushka, "10H 7S 8D JC QC / QH 10S JD 9C 8C / 8H JH KH AD 7C", "keep, keep, keep, 10H, QH"
)
EXERCISES = [exercise for name in LESSONS for exercise in find_lesson(name).exercises]


def standing(quiz):
    found = re.search(r'data-standing="(\w+)"', quiz.html)
    return found and found[1]


def give(quiz, answer):
    """Give an answer with the taps that the page offers for it."""
    exercise = quiz.exercise
    if isinstance(exercise, Decide):
        for move in split_moves(answer):
            if len(quiz.feedback.sequel) > 1:
                quiz.tap("step", len(quiz.feedback.sequel))
            verb, _, cards = move.partition(" ")
            arg = "swap" if verb == "buy" and cards else cards if verb == "discard" else move
            assert f'data-arg="{arg}"' in quiz.html
            quiz.tap("move", arg, picked=cards if arg == "swap" else "")
    elif isinstance(exercise, MarkLegal):
        quiz.tap("cards", picked=answer.replace("none", ""))
    elif isinstance(exercise, FillScore):
        quiz.tap("numbers", fields={f"seat{seat}": n for seat, n in enumerate(answer.split())})
    else:
        if isinstance(exercise, FindFoul):
            quiz.tap("step", answer)
        assert f'data-act="answer" data-arg="{answer}"' in quiz.html or f'data-arg="{answer}"' in quiz.html
        quiz.tap("answer", answer)


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.id)
def test_every_right_answer_can_be_tapped_in_and_passes(exercise):
    quiz = Quiz(exercise)
    for answer in exercise.answers():
        if exercise.mark(answer) == "right":
            give(quiz, answer)
            assert standing(quiz) == "right", answer
            quiz.tap("retry")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", LESSONS)
def test_every_step_of_every_worked_deal_is_drawn(name, language):
    with speaking(language):
        chapter = Chapter(name)
        for key, section in chapter.lesson.sections.items():
            for number, deal in enumerate(section.worked, 1):
                replay, drawn = chapter.worked(key, number), set()
                for step in range(steps := len(deal.end.moves) - deal.start + 1):
                    replay.tap("step", step)
                    drawn.add(replay.html)
                assert len(drawn) == steps


def test_illegal_is_told_from_unwise():
    quiz = Quiz(Decide(HEARTS_LED, TakeTrick()))
    quiz.tap("move", "AD")
    assert standing(quiz) == "illegal"
    assert "Hearts were led and you hold the 8 of hearts, the jack of hearts and the king" in quiz.html
    quiz.tap("move", "JH")
    assert standing(quiz) == "unwise"
    assert "Owl takes the trick" in quiz.html


def test_a_move_against_advice_is_played_out_to_its_cost():
    deal = prepared(Mushka, "AD KD 7C 8C 9H / AS 8D 10H JH 7S / QC KC 9S 10S 9D", "keep, keep, keep")
    quiz = Quiz(Decide(deal, Advised()))
    quiz.tap("move", "AD")
    assert re.search(r"save the ace.*Played out, you", quiz.html)
    quiz.tap("step", 99)
    assert "Trick 5 of 5" in quiz.html


def test_wrong_then_right_is_solved_with_the_first_try_kept_apart():
    quiz = Quiz(Decide(HEARTS_LED, TakeTrick()))
    for act, arg in [("move", "8H"), ("retry", ""), ("move", "KH")]:
        quiz.tap(act, arg)
    outcome = quiz.outcome()
    assert (outcome.solved, outcome.first, outcome.tries, outcome.unaided) == (True, "unwise", 2, False)
    assert quiz.solved == 1


def test_hints_come_in_steps_and_the_solution_only_after_them():
    quiz = Quiz(Decide(HEARTS_LED, TakeTrick(), hints=("First hint", "Second hint")))
    quiz.tap("solution")
    quiz.tap("hint")
    assert "First hint" in quiz.html
    assert "Second hint" not in quiz.html
    quiz.tap("hint")
    assert "Play the king of hearts" not in quiz.html
    quiz.tap("solution")
    assert "Play the king of hearts" in quiz.html
    quiz.tap("move", "KH")
    assert (quiz.outcome().solved, quiz.outcome().first) == (True, "blank")


def test_the_page_holds_no_hidden_card_and_not_the_answer():
    deciding = Quiz(Decide(HEARTS_LED, TakeTrick()))
    hidden = [card for seat in (0, 1) for card in HEARTS_LED.hands[seat]]
    assert not [card for card in hidden if card.name in deciding.html or f"mk-{card}" in deciding.html]
    asking = Quiz(WhoTakes(HEARTS_LED.play("KH")))
    assert not re.search(r"data-mark|data-turn|data-taker|took it|mk-tally", asking.html)
    assert "king of hearts" not in asking.picture()
    asking.tap("answer", "KH")
    assert all(sign in asking.html for sign in ("data-mark", "data-taker", "took it", "mk-tally"))


def test_hands_lie_open_when_the_goal_turns_on_them():
    first_to_play = Decide(HEARTS_LED.previous.previous, TakeTrick())
    assert "king of hearts" in Quiz(first_to_play).html


def test_a_reload_brings_back_the_solved_the_hints_and_a_deal_half_played(reload):
    quiz = Chapter("basics").exercises("trumps")
    quiz.tap("answer", "D")
    quiz.tap("level", 1)
    quiz.tap("hint")
    quiz.tap("level", 3)
    quiz.tap("move", "7S")
    half_played = quiz.answer
    again = reload(lambda: Chapter("basics").exercises("trumps"))
    assert (again.solved, again.exercise.id) == (1, "basics/trumps/who-takes")
    assert "Hint 1." in again.html
    again.tap("level", 3)
    assert again.answer == half_played * (quiz.feedback.standing == "unfinished")


def test_an_answer_that_is_none_is_explained_and_not_counted():
    quiz = Chapter("basics").exercises("suits")
    quiz.tap("move", "<b>")
    assert "&lt;b&gt;" in quiz.html
    assert "<b>”" not in quiz.html
    assert len(page().progress) == 0


@pytest.mark.parametrize(("goal", "offers_pass"), [(Legal(), True), (Advised(), False)])
def test_a_forbidden_move_has_a_button_only_where_that_is_the_question(goal, offers_pass):
    holds_the_mushka = Mushka(["AS 8D 10H JH 7S", "AD KD 7C 8C 9H", "QC KC 9S 10S 9D"], "7D QD JD 10D AH")
    assert ('data-arg="pass"' in Quiz(Decide(holds_the_mushka, goal)).html) is offers_pass
