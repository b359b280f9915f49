import csv
import io

from openpyxl import load_workbook

from mushka.classroom import Gradebook, Paper
from mushka.classroom.marking import LEAVE_OUT
from mushka.classroom.rosters import read_roster
from tests.classroom.pupils import WORK, did


def book(works, names="", decisions=None):
    return Gradebook(WORK, map(Paper.of, works), read_roster(names.encode()) if names else None, decisions)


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
    assert book([work], names, {work.seal: str(doubt.candidates[1].row)}).marks("first", "12") == [None, 12]
    assert len(book([work], names, {work.seal: LEAVE_OUT}).rows) == 2


def test_namesakes_keep_a_row_each():
    marked = book([did("Ann Lee"), did("Ann Lee", "WWWW")])
    assert [row.name for row in marked.rows] == ["Ann Lee", "Ann Lee (2)"]
    assert (marked.marks("first", "percent"), len(marked.doubts)) == ([100, 0], 1)


def test_names_stay_text_in_both_exports():
    marked = book([did("=1+1"), did("Їжак Мар’яна", "RW")])
    sheet = load_workbook(io.BytesIO(marked.to_xlsx("first", "percent"))).worksheets[0]
    assert {(cell.value, cell.data_type) for cell in sheet["A"][1:]} == {("=1+1", "s"), ("Їжак Мар’яна", "s")}
    rows = list(csv.reader(io.StringIO(marked.to_csv("first", "percent").decode("utf-8-sig"))))
    assert {(row[0], row[1]) for row in rows[1:]} == {("'=1+1", "100"), ("Їжак Мар’яна", "25")}
