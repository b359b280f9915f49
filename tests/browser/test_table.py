"""The table on a phone: all in view, nothing shifting, cards that travel, and a full hand."""

import itertools

import pytest

from mushka import GAMES, LenturluOut, speaking
from mushka.coach import play_out
from mushka.teaching.exercises import Ask
from mushka.teaching.practice import EDITION, exam, question, rules
from mushka_widgets.page import Page
from mushka_widgets.screens.practice import Practice
from mushka_widgets.screens.quiz import Quiz
from mushka_widgets.screens.replay import Replay
from mushka_widgets.screens.table import Table
from tests.browser.pages import SMALL_TARGETS, out_of_view, scrolls_sideways, tap, tap_in_view
from tests.browser.playing import give
from tests.classroom.pupils import wrong_answer

PHONE = {"width": 375, "height": 667}
SHOW = "html => { document.querySelector('.mk').innerHTML = html; }"
# Cards of the hand and the trick, each with something else lying on its rank.
COVERED = """() => [...document.querySelectorAll(":is(.mk-hand, .mk-middle > .mk-played) > .mk-card")].filter((card) => {
    const {x, y, width} = card.getBoundingClientRect();
    return !card.contains(document.elementFromPoint(x + width * 0.14, y + width * 0.25));
}).map((card) => card.dataset.key)"""
WATCH_SHIFTS = """async () => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    window.shifted = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((shift) => (shifted += shift.value))).observe({type: "layout-shift"});
}"""

MOUNT = """(frame) => {
    let draw;
    const model = {get: () => frame, on: (event, listener) => event === "change:frame" && (draw = listener)};
    const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    document.querySelector(".mk").remove();
    mushkaRuntime.site.mount(model, document.querySelector(".staged .live"));
    window.show = (next) => ((frame = next), draw(), painted());
    return painted();
}"""


def fullest_tables():
    for game in GAMES.values():
        for players in (3, 4, 5, 7):
            end = play_out(game.deal(players, 2))
            for face_up in (True, False):
                replay = Replay(Page(), end, face_up=face_up)
                for step in (0, len(end.moves) // 2, len(end.moves)):
                    replay.tap("step", step)
                    yield replay.html
    yield Table(Page(), seventeen_cards()).html


def seventeen_cards():
    """Seat 1 cannot follow an ace, and buys twice."""
    for seed in range(10_000):
        position = LenturluOut.deal(3, seed)
        for lead in position.legal_moves:
            now = position.play(lead)
            while now.to_move == 1 and now.judge("buy").is_legal:
                now = now.play("buy")
            if len(now.hands[1]) == 17 and now.to_move == 1:
                return now
    raise AssertionError


def drills():
    for game in GAMES.values():
        for rule in rules(game):
            exercise = question(game, rule, 3, edition=EDITION)
            quiz = Quiz(Page(), exercise)
            yield quiz.html
            for answer in (wrong_answer(exercise), exercise.solution()):
                quiz.tap("retry")
                quiz.tap("answer", answer)
                yield quiz.html


def rows_of_answers():
    """The practice page has the fullest row of buttons. A question is shown once for each set of answers."""
    frames = {}
    for game in GAMES.values():
        for rule, seed in itertools.product(rules(game), range(12)):
            if isinstance(exercise := question(game, rule, seed, edition=EDITION), Ask):
                page = Page()
                screen = Practice(page)
                page.load({}, f"game={game.id}&rule={rule}&seed={seed}&edition={EDITION}")
                frames[rule, len(exercise.options), len(str(exercise.options))] = screen.html
    return list(frames.values())


@pytest.mark.hosts("voila")
@pytest.mark.parametrize("lang", ["en", "uk"])
def test_answers_to_choose_from_are_big_enough_and_in_view_on_small_phones(visit, lang):
    page = visit("practice", lang)
    with speaking(lang):
        frames = rows_of_answers()
    assert len(frames) > 20
    for size in (PHONE, {"width": 320, "height": 568}):
        page.set_viewport_size(size)
        for html in frames:
            page.evaluate(SHOW, html)
            assert out_of_view(page) + page.evaluate(SMALL_TARGETS) == [], html
            assert not scrolls_sideways(page)


@pytest.mark.hosts("voila")  # It draws its own frames, in the same styles on either host.
@pytest.mark.parametrize("lang", ["en", "uk"])
def test_every_kind_of_table_and_question_is_in_view_on_a_phone(visit, lang):
    page = visit("practice", lang, **PHONE)
    with speaking(lang):
        frames = [*fullest_tables(), *drills()]
    for html in frames:
        page.evaluate(SHOW, html)
        assert out_of_view(page) + page.evaluate(COVERED) + page.evaluate(SMALL_TARGETS) == [], html


@pytest.mark.hosts("voila")
@pytest.mark.parametrize(("width", "height"), [(320, 568), (667, 375), (1280, 800), (1920, 1080)])
def test_the_fullest_tables_fit_other_screens(visit, width, height):
    page = visit("practice", "uk", width=width, height=height)
    with speaking("uk"):
        frames = list(fullest_tables())
    for html in frames:
        page.evaluate(SHOW, html)
        assert out_of_view(page) + page.evaluate(COVERED) == [], html
        assert not scrolls_sideways(page)
    assert page.locator(".mk-felt").bounding_box()["height"] > 0.5 * height


@pytest.mark.parametrize(("game", "lang"), [("pamphile", "uk"), ("lenturlu-out", "en")])
def test_a_whole_test_is_sat_without_scrolling(visit, game, lang):
    page = visit("practice", lang, query=f"game={game}&test=3", **PHONE)
    for exercise in exam(GAMES[game], 3):
        assert out_of_view(page) == []
        give(page, exercise, exercise.solution(), tap=tap_in_view)
        tap_in_view(page.locator("[data-next]"))
    assert page.locator(".mk-result").inner_text().count("10") == 2
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize(("motion", "travels"), [("no-preference", True), ("reduce", False)])
def test_a_card_travels_from_the_hand_and_nothing_shifts(visit, motion, travels):
    seed = next(n for n in range(99) if type(question("mushka", "follow-suit", n)).__name__ == "Decide")
    card = question("mushka", "follow-suit", seed).solution()
    page = visit(
        "practice", query=f"game=mushka&rule=follow-suit&seed={seed}", reduced_motion=motion, **PHONE
    )
    page.evaluate(WATCH_SHIFTS)
    page.evaluate("""() => {
        window.travellers = [];
        const {animate} = Element.prototype;
        Element.prototype.animate = function (...how) { travellers.push(this.dataset.key); return animate.apply(this, how); };
    }""")
    tap(page.locator(f"button[data-card='{card}']"))
    page.wait_for_function("document.getAnimations().length === 0")
    assert (card in page.evaluate("travellers")) == travels
    assert page.evaluate("shifted") == 0


@pytest.mark.hosts("voila")
@pytest.mark.parametrize(("game", "players"), [("mushka", 4), ("lenturlu-out", 5)])
def test_nothing_on_the_table_jumps_while_a_deal_is_played_with_open_hands(visit, game, players):
    replay, frames = Replay(Page(), play_out(GAMES[game].deal(players, 2))), []
    for step in range(20):
        replay.tap("step", step)
        frames.append(replay.frame)
    page = visit("practice", reduced_motion="reduce", **PHONE)
    page.evaluate(MOUNT, frames[0])
    page.evaluate(WATCH_SHIFTS)
    for frame in frames[1:]:
        page.evaluate("frame => show(frame)", frame)
    assert page.locator(".mk-count").inner_text().startswith("20/")
    assert page.evaluate("shifted") == 0


def test_in_a_hand_too_full_for_a_finger_the_first_tap_only_lifts_a_card(visit):
    page = visit("play", query="game=lenturlu&players=3&seed=4", width=320, height=568)
    tap(page.locator("[data-act=start]"))
    card = page.locator(".mk-hand button[data-act]").last
    card.wait_for()
    before = page.locator(".mk").first.get_attribute("data-rev")
    card.click()
    assert card.get_attribute("data-lifted") == ""
    assert page.locator(".mk").first.get_attribute("data-rev") == before
    tap(card)
