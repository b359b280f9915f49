import csv
import io
import subprocess
import sys

import pytest
from openpyxl import load_workbook

from mushka.classroom import Gradebook, Paper
from mushka.classroom.marking.identity import Identity
from mushka.classroom.marking.matching import APART, LEAVE_OUT, instead_of, join
from mushka.classroom.rosters import read_roster
from tests.classroom.pupils import WORK, did


def book(works, names="", decisions=None, order="list"):
    return Gradebook(
        WORK, map(Paper.of, works), read_roster(names) if names else None, decisions, order=order
    )


def test_first_tries_stand_beside_final_answers_and_absent_is_blank():
    marked = book([did("lee ann", "RMHS"), did("Bob Ray", "W-W-")], "Ann Lee\nBob Ray\nCy Moss")
    assert marked.marks("first", "percent") == [50, 0, None]
    assert marked.marks("final", "percent") == [75, 0, None]
    assert marked.marks("final", "12") == [9, 1, None]
    assert marked.by_rule("first").fillna(-1).values.tolist() == [[100, 0], [0, -1], [-1, -1]]
    assert (marked.totals.hints[0], marked.missing, marked.doubts) == (1, ["Cy Moss"], [])


def test_the_most_missed_question_comes_first():
    questions = book([did("Ann Lee", "RRWR"), did("Bob Ray", "RWMR")]).questions
    assert questions[["question", "missed"]].values.tolist() == [[3, 2], [2, 1], [1, 0], [4, 0]]


def test_between_two_pupils_it_asks_and_then_obeys():
    work, names = did("Ann"), "Ann Lee\nAnn Moss"
    (doubt,) = (asking := book([work], names)).doubts
    assert [pupil.name for pupil in doubt.candidates] == asking.missing == ["Ann Lee", "Ann Moss"]
    assert book([work], names, {work.seal: list(doubt.offers)[1]}).marks("first", "12") == [None, 12]
    assert len(book([work], names, {work.seal: LEAVE_OUT}).rows) == 2


def test_namesakes_keep_a_row_each():
    marked = book([did("Ann Lee"), did("Ann Lee", "WWWW")])
    assert [row.name for row in marked.rows] == ["Ann Lee", "Ann Lee (2)"]
    assert (marked.marks("first", "percent"), len(marked.doubts)) == ([100, 0], 1)


@pytest.mark.parametrize("names", ["", "Ann Lee"])
def test_a_second_go_is_settled_by_any_one_choice(names):
    works = first, second = did("Ann Lee", "W---"), did("Ann Lee", "RRR-")
    (doubt,) = book(works, names).doubts
    assert (doubt.paper.work, doubt.rival.work) == (second, first) and "3 of 4 tried" in doubt.paper.told
    settled = {choice: book(works, names, {second.seal: choice}) for choice in doubt.choices}
    assert not any(marked.doubts for marked in settled.values())
    assert {choice: marked.marks("first", "percent") for choice, marked in settled.items()} == {
        join(first.seal): [50],
        instead_of(first.seal): [75],
        APART: [0, 75],
        LEAVE_OUT: [0],
    }
    assert [paper.work for paper in settled[instead_of(first.seal)].left_out] == [first]


def test_a_go_that_loses_its_row_is_not_called_later():
    first, second = did("Ann Lee"), did("Annie")
    (doubt,) = book([first, second], "Ann Lee", {second.seal: Identity("Ann Lee").decision}).doubts
    assert doubt.paper.work == first and "begun first" in doubt.question


def test_halves_under_two_spellings_join_each_on_its_own_cards():
    first, second = did("Ann Lee", "RW--"), did("Anne Lee", "-RRR")
    joined = book([first, second], "Ann Lee", {second.seal: join(first.seal)})
    assert (joined.marks("final", "percent"), joined.doubts) == ([75], [])
    assert [joined.rows[0].paper.work_at(n).name for n in range(4)] == ["Ann Lee"] * 2 + ["Anne Lee"] * 2


def test_decisions_that_go_round_in_a_circle_lose_no_work():
    first, second = did("Ann Lee", "RR--"), did("Ann Lee", "--RR")
    decisions = {first.seal: join(second.seal), second.seal: join(first.seal)}
    assert book([first, second], "", decisions).marks("first", "percent") == [100]


@pytest.mark.parametrize(
    ("names", "typed", "order"),
    [
        (
            "",
            ["Ann Zed", "Bob Ray", "Олена Коваль", "Бондар Іван Петрович"],
            ["Бондар", "Олена", "Bob", "Ann"],
        ),
        ("First name,Last name\nAl,Moss\nZoe,de la Torre", [], ["Zoe", "Al"]),
        ("Moss, Al\nDe la Torre, Zoe", [], ["Zoe", "Al"]),
        ("Коваль Аня\nБондар Яна", [], ["Бондар", "Коваль"]),
    ],
)
def test_it_sorts_by_surname(names, typed, order):
    assert [row.name.split()[0] for row in book(map(did, typed), names, order="surname").rows] == order


def test_unplaced_work_is_named_before_the_list_is_saved():
    assert (
        book([did("Annie"), did("Bob Ray")], "Ann Lee\nBob Ray").cautions("percent")[0].endswith(": Annie.")
    )
    assert book([did("Bob Ray")], "Ann Lee\nBob Ray").cautions("12") == []


def test_answers_come_tidy():
    answers = book([did("Ann Lee", "RMH-")]).answers
    assert answers[["pupil", "question", "first", "final"]].values.tolist()[1] == ["Ann Lee", 2, False, True]


def test_rows_and_files_need_no_pandas():
    program = """
import sys
sys.modules["pandas"] = None
from mushka.classroom import Pile
from tests.classroom.pupils import did
(pile := Pile()).add_text(did("Ann Lee").code())
for book in pile.gradebook(), pile.term():
    assert b"Ann Lee,100" in book.to_csv("first", "percent") and book.to_xlsx("first", "12").startswith(b"PK")
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_names_stay_text_in_both_exports():
    marked = book([did("=1+1"), did("Їжак Мар’яна", "RW")])
    sheet = load_workbook(io.BytesIO(marked.to_xlsx("first", "percent"))).worksheets[0]
    assert {(cell.value, cell.data_type) for cell in sheet["A"][1:]} == {("=1+1", "s"), ("Їжак Мар’яна", "s")}
    rows = list(csv.reader(io.StringIO(marked.to_csv("first", "percent").decode("utf-8-sig"))))
    assert {(row[0], row[1]) for row in rows[1:]} == {("'=1+1", "100"), ("Їжак Мар’яна", "25")}
