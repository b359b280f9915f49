"""Deals with known answers, put through `mushka check --json`.

A case is a line of JSON: what it is `about`, a deal file's keys, and some keys of the answer to `expect`.
"""

import json
import lzma
from pathlib import Path

import pytest

from mushka import GAMES
from mushka.cli import main

FOLDER = Path(__file__).parent / "cases"
WORKED = [json.loads(line) for line in (FOLDER / "worked.jsonl").read_bytes().splitlines()]
RANDOM = [
    json.loads(line) for line in lzma.decompress((FOLDER / "random.jsonl.xz").read_bytes()).splitlines()
]


def toml(table):
    plain = [f"{key} = {json.dumps(value)}\n" for key, value in table.items() if key != "house"]
    return "".join(plain) + ("[house]\n" + toml(table["house"]) if "house" in table else "")


def comparable(key, value):
    if key == "legal":
        return sorted(sorted(move.split()) for move in value)
    return bool(value) if key == "error" else value


def assert_answers(cases, folder, capsys):
    paths = [folder / f"{number}.toml" for number in range(len(cases))]
    for path, case in zip(paths, cases, strict=True):
        path.write_text(toml(case["deal"]), encoding="utf-8")
    main(["check", "--json", *map(str, paths)])
    for case, line in zip(cases, capsys.readouterr().out.splitlines(), strict=True):
        answer = json.loads(line)
        for key, value in case["expect"].items():
            assert comparable(key, answer[key]) == comparable(key, value), f"{case['about']}: {key}"


@pytest.mark.parametrize("case", WORKED, ids=lambda case: case["about"])
def test_a_worked_deal_gets_its_known_answer(case, tmp_path, capsys):
    assert_answers([case], tmp_path, capsys)


@pytest.mark.parametrize("game", GAMES)
def test_random_deals_get_their_known_answers(game, tmp_path, capsys):
    cases = [case for case in RANDOM if case["deal"]["game"] == game]
    assert len(cases) >= 100
    assert_answers(cases, tmp_path, capsys)
