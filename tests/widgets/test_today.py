"""Today, on bare screens: a newcomer, his second day, a month later, and two tabs."""

import json
from datetime import UTC, date, datetime, timedelta

import pytest

from mushka import Mushka
from mushka.storage import entries
from mushka.storage.keys import MISTAKE, NO_USER, TODAY
from mushka.teaching.lesson import find_lesson
from mushka.teaching.practice import JUDGEMENTS, Tutor, daily_puzzle, main_rules, question, rules
from mushka.teaching.progress import Attempt, Note, Progress
from mushka_widgets.screens.play import Play
from mushka_widgets.screens.practice import Practice
from mushka_widgets.screens.start import Welcome
from tests.classroom.pupils import wrong_answer
from tests.widgets.browser import Browser

MONDAY = datetime(2026, 3, 2, 12, tzinfo=UTC)


class Clock:
    moment = MONDAY

    def time_ns(self):
        return int(self.moment.timestamp()) * 10**9

    def wait(self, **span):
        self.moment += timedelta(**span)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(entries, "time", clock := Clock())
    monkeypatch.setattr(entries, "_last_time", 0)
    return clock


@pytest.fixture
def unmetered():
    """Here Play does measure."""


def holding(stored):
    return Browser({NO_USER + entry.key: entry.to_json() for entry in stored})


def taught(*lessons):
    return holding(Attempt(e.id, e.solution()) for name in lessons for e in find_lesson(name).exercises)


def go_through(today, miss=()):
    asked = []
    while "That is all for today" not in today.html:
        asked.append(exercise := today.exercise)
        if exercise.rule in miss:
            today.tap("answer", wrong_answer(exercise))
            today.tap("retry")
        today.tap("answer", exercise.solution())
        today.tap("next")
    return asked


def test_the_first_day_asks_what_was_taught_and_ends_with_the_days_puzzle():
    browser = taught("basics")
    assert 'href="practice.ipynb?today=1"' in browser.open(Welcome).html
    *drills, puzzle = go_through(today := browser.open(Practice))
    assert {e.rule for e in drills} == {"follow-suit", "highest-card", "highest-trump", "turn-up"}
    assert puzzle.id == daily_puzzle(MONDAY.date()).id
    assert "Come back in 2 days" in today.html and "too few decisions" in today.html
    assert "That is all for today" in browser.reload(today).html
    assert "Done for today" in browser.open(Welcome).html


def test_a_newcomer_is_not_offered_today_and_meets_no_detail_unasked():
    browser = Browser()
    assert "today=1" not in browser.open(Welcome).html
    practice, asked = browser.open(Practice), set()
    for _question in range(30):
        asked.add(practice.exercise.rule)
        practice.tap("answer", practice.exercise.solution())
        practice.tap("next")
    assert set(main_rules(Mushka)) <= asked <= {*main_rules(Mushka), *JUDGEMENTS}
    assert "today=1" in browser.open(Welcome).html


def test_a_missed_rule_is_back_on_the_second_day_and_the_others_wait(clock):
    browser = taught("basics")
    go_through(today := browser.open(Practice), miss={"highest-trump"})
    assert "Come back tomorrow" in today.html
    clock.wait(days=1)
    assert [e.rule for e in go_through(browser.open(Practice))[:-1]] == ["highest-trump"]


def test_a_month_away_leaves_no_heap(clock):
    browser = holding(Attempt(e.id, e.solution()) for e in (question(Mushka, r, 1) for r in rules(Mushka)))
    clock.wait(days=30)
    asked = go_through(browser.open(Practice))
    assert len(asked) == 7 and "deal-limit" not in {e.rule for e in asked}


def test_waits_grow_and_a_replay_repeats(clock):
    progress, waits = Progress(), []
    for seed in range(8):
        progress.add(Attempt(f"practice/mushka/rule-5/{seed}", "AS", standing="right"))
        due = Tutor(Mushka, progress).due("rule-5")
        waits.append((due - clock.moment.date()).days)
        clock.wait(days=waits[-1])
    assert waits == [2, 11, 46, 163, 180, 180, 180, 180]


def test_a_miss_that_was_stored_unmarked_counts_by_its_second_try():
    tries = [Attempt(f"practice/mushka/{name}", "AS") for name in ("rule-5/1", "rule-5/1", "rule-1/1")]
    tutor = Tutor(Mushka, Progress(tries))
    assert [tutor.due(rule).day for rule in ("rule-5", "rule-1")] == [3, 4]


def test_a_day_is_the_learners_own(clock):
    browser = taught("basics")
    browser.utc_offset = 11 * 60  # It is 23:00 there.
    go_through(browser.open(Practice), miss={"turn-up"})
    clock.wait(hours=2)
    rule, puzzle = go_through(browser.open(Practice))
    assert (rule.rule, puzzle.id) == ("turn-up", daily_puzzle(date(2026, 3, 3)).id)


def test_looking_writes_nothing_and_a_reload_and_a_second_tab_keep_the_place():
    browser = taught("basics", "mushka")
    before = dict(browser.items)
    one, two = browser.open(Practice), browser.open(Practice, query="today=1")
    one.tap("menu", "trend")
    one.tap("menu")
    assert browser.items == before and one.exercise.id == two.exercise.id
    one.tap("answer", one.exercise.solution())
    browser.deliver()
    assert two.is_done and browser.reload(one).is_done
    two.tap("next")
    two.tap("next")
    browser.deliver()
    assert "Today 3/7" in one.html and one.exercise.id == two.exercise.id == browser.reload(one).exercise.id
    assert "Today 3/7" in browser.open(Welcome).html


def test_a_mistake_is_put_again_with_hands_hidden_until_it_is_mended(clock):
    browser = Browser()
    play = browser.open(Play, query="game=mushka&players=3&seed=3")
    play.tap("start")
    seen = play.match.position.view(play.match.seat_of(0))
    play.tap("move", "pass")
    today = browser.open(Practice)
    mistake = today.exercise
    assert mistake.id.startswith(MISTAKE) and mistake.scene().view == seen and not mistake.is_face_up
    today.tap("move", "pass")
    assert today.feedback.standing == "unwise"
    clock.wait(days=1)
    assert go_through(browser.open(Practice))[0].position == mistake.position
    clock.wait(days=1)
    assert len(go_through(browser.open(Practice))) == 1


@pytest.mark.parametrize("value", ["", "[1]", '{"deal": 1, "losses": 2}', "[[1, 1, 0, [[0, 0, 1, NaN]]]]"])
def test_damaged_notes_are_passed_over(value):
    plan = json.dumps(["2026-03-02", ["practice/none/x/1", f"{MISTAKE}a/2026-03-02", 5], 0])
    notes = [Note(name, value) for name in (TODAY, f"{MISTAKE}a", "costs/mushka/a")]
    assert len(go_through(holding(notes).open(Practice, query="today=1"))) == 1
    assert not go_through(holding([*notes, Note(TODAY, plan)]).open(Practice, query="today=1"))
