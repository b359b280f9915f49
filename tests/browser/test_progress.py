"""Nothing that happens to a page loses the learner's work."""

import pytest
from playwright.sync_api import expect

from mushka.classroom import HandIn
from mushka.teaching.lesson import find_lesson
from mushka.teaching.progress import Attempt, Note, Progress
from tests.browser.pages import ready, tap, upload
from tests.browser.playing import give, hand, make_a_move, play_until_my_card, sit_down
from tests.servers import serve
from tests.storage.devices import SHOWN, STORED, old_browser
from tests.widgets.browser import Browser

FILL = """() => {
    localStorage.room = "x".repeat(700);
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
        try { localStorage.setItem(`ballast ${count++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
    localStorage.removeItem("room");
}"""


def solve_first_card(page):
    tap(page.locator("button[data-card=KH]"))
    return page


def saved_file(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path()


@pytest.mark.hosts("voila", "site")
def test_the_deal_in_hand_survives_reload_back_and_a_change_of_language(visit):
    page = sit_down(visit)
    play_until_my_card(page)
    make_a_move(page)
    cards = hand(page)
    assert len(cards) == 4
    page.reload()
    assert hand(ready(page)) == cards
    page.get_by_role("link", name="Practice", exact=True).click()
    page.wait_for_url("**/practice.*")
    ready(page)
    page.go_back()
    assert hand(ready(page)) == cards
    page.get_by_role("link", name="Українська").click()
    page.wait_for_url("**/uk/play.*")
    assert hand(ready(page)) == cards
    expect(page.locator(".mk-trump")).to_contain_text("Козир: бубни")


@pytest.mark.hosts("voila", "site")
def test_two_tabs_both_keep_their_answers_and_the_path_follows(visit, new_context):
    context = new_context()
    start, lesson = visit("start", context=context), visit("basics", context=context)
    solve_first_card(start)
    tap(lesson.locator("[data-next]"))
    give(lesson, exercise := find_lesson("basics").exercises[0], exercise.solution())
    expect(start.get_by_role("link", name="Continue")).to_be_visible()
    expect(start.get_by_text("Done: 2 of")).to_be_visible()


def test_progress_moves_to_another_device_by_file_or_code_and_a_new_learner_clears_it(visit):
    phone = solve_first_card(visit("start"))
    phone.get_by_text("Take it to another device").click()
    file = saved_file(phone, phone.get_by_role("button", name="Save my progress"))
    tap(phone.get_by_role("button", name="Show it as a code"))
    code = phone.get_by_label("Your progress code").input_value()

    laptop = visit("start")
    laptop.get_by_text("Restore from a file").click()
    laptop.get_by_label("Or paste a code").fill(code[:-5])
    tap(laptop.get_by_role("button", name="Restore", exact=True))
    expect(laptop.get_by_role("alert")).to_contain_text("cut short")
    upload(laptop.locator("input[type=file]"), file)
    expect(laptop.get_by_text("Restored: 1 new entry")).to_be_visible()
    laptop.get_by_label("Or paste a code").fill(code)
    tap(laptop.get_by_role("button", name="Restore", exact=True))
    expect(laptop.get_by_text("All of that was here already")).to_be_visible()
    laptop.reload()
    expect(ready(laptop).get_by_text("Right!")).to_be_visible()

    tap(laptop.get_by_role("button", name="New learner"))
    tap(laptop.get_by_role("button", name="Yes, clear it all"))
    expect(laptop.get_by_text("Right!")).to_be_hidden()
    assert laptop.evaluate("Object.keys(localStorage).filter(key => key.startsWith('mushka:1:'))") == []


@pytest.mark.hosts("voila")
@pytest.mark.parametrize(
    ("victim", "lang", "words"),
    [("kernel", "uk", "втратила зв’язок"), ("server", "en", "lost its connection")],
)
def test_a_page_says_when_its_python_has_died_and_progress_can_still_be_saved(visit, victim, lang, words):
    with serve() as server:
        page = solve_first_card(visit("start", lang, server=server))
        (server if victim == "server" else server.kernels()[0]).kill()
        banner = page.locator(".mk-banner")
        expect(banner).to_contain_text(words)
        saved = Progress.loads(saved_file(page, banner.get_by_role("button").nth(1)).read_bytes())
        assert [attempt.answer for attempt in saved.of_kind(Attempt)] == ["KH"]
        if victim == "kernel":
            with page.expect_navigation():
                banner.get_by_role("button").first.click()
            expect(ready(page).get_by_text("Правильно!")).to_be_visible()
            expect(banner).to_be_hidden()


def test_a_browser_that_stores_nothing_says_so_and_the_file_still_holds_the_work(visit, new_context):
    context = new_context()
    context.add_init_script("""const setItem = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, value) {
            if (key.startsWith("mushka")) throw new DOMException("full", "QuotaExceededError");
            setItem.call(this, key, value);
        };""")
    page = solve_first_card(visit("start", context=context))
    expect(page.locator(".mk-banner")).to_contain_text("not keeping your progress")
    file = saved_file(page, page.locator(".mk-banner").get_by_role("button", name="Save my progress"))
    assert len(Progress.loads(file.read_bytes())) == 1


@pytest.mark.hosts("voila")
def test_an_old_browser_is_sorted_and_a_really_full_store_keeps_what_it_had(visit, new_context):
    context = new_context()
    start = visit("start", context=context)
    start.evaluate("items => Object.assign(localStorage, items)", STORED["localStorage"])
    start.reload()
    ready(start).get_by_text("Take it to another device").click()
    file = saved_file(start, start.get_by_role("button", name="Save my progress"))
    assert {entry.key for entry in Progress.loads(file.read_bytes())} == old_browser().stored(
        "learner"
    ).keys()

    pupil = visit("assignment", query=f"work={SHOWN['work']}", context=context)
    tap(pupil.get_by_role("button", name="Yes, go on"))
    with pupil.expect_download() as download:  # As the notice of a lost connection does.
        pupil.evaluate("mushkaRuntime.site.saveProgress()")
    rescued = Progress.loads(download.value.path().read_bytes())
    covers = [rescued.note(name).value for name in rescued.subjects(Note, "work/")]
    assert [HandIn.loads(cover).name for cover in covers] == ["Omar Haddad"]
    assert len(rescued.subjects(Attempt, "work/")) == 1

    tap(start.get_by_role("button", name="New learner"))
    tap(start.get_by_role("button", name="Yes, clear it all"))
    expect(start.get_by_text("Cleared.")).to_be_visible()
    left = Browser(start.evaluate("({...localStorage})"))
    assert not left.stored("learner") and left.stored("teacher") == old_browser().stored("teacher")
    assert "Omar" not in str(left.stored("device")) and len(left.stored("pupils")) >= 6

    start.evaluate(FILL)
    before = start.evaluate("Object.keys(localStorage).sort()")
    start.get_by_text("Restore from a file").click()
    upload(start.locator("input[type=file]"), file)
    expect(start.locator(".mk-problem")).to_contain_text("no room")
    assert start.evaluate("Object.keys(localStorage).sort()") == before
