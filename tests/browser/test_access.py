"""Every page on a small phone, in the dark, and for a screen reader."""

import re
from urllib.parse import unquote

import pytest

from tests.browser.pages import faults_of, follow, tap
from tests.browser.playing import sit_down
from tests.servers import ROOT

PAGES = sorted(path.stem for path in (ROOT / "course" / "en").glob("*.ipynb"))
QUERIES = {"practice": "game=mushka&rule=buying&seed=1"}  # Or each run would see another question.


def faults_of_pages(visit, hosted, names, lang, scheme):
    page, found = visit("start", lang, width=320, color_scheme=scheme), {}
    for name in names:
        follow(page, hosted.address(name, lang, QUERIES.get(name, "")))
        assert page.locator("html").get_attribute("lang") == lang
        assert "kernel" not in page.inner_text("main").lower()
        found[name] = faults_of(page)
    return {name: faults for name, faults in found.items() if faults}


@pytest.mark.hosts("site")
@pytest.mark.parametrize(("lang", "scheme"), [("en", "dark"), ("uk", "light")])
def test_every_page_fits_320_px_and_is_accessible(visit, hosted, lang, scheme):
    assert faults_of_pages(visit, hosted, PAGES, lang, scheme) == {}


@pytest.mark.hosts("voila")
def test_so_do_the_pages_that_voila_draws_otherwise(visit, hosted):
    assert faults_of_pages(visit, hosted, ["mushka", "laboratory", "teacher"], "uk", "dark") == {}


@pytest.mark.hosts("site")
@pytest.mark.parametrize(("lang", "scheme"), [("en", "light"), ("uk", "dark")])
def test_the_fullest_tables_fit_320_px(visit, hosted, lang, scheme):
    page = visit("start", lang, width=320, color_scheme=scheme)
    for game, players in [("mushka", 7), ("lenturlu", 3), ("lenturlu-out", 7)]:
        follow(page, hosted.address("play", lang, f"game={game}&players={players}&seed=5"))
        tap(page.locator("[data-act=start]"))
        tap(page.locator("[data-act=hint]"))
        assert faults_of(page) == [], game


def test_selection_and_verdicts_show_without_colour(visit):
    page = sit_down(visit)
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
