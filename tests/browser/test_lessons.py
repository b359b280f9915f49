"""Lessons on a phone, with a real Python behind them. test_fit.py measures every step's frames without one."""

import re

import pytest
from playwright.sync_api import expect

from mushka.teaching.exercises import Exercise
from mushka.teaching.lesson import Guided, find_lesson
from tests.browser.pages import faults_of, out_of_view, ready, tap, tap_in_view
from tests.browser.playing import give
from tests.lesson_walk import taps

PHONE = {"width": 375, "height": 553}
HELD_LINE = """window.WebSocket = class extends WebSocket {
    constructor(...how) {
        super(...how);
        const text = (data) => typeof data === "string" ? data : new TextDecoder().decode(data);
        this.addEventListener("message", ({data}) => {
            if (/"(ahead|frame)"/.test(text(data))) window.hasAhead = text(data).includes('"ahead"');
        });
    }
    send(data) { window.held ? held.push(() => super.send(data)) : super.send(data); }
};"""


def play_on(page):
    """A second tap hurries the cards, as it does for a learner."""
    button = page.locator("[data-act=play_on]")
    while page.evaluate("!!document.querySelector('[data-act=play_on]')"):
        tap_in_view(button)


def get_through(page, content):
    if isinstance(content, Exercise):
        give(page.locator(".mk-stage"), content, content.solution(), tap=tap_in_view)
        expect(page.locator("[data-standing=right]")).to_be_in_viewport()
        return
    for _act, arg, _picked, _fields in taps(content):
        play_on(page)
        tap_in_view(page.locator(f"[data-act=move][data-arg='{arg}']"))
    play_on(page)


def hurried(page):
    """The pauses between bots' moves are not what is tested here."""
    page.evaluate("{ const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms <= 700 ? 0 : ms); }")
    return page


def test_the_first_lesson_is_done_without_scrolling_and_fills_its_bar(visit):
    """In Ukrainian, whose words are the longer."""
    lesson = find_lesson("basics")
    page, solved = hurried(visit("basics", "uk", **PHONE)), 0
    for step in lesson.steps:
        assert page.url.endswith(f"#{step.anchor}")
        assert out_of_view(page) == [], step.anchor
        get_through(page, step.content)
        solved += step in lesson.tasks
        expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(solved))
        if step is not lesson.steps[-1]:
            tap_in_view(page.locator("[data-next]"))
    assert page.evaluate("scrollY") == 0


def test_numbers_and_marks_survive_the_map_another_step_and_a_reload(visit):
    page = visit("mushka", **PHONE)
    address, field = page.url.partition("#")[0], page.locator("input[name=seat1]")
    page.goto(f"{address}#rule-3/score-of-four")
    field.fill("6")
    page.locator("input[name=seat1] + button").click()
    tap(page.locator("[data-act=map]"))
    tap(page.locator("[data-close]"))
    expect(field).to_have_value("7")
    page.goto(f"{address}#play/mark")
    card = page.locator("[data-pick]").first
    card.click()
    page.wait_for_function("Object.values(localStorage).some((text) => text.includes('mushka/play/mark'))")
    page.reload()
    ready(page)
    expect(card).to_have_attribute("aria-pressed", "true")
    page.go_back()
    expect(field).to_have_value("7")


@pytest.mark.hosts("voila")
def test_next_does_not_wait_for_a_slow_line(visit, new_context):
    context = new_context(**PHONE)
    context.add_init_script(HELD_LINE)
    page = visit("mushka", width=375, context=context)
    page.wait_for_function("window.hasAhead")
    page.evaluate("window.held = []")
    page.locator("[data-next]").click()
    expect(page.locator("[data-question]")).to_have_text("The deal")
    assert page.url.endswith("#begin")
    page.evaluate("held.splice(0).forEach((send) => send()); held = null")
    page.wait_for_url("**#" + find_lesson("mushka").steps[1].anchor)
    tap_in_view(page.locator("[data-next]"))


@pytest.mark.hosts("voila")
def test_leaving_just_after_a_step_and_another_tabs_news_raises_no_error(visit, faults):
    page = visit("mushka", **PHONE)
    page.evaluate("""() => new MutationObserver(() => {
        dispatchEvent(new StorageEvent("storage"));
        dispatchEvent(new Event("beforeunload"));
    }).observe(document.querySelector(".mk"), {attributeFilter: ["data-rev"]})""")
    tap(page.locator("[data-next]"))
    page.wait_for_timeout(1000)
    assert faults == []


def test_reload_back_the_language_switch_and_continue_land_on_the_very_step(visit):
    page = visit("mushka", **PHONE)
    page.goto(page.url.split("#")[0] + "#rule-5")
    question = page.locator("[data-question]")
    expect(question).to_contain_text("Rule 5")
    for _step in range(3):
        tap(page.locator("[data-next]"))
    page.reload()
    expect(ready(page).locator("[data-question]")).to_contain_text("Turn each yes into a no")
    page.go_back()
    expect(question).to_have_text("It takes three yeses")
    page.locator("a.language").click()
    page.wait_for_url(re.compile("/uk/mushka"))
    expect(ready(page).locator("[data-question]")).to_have_text("Потрібні три «так»")
    page.locator("a.brand").click()
    page.wait_for_url("**/start.*")
    onward = ready(page).get_by_role("link", name="Продовжити")
    expect(onward).to_be_in_viewport(ratio=1)
    onward.click()
    page.wait_for_url(re.compile("/uk/mushka"))
    expect(ready(page).locator("[data-question]")).to_have_text("Потрібні три «так»")


def test_the_map_jumps_and_opens_the_lesson_as_one_page(visit):
    page = visit("basics", **PHONE)
    deal = next(step for step in find_lesson("basics").steps if isinstance(step.content, Guided))
    assert faults_of(page) == []
    tap_in_view(page.locator("[data-act=map]"))
    assert faults_of(page) == []
    tap_in_view(page.locator(f".mk-map [data-arg='{deal.anchor}']"))
    expect(page.locator("[data-question]")).to_contain_text("Now a real deal")
    tap(page.locator("[data-act=map]"))
    tap(page.get_by_role("button", name="As one page"))
    expect(page.get_by_role("heading", name="Trumps", exact=True)).to_be_attached()
    assert faults_of(page) == []
    page.get_by_role("link", name="Open it on the table").last.click()
    expect(page.locator("[data-question]")).to_contain_text("Clubs are trumps")
    assert (out_of_view(page), page.evaluate("scrollY")) == ([], 0)
