"""The static site before Python has arrived, from page to page, and when something breaks."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import out_of_view, ready, tap

CARD = "[data-rev] button[data-card]"
VERDICT = "[data-standing]"


def progress(page):
    return page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('mushka:1:')).sort()")


@pytest.fixture
def phone(new_context):
    return new_context(375, 553).new_page()


@pytest.fixture
def early(moody, phone):
    """Open a page while Python is held back."""

    def open_page(path):
        moody.python_may_come.clear()
        phone.goto(moody.url + path)
        return phone

    return open_page


def test_prose_and_cards_are_in_the_files_and_every_link_leads_to_one(built):
    lesson = (built / "uk" / "vertushka.html").read_text("utf-8")
    assert "Вертушка" in lesson and "data-face=" in lesson
    for path in built.glob("*/*.html"):
        for link in re.findall(
            r'<(?:a|link|script)\s[^>]*?\b(?:href|src)="([^":#?]+)["#?]', path.read_text("utf-8")
        ):
            assert (path.parent / link).is_file(), (path, link)


def test_python_is_ready_within_the_budget_of_bytes(moody, phone, built):
    phone.goto(moody.url + "uk/start.html")
    ready(phone)
    sizes = {path: len(gzip.compress((built / path[1:]).read_bytes())) for path in moody.asked}
    assert 4e6 < sum(sizes.values()) <= 6.5e6, sizes


def test_the_first_steps_are_answered_without_python_and_count_when_it_comes(early, moody):
    page = early("en/start.html?from=chat")
    for card in page.locator(CARD).all():
        if not page.get_by_role("link", name="Start the course").count():
            card.click()
            expect(page.locator(VERDICT)).to_be_visible()
    page.get_by_role("link", name="Start the course").click()
    page.wait_for_url("**/basics.html*")
    question = page.locator("[data-question]")
    first = question.inner_text()
    page.locator("[data-next]").click()
    expect(question).not_to_have_text(first)
    second = question.inner_text()
    assert not progress(page) and not out_of_view(page)
    moody.python_may_come.set()
    ready(page)
    expect(question).to_have_text(second)
    expect(page.locator(".missed")).to_have_count(0)
    assert any("attempt" in page.evaluate("key => localStorage[key]", key) for key in progress(page))


def test_a_later_tap_is_kept_and_answered(early, moody):
    page = early("en/play.html")
    page.locator("[data-rev] [data-act=start]").click()
    expect(page.get_by_text("The answer is on its way")).to_be_visible()
    moody.python_may_come.set()
    expect(page.locator(".mk-hand .mk-card")).to_have_count(5)


def test_what_is_typed_before_python_comes_stays(early, moody):
    page = early("en/teacher.html")
    page.locator("[data-rev] [name=title]").fill("Monday")
    moody.python_may_come.set()
    expect(ready(page).locator("[name=title]")).to_have_value("Monday")


def test_a_tap_on_a_screen_that_the_learner_has_left_behind_is_not_made(early, moody, phone):
    phone.goto(moody.url + "en/puzzles.html")
    for _ in range(2):
        tap(ready(phone).locator("[data-next]"))
    question, before = phone.locator("[data-question]").inner_text(), progress(phone)
    phone.goto("about:blank")
    early("en/puzzles.html").locator("[data-rev] [data-next]").click()
    moody.python_may_come.set()
    expect(phone.get_by_text("your tap was not counted")).to_be_visible()
    expect(phone.locator("[data-question]")).to_have_text(question)
    assert progress(phone) == before


def test_a_link_to_another_place_does_not_offer_the_first_one_meanwhile(early, moody):
    page = early("en/mushka.html#rule-5")
    expect(page.get_by_text("Finding your place")).to_be_visible()
    expect(page.locator(".live")).to_have_css("pointer-events", "none")
    moody.python_may_come.set()
    expect(ready(page).locator(".live")).to_have_css("filter", "none")


def test_one_worker_serves_every_page_and_language_and_the_way_in_remembers(site, phone):
    started = []
    phone.on("worker", started.append)
    phone.goto(site.url)
    phone.wait_for_url("**/en/start.html")
    for link, path in [("nav a[href^=play]", "en/play"), ("a.language", "uk/play"), (".brand", "uk/start")]:
        ready(phone).locator(f"header {link}").click()
        phone.wait_for_url(f"**/{path}.html*")
    phone.go_back()
    expect(phone.locator("nav [aria-current]")).to_have_text("Грати")
    tap(ready(phone).locator("[data-act=start]"))
    assert len(started) == 1
    phone.goto(site.url)
    phone.wait_for_url("**/uk/start.html")


@pytest.mark.parametrize("file", [".wasm", "/core-", "/course-", "asm.mjs", "/worker-"])
def test_a_download_that_is_cut_short_is_told_and_can_be_tried_again(moody, phone, file):
    moody.cut = file
    phone.goto(moody.url + "en/play.html")
    expect(phone.get_by_role("alert").last).to_contain_text("did not finish downloading")
    phone.wait_for_timeout(2000)  # For `faults` to hear if Python goes on to start with half a file.
    moody.cut = ""
    with phone.expect_navigation():
        phone.get_by_role("button", name="Reload and go on").click()
    tap(ready(phone).locator("[data-act=start]"))


def test_a_worker_that_dies_without_a_word_is_told_and_nothing_is_lost(site, phone):
    phone.goto(site.address("play", "uk", "seed=5"))
    tap(ready(phone).locator("[data-act=start]"))
    hand = phone.locator(".mk-hand").inner_html()
    with phone.workers[0].expect_event("close"):
        phone.workers[0].evaluate("setTimeout(close)")
    phone.locator(".mk-buttons [data-act]").last.click()
    expect(phone.get_by_role("alert").last).to_contain_text("Карти перестали відповідати")
    with phone.expect_navigation():
        phone.locator(".mk-banner .mk-primary").click()
    assert ready(phone).locator(".mk-hand").inner_html() == hand


def test_the_site_opened_as_a_file_says_how_to_open_it(built, phone):
    phone.goto((built / "index.html").as_uri())
    expect(phone.get_by_text("only at a web address")).to_be_in_viewport()


def test_a_browser_too_old_for_pyodide_is_told_so(site, phone):
    phone.context.route(
        "**/pyodide.asm.mjs", lambda route: route.fulfill(body="class {", content_type="text/javascript")
    )
    phone.goto(site.address("play"))
    expect(phone.get_by_role("alert").last).to_contain_text("It needs iOS 16.4")
