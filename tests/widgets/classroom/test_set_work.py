import pytest

from mushka.classroom import Assignment, Skill
from mushka.classroom.room.class_folder import ClassFolder
from mushka_widgets.screens.classroom.live_room import LiveRoom
from mushka_widgets.screens.classroom.set_work import SetWork
from tests.classroom.pupils import WORK, did
from tests.widgets.classroom.browser import Browser, href, press, text

FORM = {"count": "3", "pamphile/announce": "on", "start": "10", "hints": "on"}


def made(browser, form=FORM):
    setting = browser.open(SetWork)
    setting.tap("make", fields=form)
    return setting, Assignment.loads(setting.link)


def test_the_form_becomes_a_link_that_survives_a_reload():
    setting, work = made(laptop := Browser())
    assert (work.plan, work.house.start, work.solutions) == ((Skill("pamphile", "announce"),) * 3, 10, False)
    assert laptop.reload(setting).link == setting.link and "trial=1" in href(setting, "Try it as a pupil")


def test_a_title_or_the_help_changes_in_place_and_the_room_stays_in_view(tmp_path):
    setting, work = made(laptop := Browser(tmp_path, is_teacher=True))
    (folder := ClassFolder(tmp_path)).keep(did("Ann Lee", "R", work))
    room = laptop.open(LiveRoom)
    press(setting, "Change it")
    press(setting, "Save the change", fields=FORM | {"title": "Monday", "solutions": "on"})
    room.tap("tick")
    changed = folder.assignment()
    assert (changed.id, changed.title, changed.solutions) == (work.id, "Monday", True)
    assert "Monday" in text(room) and "Ann Lee" in text(room) and "Changed in place" in text(setting)


def test_new_questions_warn_and_can_be_cancelled(tmp_path):
    setting, work = made(Browser(tmp_path, is_teacher=True))
    (folder := ClassFolder(tmp_path)).keep(did("Ann Lee", "R", work))
    for choice, count in ("Cancel", 3), ("Set it as new work", 5):
        press(setting, "Change it")
        press(setting, "Save the change", fields=FORM | {"count": "5"})
        assert "1 pupil has begun" in text(setting) and folder.assignment() == work
        press(setting, choice, fields=FORM | {"count": "5"})
        assert folder.assignment().count == Assignment.loads(setting.link).count == count
    press(setting, "Pamphile")
    assert Assignment.loads(setting.link) == work


def test_homework_can_be_made_without_disturbing_the_room(tmp_path):
    setting, work = made(Browser(tmp_path, is_teacher=True))
    press(setting, "Set new work")
    press(setting, "Only make a link", fields=FORM)
    assert ClassFolder(tmp_path).assignment() == work != Assignment.loads(setting.link)


def test_a_pupil_who_opens_the_teachers_page_gets_other_cards():
    setting, work = made(Browser())
    pupil = Browser().open(SetWork, query=setting.link)
    assert "key=" in href(setting, "Print") and "key=" not in href(pupil, "Print")
    press(pupil, "Set a copy")
    pupil.tap("make", fields=FORM | {"solutions": "on"})
    assert Assignment.loads(pupil.link).seed != work.seed


def test_a_pupils_page_cannot_see_or_set_the_rooms_work(tmp_path):
    (folder := ClassFolder(tmp_path)).set(WORK)
    folder.keep(did("Ann Lee"))
    made(Browser(tmp_path))
    assert folder.assignment() == WORK
    rooms = [Browser(tmp_path, is_teacher=role).open(LiveRoom) for role in (False, True)]
    assert ["Ann Lee" in room.html for room in rooms] == [False, True]


def test_an_address_without_a_page_is_asked_about_and_remembered():
    setting, _work = made(laptop := Browser())
    press(setting, "Use this address", fields={"address": "school.example"})
    assert "/hub/user-redirect/" in setting.link and "names no page" in text(setting)
    setting.tap("address", fields={"address": "school.example", "host": "site"})
    press(setting, "Use this address", fields={"address": "not a link"})
    assert setting.problem and 'value="not a link"' in setting.html
    assert laptop.reload(setting).link.startswith("https://school.example/en/assignment.html?work=")


def test_on_the_static_site_the_link_stays_there_and_the_live_room_says_where_it_is():
    site = Browser(is_static=True)
    site.address = "https://school.example/cards/uk/teacher.html"
    assert made(site)[0].link.startswith("https://school.example/cards/en/assignment.html?work=")
    assert "mushka serve" in text(site.open(LiveRoom))


@pytest.mark.parametrize(
    "deal",
    [
        'game = "mushka"\nhands = ["AD KD 7C 8C 9H", "AD 8D 10H JH 7S", "QC KC 9S 10S 9D"]',
        "AD KD 7C 8C 9H\nAD 8D 10H JH 7S\nQC KC 9S 10S 9D",
    ],
)
def test_an_impossible_deal_is_explained_and_the_form_is_kept(deal):
    setting = Browser().open(SetWork)
    setting.tap("make", fields=FORM | {"deal": deal, "title": "Monday"})
    assert "ace of diamonds" in setting.problem
    assert not setting.link and "Monday" in setting.html and "QC KC 9S" in setting.html
