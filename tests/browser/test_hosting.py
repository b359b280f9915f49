"""The page around the widgets, and its kernel's life."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe, kernel_status, ready, scrolls_sideways, tap
from tests.servers import serve, wait_until


@pytest.fixture(scope="module")
def server(small_course):
    with serve(course=small_course) as server:
        yield server


def first_card(page):
    return page.locator("button[data-card]").first


def test_a_tap_is_answered_and_every_widget_stands_under_its_heading(visit, server):
    page = visit("lesson", server=server)
    order = page.locator("main h2, main .mk").evaluate_all("all => all.map(each => each.tagName)")
    assert order == ["DIV", *["H2", "DIV"] * 8]
    tap(first_card(page))
    expect(page.get_by_role("status").first).to_have_text("taps: 1")


def test_prose_comes_at_once_and_a_slow_cells_widget_when_it_is_done(new_context, server, small_course):
    page = new_context().new_page()
    page.goto(server.address("late"), wait_until="commit")
    expect(page.get_by_role("heading", name="Late")).to_be_visible()
    expect(page.get_by_text("Dealing the cards")).to_be_visible()
    (small_course / "en" / "go on").touch()
    tap(first_card(ready(page)))
    expect(page.get_by_text("Dealing the cards")).to_be_hidden()


def test_reloading_moving_on_and_closing_each_end_a_kernel(visit, small_course):
    with serve(course=small_course) as server:
        page = visit("start", server=server)
        seen = set(server.kernels())
        for leave in (page.reload, page.get_by_role("link", name="Rule 5").click, page.go_back):
            with page.expect_navigation():
                leave()
            tap(first_card(ready(page)))
            wait_until(lambda: len(server.kernels()) == 1, "one kernel", seconds=60)
            assert server.kernels()[0] not in seen
            seen |= set(server.kernels())
        page.close()
        wait_until(
            lambda: not server.kernels(), "the kernel to end", seconds=60
        )  # Sooner than culling would.
        assert server.output.endswith("to stop.\n")


def test_the_language_switch_keeps_the_query_and_the_place(visit, server):
    page = visit("lesson", query="?seed=7#Rule-5", server=server)
    expect(page.get_by_role("heading", name="Rule 5")).to_be_in_viewport()
    with page.expect_navigation():
        page.get_by_role("link", name="Українська").click()
    assert unquote(ready(page).url).endswith("/uk/lesson.ipynb?seed=7#Rule-5")
    expect(page.locator("html")).to_have_attribute("lang", "uk")
    expect(page.get_by_role("heading", name="Правило 5")).to_be_in_viewport()
    expect(page.get_by_role("link", name="English")).to_have_attribute("lang", "en")


def test_the_frame_fits_and_is_accessible(visit, server):
    page = visit("lesson", "uk", server=server)
    for width, scheme in [(320, "dark"), (320, "light"), (1280, "dark")]:
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        assert not scrolls_sideways(page)
        for link in page.locator(".site a").all():
            box = link.bounding_box()
            assert min(box["width"], box["height"]) >= 44
        assert axe(page, impacts=("moderate", "serious", "critical")) == []


def test_the_contents_lead_to_a_section_and_are_not_printed(visit, server):
    page = visit("lesson", server=server)
    link = page.get_by_role("navigation", name="On this page").get_by_role("link", name="Rule 4")
    link.click()
    expect(page.get_by_role("heading", name="Rule 4")).to_be_in_viewport()
    expect(link).to_have_attribute("aria-current", "location")
    page.emulate_media(media="print")
    expect(page.locator(".site")).to_be_hidden()
    expect(page.locator(".contents")).to_be_hidden()
    expect(page.locator("h1")).to_be_visible()


def test_a_failed_cell_is_seen_by_the_learner_and_by_the_tests(visit, server, faults):
    page = visit("broken", server=server)
    expect(page.get_by_role("alert")).to_contain_text("Reload the page")
    assert faults == ["mushka cell failed 0"]
    faults.clear()


def test_other_ipywidgets_work_beside_ours(visit, server):
    page = visit("others", server=server)
    page.get_by_role("button", name="Deal").click()
    tap(page.locator("button[data-card='9C']"))
    expect(page.get_by_text("picked 9C")).to_be_visible()


@pytest.mark.parametrize("victim", ["kernel", "server"])
def test_voila_says_nothing_of_its_own_when_something_dies(visit, small_course, victim):
    with serve(course=small_course) as server:
        page = visit("start", server=server)
        before = page.locator("body").inner_text()
        server.kernels()[0].kill() if victim == "kernel" else server.stop()
        page.wait_for_timeout(6000)  # A death is looked for every three seconds.
        assert page.locator("body").inner_text() == before


def test_a_full_room_is_told_politely_and_let_in_when_a_seat_is_free(
    visit, new_context, small_course, tmp_path
):
    with serve("--class", tmp_path, "--max-pages", "1", course=small_course) as server:
        seated = visit("start", server=server)
        late = new_context(320).new_page()
        late.goto(server.url)
        expect(late.get_by_role("heading")).to_have_text("All the seats are taken")
        assert axe(late) == []
        seated.close()
        wait_until(lambda: not server.kernels(), "the kernel to end")
        with late.expect_navigation():
            late.get_by_role("link", name="Try again").click()
        tap(first_card(ready(late)))
        assert kernel_status(late) == 200


def test_lab_opens_the_chosen_language_and_answers_a_tap(lab, small_course, monkeypatch):
    monkeypatch.setenv("MUSHKA_COURSE", str(small_course))
    page = lab("start", "uk")
    expect(page.get_by_role("heading", name="Перша сторінка").first).to_be_visible()
    tap(first_card(page))
    expect(page.locator(".mk [role=status]")).to_have_text("taps: 1")
    assert "apputils-extension:announcements" in page.locator("#jupyter-config-data").text_content()
