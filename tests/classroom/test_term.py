import csv
import io
from dataclasses import replace

import pytest
from openpyxl import load_workbook

from mushka.classroom import Pile, Skill
from mushka.classroom.rosters import read_roster
from tests.classroom.pupils import WORK, did
from tests.classroom.rosters.files import CANVAS

FIRST = replace(WORK, date="2026-10-05")
SECOND = replace(
    WORK, skills=(Skill("mushka", "rule-5"), Skill("mushka", "rule-2")), title="", date="2026-10-12"
)
WORKS = [did("lee ann", "RWRR", SECOND), did("Ann Lee", "RWRW", FIRST), did("Bob O'Neil", "RWRR", FIRST)]


def term(works=WORKS, names=""):
    pile = Pile()
    pile.add_text("\n".join(work.code() for work in works))
    return pile.term(read_roster(names) if names else None)


def test_pupil_by_assignment_in_order_of_date_with_gaps_for_the_absent():
    assert term(names="Ann Lee\nBob O'Neil\nCy Moss").table("first", "percent") == [
        ("Pupil", "Monday", "Mushka · 2026-10-12", "Mean"),
        ("Ann Lee", 50, 75, 63),
        ("Bob O'Neil", 75, None, 75),
        ("Cy Moss", None, None, None),
    ]
    assert term().marks("first", "12") == [[6, 9], [9, None]]


def test_each_rule_over_time_and_what_is_still_missed():
    assert list(term().rules("first").values()) == [[100, None], [25, 100], [None, 50]]
    assert term().weakest() == [Skill("mushka", "rule-2")]
    assert term().books[0].weakest() == [Skill("mushka", "rule-5")]


@pytest.mark.parametrize(
    ("answers", "rules"),
    [
        (["RWRW", "WRWR", "RRRW"], ["rule-5", "follow-suit"]),
        (["RWRW", "WRRR"], ["rule-5"]),
        (["RRRW", "RRRR"], ["rule-5"]),
        (["RRRR"], []),
    ],
)
def test_every_rule_under_70_percent_is_set_again_or_else_the_weakest(answers, rules):
    works = [did(f"Pupil {number}", how) for number, how in enumerate(answers)]
    assert [skill.rule for skill in term(works).weakest()] == rules


def test_namesakes_are_not_mixed_up_between_assignments():
    def ann(device, how, work):
        return replace(did("Ann Lee", how, work), id=device * 8 + work.id[:8])

    marked = term(
        [ann("a", "RRRR", FIRST), ann("b", "WWWW", FIRST), ann("b", "RWWW", SECOND), ann("c", "RR", SECOND)]
    )
    assert marked.names == ["Ann Lee", "Ann Lee (2)", "Ann Lee (3)"]
    assert marked.marks("first", "percent") == [[100, None], [0, 25], [None, 50]]


def test_the_workbook_has_the_term_the_rules_each_assignment_and_every_hand_in():
    book = load_workbook(io.BytesIO(term().to_xlsx("first", "percent")))
    assert book.sheetnames == ["Term", "Rules over time", "1. Monday", "2. Mushka · 2026-10-12", "Hand-ins"]
    assert list(book["Term"].values)[1] == ("Ann Lee", 50, 75, 63)
    assert [row[0] for row in book["Hand-ins"].values][1:] == ["Ann Lee", "Bob O'Neil", "lee ann"]


def test_a_school_systems_export_gets_a_column_for_each_assignment():
    rows = csv.reader(io.StringIO(term(names=CANVAS).to_roster("first", "12")[0].decode("utf-8-sig")))
    assert [row[8:] for row in rows] == [
        ["Monday", "Mushka · 2026-10-12"],
        ["12", "12"],
        ["6", "9"],
        ["9", ""],
        ["", ""],
    ]


def test_answers_come_tidy():
    shares = term().answers.groupby("day")["first"].mean()
    assert shares.to_dict() == {"2026-10-05": 0.625, "2026-10-12": 0.75}
    assert set(term().answers["pupil"]) == {"Ann Lee", "Bob O'Neil"}
