"""Slow, paused and old phones, and a page that fails all the same."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import TIMEOUT, ready, tap

# Block the page, as a phone does when another app comes to the front: whenever one of the Jupyter
# libraries sets itself a deadline, for longer than that deadline.
PAUSES = """
const paused = new Set();
function pauseOnce(ms) {
    if (paused.has(ms) || document.documentElement.dataset.ready !== undefined) return;
    paused.add(ms);
    queueMicrotask(() => { for (const end = Date.now() + ms + 500; Date.now() < end; ); });
}
const later = setTimeout, makeUrl = URL.createObjectURL;
window.setTimeout = (then, ms, ...rest) => (ms === 4000 && pauseOnce(ms), later(then, ms, ...rest));
URL.createObjectURL = (blob) => (pauseOnce(2000), makeUrl(blob));
window.paused = paused;
"""
# What iOS 15.4, Chrome 100 or Firefox 100 lacks.
OLD = """
for (const [owner, names] of [
    [AbortSignal, "any timeout"],
    [Array.prototype, "findLast findLastIndex toSorted toReversed toSpliced with"],
    [Array, "fromAsync"], [Object, "groupBy"], [Map, "groupBy"], [Promise, "withResolvers try"], [URL, "canParse parse"],
    [Set.prototype, "union intersection difference isSubsetOf"],
    [Element.prototype, "checkVisibility ariaPressed ariaCurrent ariaLabel ariaHidden role"],
    [window, "Iterator requestIdleCallback"],
]) for (const name of names.split(" ")) delete owner[name];
"""


@pytest.fixture
def phone(new_context):
    page = new_context(375, 553).new_page()
    page.loads = []
    page.on("request", lambda request: request.is_navigation_request() and page.loads.append(request.url))
    return page


def play_a_card(page):
    table = ready(page).locator(".mk", has=page.locator("button[data-card][data-act]")).first
    before = table.inner_html()
    tap(table.locator("button[data-card][data-act]").first)
    assert table.inner_html() != before


def open_a_lesson(phone, course):
    phone.goto(course.address("mushka", query="#rule-5/take"), timeout=TIMEOUT)
    play_a_card(phone)
    assert len(phone.loads) == 1  # It did not have to begin again.


def test_a_slow_phone_gets_its_lesson(phone, course):
    phone.context.new_cdp_session(phone).send("Emulation.setCPUThrottlingRate", {"rate": 6})
    open_a_lesson(phone, course)


def test_a_phone_that_pauses_past_every_deadline_gets_its_lesson(phone, course):
    phone.add_init_script(PAUSES)
    open_a_lesson(phone, course)
    assert phone.evaluate("[...paused].sort()") == [2000, 4000]


def test_the_oldest_phone_that_we_support_plays_a_card(phone, course):
    phone.add_init_script(OLD)
    phone.goto(course.address("start"), timeout=TIMEOUT)
    play_a_card(phone)
    expect(phone.get_by_text("too old")).to_be_hidden()


def test_an_older_one_is_told_so_and_can_still_read(phone, course):
    phone.add_init_script("delete window.HTMLDialogElement; delete AbortSignal.prototype.throwIfAborted")
    phone.goto(course.address("start", "uk"), timeout=TIMEOUT)
    expect(phone.get_by_role("alert")).to_contain_text("iOS 15.4")
    expect(phone.get_by_role("alert")).to_be_in_viewport()
    expect(phone.locator("h1")).to_be_visible()
    expect(phone.locator("#dealing")).to_be_hidden()


@pytest.mark.parametrize("lost", ["**/voila.js", "**/anywidget/static/remoteEntry*", "**/api/kernels/*"])
def test_a_page_that_loses_a_request_recovers_by_itself(phone, course, faults, lost):
    phone.route(lost, lambda route: route.abort(), times=1)
    phone.goto(course.address("start"), wait_until="commit")
    play_a_card(phone)
    assert len(phone.loads) == 2
    faults.clear()  # Jupyter has had its say about the first load.


def test_a_page_whose_script_never_comes_begins_again(phone, course):
    phone.clock.install()
    phone.route("**/voila.js", lambda route: None, times=1)
    phone.goto(course.address("start"), wait_until="domcontentloaded")
    phone.clock.run_for(20_000)
    assert len(phone.loads) == 1
    with phone.expect_navigation(wait_until="commit"):
        phone.clock.run_for(15_000)
    play_a_card(phone)


def test_a_page_that_can_never_get_its_scripts_stops_trying_and_says_so(phone, course):
    phone.route("**/voila.js", lambda route: route.abort())
    phone.goto(course.address("start"), wait_until="commit")
    expect(phone.get_by_text("The cards did not arrive")).to_be_visible()
    assert len(phone.loads) == 4
