from mushka.teaching.lesson import LESSONS, find_lesson
from mushka.teaching.progress import Attempt, Progress
from mushka_widgets import CoursePath, Keeper, first_card
from tests.widgets.kernel import page


def solved(lesson, section):
    return [Attempt(exercise.id, exercise.solution()) for exercise in find_lesson(lesson)[section].exercises]


def test_a_newcomer_sees_every_lesson_and_where_to_begin():
    html = CoursePath().html
    assert all(f'href="{name}.ipynb"' in html for name in LESSONS)
    assert 'href="basics.ipynb#suits">Begin' in html


def test_continue_leads_past_what_was_last_mastered(reload):
    page().save(*solved("mushka", "rule-1"))
    html = reload(CoursePath).html
    assert 'href="mushka.ipynb#rule-2">Continue' in html
    assert html.count("Mastered: 1 of") == 1


def test_a_mark_is_worked_out_again_rather_than_believed(reload):
    page().save(*(Attempt(attempt.exercise, "right") for attempt in solved("basics", "suits")))
    assert "Mastered: 1" not in reload(CoursePath).html


def test_restoring_merges_with_what_is_here():
    path, keeper = CoursePath(), Keeper()
    page().save(*solved("basics", "suits"))
    keeper.tap("paste", fields={"pasted": Progress(solved("basics", "tricks")).code()})
    assert "Mastered: 2 of 3" in path.html


def test_a_damaged_file_is_refused_with_its_cause_and_nothing_is_lost():
    page().save(*solved("basics", "suits"))
    before, keeper = list(page().progress), Keeper()
    keeper.tap("load", files=[("progress.json", Progress(solved("basics", "tricks")).dumps().encode()[:-9])])
    assert "cut short or damaged" in keeper.html
    assert list(page().progress) == before


def test_new_learner_asks_first_and_then_clears_every_widget():
    card, keeper = first_card(), Keeper()
    card.tap("move", "KH")
    keeper.tap("clear")
    assert len(page().progress) == 1
    keeper.tap("ask", "yes")
    keeper.tap("clear")
    assert (len(page().progress), card.solved) == (0, 0)
    assert "Right!" not in card.html


def test_an_entry_that_cannot_be_read_does_not_hide_the_others():
    good = solved("basics", "suits")[0]
    page().load({"a": "{", "b": '{"kind": "later"}', "c": good.to_json()})
    assert list(page().progress) == [good]
