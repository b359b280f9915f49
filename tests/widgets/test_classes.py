import re
from dataclasses import replace

import pytest

from mushka import GAMES, speaking
from mushka.classroom import Assignment, HandIn, Skill
from mushka.classroom.folder import ClassFolder
from mushka.i18n import LANGUAGES
from mushka_widgets import Assigned, LiveRoom, Marks, SetWork, Worksheets
from mushka_widgets.page import Venue
from tests.classroom.pupils import WORK, did
from tests.widgets.kernel import page

FORM = {"count": "3", "pamphile/announce": "on", "start": "10", "hints": "on"}


def opened(kind, work=None):
    widget = kind()
    page().address = "http://192.168.1.5:8866/voila/render/en/teacher.ipynb"
    page().load({}, f"work={work.code()}" if work else "")
    return widget


def handed_in(pupil):
    pupil.tap("finish")
    return HandIn.loads(re.search(r"MH1\.[\w-]+", pupil.html)[0])


def test_the_form_becomes_a_link_that_survives_a_reload(reload):
    setting = opened(SetWork)
    setting.tap("make", fields=FORM)
    work = Assignment.loads(setting.link)
    assert (work.plan, work.house.start, work.solutions) == ((Skill("pamphile", "announce"),) * 3, 10, False)
    assert work.code() in reload(SetWork).html


def test_an_impossible_deal_is_explained_and_the_form_is_kept():
    setting = opened(SetWork)
    deal = 'game = "mushka"\nhands = ["AD KD 7C 8C 9H", "AD 8D 10H JH 7S", "QC KC 9S 10S 9D"]'
    setting.tap("make", fields=FORM | {"deal": deal, "title": "Monday"})
    assert "ace of diamonds" in setting.problem
    assert not setting.link and "Monday" in setting.html and "QC KC 9S" in setting.html


def test_help_that_the_teacher_withheld_cannot_be_had():
    pupil = opened(Assigned, replace(WORK, hints=False, solutions=False))
    pupil.tap("name", fields={"name": "Ann Lee"})
    before = pupil.html
    for act in ("hint", "solution"):
        assert hasattr(pupil, f"do_{act}")
        pupil.tap(act)
    assert pupil.html == before
    assert handed_in(pupil).attempts == ()


def test_two_pupils_at_one_browser_keep_their_own_work(reload):
    pupil = opened(Assigned, WORK)
    for name in ("Ann Lee", "Bob Ray"):
        pupil.tap("name", fields={"name": name})
        pupil.tap("answer", pupil.exercise.solution())
        pupil.tap("leave")
    pupil = reload(Assigned)
    assert handed_in(pupil).name == "Bob Ray"
    pupil.tap("leave")
    pupil.tap("name", fields={"name": "lee ann"})
    assert [a.answer for a in handed_in(pupil).attempts] == [WORK.question("Ann Lee", 0).solution()]


def test_a_cut_link_is_explained():
    pupil = Assigned()
    page().load({}, f"work={WORK.code()[:-9]}")
    assert "cut short" in pupil.html and "Ask your teacher" in pupil.html


def test_a_pupils_page_cannot_see_or_set_the_rooms_work(tmp_path):
    (folder := ClassFolder(tmp_path)).set(WORK)
    folder.keep(did("Ann Lee"))
    page().venue = Venue(tmp_path, entrance="http://192.168.1.5:8866/")

    def sees_ann():
        marks, room = Marks(), LiveRoom()
        marks.tap("room")
        room.tap("tick")
        return ["Ann Lee" in widget.html for widget in (marks, room)]

    opened(SetWork).tap("make", fields=FORM)
    assert (sees_ann(), folder.assignment()) == ([False, False], WORK)
    page().venue = Venue(tmp_path, True, "http://192.168.1.5:8866/")
    assert sees_ann() == [True, True]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_can_be_printed_marked_and_replayed(game, language):
    skills = tuple(Skill(game, rule) for rule in GAMES[game].rules)
    work = Assignment(skills, len(skills), title="<i>")
    with speaking(language):
        sheets, marks = opened(Worksheets, work), Marks()
    sheets.tap("make", fields={"names": "Ann <b>Lee\nBob Ray"})
    first, second = re.findall(r'<div class="mk-tasks">.*?</section>', sheets.html)
    assert first != second and first.count('class="mk-task"') == len(work)
    pages = [sheets.html]
    sheets.tap("show", "key")
    marks.tap("paste", fields={"codes": did("Ann <b>Lee", "M" * len(work), work).code()})
    pages += [sheets.html, marks.html]
    assert marks.gradebook.marks("final", "percent") == [100]
    marks.tap("view", 0)
    for place in range(len(work)):
        marks.tap("level", place)
        marks.tap("attempt", 1)
        assert 'data-standing="right"' in marks.html
    assert all("&lt;b&gt;Lee" in html and "<b>Lee" not in html and "<i>" not in html for html in pages)
