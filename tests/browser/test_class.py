"""The whole round: set work, pupils answer, hand in, mark and export."""

import csv
import io

import psutil
from openpyxl import load_workbook
from playwright.sync_api import expect

from mushka.classroom import Assignment
from mushka.classroom.assignment import preset
from mushka.classroom.folder import ClassFolder, read_journal
from tests.browser.pages import TIMEOUT, faults_of, ready, tap
from tests.browser.playing import give
from tests.classroom.pupils import wrong_answer
from tests.servers import serve

# New work has a random seed. Work that is changed keeps its own, so that these tests always get the same cards.
PRESET = "work=" + preset({"rules": "follow-suit,rule-2", "count": "2"}).code()


def press(page, name):
    tap(page.get_by_role("button", name=name, exact=True))


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name, exact=True).click()
    return download.value


def follow(context, link):
    page = context.new_page()
    page.goto(link, timeout=TIMEOUT)
    return ready(page)


def begin(page, name):
    page.get_by_label("Your first name and surname").fill(name)
    press(page, "Begin")
    return page


def test_the_whole_round(visit, new_context, tmp_path):
    teacher = visit("teacher", query=PRESET)
    press(teacher, "Change it")
    teacher.get_by_label("Title, if you like").fill("Monday <i>")
    teacher.get_by_label("Pupils may ask for hints").uncheck()
    press(teacher, "Make the link")
    expect(teacher.get_by_role("img", name="The link as a QR code")).to_be_visible()
    link = teacher.locator("[name=link]").input_value()
    work = Assignment.loads(link)

    ann = begin(follow(new_context(320), link), "Мар’яна <b>Їжак")
    expect(ann.locator("[data-act=hint]")).to_have_count(0)
    give(ann, question := work.question("Мар’яна <b>Їжак", 0), question.solution())
    ann.reload()
    ready(ann)  # She is back at her second question.
    give(ann, question := work.question("Мар’яна <b>Їжак", 1), question.solution())
    press(ann, "On to the hand-in")
    assert faults_of(ann) == []
    file = downloaded(ann, "Save the file")
    file.save_as(handed_in := tmp_path / file.suggested_filename)

    bob = begin(follow(new_context(), link), "=1+1")
    give(bob, question := work.question("=1+1", 0), wrong_answer(question))
    if bob.locator("[data-act=retry]").count():
        tap(bob.locator("[data-act=retry]"))
    give(bob, question, question.solution())
    press(bob, "Finish and hand in")
    code = bob.locator("[name=code]").input_value()

    (cut := tmp_path / "cut.txt").write_text(code[:60])
    teacher.locator("[data-act=drop]").set_input_files([handed_in, cut])
    expect(teacher.get_by_text("cut.txt: It is cut short")).to_be_visible()
    teacher.get_by_text("Paste codes").click()
    teacher.get_by_label("One code on each line").fill(code)
    press(teacher, "Mark these")
    (roster := tmp_path / "list.csv").write_bytes(
        "ПІБ\n<b>Їжак Мар'яна\n=1+1\nКоваль Олена\n".encode("cp1251")
    )
    teacher.locator("input[data-act=roster]").set_input_files(roster)
    expect(teacher.get_by_text("Nothing from: Коваль Олена.")).to_be_visible()
    teacher.set_viewport_size({"width": 320, "height": 640})
    assert faults_of(teacher) == []

    sheet = load_workbook(io.BytesIO(downloaded(teacher, "Save for Excel").path().read_bytes())).worksheets[0]
    assert [row[:4] for row in sheet.values][1:] == [
        ("<b>Їжак Мар'яна", 100, 100, 100),
        ("=1+1", 0, 0, 50),
        ("Коваль Олена", None, None, None),
    ]
    rows = csv.reader(io.StringIO(downloaded(teacher, "Save as CSV").path().read_text("utf-8-sig")))
    assert [row[0] for row in rows] == ["Pupil", "<b>Їжак Мар'яна", "'=1+1", "Коваль Олена"]
    press(teacher, "=1+1")
    expect(teacher.locator(".mk-sections button")).to_have_count(2)
    expect(teacher.locator(".mk-felt")).to_be_visible()


def test_a_room_is_watched_live_and_a_killed_server_loses_nothing(new_context, tmp_path):
    with serve("--class", tmp_path) as server:
        teacher = follow(new_context(), server.teacher_url)
        teacher.goto(server.address("teacher", query=PRESET))
        ready(teacher)
        press(teacher, "Change it")
        press(teacher, "Set it for the room")
        question = ClassFolder(tmp_path).assignment().question("Ann Lee", 0)
        given = [question.solution(), wrong_answer(question)]
        for reply in given:
            give(begin(follow(new_context(), server.url), "Ann Lee"), question, reply)
        expect(teacher.get_by_role("row", name="Ann Lee (2)")).to_contain_text("0/2")
        expect(teacher.get_by_text("Follow suit — missed at first: 1 of 2")).to_be_visible()
        family = [server.process, *server.process.children(recursive=True)]
        for process in family:
            process.kill()
        psutil.wait_procs(family, timeout=10)
    kept = [read_journal(path).attempts for path in ClassFolder(tmp_path).journals()]
    assert sorted(question.mark(attempt.answer) for (attempt,) in kept) == sorted(map(question.mark, given))
    with serve("--class", tmp_path) as server:
        teacher = follow(new_context(), server.teacher_url)
        press(teacher, "Mark the room’s work")
        expect(teacher.locator(".mk-heat tbody b")).to_have_text(["50", "0"])
