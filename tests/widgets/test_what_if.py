"""The lessons' tables to experiment with."""

import random
import re

import pytest

from mushka import GAMES, Card, Lenturlu, Mushka, MushkaError, Suit, Vertushka, speaking
from mushka.teaching.lesson import find_lesson
from mushka.teaching.lesson.what_if import (
    WhatIf,
    WhatIfDeal,
    WhatIfPlayers,
    WhatIfRun,
    WhatIfTrick,
    WhatIfTurn,
)
from mushka_widgets.html import Html, text_of
from mushka_widgets.page import Page
from mushka_widgets.screens.lesson import Steps
from mushka_widgets.screens.what_if import WhatIfTable

TABLES = {
    f"{name}#{step.anchor}": step.content
    for name in GAMES
    for step in find_lesson(name).steps
    if isinstance(step.content, WhatIf)
}


def change(screen, old, new):
    screen.tap("change_card", old)
    screen.tap("put_card", new)


def said(screen):
    return text_of(Html(screen.html[screen.html.index('role="status"') :]))


@pytest.mark.parametrize("name", GAMES)
def test_every_section_that_states_a_rule_of_its_game_has_a_table(name):
    sections = [part for part in find_lesson(name).parts if part.exercises]
    without = {part.key for part in sections if f"{name}#{part.key}/what-if" not in TABLES}
    assert without <= {"deal", "buying", "opening-lead"}


@pytest.mark.parametrize(
    ("address", "taps", "before", "after"),
    [
        ("mushka#rule-2", [("9S", "AS")], "a remise of 5", "spares its holder"),
        ("mushka#rule-3", ["reorder"], "10 points off", "doubled"),
        ("mushka#rule-4", [("AS", "KS")], "holder may not pass.", "so you may pass"),
        ("mushka#rule-5", ["reorder"], "overtakes it", "played before the ace of diamonds"),
        ("mushka#rule-5", [("AD", "AS")], "overtakes it", "played before the ace of diamonds"),
        ("mushka#rule-5", [("AD", "AH"), "set_trumps H"], "overtakes it", "but not the ace of hearts"),
        ("mushka#rule-7", ["set_trumps H"], "lead him", "any card will do"),
        ("mushka#rule-8", [("KD", "QD")], "save the ace", "queen of diamonds follow suit"),
        ("mistigri#mistigri-remise", ["set_trumps D"], "a remise of 10 points", "another 5 points off"),
        ("mistigri#flush", [("7D", "AH")], "does not come into play", "2 chips"),
        ("pamphile#name-trumps", ["reorder"], "diamonds are trumps", "so you name trumps"),
        ("vertushka#vertushka-eight", [("7S", "KS")], "8 points off", "still 4 points off"),
        ("vertushka#queen-search", ["reorder"], "card 5", "card 4"),
        ("vertushka#five-spades", [("9S", "QS")], "does not come into play", "50 chips"),
        ("lenturlu#board", ["set_players 4"], "150 chips", "100 chips"),
        ("lenturlu#first-king", [("9S", "10H")], "does not come into play", "205 chips"),
        ("lenturlu-out#first-out", [("4H", "3H")], "does not come into play", "205 chips"),
        ("lenturlu-out#dead-end", [("KH", "2H")], "Nobody can go on", "does not come into play"),
    ],
)
def test_doing_what_a_table_suggests_changes_its_verdict(address, taps, before, after):
    name, section = address.split("#")
    steps = Steps(Page(), find_lesson(name))
    steps.tap("go", f"{section}/what-if")
    first = said(steps)
    for tap in taps:
        change(steps, *tap) if isinstance(tap, tuple) else steps.tap(*tap.split())
    assert before in first and before not in said(steps) and after in said(steps)
    steps.tap("reset")
    assert said(steps) == first
    assert not steps.page.progress.attempts(f"{name}/{section}/what-if") and "data-next" in steps.html


@pytest.mark.parametrize("address", TABLES)
def test_whatever_is_tapped_a_table_gives_a_verdict_with_its_rule(address):
    chance = random.Random(address)
    with speaking(chance.choice(["en", "uk"])):
        screen = WhatIfTable(Page(), TABLES[address])
    verdicts = set()
    for _tap in range(40):
        taps = re.findall(r'data-act="(\w+)"(?: data-arg="(\w+)")?', screen.html)
        screen.tap(*chance.choice([tap for tap in taps if tap[0] != "reset"]))
        lines = screen.trying.what_if.finding.lines
        assert lines and not screen.problem and "{" not in text_of(screen.frame["html"])
        assert any(line.rule for line in lines)
        verdicts.add(tuple(lines))
    assert len(verdicts) > 1 or TABLES[address].rule  # A flush seldom comes by chance.


@pytest.mark.parametrize("trump", Suit)
def test_a_deal_is_played_with_the_cards_on_show_whichever_suit_is_trumps(trump):
    hands = ["AS KH 9D 8C 7H", "8S AH KD 9C 10C", "QH JH 10H 9H 8H"]
    rows, _lines, marks = WhatIfDeal(Mushka, " / ".join(hands), trumps=str(trump)).finding
    assert [set(row.cards) for row in rows] == [set(map(Card, hand.split())) for hand in hands]
    best = {Suit.SPADES: "AS", Suit.HEARTS: "AH", Suit.CLUBS: "10C", Suit.DIAMONDS: "KD"}
    assert len(marks) == 5 and Card(best[trump]) in marks


def test_a_change_that_no_deal_allows_is_refused_and_the_table_stays():
    deal = WhatIfDeal(Mushka, "7S 8S 9S 10S JS / QS KS AS 7H 8H / 7D 8D 9D 10D JD", trumps="D")
    screen = WhatIfTable(Page(), deal)
    screen.tap("set_trumps", "S")
    assert "every trump" in screen.problem and screen.trying.what_if is deal


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: WhatIfTrick(Mushka, "AD AS 9D"), "which suit is trumps"),
        (lambda: WhatIfTrick(Mushka, "AD AD 9D", trumps="D"), "twice"),
        (lambda: WhatIfTrick(Mushka, "AD AS 2D", trumps="D"), "has no 2"),
        (lambda: WhatIfTrick(Vertushka, "AD AS 9D", trumps="D"), "no trumps to choose"),
        (lambda: WhatIfTrick(Lenturlu, "AD AS 9D"), "that game"),
        (lambda: WhatIfTurn(Mushka, "AD AS", trumps="D"), "this many cards: 5"),
        (lambda: WhatIfTurn(Mushka, "AD AS 7C 8C 9C", led="7H 8H", trumps="D"), "7H 8H"),
        (lambda: WhatIfRun(Lenturlu, "AD 2D 3D 4D 5D 6D 8D", rule="nine"), "no rule"),
        (lambda: WhatIfPlayers(Lenturlu, players=9), "9"),
    ],
)
def test_a_slip_in_a_tables_cell_is_named(make, cause):
    with pytest.raises(MushkaError, match=cause):
        make()
