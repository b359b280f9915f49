"""Choosing a table, and coming back to one."""

from dataclasses import replace
from pathlib import Path

import pytest

from mushka import Match
from mushka.play.saved_match import from_entry
from mushka.teaching.progress import Progress, SavedMatch, now
from mushka_widgets.page import Page
from mushka_widgets.screens.play import Play
from tests.widgets.play.sitting import NO_HINTS, finish_deal, offers, reloaded, started, step


def test_a_bad_house_rule_is_named_beside_its_field_and_the_others_are_kept():
    play = Play(Page())
    play.tap("sheet", "rules")
    play.tap("sheet", fields={"mushka_power": "top", "start": "0", "stake": "7"})
    start, stake = (play.html.index(f'name="{option}"') for option in ("start", "stake"))
    assert start < play.html.index("from 1 to 1000") < stake
    assert 'value="top" selected' in play.html and 'value="7"' in play.html
    play.tap("sheet", fields={"mushka_power": "top", "start": "10", "stake": "7"})
    play.tap("start", fields={"game": "mushka", "players": "3"})
    assert play.match.house.changes() == {"mushka_power": "top", "start": 10, "stake": 7}


def test_the_lobby_as_it_was_filled_in_outlives_a_reload():
    play = Play(Page(query="seed=7"))
    play.tap("sheet", "rules")
    play.tap("sheet", fields={"start": "10"})
    play.tap("sheet", "people", fields={"game": "pamphile"})
    play.tap(
        "choose", fields={"seat0": "person", "name0": "Ann", "seat3": "person", "name3": "Bob", "players": 5}
    )
    again = reloaded(play)
    assert 'href="score.ipynb?game=pamphile&amp;start=10"' in again.html
    again.tap("start")
    assert again.match.position.line[0] == Match.start("pamphile", 5, 7, house={"start": 10}).position
    assert "Ann" in again.html and "Bob" in again.html and not again.page.progress.note("lobby/play")
    again = reloaded(again)
    again.tap("leave")
    assert (
        "<span>Bob</span>" in again.html and 'value="5" selected' in again.html and "start=10" in again.html
    )


def test_a_reload_brings_back_the_deal_in_hand():
    play = started(None, start=10, **NO_HINTS)
    finish_deal(play)
    play.tap("deal")
    step(play)
    assert len(play.page.progress.of_kind(SavedMatch)) == 1
    assert reloaded(play).match == reloaded(play, query="").match == play.match


def test_a_link_to_another_game_opens_the_lobby_and_keeps_the_match():
    again = reloaded(started(None), query="game=lenturlu&players=99")
    assert again.match is None
    assert 'value="lenturlu" selected' in again.html and "Deal 1 · just now" in again.html


def test_a_finished_match_outlives_leaving_the_table():
    play = started(None, max_deals=1, **NO_HINTS)
    finish_deal(play)
    match = play.match
    play.tap("leave")
    play = reloaded(play, query="")
    assert play.match is None and "Finished" in play.html
    play.tap("resume", play.page.progress.of_kind(SavedMatch)[0].about)
    assert play.match == match


def test_a_deleted_match_can_be_brought_back_with_its_people():
    play = started(people={0: "Ann", 1: "Bob"})
    play.tap("leave")
    kept, entry = list(play.page.progress), play.page.progress.of_kind(SavedMatch)[0]
    play.tap("delete", entry.about)
    assert not list(play.page.progress) and not offers(play, "resume")
    play.tap("undelete", entry.key)
    assert list(play.page.progress) == kept and offers(play, "resume")


def test_saved_matches_are_told_apart_by_age_people_and_scores():
    play = started(people={0: "Ann", 1: "Bob"}, start=10)
    old = SavedMatch("mushka", 4, 6, "{}", "book", "", time=now() - 3 * 86_400_000)
    play.page.save(old, replace(old, seed=8, moves="AS,AS"), replace(old, game="long-gone", time=1))
    play.tap("leave")
    for text in ("just now", "Ann\u00a010, Bob\u00a010, Owl", "3 days ago", "You\u00a025, Fox"):
        assert text in play.html
    assert "defined on another page" in play.html and "That saved match is damaged" in play.html


def test_the_saved_matches_of_release_1_open():
    page = Page()
    page.save(*Progress.loads((Path(__file__).parents[2] / "teaching/progress-1.json").read_bytes()))
    play, entries = Play(page, "mushka", seed=0), page.progress.of_kind(SavedMatch)
    assert entries
    for entry in entries:
        play.tap("leave")
        play.receive({"act": "resume", "arg": entry.about, "rev": play.frame["rev"]})
        assert play.match == from_entry(entry) and "<b>You</b>" in play.html


@pytest.mark.parametrize(
    ("people", "message"),
    [
        ({0: "Ann", 1: ""}, "Give a name"),
        ({0: "Ann", 1: " ann"}, "has this name already"),
        ({0: "Owl"}, "has this name already"),
        ({0: "A" * 17}, "at most 16"),
        ({9: "Ann"}, "needs a person"),
    ],
)
def test_a_company_that_cannot_play_is_told_why_and_keeps_its_names(people, message):
    play = Play(Page())
    play.tap("sheet", "people")
    play.tap(
        "sheet", fields={f"seat{p}": "person" for p in people} | {f"name{p}": n for p, n in people.items()}
    )
    assert message in play.html and f'value="{people.get(0, "bot")}"' in play.html
