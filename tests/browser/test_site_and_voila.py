"""What is made on one host is understood on the other."""

import io
from urllib.parse import urlsplit

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from mushka.classroom import Assignment
from tests.browser.pages import tap, upload
from tests.browser.test_class import PRESET, begin, downloaded, hand_in, solve


@pytest.fixture
def other(request, host):
    return request.getfixturevalue("site" if host == "voila" else "course")


def test_a_pupil_on_one_host_is_marked_on_the_other(visit, other, host):
    teacher = visit("teacher", query=PRESET)
    link = teacher.locator("[name=link]").input_value()
    pupil = visit("assignment", query=urlsplit(link).query, server=other)
    begin(pupil, "Мар’яна Їжак")
    solve(pupil, Assignment.loads(link), "Мар’яна Їжак", 0)
    code = hand_in(pupil)

    sent = []
    teacher.context.on("request", lambda request: sent.append(request))
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": code.encode("utf-16")}
    upload(teacher.locator("[data-act=drop]"), file)
    expect(teacher.get_by_role("button", name="Мар’яна Їжак")).to_be_visible()
    book = load_workbook(io.BytesIO(downloaded(teacher, "Save for Excel").path().read_bytes()))
    assert list(book.worksheets[0].values)[1][:2] == ("Мар’яна Їжак", 50)
    if host == "site":  # No name leaves her browser.
        assert {(request.method, urlsplit(request.url).query) for request in sent} == {("GET", "")}


def test_a_match_goes_on_from_a_progress_file_of_the_other_host(visit, other, new_context):
    there = visit("play", query="seed=5", server=other, context=(profile := new_context()))
    tap(there.locator("[data-act=start]"))
    with (start := visit("start", server=other, context=profile)).expect_download() as download:
        start.locator("[data-save-progress]").dispatch_event("click")  # It is in a fold.

    start = visit("start", context=(profile := new_context()))
    upload(start.locator("input[type=file]"), download.value.path())
    assert (
        visit("play", context=profile).locator(".mk-hand").inner_html()
        == there.locator(".mk-hand").inner_html()
    )
