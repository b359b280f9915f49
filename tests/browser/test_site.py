"""The static site before Python has arrived, from page to page, and when something breaks."""

import gzip
import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from mushka.teaching.progress import CODE_PREFIX, Progress
from tests.browser.pages import out_of_view, ready, tap
from tests.servers import wait_until
from tests.site.sites import Nginx

CARD = "[data-rev] button[data-card]"
# The second tap falls on the same link of the next page, which has come at once.
DOUBLE_TAP = """async (link) => {
    const time = performance.now();
    const click = () => Object.defineProperty(new MouseEvent("click", {bubbles: true, cancelable: true}), "timeStamp", {value: time});
    link.dispatchEvent(click());
    while (link.isConnected) await new Promise((resolve) => setTimeout(resolve));
    history.replaceState(null, "", "?as=its-screen-does");
    document.querySelector("header nav a[href^=play]").dispatchEvent(click());
}"""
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
            assert (path.parent / unquote(link)).is_file(), (path, link)


def test_on_stock_nginx_one_worker_serves_every_page_and_language(built, phone, tmp_path):
    started = []
    phone.on("worker", started.append)
    with Nginx(built, tmp_path) as nginx:
        phone.goto(nginx.url.removesuffix("/"))
        phone.wait_for_url("**/en/start.html")
        entries = ready(phone).evaluate("history.length")
        phone.locator("header nav a[href^=play]").evaluate(DOUBLE_TAP)
        assert ready(phone).evaluate("history.length") == entries + 1
        for link, path in [("a.language", "uk/play"), (".brand", "uk/start")]:
            ready(phone).locator(f"header {link}").click()
            phone.wait_for_url(f"**/{path}.html*")
        phone.go_back()
        expect(phone.locator("nav [aria-current]")).to_have_text("Грати")
        tap(ready(phone).locator("[data-act=start]"))
        assert len(started) == 1
        phone.goto(nginx.url)
        phone.wait_for_url("**/uk/start.html")


def test_the_first_steps_are_answered_without_python_and_survive_a_reload(early, moody, built):
    page = early("en/start.html?from=chat")
    expect(page.locator("[data-face]").first).to_have_css("background-image", re.compile("svg"))
    onward = page.get_by_role("link", name="Start the course")
    for card in page.locator(CARD).all():
        if not onward.count():
            card.click()
            expect(page.locator(VERDICT)).to_be_visible()
    verdict = page.locator(".mk-said").inner_text()
    page.reload()
    expect(page.locator(".mk-said")).to_have_text(verdict, use_inner_text=True)
    onward.click()
    page.wait_for_url("**/basics.html*")
    question = page.locator("[data-question]")
    first = question.inner_text()
    page.locator("[data-next]").click()
    expect(question).not_to_have_text(first)
    second = question.inner_text()
    page.reload()
    expect(question).to_have_text(second)
    assert not progress(page) and not out_of_view(page)

    moody.python_may_come.set()
    expect(ready(page).locator("[data-question]")).to_have_text(second)
    assert not page.locator("#waiting").text_content()
    fetched = {path.partition("?")[0].removeprefix(f"{moody.base}/") for path in moody.asked}
    assert 4e6 < sum(len(gzip.compress((built / path).read_bytes(), 1)) for path in fetched) <= 6.5e6
    assert (
        sum((built / path).stat().st_size for path in fetched) <= 7.5e6
    )  # From a host that compresses nothing.
    assert page.evaluate("localStorage['early taps of mushka']") is None
    assert any("attempt" in page.evaluate("key => localStorage[key]", key) for key in progress(page))

    # She is no newcomer now, so what was drawn for one is not on offer.
    page = early("en/puzzles.html")
    expect(page.get_by_text("Finding your place")).to_be_visible()
    expect(page.locator(".live")).to_have_css("filter", "blur(7px)")
    expect(page.locator(".live :enabled")).to_have_count(0)


def test_a_later_tap_is_kept_and_no_more_are_offered_and_what_is_typed_stays(early, moody):
    page = early("en/mushka.html#rule-5")
    expect(page.get_by_text("Finding your place")).to_be_visible()
    page.locator("header nav a[href^=play]").click()
    page.locator("[data-rev] [data-act=start]").click()
    expect(page.get_by_text("The answer is on its way")).to_be_visible()
    expect(page.locator("#waiting")).to_have_attribute("data-share", re.compile(r" [1-9]\d%"))
    expect(page.locator(".live :enabled")).to_have_count(0)
    page.locator("header nav a[href^=teacher]").click()
    page.locator("[data-rev] [name=title]").fill("Monday")
    moody.python_may_come.set()
    expect(ready(page).locator("[name=title]")).to_have_value("Monday")
    page.locator("header nav a[href^=play]").click()
    expect(page.locator(".mk-hand .mk-card")).to_have_count(5)


def test_a_slow_page_and_a_slow_archive_are_told_from_a_dead_worker(moody, phone):
    phone.clock.install()
    phone.goto(moody.url + "en/play.html?seed=5")
    tap(ready(phone).locator("[data-act=start]"))
    moody.python_may_come.clear()
    moody.held = "/teacher.html"
    phone.locator("header nav a[href^=teacher]").click()
    phone.clock.fast_forward("20")
    expect(phone.get_by_text("The page has not come yet")).to_be_visible()
    moody.held = "/segno-"
    moody.python_may_come.set()
    moody.python_may_come.clear()
    wait_until(lambda: moody.held in moody.asked[-1], "the archive to be asked for")
    expect(phone.locator("#arrived")).to_be_visible()
    phone.clock.fast_forward("20")
    assert not phone.locator(".mk-banner").count()
    moody.python_may_come.set()
    tap(ready(phone).get_by_role("button", name="Make the link"))
    expect(phone.get_by_role("img", name="The link as a QR code")).to_be_visible()

    phone.locator("header nav a[href^=play]").click()
    expect(ready(phone).locator(".mk-hand .mk-card")).to_have_count(5)
    phone.evaluate("document.documentElement.lang = 'de'")  # As a translator does.
    with phone.workers[0].expect_event("close"):
        phone.workers[0].evaluate("setTimeout(close)")
    phone.locator(".mk-buttons [data-act]").last.click()
    phone.clock.fast_forward("10")
    expect(phone.locator(".mk-banner")).to_contain_text(re.compile("stopped answering.*progress is safe"))
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Save my progress").click()
    phone.get_by_role("button", name="Show it as a code").click()
    code = phone.get_by_role("textbox", name="Your progress code").input_value()
    assert code.startswith(CODE_PREFIX)
    assert list(Progress.loads(code)) == list(Progress.loads(download.value.path().read_bytes())) != []


def test_a_start_that_fails_names_its_true_cause(moody, phone):
    def banner(**moods):
        vars(moody).update({"cut": "", "lost": ""} | moods)
        phone.goto(moody.url + "en/play.html")
        return phone.locator(".mk-banner")

    phone.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error('Blocked') }})")
    for file in ("/wasm-", "/core-", "/pack-", "asm.js", "/worker-"):
        expect(banner(cut=file)).to_contain_text(
            re.compile("did not finish downloading.*not keeping your progress")
        )
    for file in ("pack-", "worker-"):
        expect(banner(lost=file)).to_contain_text(re.compile(f"not to blame.*{file}.*HTTP 404"))
    expect(banner(types=moody.types | {".js": "text/plain"})).to_contain_text("Content-Type text/plain")


def test_a_host_that_adds_a_slash_to_a_page_does_not_mislead_its_links(early):
    page = early("en/play/?seed=5")
    expect(page.locator("[data-rev]")).to_be_visible()
    assert page.url.endswith("/en/play?seed=5")


def test_the_site_opened_as_a_file_says_how_to_open_it(built, phone):
    phone.goto((built / "index.html").as_uri())
    expect(phone.get_by_text("only at a web address")).to_be_in_viewport()


def test_a_browser_too_old_for_pyodide_is_told_so(site, phone):
    phone.context.route(
        "**/*.asm.js", lambda route: route.fulfill(body="class {", content_type="text/javascript")
    )
    phone.goto(site.address("play"))
    expect(phone.get_by_role("alert").last).to_contain_text("It needs iOS 16.4")
