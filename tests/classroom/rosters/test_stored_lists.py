"""`lists-2.json` holds lists as the MM1 codes of 59865aa stored them, with the pupils that it read."""

import json
from pathlib import Path

import pytest

from mushka.classroom.rosters import Roster, read_roster

LISTS = json.loads(Path(__file__).with_name("lists-2.json").read_text("utf-8"))


def stored_again(roster):
    return Roster.from_stored(json.loads(json.dumps(roster.to_stored())))


@pytest.mark.parametrize("name", LISTS)
def test_a_list_of_an_mm1_code_gives_the_same_pupils_on_the_same_rows(name):
    roster = Roster.from_stored(LISTS[name]["stored"])
    for each in (roster, stored_again(roster)):
        assert [[pupil.key, pupil.name, pupil.email] for pupil in each] == LISTS[name]["pupils"]


def test_a_stored_list_says_which_lines_are_pupils_and_how_its_letters_were_read():
    roster = read_roster("Коваль Олена\nЄрмак Мар'яна\nСписок класу".encode("cp1251")).corrected(flip="3")
    assert (roster.to_stored()["lines"], roster.to_stored()["encoding"]) == ({"3": True}, "cp1251")
    assert stored_again(roster).pupils == roster.pupils
