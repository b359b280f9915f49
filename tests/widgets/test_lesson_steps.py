"""The lesson's screen, bare."""

import re

import pytest

from mushka.teaching.lesson import LESSONS, find_lesson
from mushka.teaching.progress import Attempt
from mushka_widgets.page import Page
from mushka_widgets.screens.lesson import Steps


def opened(name="mushka", anchor="", after=None):
    """As a browser opens it: drawn first, and then told the address and what is stored."""
    steps = Steps(Page(), find_lesson(name))
    stored = {entry.key: entry.to_json() for entry in after.page.progress} if after else {}
    steps.page.load(stored, anchor=anchor)
    return steps


def hand(steps):
    return re.findall(r'data-card="(\w+)"', steps.html)


def test_the_address_wins_over_the_place_last_seen_which_wins_over_the_beginning():
    first = opened()
    assert first.page.anchor == "begin"
    first.tap("go", "rule-3/deal")
    assert opened(after=first).page.anchor == "rule-3/deal"
    assert opened(anchor="all", after=first).step.anchor == "rule-3/deal"
    assert opened(anchor="rule-5", after=first).step.anchor == "rule-5"


@pytest.mark.parametrize("name", ["basics", "vertushka"])
def test_the_step_that_is_sent_ahead_is_the_one_that_next_leads_to(name):
    steps, sent = opened(name), []
    steps.connect(lambda frame: None, lambda message, buffers: sent.append(message))
    for step in steps.lesson.steps[1:]:
        if 'data-act="hint"' in steps.html:
            steps.tap("hint")
        before = (steps.html, list(steps.page.progress), steps.page.anchor)
        steps.receive({"ahead": True})
        steps.redraw()
        assert (steps.html, list(steps.page.progress), steps.page.anchor) == before
        steps.tap("go", step.anchor)
        assert sent.pop() == {"ahead": steps.html}
    assert not steps.frame["leads"]


def test_an_unknown_anchor_leaves_the_learner_where_they_are():
    steps = opened(anchor="rule-5")
    steps.page.follow("text")
    assert steps.step.anchor == "rule-5"


def test_a_finish_counts_what_was_skipped_and_leads_back_to_it():
    steps = opened(anchor="rule-5/take")
    steps.tap("move", "AS")
    steps.tap("go", "rule-5/done")
    assert "Done: 1 of 5" in steps.html and "Well done" not in steps.html
    assert re.search(r'data-arg="rule-5/mark-diamonds"[^>]*>Try what is left', steps.html)


def test_a_worked_deal_plays_on_from_note_to_note_and_back():
    steps = opened(anchor="rule-3/deal")
    steps.tap("play_on")
    assert "That is the first trick" in steps.html
    steps.tap("rewind")
    assert "You hold it, and little else" in steps.html


def test_a_guided_deal_refuses_a_foul_takes_any_legal_card_and_survives_a_reload():
    steps = opened("basics", "begin/play")
    for move in ("keep", "9S"):  # The script leads the ace.
        steps.tap("move", move)
    steps.tap("play_on")
    assert "Follow suit: diamonds. I would play the 8 of diamonds." in steps.html
    steps.tap("move", "KH")
    assert "The rules forbid that." in steps.html
    again = opened("basics", "begin/play", after=steps)
    assert hand(again) == hand(steps) and len(hand(again)) == 4
    assert len(steps.page.progress.of_kind(Attempt)) == 1


def test_a_guided_deal_stays_played_while_it_is_played_again():
    steps = opened("lenturlu", "whole-deal/play")
    for move in ("AH", "2C", "3S", "JS", "QS", "KS"):
        assert not steps.step.is_done(steps.page.progress)
        steps.tap("move", move)
    steps.tap("again")
    steps.tap("move", "AH")
    steps.tap("move", "2C")
    assert len(hand(steps)) == 7
    assert steps.step.is_done(steps.page.progress)


def test_a_guided_deal_shows_no_hidden_card():
    html = opened(anchor="whole-deal/play").html
    assert "king of diamonds" in html and "ace of diamonds" not in html


@pytest.mark.parametrize("name", LESSONS)
def test_the_whole_lesson_is_one_page_with_every_question_and_note(name):
    steps = opened(name, "all")
    text = re.sub(r"<[^>]*>|\W", "", steps.html.replace("&quot;", ""))
    notes = [note for part in steps.lesson.parts for deal in part.worked for note in deal.notes.values()]
    for words in [*notes, *(exercise.question() for exercise in steps.lesson.exercises)]:
        assert re.sub(r"\W", "", words) in text
    steps.tap("go", "begin")
    assert "mk-stage" in steps.html
