"""What a lone player gives away is measured once, as he plays, and is told honestly."""

import pytest

from mushka import Match, Mushka
from mushka.chance import Chance
from mushka.coach import book, hint, hints, play_out, reviews
from mushka.engine.moves import PASS
from mushka.play.saved_match import to_entry
from mushka.storage.keys import COSTS, NO_USER
from mushka.teaching.costs import DealCosts, MatchCosts, choices_in, lead_over_table
from mushka.teaching.progress import Note, Progress
from mushka.teaching.trend import Trend
from mushka_widgets.draw.trend import trend_box
from mushka_widgets.screens.play import Play
from tests.benchmarks.learners import figure, measured
from tests.widgets.browser import Browser
from tests.widgets.classroom.browser import text


@pytest.fixture
def unmetered(monkeypatch):
    """Here Play does measure, but with few samples. It gives the list of the hints that were worked out."""
    worked_out = []

    def few(view, moves):
        worked_out.append(view)
        return 16

    monkeypatch.setattr(hints, "samples_for", few)
    monkeypatch.setattr(reviews, "samples_for", lambda view, moves: 60)
    return worked_out


def begun(browser, **fields):
    play = browser.open(Play, query="game=mushka&players=3&seed=3")
    play.tap("start", fields=fields)
    return play


def finish_deal(play):
    while not (position := play.match.position).is_over or 'data-act="go"' in play.html:
        if 'data-act="go"' in play.html:
            play.tap("go")
        else:
            play.tap("move", book(position.view(position.mover)))


@pytest.mark.parametrize("fields", [{}, {"no_hints": "on"}])
def test_each_decision_is_measured_once_with_or_without_remarks(unmetered, fields):
    finish_deal(play := begun(browser := Browser(), **fields))
    (deal,) = Trend.of(play.page.progress, Mushka).deals
    assert deal.decisions == len(list(choices_in(play.match, 0, 1))) == len(unmetered) > 1
    before = dict(browser.items)
    browser.reload(play)
    assert browser.items == before and len(unmetered) == deal.decisions


def test_taking_a_mistake_back_does_not_hide_it_and_a_hinted_deal_does_not_count():
    play = begun(Browser())
    play.tap("move", PASS)
    play.tap("undo")
    finish_deal(play)
    assert Trend.of(play.page.progress, Mushka).deals[0].cost.buying > 1
    helped = begun(Browser())
    helped.tap("hint")
    finish_deal(helped)
    assert not Trend.of(helped.page.progress, Mushka).deals


def test_an_old_match_is_measured_only_when_asked_and_its_end_parts_cards_from_play():
    match = Match.start("mushka", 3, 3, house={"max_deals": 1}).play(PASS)
    match = match.at(play_out(match.position, book, Chance(1)))
    entry = to_entry(match, "book", id="old")
    browser = Browser({NO_USER + entry.key: entry.to_json()})
    play = browser.open(Play, query="match=old")
    assert len(browser.items) == 1 and "Was it the cards, or my play?" in play.html
    play.tap("measure")
    cost = MatchCosts.of(play.page.progress, "mushka", "old").given_away(match, 0)
    assert cost == pytest.approx(hint(match.position.line[0].view(0)).of(PASS).gap, abs=1)
    assert lead_over_table(match, 0) == sum(match.sheet[0]) / 3 < 0
    assert f"Your own decisions −{cost:.1f}" in " ".join(text(browser.reload(play)).split())


def told(*hundredths):
    deals = {
        n: DealCosts({(0, 0): (True, cost), (1, 0): (False, 10)}, is_whole=True)
        for n, cost in enumerate(hundredths, 1)
    }
    progress = Progress([Note(f"{COSTS}mushka/a", MatchCosts("", deals).dumps())])
    return trend_box(Trend.of(progress, Mushka), 0)


def test_the_trend_says_only_what_the_deals_show():
    assert "too few decisions" in told(*[50] * 14)
    assert all(words in told(*[50] * 15) for words in ("0.60", "Buying 0.50", "Card play 0.10", "40 deals"))
    assert "could be chance" in told(*[0, 200] * 10, *[0, 150] * 10)
    assert "clearly less" in told(*[100, 200] * 10, *[0, 50] * 10)


def test_the_figure_puts_seasoned_above_the_book_and_the_book_above_random():
    """So few deals can tell only because the bots hold the same cards."""
    seasoned, by_the_book = (figure(measured(name, range(8), players=3)) for name in ("seasoned", "book"))
    assert seasoned < by_the_book < figure(measured("random", range(3), players=3))
