import re

from mushka.teaching.lesson import LESSONS, find_lesson
from mushka.teaching.progress import Attempt, Progress
from mushka_widgets import CoursePath, Keeper, first_card
from mushka_widgets.screens.lesson import Steps
from tests.widgets.kernel import page


def solved(lesson, section):
    return [Attempt(exercise.id, exercise.solution()) for exercise in find_lesson(lesson)[section].exercises]


def test_a_newcomer_sees_a_card_and_every_lesson():
    assert all(f'href="{name}.ipynb"' in CoursePath().html for name in LESSONS)
    assert 'data-card="KH"' in first_card().html


def test_the_first_card_alone_is_no_place_to_come_back_to(reload):
    first_card().tap("move", "KH")
    assert 'href="basics.ipynb"' in reload(first_card).html


def test_a_returning_learner_is_offered_the_very_step_and_no_card(reload):
    first_card().tap("move", "KH")
    for name, anchor in (("pamphile", "announce"), ("mushka", "rule-5/foul")):
        Steps(page(), find_lesson(name)).tap("go", anchor)
    html = reload(first_card).html
    assert 'href="mushka.ipynb#rule-5/foul"' in html
    assert "data-card" not in html


def test_progress_of_release_1_continues_after_its_last_answer(reload):
    page().save(Attempt("mushka/rule-5/1", "AS"))
    assert 'href="mushka.ipynb#rule-5/mark-diamonds"' in reload(first_card).html
    assert f"Done: 1 of {len(find_lesson('mushka').tasks)}" in CoursePath().html


def test_a_mark_is_worked_out_again_rather_than_believed(reload):
    page().save(*(Attempt(attempt.exercise, "right") for attempt in solved("basics", "suits")))
    assert "Done:" not in reload(CoursePath).html


def test_restoring_merges_with_what_is_here():
    path, keeper = CoursePath(), Keeper()
    page().save(*solved("basics", "suits"))
    keeper.tap("paste", fields={"pasted": Progress(solved("basics", "tricks")).code()})
    assert f"Done: 8 of {len(find_lesson('basics').tasks)}" in path.html


def test_new_learner_leaves_no_code_behind():
    page().save(*solved("basics", "suits"))
    keeper, code = Keeper(), page().progress.code()
    keeper.tap("code")
    keeper.tap("ask", "yes", fields={"pasted": code})
    keeper.tap("clear", fields={"pasted": code})
    assert code[:20] not in keeper.html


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


def test_after_a_lessons_last_step_continue_leads_into_the_next(reload):
    Steps(page(), basics := find_lesson("basics")).tap("go", basics.steps[-1].anchor)
    Steps(page(), find_lesson("mushka"))
    assert re.search('href="mushka.ipynb#begin"[^>]*data-next', reload(first_card).html)


def test_a_returning_learner_sees_every_lesson_and_bars_of_what_is_solved(reload):
    steps = Steps(page(), basics := find_lesson("basics"))
    steps.tap("go", basics.steps[-2].anchor)
    assert re.findall(r'aria-valuenow="(\d+)"', steps.html + reload(first_card).html) == ["0"]
    page().save(*solved("basics", "tricks"))
    html = reload(first_card).html
    assert all(f'href="{name}.ipynb' in html for name in LESSONS)
    assert re.findall(r'aria-valuenow="(\d+)"', html) == ["4"]


def test_a_skipped_section_claims_nothing():
    steps = Steps(page(), find_lesson("basics"))
    steps.tap("go", "tricks/done")
    assert "Done: 0 of 4" in steps.html and "You can" not in re.sub(
        "(?s)<details.*</details>", "", steps.html
    )
    page().save(*solved("basics", "tricks"))
    steps.tap("go", "tricks/done")
    assert "You can" in steps.html and "<details" not in steps.html
