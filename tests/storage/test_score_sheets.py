"""A score sheet in two tabs, on two devices, and as the last release stored it."""

import json
from urllib.parse import urlencode

from mushka.scorekeeper.saved_score import SavedScore, saved_scores
from mushka.storage.entries import Entries, Note
from mushka_widgets.screens.scorekeeper import ScoreKeeper
from tests.storage.devices import SHOWN, carry
from tests.widgets.browser import Browser
from tests.widgets.test_score import NAMES, STORED, enter, named, notes, text


def begun(browser, query=""):
    keeper = browser.open(ScoreKeeper, query=query)
    keeper.tap("begin", fields=named(NAMES[:4]))
    keeper.tap("dealer", 3)
    return enter(keeper, "2111", "H")


def deals(browser):
    return [len(SavedScore.of(note).match.deals) for note in notes(browser.open(ScoreKeeper))]


def look_at_everything(keeper):
    for act, arg in (
        ("sheet", "saved"),
        ("sheet", "deals"),
        ("enter", 0),
        ("back", ""),
        ("edit", ""),
        ("cancel", ""),
    ):
        keeper.tap(act, arg)
    keeper.tap("open", keeper.page.query["match"])


def test_stored_score_sheets_open_whole_and_looking_writes_nothing(old):
    before = dict(old.items)
    for note, shown in zip(notes(old.open(ScoreKeeper)), SHOWN["scores"], strict=True):
        match = SavedScore.of(note).match
        assert json.loads(json.dumps({part: getattr(match, part) for part in shown})) == shown
    half_told = old.open(ScoreKeeper, query=urlencode(SHOWN["links"]["score"]))
    assert "Who held the ace of spades?" in text(half_told)
    lobby = old.open(ScoreKeeper, query="match=new")
    assert 'value="Sue"' in lobby.html
    lobby.tap("open", notes(lobby)[-1].name.removeprefix("score "))
    look_at_everything(lobby)
    assert old.items == before
    half_told.tap("answer", "null")
    assert deals(old) == [2, 1, 1] and len(old.items) == len(before)


def test_looking_at_a_copy_does_not_make_it_win():
    laptop, phone = Browser(), Browser()
    here = begun(laptop)
    carry(laptop, phone)
    there = phone.open(ScoreKeeper)
    for _deal in range(5):
        enter(there, "2111", "H")
    look_at_everything(here)
    carry(laptop, phone)
    carry(phone, laptop)
    assert deals(laptop) == deals(phone) == [6] and "Score deal 7" in text(here)


def test_a_correction_continues_a_sheet_and_two_different_deals_part_it():
    laptop, phone = Browser(), Browser()
    here = enter(begun(laptop), "2111", "H")
    carry(laptop, phone)
    there = phone.open(ScoreKeeper)
    there.tap("strike")
    enter(there, "1112", "H", deal=0)
    carry(laptop, phone)
    carry(phone, laptop)
    assert deals(laptop) == deals(phone) == [1]
    enter(here, "2111", "H")
    enter(enter(there, "1211", "H"), "1211", "H")
    assert "both of its copies are kept" in carry(phone, laptop)
    assert deals(laptop) == [3, 2] and laptop.reload(here).html == here.html
    here.tap("delete")
    assert deals(laptop) == [3]


def test_a_half_told_deal_gives_way_only_to_a_copy_that_has_finished_it_alike():
    def copy(time, deals, draft=None):
        return Note("score 1", json.dumps(STORED | {"deals": deals, "draft": draft}), time=time)

    def half(time, tricks):
        return copy(time, [], {"deal": 0, "counts": list(map(str, tricks)), "facts": {"tricks": tricks}})

    whole, alike, other = (
        copy(1, [{"tricks": [3, 1, 1], "trump": "H"}]),
        half(2, [3, 1, 1]),
        half(3, [1, 1, 3]),
    )
    assert list(saved_scores(Entries([whole, alike, other]))) == [other, whole]


def test_old_copies_are_compared_by_their_deals_and_not_by_their_times():
    def copy(time, *tricks):
        told = [{"tricks": counts, "trump": "H"} for counts in tricks]
        return Note("score 1", json.dumps(STORED | {"deals": told}), time=time)

    long, short, other = copy(1, [3, 1, 1], [1, 1, 3]), copy(2, [3, 1, 1]), copy(3, [1, 3, 1])
    assert list(saved_scores(Entries([long, short, other]))) == [other, long]


def test_a_second_tab_follows_the_first_and_a_deleted_sheet_closes():
    browser = Browser()
    first = begun(browser)
    second = enter(browser.reload(first), "2111", "H")
    browser.deliver()
    enter(first, "2111", "H")
    browser.deliver()
    assert "Score deal 4" in text(second) and len(browser.items) == 1
    second.tap("delete")
    browser.deliver()
    assert "Who plays?" in text(first) and not browser.items


def test_a_link_with_other_house_rules_begins_a_new_match_and_says_where_the_old_one_is():
    browser = Browser()
    begun(browser, "game=mushka&start=10")
    assert "Score deal 2" in text(browser.open(ScoreKeeper, query="game=mushka&start=10"))
    for link in ("game=mushka&start=12", "game=mushka"):
        assert "Your unfinished one is under" in text(browser.open(ScoreKeeper, query=link))
