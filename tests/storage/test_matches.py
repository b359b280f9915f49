"""A match in two tabs, on two devices and in a full store."""

import re

from mushka import Match, Mushka
from mushka.engine.games.variants import VARIANTS
from mushka.play.saved_match import continues, to_entry
from mushka.storage.entries import SavedMatch
from mushka.teaching.lesson import Guided, find_lesson
from mushka_widgets.screens.keeper import Keeper
from mushka_widgets.screens.lesson import Steps
from mushka_widgets.screens.play import Play
from mushka_widgets.screens.practice import Practice
from tests.storage.devices import carry
from tests.widgets.browser import Browser
from tests.widgets.classroom.browser import href, press, solve, text
from tests.widgets.play.sitting import NO_HINTS, finish_deal, step

LINK = "game=mushka&players=3&seed=11"


def begun(browser, **people):
    play = browser.open(Play, query=LINK)
    if people:
        play.tap("sheet", "people")
        play.tap("sheet", fields={"seat0": "person", "seat1": "person", **people})
    play.tap("start", fields=NO_HINTS)
    return play


def rows(browser):
    return re.findall(r'data-act="resume" data-arg="(.*?)"', browser.open(Play, query="game=mushka").html)


def test_a_second_tab_follows_the_first():
    browser = Browser()
    first = begun(browser)
    second = browser.reload(first)
    finish_deal(second)
    second.tap("deal")
    browser.deliver()
    assert first.match == second.match and len(first.match.deals) == 2
    step(first)
    browser.deliver()
    assert browser.reload(second).match == first.match and len(rows(browser)) == len(browser.items) == 1


def test_two_matches_of_one_seed_are_two():
    browser = Browser()
    family, alone = begun(browser, name0="Ann", name1="Bob"), begun(browser)
    step(alone)
    assert "Bob" in browser.reload(family).html and "Bob" not in browser.reload(alone).html
    assert len(rows(browser)) == 2


def test_the_copy_that_continues_wins_and_copies_that_have_parted_are_both_kept():
    laptop, phone = Browser(), Browser()
    here = begun(laptop)
    carry(laptop, phone)
    there = phone.open(Play)
    finish_deal(there)
    laptop.open(Play)
    assert "here already" in carry(laptop, phone) and "1 new entry" in carry(phone, laptop)
    assert here.match == there.match and laptop.items == phone.items
    for play, move in (here, "keep"), (there, "pass"):
        play.tap("deal")
        play.tap("move", move)
    assert "both of its copies are kept" in carry(phone, laptop)
    opened = [laptop.open(Play, query=f"match={name}") for name in rows(laptop)]
    assert [laptop.reload(play).match for play in opened] == [there.match, here.match]
    assert laptop.reload(here).match == here.match


def test_a_longer_move_does_not_continue_a_shorter_one():
    def copy(moves):
        return SavedMatch("mushka", 3, 1, "{}", "book", moves)

    assert not continues(copy("swap 6C 7C"), copy("swap 6C"))
    assert all(continues(copy("keep,AS;pass"), copy(moves)) for moves in ("", "keep", "keep,AS", "keep,AS;"))


def test_a_full_store_keeps_the_match_as_it_was_and_takes_it_up_when_there_is_room():
    browser = Browser()
    play = begun(browser)
    before = dict(browser.items)
    browser.fill()
    step(play)
    browser.deliver()
    assert browser.items == before and play.page.learner.refused
    browser.quota += 10_000
    finish_deal(play)
    assert browser.reload(play).match == play.match and len(browser.items) == 1


def test_a_variants_match_leads_to_the_page_that_defines_it(monkeypatch):
    class Sunday(Mushka):
        pass

    browser = Browser(address="http://localhost/voila/render/en/our%20game.ipynb")
    play = browser.open(lambda page: Play(page, Sunday))
    play.tap("start")
    with monkeypatch.context() as patch:
        patch.delitem(VARIANTS, "sunday")
        address = href(browser.open(Play), "Open it there")
    assert address.startswith("our%20game.ipynb?match=")
    assert browser.open(lambda page: Play(page, Sunday, 3), query=address).match == play.match


def test_a_lesson_in_another_tab_does_not_write_the_old_learners_deal_back():
    browser, lesson = Browser(), find_lesson("mushka")
    deal = next(step for step in lesson.steps if isinstance(step.content, Guided))
    steps = browser.open(lambda page: Steps(page, lesson), anchor=deal.anchor)
    fresh = steps.html
    steps.tap("move", "keep")
    assert steps.html != fresh and browser.stored("learner")
    browser.open(Keeper).page.clear_progress()
    browser.deliver()
    steps.finish()
    assert steps.html == fresh


def test_a_half_done_test_outlives_leaving_it():
    browser = Browser()
    practice = browser.open(Practice, query="game=pamphile&test=new")
    for _question in range(2):
        solve(practice)
        practice.tap("next")
    later = browser.open(Practice, query="game=pamphile")
    press(later, "Finish the test")
    linked = browser.open(Practice, query="game=pamphile&test=new")
    assert later.exercise.id == linked.exercise.id == practice.exercise.id
    for _question in range(8):
        solve(later)
        later.tap("next")
    assert "10 of 10 right" in text(later)
    press(later, "Another test")
    assert "Test 1/10" in text(later)


def test_a_long_list_shows_every_matchs_scores_a_page_at_a_time():
    browser = Browser()
    lobby = browser.open(Play, query="game=mushka")
    lobby.page.save(*(to_entry(Match.start("mushka", 3, seed), "book") for seed in range(12)))
    lobby.tap("choose")
    assert lobby.html.count("You\u00a025, Fox") == 10
    press(lobby, "Show older matches")
    assert lobby.html.count("You\u00a025, Fox") == 12 and "Show older" not in lobby.html
