from mushka import Mushka
from mushka.teaching.exercises import Ask, FillScore
from mushka.teaching.practice import question
from mushka_widgets import Practice, Quiz
from tests.classroom.pupils import wrong_answer
from tests.widgets.kernel import page


def opened(query):
    practice = Practice()
    page().load({}, query)
    return practice


def test_a_link_gives_its_position_and_a_reload_keeps_a_fresh_one(reload):
    practice = opened("game=mushka&rule=rule-5&seed=7")
    assert practice.exercise.position == question(Mushka, "rule-5", 7).position
    practice.tap("next")
    assert reload(Practice).exercise.id == practice.exercise.id != "practice/mushka/rule-5/7"


def test_a_damaged_link_says_so_and_practice_goes_on():
    practice = opened("game=mushka&rule=rule-5&seed=<b>")
    assert "damaged: “&lt;b&gt;”" in practice.html and "mk-felt" in practice.html


def test_hints_fade_and_come_back_after_a_miss():
    practice, help_ = opened("game=mushka&rule=follow-suit"), []
    for is_right in (True, True, True, False, True):
        help_.append(('data-key="reminder"' in practice.html, bool(practice.hint_steps())))
        practice.tap("answer", practice.exercise.solution() if is_right else wrong_answer(practice.exercise))
        practice.tap("next")
    assert [shown for shown, _offered in help_] == [True, False, False, False, True]
    assert [offered for _shown, offered in help_[1:4]] == [True, True, False]


def test_a_test_has_one_try_and_no_help_even_after_a_reload(reload):
    practice = opened("game=vertushka&test=3")
    for number in range(10):
        assert 'data-act="hint"' not in practice.html and not practice.may_see_solution()
        if number < 3:
            practice.tap("answer", wrong_answer(practice.exercise))
            practice.tap("retry")
        practice.tap("answer", practice.exercise.solution())
        practice = reload(Practice)
    assert "7 of 10 right" in practice.html and "A little more practice" in practice.html


def test_a_failed_score_question_in_a_test_is_closed_with_the_right_numbers():
    practice = opened("game=mushka&test=3")
    while not isinstance(exercise := practice.exercise, FillScore):
        practice.tap("answer", exercise.solution())
        practice.tap("next")
    assert "mk-change" not in practice.html
    practice.tap("answer", wrong_answer(exercise))
    assert f"<b>Solution:</b> {exercise.spell(exercise.solution())}" in practice.html
    assert "mk-change" in practice.html and "<input" not in practice.html


def test_the_stake_on_the_table_does_not_give_the_winner_away():
    questions = [question(Mushka, "rule-9", seed) for seed in range(20)]
    won = [exercise for exercise in questions if isinstance(exercise, Ask) and any(exercise.position.chips)]
    assert won and not any("Chips" in Quiz(exercise).html for exercise in won)
