import json
import sys

import pandas as pd
import pytest

from mushka import GAMES, Mushka, Record
from mushka.chance import Chance
from mushka.cli import main
from mushka.coach import play_out, random_bot, simulate
from mushka.coach.sampling import possible_deals

DEAL = ["AS KS 7C 8C 9H", "AD 8D 10H JH 7S", "QC KC 9S 10S 8S"]
START = f'game = "mushka"\nhands = {json.dumps(DEAL)}\n'


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, deal=None):
        if deal is not None:
            (tmp_path / "deal.toml").write_text(deal, encoding="utf-8")
        return main(command.split()), *capsys.readouterr()

    return run


def test_hint_lists_the_moves_best_first(run):
    status, out, _ = run("hint deal.toml --json --samples 30", START + 'moves = ["keep", "keep", "keep"]')
    moves = json.loads(out)["moves"]
    assert (status, moves[0]["move"], len(moves)) == (0, "AS", 5)
    assert moves[0]["value"] > moves[1]["value"] + 5 and moves[1]["error"] > 0
    _, out, _ = run("hint deal.toml --samples 30")
    assert (
        "The best move: Play the ace of spades." in out and "It will take this trick, and write off 10" in out
    )
    assert "туза пік" in run("hint deal.toml --samples 30 --lang uk")[1]


@pytest.mark.parametrize("game", GAMES.values())
def test_files_that_differ_only_in_what_the_seat_cannot_see_give_the_same_answer(run, game):
    line = play_out(game.deal(4, 8), random_bot, Chance(8)).line
    for position in (line[0], line[3], line[len(line) // 2]):
        twin = next(possible_deals(position.view(position.to_move), Chance("another")))
        keys = Record.of(twin).to_dict()
        keys["stock"] = keys["stock"].split()[: len(twin.dealt.stock) - twin.stock_size]
        files = [Record.of(position).dumps(), Record.from_dict(keys).dumps()]
        assert files[0] != files[1]
        for command in ("hint deal.toml --samples 4", "hint deal.toml --samples 4 --json"):
            first, second = (run(command, text) for text in files)
            assert first == second and first[0] == 0


def test_review_names_the_mistake_the_better_move_and_the_reason(run):
    status, out, _ = run("review deal.toml --samples 20", START + 'moves = ["keep", "keep", "keep", "7C"]')
    assert status == 0 and "Move 4. Seat 0" in out
    assert "“Play the 7 of clubs” was a mistake: “Play the ace of spades” is better" in out
    found = json.loads(run("review deal.toml --samples 20 --seat 1 --json")[1])
    assert found["examined"] == 1 and all(decision["seat"] == 1 for decision in found["decisions"])


FINISHED = Record.of(play_out(Mushka.deal(3, 1), random_bot, Chance(1))).dumps()


@pytest.mark.parametrize(
    ("command", "deal", "message"),
    [
        ("hint deal.toml", FINISHED, "deal is over"),
        ("hint deal.toml", START + 'moves = ["pass"]', "Move 1: You hold the ace of spades"),
        ("review deal.toml", START + 'moves = ["pass"]', "Move 1: You hold the ace of spades"),
        ("hint deal.toml", START + 'moves = ["buy 7C"]', "of the stock"),
        ("hint deal.toml --samples 0", START, "from 2 to"),
        ("review deal.toml --seat 9", START, "no seat 9"),
        ("hint deal.toml", "", "empty"),
        ("review deal.toml", None, "deal.toml: "),
    ],
)
def test_a_file_that_cannot_be_answered_is_named_with_the_cause(run, command, deal, message):
    status, out, err = run(command, deal)
    assert (status, out) == (2, "") and err.startswith("deal.toml: ") and message in err
    status, out, _ = run(command + " --json")
    assert status == 2 and message in json.loads(out)["error"]


def test_simulate_writes_the_table_and_sums_it_up_the_same_with_or_without_it(run, tmp_path):
    command = "simulate pamphile --players 5 --deals 20 --bot random --seed 7 --json --house bonus=2"
    plain, saving = run(command), run(command + " --out deals.csv")
    table = simulate("pamphile", 5, 20, "random", 7, house={"bonus": 2})
    summary = json.loads(plain[1])
    assert plain == saving and (summary["deals"], summary["decisions"]) == (20, table.decisions.sum())
    assert pd.read_csv("deals.csv").to_dict() == table.to_dict()
    assert [path.name for path in tmp_path.iterdir()] == ["deals.csv"]


def test_a_bar_is_drawn_only_on_a_terminal(run, monkeypatch):
    command = "simulate lenturlu --players 3 --deals 4 --bot book,random,random"
    status, out, err = run(command)
    assert (status, err) == (0, "") and "Chips gained" in out and "Seat 2" in out
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "| 0/4 [" in run(command)[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("mushak", "Did you mean “mushka”"),
        ("mushka --players 2", "3 to 7 players"),
        ("mushka --deals 0", "from 1 to"),
        ("mushka --bot couch", "Did you mean “coach”"),
        ("mushka --bot book,book", "each of the 4 players"),
        ("mushka --house fee=1", "no house rule “fee”"),
        ("mushka --house mushka_power", "must be one of"),
        ("mushka --out missing/deals.csv", "no such folder"),
        ("mushka --out .", "is a folder"),
    ],
)
def test_bad_arguments_are_explained_and_an_old_table_is_kept(run, tmp_path, arguments, message):
    (tmp_path / "old.csv").write_text("old")
    status, out, err = run(f"simulate --out old.csv {arguments}")
    assert (status, out) == (2, "") and message in err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_an_interrupted_run_leaves_the_old_table(run, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    (tmp_path / "old.csv").write_text("old")
    monkeypatch.setattr("mushka.cli.simulate.deal_rows", interrupt)
    assert run("simulate mushka --out old.csv")[0] == 130
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
