"""Paper and the projector."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.pages import faults_of, out_of_view, ready, tap


def printed(page):
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format="A4"))).pages]


def test_every_printed_page_has_its_pupils_name_and_none_is_blank(visit):
    page = visit("worksheets", query="count=10", reduced_motion="no-preference")
    page.get_by_text("Or one for each pupil").click()
    page.get_by_label("The names, one on each line").fill("Ann Lee\nBob Ray")
    tap(page.get_by_role("button", name="Make the sheets"))
    assert page.evaluate("[...document.querySelectorAll('.mk-played')].flatMap(c => c.getAnimations())") == []
    pages = printed(page)
    assert len(pages) > 3 and all(("Ann Lee" in text) != ("Bob Ray" in text) for text in pages)
    assert all(len(text) > 100 and "KEY" not in text for text in pages)
    tap(page.get_by_role("button", name="Show the key"))
    assert all("KEY" in text and ("Ann Lee" in text or "Bob Ray" in text) for text in printed(page))


def test_a_tapped_deal_fills_the_projector_and_survives_a_reload(visit):
    page = visit("projector", query="game=mushka&deal=play")
    assert page.locator(".mk-hand .mk-card").first.bounding_box()["width"] > 100 and out_of_view(page) == []
    tap(page.locator("[data-act=menu]"))
    for name in ("A deal of your own", "Tap the cards", "ace of diamonds", "Deal the rest at random"):
        tap(page.get_by_role("button", name=name))
    assert faults_of(page) == []
    tap(page.locator("[data-act=dealt]"))
    for move in ("keep", "keep", "keep", "AD"):
        tap(page.locator(f"[data-act=move][data-arg={move}]"))
    tap(page.get_by_role("button", name="Show it"))
    tap(hide := page.locator("[data-act=hands]"))
    for key in ("PageDown", "ArrowRight", "PageDown", "PageDown", "PageUp", "PageDown"):
        tap(hide, key)
    page.reload()
    expect(ready(page).get_by_text("You lead the ace of diamonds.")).to_be_in_viewport()
    expect(page.locator(".mk-felt [role=img]")).to_have_count(1)
