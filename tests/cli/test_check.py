import json
import os
import subprocess
import sys

import pytest

from mushka.cli import main

DEAL = """game = "mushka"
hands = ["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]
"""
LEGAL = DEAL + 'moves = ["keep", "keep", "keep", "AD", "AS", "9D"]'
FOUL = DEAL + 'moves = ["keep", "keep", "keep", "9H", "7S", "9D"]'


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Saves the texts as a.toml, b.toml…, checks them, and gives the exit code and what was printed."""
    monkeypatch.chdir(tmp_path)

    def run(*texts, flags=()):
        names = [f"{letter}.toml" for letter in "abcdef"[: len(texts)]]
        for name, text in zip(names, texts, strict=True):
            if text is not None:
                (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return main(["check", *flags, *names]), capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("texts", "status"), [([LEGAL], 0), ([FOUL], 1), ([FOUL, LEGAL], 1), (["?"], 2), (["?", FOUL], 2)]
)
def test_the_exit_code_is_that_of_the_worst_file(check, texts, status):
    assert check(*texts)[0] == status


def test_a_legal_deal_is_told_with_its_advice_and_rules(check):
    out = check(LEGAL)[1]
    assert out.startswith("a.toml: Mushka, 6 moves, nothing illegal.")
    assert "against advice: You hold both the ace and the king of diamonds" in out
    assert "Seat 1 takes the trick" in out
    assert "(Rule 5: the mushka overtakes the trump ace)" in out


def test_a_foul_is_named_with_its_move_its_cards_and_its_rule(check):
    out = check(FOUL)[1]
    assert "a.toml: Mushka: move 5 is illegal." in out
    assert "Hearts were led and you hold the 10 of hearts and the jack of hearts, so you must follow." in out
    assert "(Follow suit)" in out


@pytest.mark.parametrize(
    ("text", "place_and_cause"),
    [
        (None, "There is no such file"),
        ("", "The file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "This is not a text file"),
        ("#" * 70_000, "The file is too large"),
        (DEAL + 'moves = ["keep" "AS"]', 'Line 3 (moves = ["keep" "AS"]): This cannot be read'),
        (DEAL + 'game = "mushka"', 'Line 3 (game = "mushka"): This key is given twice'),
        (DEAL + "move = []", "A deal file has no key “move”"),
        (DEAL + 'moves = ["keep", "ZZ"]', "Move 2: “ZZ” is not a card"),
        (DEAL + 'moves = ["buy 7C"]', "Move 1: This needs card 1 of the stock"),
        (DEAL + 'stock = "AS"', "The stock: The ace of spades is dealt twice; see also the hand of seat 1"),
        (DEAL + "scores = [25, 25]", "“scores” must hold one whole number for each of the 3 seats"),
        (DEAL + "[house]\nfee = 1", "This game has no house rule “fee”"),
        (DEAL + "[house]\nmoves = []", "The key “moves” belongs above [house]"),
        (DEAL.replace("7S", "2S"), "The hand of seat 1: The 2 of spades is not in the 32-card pack"),
        (DEAL.replace("mushka", "muska"), "There is no game “muska”"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_file_is_named_with_place_and_cause_and_the_next_is_still_checked(check, text, place_and_cause):
    status, out = check(text, LEGAL)
    assert status == 2
    assert out.startswith(f"a.toml: {place_and_cause}")
    assert "\nb.toml: Mushka, 6 moves" in out


def test_json_has_a_line_for_each_file_and_describes_the_position_before_a_foul(check):
    bad, foul = map(json.loads, check("?", FOUL, flags=["--json"])[1].splitlines())
    assert list(bad) == ["error"]
    assert foul["illegal"] == {"move": 5, "rule": "follow-suit"}
    assert (foul["file"], foul["to_move"], sorted(foul["legal"])) == ("b.toml", 1, ["10H", "JH"])


def test_ukrainian_changes_the_words_and_not_the_data(check):
    out = check(FOUL, "", flags=["--lang", "uk"])[1]
    assert "Масть заходу — чирви, а ви маєте десятку чирв і валета чирв, тож мусите ходити в масть." in out
    assert "b.toml: Файл порожній" in out
    english, ukrainian = (
        json.loads(check(FOUL, flags=["--json", "--lang", code])[1]) for code in ("en", "uk")
    )
    assert english.pop("reason") != ukrainian.pop("reason")
    assert english == ukrainian


def test_a_folder_is_no_deal(tmp_path, capsys):
    assert main(["check", str(tmp_path)]) == 2
    assert "This is a folder" in capsys.readouterr().out


def test_ukrainian_gets_through_a_pipe_that_has_no_cyrillic(tmp_path):
    (tmp_path / "роздача.toml").write_text(FOUL, encoding="utf-8")
    command = [sys.executable, "-m", "mushka", "--lang", "uk", "check", "роздача.toml"]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert done.stdout.decode().startswith("роздача.toml: Мушка: хід 5 порушує правила.")


def test_it_speaks_the_names_in_a_file(tmp_path, capsys):
    path = tmp_path / "named.toml"
    hands = '["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]'
    text = (
        f'game = "mushka"\nnames = ["Олена", "Bo", "Cy"]\nhands = {hands}\nmoves = ["pass", "keep", "pass"]'
    )
    path.write_text(text, "utf-8")
    assert main(["check", str(path)]) == 0
    said = capsys.readouterr().out
    assert "1. Олена passes." in said and "Олена 0, Bo −5, Cy 0" in said and "eat " not in said
