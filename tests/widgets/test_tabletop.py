import pytest

from mushka import GAMES
from mushka.cli import main
from mushka.teaching.lesson import find_lesson
from mushka_widgets import DealChecker, Projector, Referee, SideBySide

DEAL = 'game = "mushka"\nhands = ["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]\n'


def test_side_by_side_one_game_allows_what_three_forbid():
    table = SideBySide()
    for card in ("AD", "8D", "AS"):
        table.tap("play", card)
    assert table.html.count("data-foul") == 3 and "Played out" in table.html
    table.tap("undo")
    assert "data-foul" not in table.html and table.html.count("Bear may play") == 4


def test_a_disputed_trick_is_ruled_on_under_the_tables_house_rules():
    referee = Referee()
    referee.tap("choose", fields={"game": "mushka", "trump": "H"})
    for act, arg in [("card", "AH"), ("card", "AS"), ("doubt", ""), ("card", "7H")]:
        referee.tap(act, arg)
    assert "The ace of spades was a foul" in referee.html
    referee.tap("choose", fields={"game": "mushka", "trump": "H", "mushka_power": "all-aces"})
    assert "was allowed" in referee.html and "Card 2 takes" in referee.html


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


@pytest.mark.parametrize("game", GAMES)
def test_the_projector_shows_every_worked_deal_to_its_end(game):
    projector, shown = Projector(), set()
    worked = [key for key, section in find_lesson(game).sections.items() if section.worked]
    for key in worked:
        projector.tap("choose", fields={"game": game, "deal": key})
        projector.tap("step", 999)
        shown.add(projector.html.partition("mk-chooser")[0])
    assert len(shown) == len(worked)
