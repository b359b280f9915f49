"""Every word is in sight on a phone, nothing overlaps, and nothing moves under a finger. No server is needed."""

import pytest

from mushka import Mushka, speaking
from mushka.coach import play_out
from mushka.i18n import LANGUAGES
from mushka_widgets.page import Page
from mushka_widgets.screens.replay import Replay
from tests import frames
from tests.browser.easel import Easel

PHONE = 375, 553  # What a screen of 375 by 667 leaves under its browser's bars.
WATCH = """() => {
    Object.assign(window, {shifted: [], travellers: []});
    const note = ({sources}) => shifted.push(...sources.map(({node}) => node.className));
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({type: "layout-shift"});
    const {animate} = Element.prototype;
    Element.prototype.animate = function (...how) { travellers.push(this.dataset.key); return animate.apply(this, how); };
}"""
PAINTED = "new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))"


@pytest.fixture
def easel(new_context):
    def put_up(lang="en", size=PHONE, text=16, motion="reduce"):
        return Easel(new_context(*size, reduced_motion=motion), lang, text)

    return put_up


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_answer_of_every_lesson_shows_whole(easel, lang):
    with speaking(lang):
        scenes = frames.lessons()
    assert sum(map(len, scenes.values())) > 2000
    assert easel(lang).faults(scenes) == {}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_so_does_all_that_is_said_in_practice_tests_class_work_and_play(easel, lang):
    with speaking(lang):
        scenes = (
            frames.start_page()
            | frames.today()
            | frames.practice()
            | frames.exams()
            | frames.class_work()
            | frames.matches()
        )
    phone = easel(lang)
    assert phone.faults(scenes) == {}
    phone.show(scenes["first card"][0])
    assert phone.fonts(".mk-kicker") == {("Roboto", True)}  # A question may hold a suit, which Roboto lacks.


def test_the_fullest_tables_and_rows_of_answers_fit_other_screens(easel):
    with speaking("uk"):
        scenes = frames.full_tables() | frames.rows_of_answers()
    for size in (PHONE, (320, 568), (1280, 800)):
        assert easel("uk", size).faults(scenes) == {}, size
    lying = easel("uk", (667, 375)).faults(scenes)  # On a phone that lies on its side, long words may scroll.
    assert [fault for faults in lying.values() for fault in faults if "of the words" not in fault] == []


def test_words_that_cannot_fit_and_a_hand_that_moves_are_noticed(easel):
    asked, verdict, *_others = frames.start_page()["first card"]
    wordy = verdict.replace("</p></div>", f"{'word ' * 300}</p></div>")
    pushed = verdict.replace('<div class="mk-buttons"', '<div class="mk-buttons" style="height:90px"')
    faults = easel().faults({"wordy": [asked, verdict, wordy, verdict], "pushed": [asked, pushed]})
    assert "px of the words are hidden" in faults["wordy"][0]
    assert "moved under the finger" in faults["pushed"][0]


@pytest.mark.parametrize(("motion", "travels"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_from_the_hand_and_neither_it_nor_a_button_shifts(easel, motion, travels):
    end = play_out(Mushka.deal(4, 2))
    replay, phone = Replay(Page(), end), easel(motion=motion)
    phone.show(replay.html).evaluate(PAINTED)
    phone.page.evaluate(WATCH)
    for step in range(1, len(end.moves)):
        replay.tap("step", step)
        phone.show(replay.html).evaluate(PAINTED)
    assert (str(end.tricks[0].cards[0]) in phone.page.evaluate("travellers")) == travels
    assert [name for name in phone.page.evaluate("shifted") if "hand" in name or "button" in name] == []
