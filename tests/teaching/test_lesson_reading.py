"""A lesson read from a notebook: the course's own, and a teacher's."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from mushka.coach.goals import Tricks
from mushka.teaching.lesson import COURSE, find_lesson, is_lesson, read_lesson
from mushka.teaching.lesson.reading import is_altered
from mushka.teaching.lesson.stills import still
from mushka.teaching.progress import Attempt, Progress
from tools.notebooks import from_source, write

OPENING = """# %% [markdown]
# # Class 7B
#
# For *Monday*.

# %%
from mushka import Mushka
from mushka.coach.goals import TakeTrick
from mushka.teaching.exercises import Ask, Decide
from mushka.teaching.exercises.facts import Taker
from mushka.teaching.lesson import Guided, Show, Worked
from mushka.teaching.prepared import prepared
from mushka_widgets import begin

begin()

# %% [markdown]
# ## Trumping
#
# Have a go.
"""
DEAL = 'prepared(Mushka, "KC / 9C / AD KS QS 10D 7H", "keep, keep, keep, KC, 9C")'
KEYED, UNKEYED = f'Decide({DEAL}, TakeTrick(), id="7b/trump")', f"Decide({DEAL}, TakeTrick())"


def lesson_of(folder, *cells):
    folder.mkdir(exist_ok=True)
    write(from_source("\n# %%\n".join([OPENING, *cells])), path := folder / "7b.ipynb")
    return read_lesson(path)


def test_a_teachers_notebook_becomes_sections_of_steps(tmp_path):
    lesson = lesson_of(tmp_path, KEYED)
    assert (lesson.title, lesson.blurb) == ("Class 7B", "For Monday.")
    assert [step.anchor for step in lesson.steps] == ["begin", "trumping", "task/7b/trump"]
    assert lesson.exercises[0].mark("7H") == "right"


def test_no_id_takes_the_address_of_a_section_or_of_another_id(tmp_path):
    ids = ("7b/trumping", "trumping", "7c/trumping")
    lesson = lesson_of(tmp_path, *(KEYED.replace("7b/trump", name) for name in ids))
    assert [lesson.place_of(step.anchor) for step in lesson.steps] == [0, 1, 2, 3, 4]


def test_an_exercise_without_a_key_keeps_its_progress_when_another_is_put_before_it(tmp_path):
    before, after = lesson_of(tmp_path / "a", UNKEYED), lesson_of(tmp_path / "b", KEYED, UNKEYED)
    progress = Progress([Attempt(before.exercises[0].id, "7H")])
    assert [progress.outcome(exercise).solved for exercise in after.exercises] == [False, True]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (KEYED, "Another cell has the id “7b/trump”"),
        ('prepared(Mushka, "ZZ / /")', "ZZ"),
        ("%ls", "syntax"),
        (UNKEYED.replace("QS 10D", "7C 10D"), "no answer is right"),
        (f"Ask({DEAL}, Taker())", "cannot be asked"),
        ('Show(["AS", "KH"])', "“groups”"),
        ('Worked("KC / 9C / 7H")', "“end”"),
        (f'Worked({DEAL}, notes={{"3": "Look."}})', "“notes”"),
        (f"Worked({DEAL}, seat=7)", "no seat 7"),
        ("Guided(Mushka)", "“script”"),
        (f'Guided({DEAL}, notes={{"8X": "Play it."}})', "8X"),
        (f"Guided({DEAL}, seat=7)", "no seat 7"),
    ],
)
def test_a_bad_cell_is_named_with_its_cause_and_the_rest_still_works(tmp_path, cell, cause):
    lesson = lesson_of(tmp_path, KEYED, cell, UNKEYED)
    (problem,) = lesson.steps[3].content.pieces
    assert "Cell 5 " in str(problem) and cause in str(problem)
    assert len(lesson.exercises) == 2


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ([KEYED], True),
        ([f"first = {KEYED}\nfirst"], True),
        ([KEYED, "# Pupils like widgets.\nnote = 'More widgets, please'"], True),
        ([KEYED, "from mushka_widgets.lesson import *\n\nbegin()  # First of all."], True),
        (["# Decide(deal) comes next week."], False),
        ([KEYED, "import ipywidgets"], False),
        ([], False),
        ([KEYED, "from mushka_widgets import Play\nPlay()"], False),
    ],
)
def test_a_notebook_with_no_exercise_or_with_a_widget_stays_an_ordinary_page(cells, expected):
    assert is_lesson(from_source("\n# %%\n".join([OPENING, *cells])).cells) is expected


def test_reordering_the_courses_exercises_changes_no_address_and_no_mark_of_release_1(tmp_path):
    notebook = json.loads((COURSE / "en/mushka.ipynb").read_bytes())
    cells = notebook["cells"]
    places = [n for n, cell in enumerate(cells) if 'id="mushka/rule-5/' in "".join(cell["source"])]
    cells[places[0] : places[-1] + 1] = reversed(cells[places[0] : places[-1] + 1])
    (path := tmp_path / "mushka.ipynb").write_text(json.dumps(notebook))
    mended, lesson = read_lesson(path), find_lesson("mushka")
    progress = Progress.loads((Path(__file__).parent / "progress-1.json").read_bytes())
    assert mended["rule-5"].exercises[0].id == lesson["rule-5"].exercises[-1].id
    assert {step.anchor for step in mended.steps} == {step.anchor for step in lesson.steps}
    assert all(progress.outcome(exercise).solved for exercise in mended.exercises)


@pytest.mark.parametrize(
    ("anchor", "step"),
    [
        ("rule-5", "rule-5"),
        ("Rule-5:-the-mushka-overtakes-the-trump-ace", "rule-5"),
        ("rule-5/an-exercise-that-is-gone", "rule-5"),
        ("rule-5/deal", "rule-5/deal"),
    ],
)
def test_old_and_new_anchors_find_their_step(anchor, step):
    lesson = find_lesson("mushka")
    assert lesson.steps[lesson.place_of(anchor)].anchor == step


def test_a_cell_changed_in_lab_is_told_from_the_courses_own():
    first, second = find_lesson("mushka")["rule-5"].exercises[:2]
    asking = find_lesson("mushka")["deal"].exercises[1]
    assert not is_altered(replace(first, prompt="Other words."))
    assert not is_altered(replace(asking, fact=type(asking.fact)()))
    assert is_altered(replace(first, position=second.position))
    assert is_altered(replace(first, goal=Tricks(1)))


def test_the_manuals_example_is_a_lesson_with_every_kind_of_step(tmp_path):
    source = (COURSE.parent / "docs/lessons.md").read_text("utf-8").split("```python\n")[1].split("```")[0]
    write(from_source(source), path := tmp_path / "monday.ipynb")
    assert [step.anchor for step in read_lesson(path).steps] == [
        *("begin", "a-small-trump", "a-small-trump/deal", "a-small-trump/what-if"),
        *("task/monday/trump", "task/monday/whole-deal", "a-small-trump/done"),
    ]
    assert read_lesson(path).exercises[0].solution() == "9H"


def test_a_copy_of_a_lesson_with_the_long_imports_of_release_2_still_runs(tmp_path):
    imports = """from mushka import Card, Hand, Lenturlu, LenturluOut, Mistigri, Mushka, Pamphile, Vertushka
from mushka.coach import play_out
from mushka.coach.goals import Advised, CollectNow, Lay, MostTrumps, TakeTrick, Tricks, Win, WriteOff
from mushka.teaching.exercises import Ask, Decide, FillChips, FillScore, FindFoul, MarkLegal, PlayOut, WhoTakes
from mushka.teaching.exercises.facts import FirstDealer, HandSize, NextToMove, PackSize, Pool, QueenGoesTo
from mushka.teaching.exercises.facts import Trumps, Winner
from mushka.teaching.exercises.run_facts import PoolGain, StockSize, SureWinner, WholeBoard
from mushka.teaching.lesson import Guided, Rules, Show, Worked
"""
    assert [exercise.id for exercise in lesson_of(tmp_path, imports + KEYED).exercises] == ["7b/trump"]


def test_a_cell_for_lab_only_is_neither_run_nor_shown(tmp_path):
    lesson = lesson_of(tmp_path, f'{KEYED}\n# %% tags=["lab-only"]\n1 / 0')
    assert len(lesson.steps) == 3


def test_read_without_a_kernel_an_exercise_does_not_give_its_answer_away():
    trumps, take = (e for e in find_lesson("basics").exercises if e.id.endswith(("s/trumps", "trumps/take")))
    assert "Trumps: hearts" in still(take)
    assert "Turn-up: 9♦" in still(trumps) and "Trumps:" not in still(trumps)
