"""The table on a phone: a whole test, and a full hand. test_fit.py measures its frames."""

from mushka import GAMES
from mushka.teaching.practice import exam
from tests.browser.pages import out_of_view, tap, tap_in_view
from tests.browser.playing import give

PHONE = {"width": 375, "height": 553}


def test_a_whole_test_is_sat_without_scrolling(visit):
    page = visit("practice", "uk", query="game=pamphile&test=3", **PHONE)
    for exercise in exam(GAMES["pamphile"], 3):
        assert out_of_view(page) == []
        give(page, exercise, exercise.solution(), tap=tap_in_view)
        tap_in_view(page.locator("[data-next]"))
    assert page.locator(".mk-result").inner_text().count("10") == 2
    assert page.evaluate("scrollY") == 0


def test_in_a_hand_too_full_for_a_finger_the_first_tap_only_lifts_a_card(visit):
    page = visit("play", query="game=lenturlu&players=3&seed=4", width=320, height=568)
    tap(page.locator("[data-act=start]"))
    card = page.locator(".mk-hand button[data-act]").last
    card.wait_for()
    before = page.locator(".mk").first.get_attribute("data-rev")
    card.click()
    assert card.get_attribute("data-lifted") == ""
    assert page.locator(".mk").first.get_attribute("data-rev") == before
    tap(card)
