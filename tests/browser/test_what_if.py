"""The tables to experiment with, on a phone."""

import random
import re

import pytest
from playwright.sync_api import expect

from mushka import GAMES, speaking
from mushka.i18n import LANGUAGES
from mushka.teaching.lesson import find_lesson
from mushka.teaching.lesson.what_if import WhatIf
from mushka_widgets.page import Page
from mushka_widgets.screens.lesson import Steps
from tests.browser.easel import Easel
from tests.browser.pages import faults_of, tap_in_view

PHONE = {"width": 375, "height": 553}
MEASURE = """(frames) => frames.flatMap(([name, html]) => {
    easel.show(html);
    const said = document.querySelector(".mk-said");
    const hidden = Math.max(said.scrollHeight - said.clientHeight, said.scrollWidth - said.clientWidth);
    const small = [...said.querySelectorAll("button")].some((b) => Math.min(b.offsetWidth, b.offsetHeight) < 44);
    return hidden > 1 || small ? [[name, hidden, small, said.innerText]] : [];
})"""


def frames(taps=16):
    """Each table as it opens, and after each of some random taps."""
    for name in GAMES:
        steps = Steps(Page(), find_lesson(name))
        for step in (step for step in steps.lesson.steps if isinstance(step.content, WhatIf)):
            steps.tap("go", step.anchor)
            chance = random.Random(step.anchor)
            for _tap in range(taps):
                yield f"{name}#{step.anchor}", steps.html
                offered = re.findall(
                    r'data-act="(\w+_card|set_\w+|reorder)"(?: data-arg="(\w+)")?', steps.html
                )
                steps.tap(*chance.choice(offered))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_table_shows_whole_with_its_verdict(new_context, lang):
    with speaking(lang):
        drawn = list(frames())
    assert Easel(new_context(**PHONE), lang).page.evaluate(MEASURE, drawn) == []


@pytest.mark.hosts("voila", "site")
def test_a_tap_changes_the_verdict_and_the_step_can_be_skipped(visit):
    page = visit("mushka", query="#rule-5/what-if", **PHONE)
    verdict = page.locator(".mk-status")
    expect(verdict).to_contain_text("overtakes it")
    tap_in_view(page.get_by_role("button", name="First card last"))
    expect(verdict).to_contain_text("played before the ace of diamonds")
    tap_in_view(page.get_by_role("button", name="clubs", exact=True))
    tap_in_view(page.get_by_role("button", name="9 of diamonds"))
    tap_in_view(page.get_by_role("button", name="7 of clubs"))
    expect(verdict).to_contain_text("7 of clubs is the only trump")
    assert faults_of(page) == []
    tap_in_view(page.locator("[data-next]"))
    assert page.url.endswith("#rule-5/take")
