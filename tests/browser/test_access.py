"""Every page on a small phone, in the dark, and for a screen reader."""

import re
from urllib.parse import unquote

import pytest

from tests.browser.pages import faults_of, tap
from tests.browser.playing import sit_down
from tests.servers import ROOT

PAGES = sorted(path.stem for path in (ROOT / "course" / "en").glob("*.ipynb"))
QUERIES = {"practice": "game=mushka&rule=buying&seed=1"}  # Or each run would see another question.


@pytest.mark.parametrize(("lang", "scheme"), [("en", "dark"), ("uk", "light")])
@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_320_px_and_is_accessible(visit, name, lang, scheme):
    page = visit(name, lang, width=320, query=QUERIES.get(name, ""), color_scheme=scheme)
    assert page.locator("html").get_attribute("lang") == lang
    assert faults_of(page) == []
    assert "kernel" not in page.inner_text("main").lower()


@pytest.mark.parametrize(("lang", "scheme"), [("en", "light"), ("uk", "dark")])
@pytest.mark.parametrize(("game", "players"), [("mushka", 7), ("lenturlu", 3), ("lenturlu-out", 7)])
def test_the_fullest_tables_fit_320_px(visit, game, players, lang, scheme):
    page = sit_down(visit, game, players, lang=lang, width=320, color_scheme=scheme)
    tap(page.locator("[data-act=hint]"))
    assert faults_of(page) == []


def test_selection_and_verdicts_show_without_colour(visit):
    page = sit_down(visit, reduced_motion="reduce")
    marked, plain = page.locator("button[data-pick]").all()[:2]
    marked.click()
    assert (marked.locator(".mk-icon").is_visible(), plain.locator(".mk-icon").is_visible()) == (True, False)
    page = visit("start")
    shapes = set()
    for card in ("KS", "KH"):
        tap(page.locator(f"button[data-card={card}]"))
        shapes.add(page.locator(".mk-heading path").get_attribute("d"))
    assert len(shapes) == 2


@pytest.mark.parametrize("lang", ["en", "uk"])
def test_every_card_has_a_whole_picture(visit, lang):
    page = visit("start", lang)
    rules = unquote(page.locator(f"#mk-sprite-{lang} style").text_content()).splitlines()
    assert len(rules) == 53
    for rule in rules:
        assert set(re.findall(r'href="#([^"]+)"', rule)) <= set(re.findall(r' id="([^"]+)"', rule))
    face = page.locator("button[data-card=KH] > svg")
    assert "svg" in face.evaluate("face => getComputedStyle(face).backgroundImage")
