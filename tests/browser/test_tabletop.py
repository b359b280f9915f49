"""Paper and the projector."""

import re

import pytest
from playwright.sync_api import expect

from mushka import GAMES
from tests.browser.pages import tap


def sheets_of_paper(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4")))


@pytest.mark.parametrize("lang", ["en", "uk"])
def test_every_summary_prints_on_one_page(visit, lang):
    page = visit("summary", lang, query="game=lenturlu-out")
    for game in GAMES:
        title = page.locator(".mk-summary h2").inner_text()
        page.locator("[name=game]").select_option(game)
        expect(page.locator(".mk-summary h2")).not_to_have_text(title)
        assert sheets_of_paper(page) == 1


def test_worksheets_print_whole_at_once_and_without_their_key(visit):
    page = visit("worksheets", query="rules=follow-suit&count=4")
    page.get_by_label("How many different sheets").fill("3")
    tap(page.get_by_role("button", name="Make the sheets"))
    assert page.locator(".mk-played").count() > 10
    assert page.evaluate("[...document.querySelectorAll('.mk-played')].flatMap(c => c.getAnimations())") == []
    assert (sheets_of_paper(page), page.locator(".mk-key").count()) == (3, 0)
    tap(page.get_by_role("button", name="Show the key"))
    assert (page.locator(".mk-key li").count(), page.locator(".mk-worksheet").count()) == (12, 0)


def test_a_clicker_steps_the_projector_and_hands_can_be_hidden(visit):
    page = visit("projector", query="game=mushka&deal=play")
    assert page.locator(".mk-hand .mk-card").first.bounding_box()["width"] > 100
    tap(hide := page.locator("[data-act=hands]"))
    assert page.locator(".mk-hand .mk-card, .mk-seat .mk-card").count() == 0
    for key, cards in [("PageDown", 1), ("ArrowRight", 2), ("PageUp", 1)]:
        tap(hide, key)
        assert page.locator(".mk-played").count() == cards
