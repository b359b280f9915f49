"""A teacher with several classes, browsers and tabs."""

import io
import re
from dataclasses import replace

import pytest
from openpyxl import load_workbook

from mushka.classroom import Assignment
from mushka.classroom.room.class_folder import ClassFolder
from mushka.storage.keys import NO_USER
from mushka_widgets.screens.classroom.assignment_store import is_held, teachers_query
from mushka_widgets.screens.classroom.classes import Classes
from mushka_widgets.screens.classroom.live_room import LiveRoom
from mushka_widgets.screens.classroom.marks import Marks
from mushka_widgets.screens.classroom.pupil import Assigned
from tests.classroom.pupils import WORK, did
from tests.classroom.test_identity import CASES
from tests.classroom.test_stored import BROWSERS, old_folder, rows
from tests.widgets.classroom.browser import Browser, TeachersPage, begin, press, solve, text

SEVEN_B = ["Ann Lee", "Bob Ray", "Cy Moss"]
SEVEN_A = ["Ann Lee", "Dora Vance", "Emil Quist"]
SECOND = replace(WORK, seed=8, title="Tuesday")


def works(names, work=WORK, how="RRRR"):
    return [did(name, how, work) for name in names]


def cells(workbook):
    return " ".join(
        str(cell) for sheet in load_workbook(io.BytesIO(workbook)) for row in sheet.values for cell in row
    )


def two_classes(browser):
    page = TeachersPage(browser)
    press(page.classes, "Rename it", fields={"name": "7B"})
    page.drop(*works(SEVEN_B))
    page.add_class("7A")
    page.drop(*works(SEVEN_A, how="RWWW"))
    return page


def test_two_classes_keep_their_pupils_terms_and_files_apart():
    page = two_classes(laptop := Browser())
    page.marks.tap("choose", fields={"work": "term"})
    assert (
        dict(zip(page.marks.term.names, page.marks.term.means("first", "percent"), strict=True))["Ann Lee"]
        == 25
    )
    name, workbook = page.saved(page.marks, "Save for Excel")
    assert (
        name == "mushka-term-7A.xlsx" and "Dora Vance" in cells(workbook) and "Bob Ray" not in cells(workbook)
    )
    press(page.classes, "7B")
    before = dict(laptop.items)
    assert page.table == page.reload().table == dict.fromkeys(SEVEN_B, 100) and laptop.items == before


def test_each_class_has_its_own_work_and_link():
    page = two_classes(Browser())
    work = page.set_work("For 7A")
    press(page.classes, "7B")
    assert not page.setting.link and "For 7A" not in text(page.setting)
    opened = TeachersPage(page.browser, f"work={work.code()}")
    assert (opened.label, Assignment.loads(opened.setting.link)) == ("7A", work)


def test_a_guide_link_keeps_its_form_when_she_turns_to_another_class():
    page = TeachersPage(two_classes(Browser()).browser, "games=mushka&rules=rule-2&title=Week+9")
    press(page.classes, "7B")
    assert 'value="Week 9"' in page.setting.html and "For 7B" in text(page.setting)


def test_hand_ins_of_strangers_wait_until_she_says_whose_they_are():
    (page := TeachersPage(Browser())).drop(*works(SEVEN_B))
    page.drop(*works(SEVEN_A, SECOND, "RWWW"))
    assert "new to this class" in text(page.marks) and list(page.table) == SEVEN_B
    press(page.marks, "Put them in a new class", fields={"file name": "7A"})
    assert (page.label, page.table) == ("7A", dict.fromkeys(SEVEN_A, 25))
    press(page.classes, "My class")
    assert page.table == dict.fromkeys(SEVEN_B, 100) and "Tuesday" not in text(page.marks)


def test_another_classs_list_is_asked_about_before_there_is_any_list():
    (page := TeachersPage(Browser())).drop(*works(SEVEN_B))
    page.marks.tap("roster", fields={"names": "\n".join(SEVEN_A)})
    assert "new to this class" in text(page.marks) and list(page.table) == SEVEN_B


def test_one_links_hand_ins_come_in_batches_until_they_are_too_many_for_one_class():
    page, names = (
        TeachersPage(Browser()),
        [
            f"{a * 4} {b * 5}"
            for a, b in zip("abcdefghijklmnopqrstuvwxy" * 2, "z" * 25 + "ж" * 25, strict=True)
        ],
    )
    for batch, marked in (names[:12], 12), (names[12:25], 25), (names[25:], 25):
        page.drop(*works(batch, how="R"))
        assert len(page.table) == marked
    assert "new to this class" in text(page.marks)


def test_work_that_was_set_for_another_class_and_a_strange_list_are_asked_about():
    page = two_classes(Browser())
    work = page.set_work("For 7A")
    page.marks.tap("roster", fields={"names": "\n".join(SEVEN_A)})
    page.marks.tap("roster", fields={"names": "\n".join(SEVEN_B)})
    press(page.marks, "Put them in 7B")
    assert page.label == "7B" and "The class list: 3 pupils" in text(page.marks)
    page.drop(did("Dora Vance", "RR", work))
    assert "which you set for 7A" in text(page.marks)
    press(page.marks, "Put them in 7A")
    assert (page.label, page.table) == ("7A", {"Ann Lee": None, "Dora Vance": 50, "Emil Quist": None})


def test_classes_that_were_marked_together_can_be_parted_and_a_workbook_names_no_other_work():
    (page := TeachersPage(Browser())).drop(*works(SEVEN_B))
    page.marks.tap("drop", files=[("mushka-bob-ray.txt", b"cut")])
    page.drop(*works(SEVEN_A, SECOND))
    press(page.marks, "Put them in My class")
    assert not re.search("(?i)bob", cells(page.saved(page.marks, "Save for Excel")[1]))
    press(page.marks, "Put them in a new class", fields={"move name": "7A"})
    assert (page.label, list(page.table)) == ("7A", SEVEN_A)
    press(page.classes, "My class")
    assert "Tuesday" not in text(page.marks) and "mushka-bob-ray.txt" in text(page.marks)


def test_one_wrong_file_is_removed_alone_and_can_be_put_back():
    (page := TeachersPage(Browser())).drop(*works(SEVEN_B))
    page.marks.tap("drop", files=[("holiday.txt", b"hello")])
    press(page.marks, "Dismiss")
    press(page.marks, "Remove")
    assert list(page.reload().table) == SEVEN_B[1:] and "holiday" not in page.marks.html
    press(page.marks, "Undo")
    assert list(page.table) == SEVEN_B


@pytest.mark.parametrize("name", ["", "7b", "x" * 41])
def test_a_class_needs_a_name_of_its_own(name):
    (page := two_classes(Browser())).add_class(name)
    assert page.classes.problem and page.labels == ["7A", "7B"]


def test_a_class_is_deleted_alone_and_only_after_a_question():
    page = two_classes(Browser())
    for answer, left in ("Cancel", ["7A", "7B"]), ("Yes, delete it", ["7B"]):
        press(page.classes, "Delete this class")
        press(page.classes, answer)
        assert page.reload().labels == left
    assert list(page.table) == SEVEN_B and len(page.browser.items) == 1


def test_a_file_carries_a_class_and_the_copy_that_continues_the_other_wins():
    school, home = two_classes(Browser()), TeachersPage(Browser())
    work, old = school.set_work("For 7A"), school.class_file()
    home.load(old)
    assert (home.labels, home.table) == (["7A"], school.table)
    assert (
        teachers_query(home.marks.page, work)
        == teachers_query(school.marks.page, work)
        != f"work={work.code()}"
    )
    home.drop(did("Fay Dunn"))
    for file in home.class_file(), old:
        school.load(file)
        assert school.labels == ["7A", "7B"] and "Fay Dunn" in school.table


def test_copies_that_have_parted_are_both_kept_once():
    school, home = two_classes(Browser()), TeachersPage(Browser())
    home.load(school.class_file())
    school.drop(did("Gus Hale"))
    for name in "Fay Dunn", "Ida Nord":
        home.drop(did(name))
        school.load(home.class_file())
        assert school.labels == ["7A", "7A (2)", "7B"] and name in school.table
    assert "both copies are kept" in text(school.classes)
    press(school.classes, "Delete this class")
    press(school.classes, "Yes, delete it")
    press(school.classes, "7A")
    assert school.labels == ["7A", "7B"] and "Gus Hale" in school.table


@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: file[:-40],
        lambda file: b"",
        lambda file: file.replace(b"MM1.e", b"MM1.ee"),
        lambda file: file.replace(b'"version":1', b'"version":2'),
        lambda file: file.replace(b'"history":[', b'"history":[1,'),
    ],
)
def test_a_damaged_file_is_named_and_changes_nothing(spoil):
    (home := TeachersPage(Browser())).load(spoil(two_classes(Browser()).class_file()))
    assert home.classes.problem.startswith("class.json: ") and not home.browser.items


def test_a_second_tab_follows_and_a_tab_that_had_not_heard_loses_nothing():
    first = two_classes(laptop := Browser())
    second = first.reload()
    first.drop(did("Fay Dunn"))
    laptop.deliver()
    assert "Fay Dunn" in second.table
    first.drop(did("Gus Hale"))
    second.drop(did("Ida Nord"))
    laptop.deliver()
    assert first.labels == ["7A", "7A (2)", "7B"] and "Gus Hale" in first.table and "Ida Nord" in second.table


def test_a_full_browser_keeps_what_it_had_and_the_rest_goes_into_a_file():
    page = two_classes(laptop := Browser())
    laptop.fill()
    page.drop(did("Fay Dunn"))
    laptop.deliver()
    assert "no room" in text(page.marks) and list(page.reload().table) == SEVEN_A
    (home := TeachersPage(Browser())).load(page.saved(page.marks, "Save this class to a file")[1])
    assert "Fay Dunn" in home.table


def test_a_folder_keeps_its_class_when_it_is_moved_and_the_next_folder_is_another_class(tmp_path):
    def serve(name):
        (tmp_path / name).mkdir(exist_ok=True)
        laptop.venue = replace(laptop.venue, class_folder=tmp_path / name)
        return TeachersPage(laptop)

    laptop = Browser(tmp_path, is_teacher=True)
    work = (page := serve("7B")).set_work("For 7B")
    ClassFolder(tmp_path / "7B").keep(did("Ann Lee", work=work))
    press(page.marks, "Mark the room")
    page.marks.tap("roster", fields={"names": "Ann Lee\nBob Ray"})
    (tmp_path / "7B").rename(tmp_path / "8B")
    assert serve("8B").table == {"Ann Lee": 100, "Bob Ray": None}
    page = serve("7B")
    assert not page.setting.link and "Ann Lee" not in page.marks.html + page.live.html


def test_a_new_room_can_be_given_to_a_class_that_she_has(tmp_path):
    laptop = two_classes(Browser()).browser
    laptop.venue = Browser(tmp_path, is_teacher=True).venue
    page = TeachersPage(laptop)
    page.classes.tap("adopt", re.search('data-act="adopt" data-arg="(\\w+)"', page.classes.html)[1])
    assert page.set_work("Monday") == ClassFolder(tmp_path).assignment()
    assert (page.labels, list(TeachersPage(laptop).table)) == (["7A", "7B"], SEVEN_A)


def test_running_work_is_never_replaced_without_a_question(tmp_path):
    laptop, folder = Browser(tmp_path, is_teacher=True), ClassFolder(tmp_path)
    work = TeachersPage(laptop, "games=mushka").set_work("Week 1")
    folder.keep(did("Ann Lee", "WWWW", work))
    for title, words in ("Week 1", "already set"), ("Week 2", "is running"):
        (page := TeachersPage(laptop, "games=mushka")).setting.tap(
            "make", fields=page.FORM | {"title": title}
        )
        assert words in text(page.setting) and "1 pupil has begun" in text(page.setting)
    press(page.setting, "Only make a link", fields=page.FORM)
    press(page.setting, "Set it for the room")
    press(page.marks, "Mark the room")
    press(page.marks, "Set new work on these rules")
    assert folder.assignment() == work
    press(page.marks, "Replace it in the room")
    assert folder.assignment().title == "What we missed"


def test_she_unlocks_a_pupil_who_gave_too_many_wrong_codes(tmp_path):
    (folder := ClassFolder(tmp_path)).set(WORK)
    ann = folder.keep(did("Ann Lee"))
    for _guess in range(5):
        folder.count_wrong_code(ann)
    press(live := Browser(tmp_path, is_teacher=True).open(LiveRoom), "Unlock")
    assert (
        not folder.is_locked(ann) and "Unlock" not in text(live) and re.search(r"Ann Lee \d{4}", text(live))
    )


def a_pupil_works(browser, work):
    begin(pupil := browser.open(Assigned, query=f"work={work.code()}"), "Zed Orr")
    solve(pupil)
    browser.deliver()
    return pupil


def test_after_a_pupil_has_worked_here_no_page_shows_marks_or_keys_by_itself():
    left_open = two_classes(laptop := Browser())
    a_pupil_works(laptop, work := left_open.set_work("Monday"))
    for page in left_open, TeachersPage(laptop):
        page.classes.tap("delete")
        assert not re.search("Ann Lee|7A|work=", "".join(screen.html for screen in page.screens))
        assert not is_held(page.marks.page, work)
    press(page.classes, "I am the teacher")
    assert "Ann Lee" in page.marks.html and "Ann Lee" in TeachersPage(laptop).marks.html


def test_a_pupil_who_goes_on_after_the_teacher_closes_the_next_page_again():
    pupil = a_pupil_works(laptop := two_classes(Browser()).browser, WORK)
    press(laptop.open(Marks), "I am the teacher")
    pupil.tap("level", 1)
    solve(pupil)
    assert "Ann Lee" not in laptop.open(Marks).html


def test_a_pin_keeps_pupils_out_and_a_class_file_stands_in_for_it():
    page = two_classes(laptop := Browser())
    file = page.class_file()
    press(page.classes, "Set the PIN", fields={"pin": "4711"})
    press(page.classes, "Hide my classes")
    for pin, opens in ("", False), ("4712", False), ("4711", True):
        press(marks := laptop.open(Marks), "I am the teacher", fields={"pin": pin})
        assert ("Ann Lee" in marks.html) == opens
    press(laptop.open(Classes), "Hide my classes")
    (other := TeachersPage(Browser())).classes.tap("rename", fields={"name": "7B"})
    guessed = other.class_file()
    other.drop(did("Zed Orr"))
    for offered, opens in (guessed, False), (other.class_file(), False), (file, True):
        (marks := laptop.open(Marks)).tap("recover", files=[("class.json", offered)])
        assert ("Ann Lee" in marks.html) == opens


def old_browser(case, folder=None):
    browser = Browser(folder, is_teacher=bool(folder))
    browser.items |= {NO_USER + key: entry for key, entry in BROWSERS[case]["entries"].items()}
    browser.items |= {f"mushka:shelf::{name}": stored for name, stored in BROWSERS[case]["shelf"].items()}
    return browser


@pytest.mark.parametrize("case", ["moodle", "every decision", "room"])
def test_what_release_2_stored_is_one_class_with_the_same_marks_and_keys(case, tmp_path):
    laptop = old_browser(case, old_folder(tmp_path) if case == "room" else None)
    before = dict(laptop.items)
    for name in "", "7B":
        if name:
            assert laptop.items == before
            press(TeachersPage(laptop).classes, "Rename it", fields={"name": name})
        page = TeachersPage(laptop)
        assert (
            len(page.labels) == 1
            and Assignment.loads(page.setting.link).id == list(BROWSERS[case]["keys"])[-1]
        )
        for work_id, marks in BROWSERS[case]["marks"].items():
            page.marks.tap("choose", fields={"work": work_id})
            assert sorted(rows(page.marks.gradebook), key=str) == sorted(marks, key=str)
            assert teachers_query(page.marks.page, page.marks.gradebook.assignment).endswith(
                BROWSERS[case]["keys"][work_id]
            )
    assert not re.search('marking/|"set', str(laptop.items).replace('"settings"', ""))


def test_notes_that_an_old_progress_file_brings_back_make_no_second_class():
    press(TeachersPage(laptop := old_browser("no list")).classes, "Rename it", fields={"name": "7B"})
    laptop.items |= {NO_USER + key: entry for key, entry in BROWSERS["no list"]["entries"].items()}
    assert TeachersPage(laptop).labels == ["7B"]


def test_an_old_decision_stays_with_its_pupil_when_a_newer_export_comes():
    page = TeachersPage(old_browser("moodle"))
    before = page.table
    page.marks.tap("roster", files=[("new.csv", (CASES / "moodle-after.csv").read_bytes())])
    assert page.reload().table == before | {"Zoya Antonenko": None}
