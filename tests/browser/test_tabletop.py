"""The summary on paper, and the referee and the comparison on a phone."""

import re

import pytest
from playwright.sync_api import expect

from mushka import GAMES, speaking
from mushka.engine.games.deal import PLAYERS
from mushka.engine.options import Choice, Number
from mushka_widgets.page import Page
from mushka_widgets.screens.tabletop.summary import Summary
from tests.browser.pages import faults_of, ready, tap, tap_in_view

PHONE = {"width": 375, "height": 553}
WATCH_PRINTING = "window.printed = []; window.print = () => printed.push(document.body.innerText); 0"


def wordiest(game):
    """Every house rule changed, which is what makes a summary longest, with each value of a choice."""
    numbers = {name: o.high if isinstance(o, Number) else "on" for name, o in game.options.items()}
    choices = [{name: v} for name, o in game.options.items() if isinstance(o, Choice) for v in o.values]
    return [numbers | choice for choice in choices or [{}]]


@pytest.mark.parametrize("lang", ["en", "uk"])
def test_every_summary_prints_on_one_page_of_a4_and_of_letter(visit, lang):
    page, heights = visit("summary", lang), {}
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 688, "height": 900})  # A4, less its margins.

    def lay_out(html):
        draw = (
            "(root, html) => { root.innerHTML = html; return root.querySelector('.mk-parts').offsetHeight }"
        )
        return page.locator(".mk").first.evaluate(draw, html)

    for game in GAMES.values():
        with speaking(lang):
            summary = Summary(Page(), game)
        for players in PLAYERS:
            for house in [{}, *wordiest(game)]:
                summary.tap("choose", fields={"players": players, **house})
                heights[summary.html] = lay_out(summary.html)
    for html in sorted(heights, key=heights.get)[-2:]:
        lay_out(html)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_what_was_just_typed_is_printed_and_a_wrong_value_is_not(visit):
    page = visit("summary", **PHONE)
    page.evaluate(WATCH_PRINTING)
    start, printing = page.get_by_label("Starting score"), page.get_by_role("button", name="Print this page")
    start.evaluate("(field, button) => { field.value = 10; button.click() }", printing.element_handle())
    page.wait_for_function("printed.length")
    assert "Start at 10" in page.evaluate("printed[0]")

    start.fill("12")  # The browser's own Print comes with no tap at all.
    expect(page.locator(".mk-leaf")).to_contain_text("Start at 12")
    page.reload()
    expect(ready(page).locator(".mk-leaf")).to_contain_text("Start at 12")
    assert not faults_of(page)

    page.evaluate(WATCH_PRINTING)
    start.press_sequentially("e")
    tap(printing)
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(start).to_be_in_viewport(ratio=1)
    assert page.evaluate("printed") == []


@pytest.mark.parametrize("lang", ["en", "uk"])
def test_the_referee_keeps_cards_trick_and_ruling_in_view(visit, lang):
    page = visit("referee", lang, **PHONE)
    tap_in_view(page.locator("[data-act=trump][data-arg=D]"))
    for card in ("AS", "7D", "AD"):
        tap_in_view(page.locator(f"[data-act=suit][data-arg={card[-1]}]"))
        tap_in_view(page.locator(f"button[data-card='{card}']"))
    rule = page.locator(".mk-stage .mk-cite").last
    expect(rule).to_contain_text(" 5: ")
    expect(rule).to_be_in_viewport(ratio=1)
    assert not faults_of(page)
    tap_in_view(page.locator(".mk-top [data-act=trump]"))
    page.locator(".mk-stage a").click()
    expect(page.locator("#A-whole-deal")).to_be_in_viewport()


@pytest.mark.parametrize("lang", ["en", "uk"])
def test_the_comparison_keeps_the_cards_and_all_four_verdicts_in_view(visit, lang):
    page = visit("compare", lang, **PHONE)
    for _trick in range(4):
        for _player in range(3):
            tap_in_view(page.locator("button[data-mark=best]"))
            expect(page.locator(".mk-finding").nth(3)).to_be_in_viewport(ratio=1)
        tap_in_view(page.locator("[data-act=again]"))
    assert not faults_of(page)
