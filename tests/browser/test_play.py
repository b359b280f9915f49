"""Whole deals, and the faults of tapping."""

import pytest
from playwright.sync_api import expect

from mushka import Card, Match, Record
from mushka.coach import book, hint
from mushka_widgets.screens.play.match_table import PACE
from tests.browser.pages import answered, axe, out_of_view, ready, scrolls_sideways, tap, tap_in_view
from tests.browser.playing import hand, is_over, sit_down
from tests.widgets.play.sitting import cards_in

PEOPLE = {"Олена", "Tom"}
TURN_UP = Match.start("pamphile", 3, 5).position.turn_up
LEADS_A_RUN = 1  # With this seed the learner leads, and his second card could follow his first.
# Every message to the server is held back for a while, as on a slow line.
SLOW_LINE = """const send = WebSocket.prototype.send, held = [];
WebSocket.prototype.send = function (data) { held.push(() => send.call(this, data)); };
window.letGo = () => ((WebSocket.prototype.send = send), held.forEach((each) => each())); 0"""
# So is the end of the guard against a double tap.
LONG_GUARD = """const soon = setTimeout;
window.setTimeout = (then, ms, ...more) =>
    ms === 300 ? ((window.letGo = () => ((window.setTimeout = soon), then())), 0) : soon(then, ms, ...more); 0"""
# The test decides what becomes of the bots' pauses; other timers are left alone.
AT_EACH_PAUSE = f"""const wait = setTimeout;
window.setTimeout = (then, ms, ...more) => ms === {PACE.seconds * 1000} ? (%s) : wait(then, ms, ...more);"""
# Nobody here taps twice or watches a card fly, so neither the guard against that nor the flight is waited for.
HURRY = """const later = setTimeout, animate = Element.prototype.animate;
window.setTimeout = (then, ms, ...more) => later(then, [300, 600, 1000].includes(ms) ? 0 : ms, ...more);
Element.prototype.animate = function (...how) {
    window.moved = true;
    return Object.assign(animate.apply(this, how), {playbackRate: 100});
};"""


@pytest.fixture
def phone(new_context):
    context = new_context(375, 553, reduced_motion="no-preference")
    context.add_init_script(AT_EACH_PAUSE % "wait(then)")
    context.add_init_script(HURRY)
    return {"context": context, "width": 375}


def move_in_view(page):
    """Go on, or stay in, or try a pass and then the cards until the page takes one."""
    for choice in ("[data-next]", "[data-arg=keep]", "[data-arg=conceal]", "[data-arg='trump H']"):
        if page.locator(choice).count():
            return tap_in_view(page.locator(choice))
    choices = page.locator("button[data-card]").all()
    if page.locator("[data-arg=pass]").count():
        tap_in_view(page.locator("[data-arg=pass]"))
        named = page.locator("[data-standing=illegal]").all_inner_texts()
        choices = [card for card in choices if named and card.get_attribute("aria-label")[-8:] in named[0]]
    for card in choices:
        tap_in_view(card)
        if not page.locator("[data-standing=illegal]").count():
            break
    return None


def download_deal(page):
    tap_in_view(page.locator("[data-arg=menu]"))
    with page.expect_download() as download:
        page.locator("[data-act=download]").click()
    return Record.load(download.value.path())


@pytest.mark.parametrize(("game", "players", "lang"), [("mistigri", 7, "uk"), ("lenturlu", 3, "en")])
def test_a_whole_deal_stays_in_view_on_a_phone_and_is_downloaded(visit, phone, game, players, lang):
    page = visit("play", lang, query=f"game={game}&players={players}&seed=5", **phone)
    tap_in_view(page.locator("[data-act=start]"))
    has_asked = False
    while not is_over(page):
        if not has_asked and (has_asked := page.locator("[data-act=hint]").is_enabled()):
            tap_in_view(page.locator("[data-act=hint]"))
            expect(page.locator("[data-standing=hint] summary")).to_be_in_viewport(ratio=0.5)
            page.reload()
            assert out_of_view(ready(page)) == []
        move_in_view(page)
    tap_in_view(page.locator("[data-act=review]"))
    tap_in_view(page.locator("[data-act=back]"))
    tap_in_view(page.locator("[data-arg=score]"))
    expect(page.locator(".mk-sheet")).to_be_in_viewport(ratio=1)
    position = download_deal(page).replay()
    assert (position.id, position.is_over, page.evaluate("scrollY")) == (game, True, 0)
    assert len(position.moves) > 4


def test_two_people_play_a_deal_on_one_phone_and_neither_sees_the_others_cards(visit, phone):
    page = visit("play", query="game=pamphile&players=3&seed=5&max_deals=1", **phone)
    tap_in_view(page.get_by_role("button", name="Play with family"))
    page.get_by_label("The name of player 1").fill("Олена")
    page.get_by_label("Player 3", exact=True).select_option("person")
    page.get_by_label("The name of player 3").fill("Tom")
    assert axe(page) == []
    tap_in_view(page.get_by_role("button", name="Done"))
    tap_in_view(page.get_by_role("button", name="Deal the cards"))
    assert axe(page) == []
    pages, holder = [], None
    while not page.locator("[data-act=leave]").count():
        if page.locator("[data-act=take]").count():
            holder = page.locator("[data-act=take]").inner_text().split(":")[0]
            assert page.locator(".mk-hand [data-key]").count() == 0
        pages.append((holder, page.locator(".mk").inner_html(), hand(page)))
        move_in_view(page)
    hands = {name: {card for who, _html, cards in pages if who == name for card in cards} for name in PEOPLE}
    assert all(len(cards - {None}) == 5 for cards in hands.values())
    for place, (who, html, _cards) in enumerate(pages):
        others = {card for name, _html, cards in pages[place:] if name != who for card in cards}
        assert not cards_in(html, map(Card, others - {None, str(TURN_UP)}))
    tap_in_view(page.get_by_role("button", name="Review"))
    tap_in_view(page.get_by_role("group", name="Tom").get_by_role("button"))
    expect(page.get_by_text("Review · Tom")).to_be_in_viewport()
    assert (axe(page), scrolls_sideways(page)) == ([], False)
    tap_in_view(page.locator("[data-act=back]"))
    assert set(download_deal(page).names) == {*PEOPLE, "Fox"}


def test_bots_play_one_at_a_time_until_skipped_and_what_a_hint_lifts_is_swapped(visit, new_context):
    context = new_context()
    context.add_init_script(AT_EACH_PAUSE % "window.resume = then")
    page = visit("play", query="game=mushka&players=7&seed=9", context=context)
    page.locator("[data-act=start]").click()
    page.wait_for_function("Boolean(window.resume)")
    expect(page.locator(".mk-seat[data-turn]")).to_have_attribute("data-seat", "0")
    page.evaluate("resume()")
    expect(page.locator(".mk-seat[data-turn]")).to_have_attribute("data-seat", "1")
    tap(page.locator("[data-act=skip]"))
    match = Match.start("mushka", 7, 9)
    seat = match.seat_of(0)
    while match.position.to_move != seat:
        match = match.play(book(match.position.view(match.position.to_move)))
    advised = set(map(str, hint(match.position.view(seat)).best.move.cards))
    kept = set(hand(page)) - advised
    page.locator(f"[data-card='{min(kept)}']").click()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("[data-standing=hint]")).to_be_visible()
    tap(page.locator("[data-arg=menu]"))
    tap(page.locator("[data-close]"))
    lifted = page.locator(".mk-hand :is([aria-pressed=true], [data-mark=best])").all()
    assert {card.get_attribute("data-card") for card in lifted} == advised
    page.locator("[data-arg=swap]").click()
    expect(page.locator("[data-pick]")).to_have_count(0)
    assert kept <= set(hand(page)) and not advised & set(hand(page))


@pytest.mark.hosts("voila")
def test_a_slow_double_tap_does_not_uncover_the_next_hand(visit, new_context):
    page = visit("play", query="game=mushka&players=3&seed=5", context=new_context(375, 553), width=375)
    tap(page.get_by_role("button", name="Play with family"))
    for player, name in enumerate(["Ann", "Bob", "Cy"], 1):
        page.get_by_label(f"Player {player}", exact=True).select_option("person")
        page.get_by_label(f"The name of player {player}").fill(name)
    for act in ("[data-key='sheet ']:not([data-close])", "[data-act=start]", "[data-act=take]"):
        tap(page.locator(act))
    page.evaluate(LONG_GUARD.replace("300", "1000"))
    tap(page.locator("[data-arg=keep]"))
    expect(page.locator(".mk-settling")).to_have_count(0)
    box = page.locator("[data-act=take]").bounding_box()
    page.mouse.click(box["x"] + 20, box["y"] + 20)
    page.locator("[data-act=take]").press("Enter")
    tap(page.locator("[data-arg=menu]"))  # Python answers in order.
    tap(page.locator("[data-close]"))
    assert page.locator(".mk-hand [data-key]").count() == 0
    page.evaluate("letGo()")
    tap(page.locator("[data-act=take]"))
    assert len(set(hand(page))) == 5


@pytest.mark.hosts("voila")
def test_a_whole_deal_can_be_played_by_keyboard_and_focus_is_never_lost(visit, phone):
    page = visit("play", query="game=mushka&players=3&seed=5", **phone)
    focused = page.locator(":focus")

    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            if focused.evaluate("(element, selector) => element.matches(selector)", selector):
                return
        raise AssertionError(f"Tab does not reach {selector}")

    tab_to("[data-act=start]")
    tap(focused, "Enter")
    while not focused.evaluate("element => element.dataset.pick === '' && element.dataset.card !== 'AS'"):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    given_up = focused.get_attribute("data-card")
    tab_to("[data-arg=swap]")
    tap(focused, "Enter")
    assert given_up not in hand(page)
    status = page.get_by_role("status").element_handle()
    while not is_over(page):
        assert focused.evaluate("element => Boolean(element.closest('.mk-hand, .mk-buttons'))")
        tap(focused, "Enter")
        if page.locator("[data-standing=illegal]").count():
            page.keyboard.press("ArrowRight")
    assert status.evaluate("region => region.isConnected")  # A region that is replaced is not read out.


def test_a_double_tap_plays_exactly_one_card(visit, host):
    """On the site the second tap comes after the answer, and in Voila before it, once the guard has run out."""
    page = sit_down(visit, "lenturlu-out", players=3, seed=LEADS_A_RUN)
    before, root, card = hand(page), page.locator(".mk"), page.locator(".mk-hand button").first
    card.hover()
    page.evaluate(SLOW_LINE if host == "voila" else LONG_GUARD)
    rev = int(root.get_attribute("data-rev"))
    with answered(card):
        card.click()
        if host == "site":
            expect(root).to_have_attribute("data-rev", str(rev + 1))
        else:
            expect(page.locator(".mk-settling")).to_have_count(0)
        box = card.bounding_box()
        page.mouse.click(box["x"] + 15, box["y"] + 30)
        page.evaluate("letGo()")
    tap(page.locator("[data-arg=menu]"))  # Python answers in order.
    tap(page.locator("[data-close]"))
    assert (hand(page), root.get_attribute("data-rev")) == (before[1:], str(rev + 3))


@pytest.mark.hosts("voila")
def test_cards_move_only_for_those_who_want_motion(visit, new_context):
    context = new_context()
    context.add_init_script(HURRY)
    page = sit_down(visit, "lenturlu-out", players=3, seed=LEADS_A_RUN, context=context)
    tap(page.locator(".mk-hand button").first)
    assert not page.evaluate("window.moved")
    page.emulate_media(reduced_motion="no-preference")
    tap(page.locator(".mk-hand button").first)
    assert page.evaluate("window.moved")
