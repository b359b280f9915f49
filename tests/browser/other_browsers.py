"""A card, a deal and the saved site in Firefox and WebKitGTK. Pytest runs this file only by name, as .ci/run does."""

import contextlib
import time

import pytest

from tests.browser.drivers import Firefox, WebKit
from tests.servers import wait_until

IS_READY = """'ready' in document.documentElement.dataset && !document.querySelector(".mk[aria-busy=true], .mk-settling")"""
TURN = """document.querySelector(".mk[data-rev]").dataset.rev"""
CARD = "button[data-card]"
# What a player who always stays in may tap, in the order in which he tries it.
MOVES = ["[data-act=go]", "[data-arg=keep]", CARD]


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def browser(request, tmp_path_factory):
    with contextlib.ExitStack() as stack:
        yield request.param(stack, tmp_path_factory.mktemp("profile"))


def count(browser, selector):
    return browser.run(f"document.querySelectorAll({selector!r}).length")


def show(browser, address):
    browser.open(address)
    wait_until(lambda: browser.run(IS_READY), "the page")


def tap(browser, selector, place=0):
    """With the pointer, at the left of the target, where a card in a fan shows."""
    before = browser.run(TURN)
    target = f"document.querySelectorAll({selector!r})[{place}]"
    browser.run(f"{target}.scrollIntoView({{block: 'nearest', behavior: 'instant'}})")
    wait_until(lambda: not browser.run(f"{target}.getAnimations().length"), "the target to lie still")
    box = browser.run(f"{target}.getBoundingClientRect().toJSON()")
    browser.click(round(box["x"] + 15), round(box["y"] + box["height"] / 2))
    wait_until(lambda: browser.run(f"{TURN} !== {before!r} && {IS_READY}"), f"an answer to {selector}")


def test_a_card_is_played_and_kept(browser, hosted):
    show(browser, hosted.address("start"))
    face = browser.run(f"getComputedStyle(document.querySelector('{CARD} [data-face]')).backgroundImage")
    assert face.startswith('url("data:image/svg+xml')
    tap(browser, CARD)
    assert count(browser, "[data-standing]")
    wait_until(
        lambda: browser.run("Object.keys(localStorage).some(key => key.startsWith('mushka:1:'))"), "progress"
    )


def test_a_whole_deal_is_played(browser, hosted):
    show(browser, hosted.address("play", "uk", "game=mushka&players=3&seed=5"))
    tap(browser, "[data-act=start]")
    refused = cards = 0
    while not count(browser, "[data-act=review]"):
        move = next(move for move in MOVES if count(browser, move))
        tap(browser, move, refused)
        refused = refused + 1 if count(browser, "[data-standing=illegal]") else 0
        cards += move == CARD and not refused
    assert cards == 5


def save(browser, host):
    show(browser, f"{host.url}en/start.html")
    wait_until(lambda: count(browser, "html[data-offline]"), "the course to be saved")


@pytest.mark.parametrize("away", [0, 15], ids=["at once", "after a while away"])
def test_python_starts_from_the_copy_that_is_saved_on_the_device(browser, moody, away):
    """WebDriver's WebKit is a private window. It ends an unused service worker in 10 s, which spoils the cache."""
    save(browser, moody)
    if away:
        browser.open(f"http://localhost:{moody.server_port}/elsewhere")
        time.sleep(away)
        save(browser, moody)
    moody.is_down = True
    show(browser, f"{moody.url}en/vertushka.html")
    tap(browser, "[data-next]")
