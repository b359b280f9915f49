"""Whole deals, and the faults of tapping."""

import pytest
from playwright.sync_api import expect

from mushka import GAMES, Record
from tests.browser.pages import axe, ready, scrolls_sideways, tap
from tests.browser.playing import hand, is_over, make_a_move, play_until_my_card, sit_down

LEADS_A_RUN = 1  # With this seed the learner leads, and his second card could follow his first.
# Every message to the server is held back, as on a slow line.
SLOW_LINE = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), window.latency ?? 0); };"""


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_deal_is_played_and_downloaded(visit, game):
    page = sit_down(visit, game)
    while not is_over(page):
        make_a_move(page)
    page.get_by_text("Download, or leave").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download this deal").click()
    position = Record.load(download.value.path()).replay()
    assert (position.id, position.is_over) == (game, True)
    assert len(position.moves) > 8
    expect(page.locator(".mk-sheet")).to_be_visible()


def test_a_whole_deal_can_be_played_by_keyboard_and_focus_is_never_lost(visit):
    page = visit("play", query="game=mushka&players=3&seed=5")
    focused = page.locator(":focus")

    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            if focused.evaluate("(element, selector) => element.matches(selector)", selector):
                return
        raise AssertionError(f"Tab does not reach {selector}")

    tab_to("[data-act=start]")
    tap(focused, "Enter")
    while not focused.evaluate("element => element.dataset.pick === '' && element.dataset.card !== 'AS'"):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    given_up = focused.get_attribute("data-card")
    tab_to("[data-arg=swap]")
    tap(focused, "Enter")
    assert given_up not in hand(page)
    status = page.get_by_role("status").element_handle()
    while not is_over(page):
        assert focused.evaluate("element => Boolean(element.closest('.mk'))")
        tap(focused, "Enter")
        if page.locator("[data-standing=illegal]").count():
            page.keyboard.press("ArrowRight")
    assert status.evaluate("region => region.isConnected")  # A region that is replaced is not read out.


@pytest.mark.parametrize("latency", [0, 500])
def test_a_double_tap_plays_exactly_one_card(visit, new_context, latency):
    context = new_context()
    context.add_init_script(SLOW_LINE)
    page = sit_down(visit, "lenturlu-out", players=3, seed=LEADS_A_RUN, context=context)
    before = hand(page)
    page.evaluate(f"window.latency = {latency}")
    page.locator(".mk-hand button").first.hover()
    rev = page.locator(".mk").get_attribute("data-rev")
    box = page.locator(".mk-hand button").first.bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] - 3, box["y"] + 30, delay=40)
    page.wait_for_timeout(latency * 3 + 500)
    ready(page)
    assert hand(page) == before[1:]
    assert int(page.locator(".mk").get_attribute("data-rev")) == int(rev) + 1


def test_the_page_answers_taps_while_the_coach_thinks_and_then_reviews_the_deal(visit):
    page = sit_down(visit, players=7)
    page.get_by_role("button", name="Hint").click()
    page.locator("button[data-pick]").first.click()
    expect(page.get_by_text("The best move")).to_be_visible()
    expect(page.locator("button[data-pick]").first).to_have_attribute("aria-pressed", "true")
    while not is_over(page):
        make_a_move(page)
    tap(page.get_by_role("button", name="Review this deal"))
    assert (axe(page), scrolls_sideways(page)) == ([], False)
    tap(page.get_by_role("button", name="Try it again from here"))
    expect(page.get_by_text("a second try")).to_be_visible()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_only_for_those_who_want_motion(visit, motion, moves):
    page = sit_down(visit, reduced_motion=motion)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) { window.moved = true; return animate.apply(this, how); };
    }""")
    play_until_my_card(page)
    make_a_move(page)
    assert page.evaluate("window.moved ?? false") == moves


def test_on_a_phone_the_review_opens_at_its_top(visit):
    page = sit_down(visit, players=3, width=320, height=640)
    while not is_over(page):
        make_a_move(page)
    tap(page.get_by_role("button", name="Review this deal"))
    expect(page.get_by_text("The coach weighed")).to_be_in_viewport()
