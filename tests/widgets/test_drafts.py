"""An answer that is half given survives a sheet, another step and a reload, and reaches nobody else."""

import re
from functools import partial

from mushka.classroom import Assignment, Skill
from mushka.teaching.exercises import MarkLegal
from mushka.teaching.lesson import find_lesson
from mushka.teaching.practice import EDITION, question
from mushka_widgets.drafts import AnswerDraft, Drafts
from mushka_widgets.page import Page
from mushka_widgets.screens.classroom.pupil import Assigned
from mushka_widgets.screens.lesson import Steps
from mushka_widgets.screens.practice import Practice
from tests.widgets.classroom.browser import Browser, begin, press
from tests.widgets.play.sitting import lifted

LESSON = partial(Steps, notebook=find_lesson("mushka"))
SCORE = "rule-3/score-of-four"


def number(screen, seat):
    return re.search(rf'name="seat{seat}" value="(.*?)"', screen.html)[1]


def first_card(screen):
    return re.search(r'data-card="(\w+)"', screen.html)[1]


def offered(screen):
    return re.findall(r'data-act="answer" data-arg="(\w+)"', screen.html)


def test_typed_scores_survive_the_map_another_step_and_a_reload():
    steps = (browser := Browser()).open(LESSON, anchor=SCORE)
    steps.tap("map", fields={"seat1": 7})
    steps.tap("map")
    assert number(steps, 1) == "7"
    steps.tap("go", "rule-1/score", fields={"seat1": 8})
    assert number(steps, 1) != "8"
    assert number(browser.open(LESSON, anchor=SCORE), 1) == "8"


def test_marks_in_a_guided_deal_survive_a_reload_until_the_swap_is_made():
    lesson, deal = partial(Steps, notebook=find_lesson("play-well")), "whole-deal/play"
    (browser := Browser()).open(lesson, anchor=deal).tap("draft", picked="QS")
    steps = browser.open(lesson, anchor=deal)
    assert re.findall(r'data-card="(\w+)"[^>]*aria-pressed="true"', steps.html) == ["QS"]
    steps.tap("move", "swap", picked="QS JH")
    assert steps.page.progress.attempts("play-well/whole-deal/play") and not steps.page.progress.note(
        "drafts"
    )


def test_the_place_reached_in_search_of_a_foul_survives_a_reload_until_it_is_found():
    foul = "rule-5/foul"
    steps = (browser := Browser()).open(LESSON, anchor=foul)
    first, culprit = offered(steps), steps.exercise.solution()
    steps.tap("step", culprit)
    again = browser.open(LESSON, anchor=foul)
    assert offered(again) == [culprit] != first
    again.tap("answer", culprit)
    again.tap("step", "1")
    assert not again.page.progress.note("drafts")


def test_looking_stores_no_draft_and_a_right_answer_leaves_none():
    steps = (browser := Browser()).open(LESSON, anchor=SCORE)
    steps.tap("draft", fields={"seat0": number(steps, 0)})
    assert browser.items == {}
    steps.tap("draft", fields={"seat0": 1})
    assert steps.page.progress.note("drafts")
    steps.tap(
        "numbers", fields={f"seat{n}": score for n, score in enumerate(steps.exercise.solution().split())}
    )
    assert not steps.page.progress.note("drafts")
    assert "Right!" in browser.open(LESSON, anchor=SCORE).html


def test_marked_cards_survive_the_menu_and_a_reload_in_practice():
    seed = next(
        n for n in range(99) if type(question("mushka", "follow-suit", n, edition=EDITION)) is MarkLegal
    )
    query = f"game=mushka&rule=follow-suit&seed={seed}&edition={EDITION}"
    practice = (browser := Browser()).open(Practice, query=query)
    practice.tap("menu", "open", picked=(card := first_card(practice)))
    practice.tap("menu")
    assert lifted(practice) == lifted(browser.reload(practice)) == [card]


def test_a_pupils_draft_is_hers_alone():
    skills = (Skill("mushka", "rule-1"),)
    works = (Assignment(skills, 1, seed=seed) for seed in range(99))
    work = next(
        w for w in works if all(hasattr(w.question(name, 0), "before") for name in ("Ann Lee", "Bob Ray"))
    )
    ann = (computer := Browser()).open(Assigned, query=f"work={work.code()}")
    begin(ann, "Ann Lee")
    ann.tap("draft", fields={"seat0": 777})
    again = computer.reload(ann)
    press(again, "Yes")
    assert number(again, 0) == "777"
    begin(bob := computer.open(Assigned, query=f"work={work.code()}"), "Bob Ray")
    assert number(bob, 0) != "777"
    assert computer.stored("learner") == {}


def test_the_oldest_drafts_make_way_and_a_damaged_note_is_a_blank_one():
    drafts, draft = Drafts(Page().learner, "drafts"), AnswerDraft(typed={"seat0": "1"})
    for place in range(21):
        drafts.put(str(place), draft)
    assert [drafts.get(name) for name in ("0", "1", "20")] == [AnswerDraft(), draft, draft]
    for damaged in ("{", "7", '{"1": 2}', '{"1": ["ZZ", {}]}', '{"1": ["AS", 3]}'):
        drafts.store.note("drafts", damaged)
        assert drafts.get("1") == AnswerDraft()
