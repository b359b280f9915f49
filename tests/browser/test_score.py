"""A match with real cards, on a phone."""

from playwright.sync_api import expect

from tests.browser.pages import faults_of, out_of_view, ready, tap_in_view

PHONE = {"width": 375, "height": 553}
WAKE_LOCK = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
}"""  # It counts the locks that are held, from a moment at which the page was hidden and held none.


def sit_down(visit, lang, query, names):
    page = visit("score", lang, query=query, **PHONE)
    for place, name in enumerate(names):
        page.locator(f"[name=name{place}]").fill(name)
    tap_in_view(page.locator("[data-next]"))
    press(page, names[-1])
    return page


def press(page, *labels):
    for label in labels:
        tap_in_view(page.locator(".mk-stage").get_by_role("button", name=label))


def mark(page, counts):
    """One tap for each player, where a person sees it and with no wait between them."""
    expect(page.locator(".mk-settling")).to_have_count(0)
    for player, count in enumerate(counts):
        box = page.locator(
            f"[name=tricks{player}][value='{'pass' if count == 'p' else count}']"
        ).bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] - 2)


def totals(page):
    return page.locator(".mk-scene .mk-total").all_inner_texts()


def test_a_match_of_mushka_is_kept_corrected_reloaded_and_printed(visit):
    page = sit_down(visit, "en", "game=mushka&start=16", ["Olena", "Petro", "Nana", "Max"])
    expect(page.locator("[data-question]")).to_contain_text("Max deals. Olena leads")

    page.evaluate(WAKE_LOCK)
    page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++)")
    press(page, "Score deal 1")
    mark(page, "3p02")
    press(page, "Next", "Spades", "Olena", "Yes")
    assert page.evaluate("taps") == 9  # No deal of Mushka asks more.
    assert totals(page) == ["2", "16", "21", "12"]
    expect(page.locator(".mk-told")).to_contain_text("Rule 3")
    assert page.evaluate("locks") == 1

    press(page, "Score deal 2")
    mark(page, "1p14")
    press(page, "Next")
    expect(page.get_by_role("alert")).to_contain_text("6 tricks")
    mark(page, "1p04")
    expect(page.get_by_text("Tricks: 5 of 5")).to_be_visible()
    assert not faults_of(page)
    page.reload()
    press(ready(page), "Next", "Hearts", "Petro")
    expect(page.get_by_role("alert")).to_contain_text("Petro cannot have passed")
    press(page, "Nana")
    assert totals(page) == ["1", "16", "21", "8"]

    press(page, "All deals", "Correct deal 1", "Next", "Spades", "Olena", "No")
    assert totals(page) == ["9", "16", "21", "8"]
    page.evaluate(WAKE_LOCK)
    press(page, "Score deal 3")
    mark(page, "p1p4")
    press(page, "Next", "Spades", "Nobody")
    expect(page.locator("[data-question]")).to_have_text("Max wins the match!")
    expect(page.locator(".mk-stage").get_by_text("Nana pays Max 1 chip")).to_be_in_viewport()
    assert not faults_of(page) and page.evaluate("locks") == 0

    page.emulate_media(media="print")
    paper = page.locator("body").inner_text()
    assert "Nana pays Max 1 chip" in paper and "−6" in paper and "New match" not in paper


def test_seven_keep_a_match_of_lenturlu_in_ukrainian(visit):
    names = ["Олена", "Петро", "Бабуся", "Максим", "Ганна", "Володимир", "Зоя"]
    page = sit_down(visit, "uk", "game=lenturlu-out&max_deals=2", names)
    press(page, "Записати роздачу 1", "Зоя", *["Ніхто"] * 4, "Петро")
    assert totals(page) == ["−33", "+177", "−33", "−33", "−33", "−33", "−12"]
    press(page, "Записати роздачу 2", *["Ніхто"] * 5, "Зоя")
    expect(page.locator("[data-question]")).to_have_text("Зоя виграє партію!")
    expect(page.locator(".mk-stage").get_by_text("Олена → Зоя: 63 фішки")).to_be_in_viewport()
    clipped = "nodes => nodes.filter(node => node.scrollWidth > node.clientWidth).length"
    assert not page.locator(".mk-scene .mk-stem > div > div").evaluate_all(clipped)

    press(page, "Нова партія")
    page.locator("[name=game]").select_option("vertushka")
    press(page, "Почати", "Зоя", "Записати роздачу 1")
    mark(page, "1p11p11")
    expect(page.get_by_text("Взяток: 5 з 5")).to_be_visible()
    assert not out_of_view(page) and not faults_of(page)
