"""A class in the browser: the whole round, a shared computer, a change in mid-lesson, and a term."""

import csv
import io
from dataclasses import replace

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from mushka.classroom import Assignment, Skill
from mushka.classroom.assignment.assignment import preset, seed_of
from mushka.classroom.room.class_folder import ClassFolder
from tests.browser.pages import TIMEOUT, faults_of, out_of_view, ready, tap, tap_in_view, upload
from tests.browser.playing import give
from tests.classroom.pupils import WORK, did, wrong_answer
from tests.servers import serve

# New work has a random seed. Work that is changed in place keeps its own, so these tests get the same cards.
PRESET = f"work={preset({'rules': 'follow-suit,rule-2', 'count': '2'}, seed_of('ours')).code()}&key=ours"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    tap(button(page, name))


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value


def follow(context, link):
    page = context.new_page()
    page.goto(link, timeout=TIMEOUT)
    return ready(page)


def give_name(page, name):
    page.get_by_label("Your first name and surname").fill(name)
    press(page, "Begin")


def begin(page, name):
    """Her code."""
    give_name(page, name)
    code = page.locator(".mk-pin").inner_text()
    press(page, "Yes, it is shared")
    return code


def solve(page, work, name, place):
    give(page, question := work.question(name, place), question.solution())


def hand_in(page):
    tap(page.locator("[data-act=menu]"))
    press(page, "Finish and hand in")
    return page.locator("[name=code]").input_value()


def test_the_whole_round(visit, new_context, tmp_path):
    teacher = visit("teacher", query=PRESET)
    press(teacher, "Change it")
    teacher.get_by_label("Title, if you like").fill("Monday <i>")
    teacher.get_by_label("Pupils may ask for hints").uncheck()
    press(teacher, "Save the change")
    expect(teacher.get_by_role("img", name="The link as a QR code")).to_be_visible()
    link = teacher.locator("[name=link]").input_value()
    work = Assignment.loads(link)

    begin(ann := follow(new_context(320), link), "Мар’яна <b>Їжак")
    expect(ann.locator("[data-act=hint]")).to_have_count(0)
    solve(ann, work, "Мар’яна <b>Їжак", 0)
    ann.reload()
    press(ready(ann), "Yes, go on")
    solve(ann, work, "Мар’яна <b>Їжак", 1)
    press(ann, "On to the hand-in")
    assert faults_of(ann) == []
    file = downloaded(ann, "Save the file")
    file.save_as(handed_in := tmp_path / file.suggested_filename)
    ann.goto(link.replace("assignment", "worksheets"))
    press(ready(ann), "Make the sheets")
    expect(ann.get_by_text("The key opens in the browser where")).to_be_visible()

    code = did("=1+1", "M", work).code()
    (cut := tmp_path / "cut.txt").write_text(code[:60])
    upload(teacher.locator("[data-act=drop]"), [handed_in, cut])
    expect(teacher.get_by_text("cut.txt: It is cut short")).to_be_visible()
    teacher.get_by_text("Paste codes").click()
    teacher.get_by_label("One code on each line").fill(code)
    press(teacher, "Mark these")
    (roster := tmp_path / "list.csv").write_bytes(
        "ПІБ\n<b>Їжак Мар'яна\n=1+1\nКоваль Олена\n".encode("cp1251")
    )
    upload(teacher.locator("input[data-act=roster]"), roster)
    expect(teacher.get_by_text("Nothing from: Коваль Олена.")).to_be_visible()
    teacher.set_viewport_size({"width": 320, "height": 640})
    assert faults_of(teacher) == []

    sheet = load_workbook(io.BytesIO(downloaded(teacher, "Save for Excel").path().read_bytes())).worksheets[0]
    assert [row[:4] for row in sheet.values][1:] == [
        ("<b>Їжак Мар'яна", 100, 100, 100),
        ("=1+1", 0, 0, 50),
        ("Коваль Олена", None, None, None),
    ]
    press(teacher, "=1+1")
    expect(teacher.locator("[data-act=attempt]")).to_have_count(2)
    expect(teacher.locator(".mk-felt")).to_be_in_viewport()


def test_pupils_at_one_computer_keep_their_own_work(visit):
    page = visit("assignment", query=f"work={WORK.code()}")
    link, code = page.url, begin(page, "Ann Lee")
    solve(page, WORK, "Ann Lee", 0)

    page.goto(link)  # She has walked away, and her namesake opens the link in the same tab.
    assert "Ann" not in ready(page).locator("main").inner_text()
    give_name(page, "Ann Lee")
    assert faults_of(page) == [] and not page.locator(".mk-felt").count()
    press(page, "That was not me: begin afresh")
    press(page, "Yes, it is shared")
    give(page, question := WORK.question("Ann Lee", 0), wrong_answer(question))
    hand_in(page)
    expect(page.get_by_text("Solved: 0 of 4")).to_be_visible()
    press(page, "Leave it to the next pupil")

    give_name(page, "ann lee")
    page.get_by_label("Your code of four digits").fill(code)
    press(page, "Go on where I was")
    press(page, "Yes, it is shared")
    hand_in(page)
    expect(button(page, "Exercise 1, solved at the first try")).to_be_visible()


@pytest.mark.hosts("voila")
def test_a_lesson_is_changed_in_its_course_and_a_killed_server_loses_nothing(new_context, tmp_path):
    (folder := ClassFolder(tmp_path)).set(WORK)
    with serve("--class", tmp_path) as server:
        teacher, ann = follow(new_context(), server.teacher_url), follow(new_context(375, 553), server.url)
        begin(ann, "Ann Lee")
        solve(ann, WORK, "Ann Lee", 0)
        press(ann, "Next question")
        press(teacher, "Change it")
        teacher.get_by_label("Title, if you like").fill("Tuesday")
        teacher.get_by_label("Pupils may ask for hints").uncheck()
        press(teacher, "Save the change")
        expect(ann.locator("[data-act=hint]")).to_have_count(0)
        solve(ann, WORK, "Ann Lee", 1)
        expect(teacher.get_by_text("Tuesday: 1 pupil has begun.")).to_be_visible()
        expect(teacher.get_by_role("row", name="Ann Lee")).to_contain_text("2/4")

        for choice, count in ("Cancel", 4), ("Set it as new work", 6):
            press(teacher, "Change it")
            teacher.get_by_label("Questions", exact=True).fill("6")
            press(teacher, "Save the change")
            expect(teacher.get_by_role("alert")).to_be_in_viewport()
            press(teacher, choice)
            assert len(folder.assignment()) == count
        press(ann, "Go to the new work")
        solve(ann, folder.assignment(), "Ann Lee", 0)
        server.kill()
    with serve("--class", tmp_path) as server:
        press(teacher := follow(new_context(), server.teacher_url), "Mark the room’s work")
        expect(teacher.locator(".mk-heat tbody b")).to_have_text(["17"])
        teacher.locator("[name=work]").select_option(WORK.id)
        expect(teacher.locator(".mk-heat tbody b")).to_have_text(["50"])


def test_a_terms_gradebook_outlives_its_page_and_sets_what_was_missed_and_travels_in_a_file(visit):
    second = replace(WORK, seed=8, title="Friday", date="2099-01-09")
    works = [did("Ann Zed", "WRWR"), did("Bob Ray", "WRRR"), did("Ann Zed", "RWRR", second)]
    page = visit("teacher")
    files = [{"name": w.filename, "mimeType": "text/plain", "buffer": w.code().encode()} for w in works]
    upload(page.locator("[data-act=drop]"), files)
    page.locator("[name=work]").select_option("term")
    expect(page.get_by_role("heading", name="Each rule over time")).to_be_visible()
    page.locator("[name=order]").select_option("surname")
    expect(page.locator(".mk-heat tbody th").first).to_have_text("Bob Ray")

    page.reload()
    expect(ready(page).get_by_role("row", name="Follow suit").get_by_role("cell")).to_have_text(["25", "100"])
    assert list(csv.reader(io.StringIO(downloaded(page, "Save as CSV").path().read_text("utf-8-sig")))) == [
        ["Pupil", "Monday", "Friday", "Mean"],
        ["Bob Ray", "75", "", "75"],
        ["Ann Zed", "50", "75", "63"],
    ]
    press(page, "Set new work on these rules")
    expect(links := page.locator("[name=link]")).to_have_count(2)
    assert set(Assignment.loads(links.last.input_value()).plan) == {Skill("mushka", "rule-5")}
    assert faults_of(page) == []

    file = downloaded(page, "Save this class to a file").path()
    page.locator("[name=new]").fill("7A")
    press(page, "Add the class")
    expect(page.locator("[name=link], .mk-heat")).to_have_count(0)
    page.locator("[name=class]").select_option(label="My class")
    expect(page.locator("[name=link]")).to_have_count(1)
    page.locator(".mk details").first.evaluate("fold => fold.open = true")
    press(page, "Delete this class")
    press(page, "Yes, delete it")
    expect(page.locator(".mk-heat")).to_have_count(0)
    assert "MM1." not in page.evaluate("JSON.stringify(localStorage)")
    upload(page.locator("[data-act=load]"), file)
    expect(page.get_by_role("row", name="Ann Zed").locator("b")).to_have_text("75")


def test_forty_questions_fit_one_screen_of_a_phone(visit):
    games = "mushka,vertushka,lenturlu"
    work, name = preset({"games": games, "count": "40"}), "Анастасія-Марія Нечуй-Левицька"
    page = visit("assignment", "uk", width=375, height=553, query=f"work={work.code()}")
    page.locator("[name=name]").fill(name)
    tap_in_view(page.locator("[data-act=name]"))
    tap_in_view(page.locator("[data-arg=shared]"))
    for place in (0, 12, 18, 39):
        tap(page.locator("[data-act=menu]"))
        tap_in_view(page.locator(f".mk-levels [data-arg='{place}']"))
        give(page, question := work.question(name, place), question.solution(), tap=tap_in_view)
    tap(page.locator("[data-next]"))
    expect(page.locator("[data-act=download]")).to_be_in_viewport(ratio=1)
    assert out_of_view(page) == []
