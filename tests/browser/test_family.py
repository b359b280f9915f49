"""Two sisters on two phones share their rules and a challenge."""

import pytest
from playwright.sync_api import expect

from mushka import House, Mushka
from mushka.teaching.challenge import Challenge, code_of
from tests.browser.pages import axe, follow, out_of_view, ready, tap


def link_on(page):
    return page.locator("[name=link]").input_value()


def play_the_deal(page, *, stays):
    """Keep the hand or pass, and then try the cards from the left."""
    page.locator("[data-arg=keep]").wait_for()
    tap(page.locator("[data-arg=keep]" if stays else "[data-arg=pass]"))
    tried = 0
    while not page.locator("[data-act=leave]").count():
        onward = page.locator("[data-act=leave], [data-act=go], [data-act=skip]:enabled, button[data-card]")
        onward.first.wait_for()
        if (cards := page.locator("button[data-card]")).count():
            tap(cards.nth(tried % cards.count()))
            tried += 1
        else:
            page.evaluate("document.querySelector('[data-act=skip]:enabled, [data-act=go]')?.click()")
    tap(page.locator("[data-act=leave]"))


def sign(page, name):
    page.locator("[name=name]").fill(name)
    tap(page.locator("[data-act=sign]"))
    return link_on(page)


@pytest.mark.hosts("site")
def test_two_sisters_share_their_rules_and_a_challenge(visit):

    ann = visit("our-rules", width=375)
    tap(ann.locator("[data-act=edit]"))
    ann.locator("[name=name]").fill("Gran’s")
    ann.locator("[name=must_trump]").check()
    tap(ann.locator("[data-act=save]"))
    tap(ann.locator("[data-act=share]"))
    expect(ann.locator(".mk-qr svg")).to_be_visible()
    bo = visit("our-rules", lang="uk", width=375, query=link_on(ann).partition("?")[2])
    tap(bo.locator("[data-act=accept]"))
    bo.locator("a.mk-primary").click()
    expect(ready(bo).locator(".mk-our-rules")).to_contain_text("«Gran’s»")

    deals = Challenge(Mushka, 4, 7, House(must_trump=True), 1)
    follow(ann, f"{ann.url.partition('?')[0].replace('our-rules', 'challenge')}?c={code_of(deals, [])}")
    tap(ann.locator("[data-act=deal]"))
    play_the_deal(ann, stays=True)
    follow(bo, sign(ann, "Ann"))
    expect(bo.locator("[data-question]")).to_have_text("A challenge from Ann")
    tap(bo.locator("[data-act=deal]"))
    play_the_deal(bo, stays=False)
    follow(ann, sign(bo, "Bo"))
    tap(ann.locator("[data-act=step]"))
    tap(ann.locator("[data-key=on]"))
    expect(ann.locator(".mk-status")).to_contain_text("Bo: Pass.")
    expect(ann.locator(".mk-meter")).to_have_count(0)
    assert out_of_view(ann) == axe(ann) == []
