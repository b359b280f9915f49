import csv
import io
import re
from dataclasses import replace
from html import unescape

import pytest

from mushka import GAMES, speaking
from mushka.classroom import Assignment, Skill
from mushka.classroom.room.class_folder import ClassFolder
from mushka.i18n import LANGUAGES
from mushka_widgets.screens.classroom.marks import Marks
from mushka_widgets.screens.classroom.set_work import SetWork
from tests.classroom.pupils import WORK, did
from tests.widgets.classroom.browser import Browser, press, text

SECOND = replace(WORK, seed=8, title="", date="2099-01-09")


def marked(*works, names="", browser=None):
    marks = (browser or Browser()).open(Marks)
    marks.tap("drop", files=[(work.filename, work.code().encode()) for work in works])
    if names:
        marks.tap("roster", fields={"names": names})
    return marks


def table(marks):
    return dict(
        zip(
            (row.name for row in marks.gradebook.rows), marks.gradebook.marks("first", "percent"), strict=True
        )
    )


def saved(marks, label):
    """The rows of the CSV that this button saves, if it saves one."""
    files = []
    marks.connect(lambda frame: None, lambda message, buffers: files.extend(buffers))
    press(marks, label)
    return files and list(csv.reader(io.StringIO(files[0].decode("utf-8-sig"))))


@pytest.fixture
def room(tmp_path):
    (folder := ClassFolder(tmp_path)).set(WORK)
    return folder, Browser(tmp_path, is_teacher=True)


def test_saving_takes_in_what_the_room_has_answered_since(room):
    (folder, laptop), ann = room, did("Ann Lee")
    folder.keep(replace(ann, attempts=ann.attempts[:1]))
    press(marks := laptop.open(Marks), "Mark the room’s work")
    assert table(marks) == {"Ann Lee": 25}
    folder.keep(ann)
    assert saved(marks, "Save as CSV")[1][:2] == ["Ann Lee", "100"]
    assert table(marks) == {"Ann Lee": 100} and "answered since" in text(marks)


def test_work_that_nobody_has_begun_is_not_passed_off_as_an_earlier_one(room):
    folder, laptop = room
    folder.keep(did("Ann Lee"))
    folder.set(SECOND)
    press(marks := laptop.open(Marks), "Mark the room’s work")
    assert "Nobody has answered “Mushka · 2099-01-09”" in text(marks) and "Ann Lee" not in text(marks)
    marks.tap("choose", fields={"work": WORK.id})
    assert table(marks) == {"Ann Lee": 100}


def test_a_pupils_page_cannot_mark_the_room_and_each_class_has_its_own_marking(room, tmp_path):
    folder, laptop = room
    folder.keep(did("Ann Lee"))
    pupil, teacher = Browser(folder.path).open(Marks), laptop.open(Marks)
    for marks in (pupil, teacher):
        marks.tap("room")
    laptop.venue = replace(laptop.venue, class_folder=tmp_path / "7B")
    assert ["Ann Lee" in marks.html for marks in (pupil, teacher, laptop.open(Marks))] == [False, True, False]


def test_any_absent_pupil_can_be_chosen_and_her_list_is_not_saved_with_a_silent_blank():
    marks = marked(work := did("Kitty"), names="\n".join(f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQ"))
    assert not saved(marks, "Save my list") and "as if the pupils were absent: Kitty" in text(marks)
    assert ["Pupil Q", ""] in saved(marks, "Save it all the same")
    last = unescape(re.search(r'<option value="([^"]*)">Pupil Q', marks.html)[1])
    press(marks, "Count it for this pupil", fields={f"pupil {work.seal}": last})
    assert ["Pupil Q", "100"] in saved(marks, "Save my list") and "Kitty : counts for Pupil Q" in text(marks)
    press(marks, "Undo")
    assert table(marks)["Pupil Q"] is None


@pytest.mark.parametrize(
    ("choice", "mark"),
    [("Same pupil: join", 75), ("Same pupil: count only", 50), ("Leave this work out", 25)],
)
def test_one_name_twice_is_told_apart_and_settled_with_one_tap(choice, mark):
    marks = marked(did("Ann Lee", "RW--"), did("Ann Lee", "--RR"), names="Ann Lee\nBob Ray")
    assert (
        len(re.findall(r"\d\d:\d\d, 2 of 4 tried; mushka-ann-lee.txt", text(marks).partition("Same")[0])) == 2
    )
    press(marks, choice)
    assert table(marks) == {"Ann Lee": mark, "Bob Ray": None} and "came twice" not in text(marks)


def test_halves_under_different_names_can_be_joined_and_replayed():
    first, second = did("Ann Lee", "RR--"), did("Annie", "--RR")
    press(marks := marked(first, second), "Join them", fields={"first": first.seal, "second": second.seal})
    assert table(marks) == {"Ann Lee": 100}
    marks.tap("view", 0)
    marks.tap("level", 3)
    assert 'data-standing="right"' in marks.html


def test_the_marking_is_kept_apart_from_progress_until_she_agrees_to_clear_it():
    marks = marked(
        did("Ann Lee", "RRWW"), did("Kitty"), names="Ann Lee\nBob Ray", browser=(laptop := Browser())
    )
    press(marks, "Leave this work out")
    marks.tap("choose", fields={"scale": "12"})
    again = laptop.open(Marks)
    assert (
        text(again) == text(marks)
        and table(again) == {"Ann Lee": 50, "Bob Ray": None}
        and not laptop.stored("learner")
    )
    for answer, is_kept in ("Cancel", True), ("Yes, clear it all", False):
        press(again, "Clear the hand-ins")
        press(again, answer)
        assert ("Ann Lee" in laptop.open(Marks).html, "MM1." in str(laptop.items)) == (is_kept, is_kept)


def test_a_browser_that_is_full_is_not_said_to_keep_the_marking():
    laptop, work = Browser(), did("Ann Lee")
    laptop.fill()
    marks = laptop.open(Marks)
    marks.tap("drop", files=[(work.filename, work.code().encode())])
    laptop.deliver()
    assert "no room for your last change" in text(marks) and "is kept in this browser" not in text(marks)


def test_a_report_that_left_the_browser_before_the_marking_came_does_not_undo_it():
    marks = marked(did("Ann Lee"))
    marks.page.receive({"stored": {"teacher": {}}, "heard": {}, "whole": True})
    marks.finish()
    assert table(marks) == {"Ann Lee": 100}


def test_the_class_lists_preview_is_corrected_with_a_tap_and_the_rows_sort_by_surname():
    marks = marked(did("Ann Zed"), names="Boys:\nBob Ray\nAnn Zed\nOur Hamster")
    assert re.search("Left out.*Boys.*Taken as pupils.*Our Hamster", text(marks))
    press(marks, "Our Hamster")
    assert list(table(marks)) == ["Bob Ray", "Ann Zed"]
    press(marks, "Our Hamster")
    marks.tap("choose", fields={"order": "surname"})
    assert list(table(marks)) == ["Our Hamster", "Bob Ray", "Ann Zed"]


def test_a_term_grows_week_by_week_and_one_tap_sets_what_was_missed():
    marked(did("Ann Lee", "WRWR"), did("Bob Ray", "WRRR"), browser=(laptop := Browser()))
    setting, marks = laptop.open(SetWork, Marks)
    marks.tap("paste", fields={"codes": did("Ann Lee", "RWRW", SECOND).code()})
    assert table(marks) == {"Ann Lee": 50} and "Not marked" not in text(marks)
    marks.tap("choose", fields={"work": "term"})
    assert [row[1:] for row in saved(marks, "Save as CSV")[1:]] == [["50", "50", "50"], ["75", "", "75"]]
    assert "Follow suit 25 100" in text(marks)
    press(marks, "Set new work on these rules")
    assert set(Assignment.loads(setting.link).plan) == {Skill("mushka", "rule-5")}
    assert setting.link in marks.html


def test_an_assignment_can_be_left_out_of_the_term():
    marks = marked(did("Ann Lee", "WRWR"), did("Ann Lee", "RRRR", SECOND))
    marks.tap("choose", fields={"work": "term"})
    assert marks.term.means("first", "percent") == [75]
    marks.tap("choose", "without", fields={f"with {SECOND.id}": "on"})
    assert marks.term.means("first", "percent") == [100]


def test_a_pupil_who_marks_her_own_hand_in_is_not_shown_solutions_that_were_withheld():
    setting = (laptop := Browser()).open(SetWork)
    setting.tap("make", fields={"count": "2", "mushka/rule-5": "on"})
    work = did("Ann Lee", "W", Assignment.loads(setting.link))
    for browser in (laptop, Browser()):
        press(marks := marked(work, browser=browser), "Ann Lee")
        assert ("Solution:" in marks.html) == (browser is laptop)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_can_be_marked_and_replayed(game, language):
    skills = tuple(Skill(game, rule) for rule in GAMES[game].rules)
    work = Assignment(skills, len(skills), title="<i>")
    with speaking(language):
        marks = marked(did("Ann <b>Lee", "M" * len(work), work))
    assert marks.gradebook.marks("final", "percent") == [100]
    assert "&lt;b&gt;Lee" in marks.html and "<b>Lee" not in marks.html and "<i>" not in marks.html
    marks.tap("view", 0)
    for place in range(len(work)):
        marks.tap("level", place)
        marks.tap("attempt", 1)
        assert 'data-standing="right"' in marks.html
