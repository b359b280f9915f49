"""What holds for every exercise of every lesson. Choose one lesson with `-k`."""

import pytest

from mushka import GAMES, RULES, speaking
from mushka.coach import play_out
from mushka.coach.goals import Advised
from mushka.i18n import LANGUAGES
from mushka.teaching.exercises import Decide, FindFoul, PlayOut
from mushka.teaching.lesson import COURSE, LESSONS, Guided, find_lesson
from mushka.teaching.lesson.steps import Finish, Idea
from mushka.teaching.practice import main_rules

lessons = [find_lesson(name) for name in LESSONS]
each_lesson = pytest.mark.parametrize("lesson", lessons, ids=LESSONS)
exercises = [exercise for lesson in lessons for exercise in lesson.exercises]
each_exercise = pytest.mark.parametrize("exercise", exercises, ids=lambda exercise: exercise.id)


@each_exercise
def test_blank_is_not_attempted_the_solution_passes_and_some_answer_fails(exercise):
    standings = {exercise.mark(answer) for answer in exercise.answers()}
    assert exercise.mark("") == "blank"
    assert exercise.mark(exercise.solution()) == "right"
    assert standings & {"illegal", "unwise", "wrong"}
    assert exercise.mark("no such answer") == "wrong"


@each_exercise
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_answer_gets_a_reason_in_words(exercise, language):
    with speaking(language):
        said = [exercise.question(), *exercise.givens(), *exercise.hint_steps()]
        for answer in exercise.answers():
            feedback = exercise.feedback(answer)
            assert feedback.lines, answer
            said += [exercise.spell(answer), *(line.text for line in feedback.lines)]
        assert exercise.hint_steps()
    assert not [text for text in said if not text or "{" in text or "|" in text]


@pytest.mark.parametrize(
    "exercise",
    [e for e in exercises if isinstance(e, Decide) and not isinstance(e, PlayOut)],
    ids=lambda e: e.id,
)
def test_a_move_is_called_illegal_exactly_when_the_referee_refuses_it(exercise):
    for answer in exercise.answers():
        assert (exercise.mark(answer) == "illegal") == (not exercise.position.judge(answer).is_legal)


@pytest.mark.parametrize(
    "exercise", [e for e in exercises if isinstance(e, Decide) and e.goal == Advised()], ids=lambda e: e.id
)
def test_going_against_advice_can_cost_something_in_the_deal_that_teaches_it(exercise):
    unwise = [answer for answer in exercise.answers() if exercise.mark(answer) == "unwise"]
    ends = [play_out(exercise.position.play(answer)) for answer in unwise]
    _move, better = exercise.best_advised()
    assert any(end.score[exercise.you] > better.score[exercise.you] for end in ends)


@pytest.mark.parametrize("exercise", [e for e in exercises if isinstance(e, FindFoul)], ids=lambda e: e.id)
def test_a_recorded_deal_has_exactly_one_foul(exercise):
    assert [exercise.mark(answer) for answer in exercise.answers()].count("right") == 1


@each_lesson
def test_sections_cite_real_rules_and_notes_fall_within_their_deals(lesson):
    assert len(lesson.sections) == len(lesson.parts)
    for section in lesson.sections.values():
        assert {*section.rules, *(exercise.rule for exercise in section.exercises)} <= set(RULES)
        for deal in section.worked:
            assert all(deal.start <= moves <= len(deal.end.moves) for moves in deal.notes)


def test_each_of_the_nine_rules_has_a_worked_deal_and_three_exercises():
    for number in range(1, 10):
        section = find_lesson("mushka")[f"rule-{number}"]
        assert section.worked and len(section.exercises) >= 3


@pytest.mark.parametrize("game", list(GAMES)[1:])
def test_a_variant_teaches_each_difference_with_a_worked_deal_and_two_exercises(game):
    lesson = find_lesson(game)
    taught = [
        section for section in lesson.sections.values() if section.worked and len(section.exercises) > 1
    ]
    assert set(main_rules(game)) <= {rule for section in taught for rule in section.rules}
    assert len(lesson.exercises) >= 12


@each_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cell_runs_and_every_language_has_the_same_addresses(lesson, language):
    with speaking(language):
        steps = find_lesson(lesson.id).steps
    ideas = [step.content for step in steps if isinstance(step.content, Idea)]
    assert [piece for idea in ideas for piece in idea.pieces if isinstance(piece, Exception)] == []
    assert [step.anchor for step in steps] == [step.anchor for step in lesson.steps]
    assert len({step.anchor for step in steps}) == len(steps)


@each_exercise
def test_an_exercise_has_a_written_key(exercise):
    name = exercise.id.partition("/")[0]
    assert f'id="{exercise.id}"' in (COURSE / "source" / f"{name}.py").read_text("utf-8")


@each_lesson
def test_a_section_with_something_to_do_has_a_finish_and_a_lesson_ends_with_a_guided_deal(lesson):
    assert all(
        isinstance(part.contents[-1], Finish) for part in lesson.parts if part.exercises or part.worked
    )
    assert [type(step.content) for step in lesson.steps[-2:]] == [Guided, Finish]
    for deal in (step.content for step in lesson.steps if isinstance(step.content, Guided)):
        said = [deal.guidance(now) for now in deal.script.line if now.to_move == deal.seat]
        assert deal.script.is_over
        assert said == list(deal.notes.values())
