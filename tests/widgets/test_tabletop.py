import re

import pytest

from mushka import Card, Mushka
from mushka.cli import main
from mushka.variants import Rule
from mushka_widgets import DealChecker, Referee, SideBySide, Summary
from mushka_widgets.page import Page
from mushka_widgets.screens.tabletop.summary import Summary as SummaryScreen

DEAL = 'game = "mushka"\nhands = ["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]\n'


class Eights(Mushka):
    new_rules = (Rule("lucky-eight", "The lucky eight", "The 8 of diamonds takes every trick."),)

    @classmethod
    def overtaking(cls, trick, trump, house):
        return ("lucky-eight", Card("8D")) if Card("8D") in trick else None


def ruled(referee, trump, cards):
    referee.tap("trump", trump)
    for card in cards.split():
        referee.tap("card", card)
    return referee.html


def test_side_by_side_one_game_allows_what_three_forbid():
    table = SideBySide()
    for card in ("AD", "8D", "AS"):
        table.tap("play", card)
    assert table.html.count("data-foul") == 3 and "Bear takes it with A♠" in table.html
    table.tap("open", "mushka")
    assert "Played out" in table.html
    table.tap("open", "")
    table.tap("undo")
    assert "data-foul" not in table.html and table.html.count("Bear may play") == 4


def test_the_games_disagree_on_every_trick_that_is_suggested():
    table, tricks = SideBySide(), 0
    while "Try" in table.html:
        while idea := re.search(r'data-key="(\w+)" data-mark="best"', table.html):
            table.tap("play", idea[1])
        assert len(set(re.findall(r"A foul|\w+ takes it", table.html))) > 1
        table.tap("again")
        tricks += 1
    assert tricks == 4


def test_a_disputed_trick_is_ruled_on_under_the_tables_house_rules(reload):
    referee = Referee()
    ruled(referee, "H", "AH AS")
    referee.tap("doubt")
    referee.tap("card", "7H")
    assert "The ace of spades was a foul" in referee.html
    referee.tap("choose", fields={"game": "mushka", "mushka_power": "all-aces"})
    assert "was allowed" in referee.html and "Card 2 takes" in referee.html
    referee = reload(Referee)
    for card in ("AH", "AS"):
        referee.tap("card", card)
    assert "Card 2 takes" in referee.html


@pytest.mark.parametrize(
    ("game", "trump", "cards", "words"),
    [
        ("mushka", "H", "AH 8H AS", "but not the ace of hearts"),
        ("mushka", "D", "AS 7D AD", "played before the ace of diamonds"),
        ("pamphile", "H", "JC 8C", "he calls for trumps"),
    ],
)
def test_the_referee_names_the_rule_in_dispute(game, trump, cards, words):
    assert words in ruled(Referee(game), trump, cards)


def test_a_variant_is_compared_summarised_and_refereed():
    table = SideBySide(games=[Mushka, Eights])
    for card in ("AD", "8D", "9D"):
        table.tap("play", card)
    assert re.findall(r"(\w+) takes it", table.html) == ["Fox", "Owl"]
    assert "The 8 of diamonds takes every trick" in Summary(Eights).html
    assert "Card 2 takes" in (html := ruled(Referee(Eights), "S", "AS 8D")) and "The lucky eight" in html


def test_a_variant_with_other_hands_gets_a_deal_of_its_own_to_compare():
    class Sevens(Mushka):
        @classmethod
        def hand_size(cls, players):
            return 7

    assert SideBySide(games=[Sevens]).html.count('data-act="play"') == 7


def test_a_summary_keeps_its_choices_and_has_a_blank_sheet_for_them(reload):
    summary = Summary()
    summary.tap("choose", fields={"game": "mistigri", "players": 5, "start": 10})
    summary.tap("choose", fields={"game": "mistigri", "players": 5, "start": 10, "french_order": "on"})
    assert summary.html.count('<div>10</div><div class="mk-stem">') == 5 and "Start at 10" in summary.html
    assert "French order: K Q J A 10</li>" in summary.html and reload(Summary).html == summary.html


def test_a_summary_can_be_read_without_a_kernel():
    text = SummaryScreen(Page(), Eights).still()["text/markdown"]
    assert "**The play**" in text and "\n- The lucky eight" in text


def test_a_wrong_house_rule_is_named_beside_its_field_and_no_untrue_sheet_is_left(reload):
    summary = Summary()
    summary.tap("choose", fields={"game": "mushka", "players": 4, "start": 0, "stake": 3})
    assert re.search(r'name="start" value="0"[^>]*></label><p[^>]*>“Starting score” must', summary.html)
    assert 'name="stake" value="3"' in summary.html and "mk-leaf" not in summary.html
    assert reload(Summary).html == summary.html


@pytest.mark.parametrize("text", ["", DEAL.replace("KD", "AD"), DEAL + "moves = [keep]", DEAL + "colour = 1"])
def test_a_bad_file_is_explained_as_on_the_command_line(text, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deal.toml").write_text(text)
    assert main(["check", "deal.toml"]) == 2
    checker = DealChecker()
    checker.tap("check", files=[("deal.toml", text.encode())])
    assert checker.problem == capsys.readouterr().out.strip()


def test_a_foul_in_a_file_is_named_with_its_rule():
    checker = DealChecker()
    checker.tap("check", fields={"deal": DEAL + 'moves = ["keep", "pass"]'})
    assert 'data-standing="illegal"' in checker.html and "Rule 4" in checker.html


def test_a_deal_file_is_told_with_its_players_names():
    checker = DealChecker()
    checker.tap("check", fields={"deal": DEAL + 'names = ["Ann", "Bo", "Cy"]\nmoves = ["pass"]'})
    assert "Ann passes" in checker.html and "Seat" not in checker.html
