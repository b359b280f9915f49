"""What users have stored means the same on the site: the tests of the pinned files pass on Pyodide too."""

import re
from pathlib import Path

import pytest

from mushka.hosting.static.pyodide import Pyodide
from tests.servers import ROOT

PINS = [
    "tests/engine/games/test_seeds.py",
    "tests/engine/games/test_cases.py::test_a_worked_deal_gets_its_known_answer",
    "tests/teaching/test_editions.py",
    "tests/teaching/test_banks.py::test_a_seed_keeps_its_question_and_its_key_however_the_bots_play",
    "tests/teaching/test_practice.py::test_seeds_give_the_questions_that_links_and_hand_ins_rely_on",
    "tests/teaching/test_progress.py::test_a_file_of_version_1_opens_whole",
    "tests/classroom/test_assignment.py::test_a_link_of_version_1_gives_the_same_cards",
    "tests/classroom/test_assignment.py::test_a_hand_in_and_a_journal_of_version_1_get_the_same_marks",
    "tests/classroom/test_cases.py",
]


def test_the_pinned_files_give_the_same_deals_and_marks_on_pyodide(tmp_path):
    mounts = {"/checkout": ROOT, "/packages": Path(pytest.__file__).parent.parent}
    printed = Pyodide(tmp_path).run([Path(__file__).with_name("on_pyodide.py")], *PINS, mounts=mounts)
    assert re.search(r"\n\d+ passed.*\nemscripten exit 0\n$", printed), printed
