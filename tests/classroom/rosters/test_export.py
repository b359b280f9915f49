import csv
import io

import pytest
from openpyxl import load_workbook

from mushka import MushkaError, speaking
from mushka.classroom.marking.spreadsheets import to_csv, to_xlsx, twelve_point
from mushka.classroom.rosters import read_roster
from mushka.classroom.rosters.column import cautions, with_marks
from tests.classroom.rosters.files import CANVAS, MOODLE, workbook

MARKS = [["Name", "ID", "Percent"], ["Мар'яна", "007", 87.5], ["=1+1", "12", 0], ["<b>", "13", None]]
TWELVE = "\n".join(map(str, range(1, 13)))
WORKSHEET = """Ідентифікатор;Повне ім'я;Оцінка;Максимальна оцінка
Учасник 41;Коваль Олена;;20,00
Учасник 42;Бондар Іван;7,00;20,00
"""


def rows_of(data, separator=",", encoding="utf-8-sig"):
    return list(csv.reader(io.StringIO(data.decode(encoding)), delimiter=separator))


def sheet_of(data):
    return load_workbook(io.BytesIO(data)).worksheets[0]


@pytest.mark.parametrize(
    ("percent", "mark"),
    [(0, 1), (12.4, 1), (12.5, 2), (50, 6), (95, 11), (100, 12)],
)
def test_a_percent_becomes_the_nearest_twelfth(percent, mark):
    assert twelve_point(percent) == mark


def test_csv_has_a_bom_blanks_for_the_absent_and_no_formula():
    data = to_csv(MARKS)
    assert data.startswith(b"\xef\xbb\xbf")
    assert rows_of(data) == [
        ["Name", "ID", "Percent"],
        ["Мар'яна", "007\t", "87.5"],
        ["'=1+1", "12", "0"],
        ["<b>", "13", ""],
    ]


def test_ukrainian_csv_has_semicolons_and_decimal_commas():
    with speaking("uk"):
        assert rows_of(to_csv(MARKS), ";")[1][2] == "87,5"


@pytest.mark.parametrize("name", ["=A1", "+A1", "-A1", "@SUM(1)", " =A1", "\t=A1", "Ann;=A1", "Ann\n=A1"])
def test_no_cell_is_a_formula_whichever_sign_a_spreadsheet_splits_at(name):
    data = to_csv([["Name", "Mark"], [name, 1]])
    cells = [cell for separator in ",;\t" for row in rows_of(data, separator) for cell in row]
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


def test_xlsx_keeps_text_as_text_and_shades_by_percent():
    sheet = sheet_of(to_xlsx({"7/B: marks": MARKS}, heat=["Percent"]))
    assert sheet.title == "7 B marks"
    assert list(sheet.values)[1:] == [("Мар'яна", "007", 87.5), ("=1+1", "12", 0), ("<b>", "13", None)]
    assert sheet["A3"].data_type == "s"
    assert sheet["C2"].fill.fgColor.rgb < sheet["C3"].fill.fgColor.rgb
    assert sheet["C4"].fill.fill_type is None


def test_an_empty_table_exports_its_headings():
    assert list(sheet_of(to_xlsx({"Marks": MARKS[:1]})).values) == [("Name", "ID", "Percent")]


@pytest.mark.parametrize("export", [to_csv, lambda rows: to_xlsx({"Marks": rows})], ids=["csv", "xlsx"])
def test_an_export_reads_back_as_the_same_class(export):
    assert [(pupil.name, pupil.id) for pupil in read_roster(export(MARKS))] == [
        (row[0], row[1]) for row in MARKS[1:]
    ]


def test_a_moodle_export_comes_back_with_one_column_added():
    roster = read_roster(MOODLE)
    data, extension = with_marks(roster, {"Mushka": {roster[0]: 87.5}})
    assert extension == "csv"
    assert [row[:-1] for row in rows_of(data)] == rows_of(MOODLE.encode())
    assert [row[-1] for row in rows_of(data)] == ["Mushka", "87.5", ""]


def test_a_canvas_export_gets_its_points_and_a_heading_that_canvas_keeps():
    roster = read_roster(CANVAS)
    rows = rows_of(with_marks(roster, {"Final Score": {roster[1]: 0}}, out_of=12)[0])
    assert [row[:-1] for row in rows] == rows_of(CANVAS.encode())
    assert [row[-1] for row in rows] == ["Final-Score", "12", "", "0", ""]


def test_a_heading_that_is_taken_gets_a_number():
    assert (
        rows_of(with_marks(read_roster("Name,Mushka\nAnn Lee,5"), {"Mushka": {}})[0])[0][-1] == "Mushka [2]"
    )


def test_a_list_keeps_its_separator_its_title_and_its_empty_rows():
    roster = read_roster("Список класу\n\n№;ПІБ\n1;Коваль Олена\n".encode("cp1251"))
    rows = rows_of(with_marks(roster, {"Мушка": {roster[0]: 9}})[0], ";")
    assert rows == [["Список класу", "", ""], [], ["№", "ПІБ", "Мушка"], ["1", "Коваль Олена", "9"]]


def test_a_workbook_keeps_its_other_sheets_and_formulas_but_a_name_is_none():
    book = load_workbook(
        io.BytesIO(workbook([["Name", "Sum"], ["Ann Lee", "=2+2"], ["=1+1", 3]], [["Notes"]]))
    )
    book.active["A3"].data_type = "s"
    book.save(file := io.BytesIO())
    roster = read_roster(file.getvalue())
    marked, extension = with_marks(roster, {"=Quiz": {roster[0]: 11}})
    book = load_workbook(io.BytesIO(marked))
    sheet = book.worksheets[0]
    assert (extension, len(book.worksheets)) == ("xlsx", 2)
    assert list(sheet.values) == [("Name", "Sum", "=Quiz"), ("Ann Lee", "=2+2", 11), ("=1+1", 3, None)]
    assert [sheet[place].data_type for place in ("B2", "A3", "C1")] == ["f", "s", "s"]


def test_moodles_worksheet_gets_grades_out_of_its_maximum_and_keeps_those_of_the_absent():
    roster = read_roster(WORKSHEET)
    rows = rows_of(with_marks(roster, {"Мушка": {roster[0]: 9, roster[1]: None}}, out_of=12)[0], ";")
    assert [row[2:] for row in rows[1:]] == [["15,00", "20,00"], ["7,00", "20,00"]]
    assert cautions(roster, {roster[0]: 9}, 12) == []
    assert "replaced: Бондар Іван." in cautions(roster, {roster[1]: 9}, 12)[0]


def test_a_worksheet_that_is_graded_in_words_is_refused():
    roster = read_roster(WORKSHEET.replace("20,00", "Добре"))
    with pytest.raises(MushkaError, match="Row 2: the maximum grade “Добре”"):
        with_marks(roster, {"Мушка": {roster[0]: 9}})


@pytest.mark.parametrize(("steps", "out_of"), [("Weak\nGood", 12), ("1\n2\n3\n4\n5", 12), (TWELVE, 100)])
def test_a_worksheet_on_another_scale_than_the_marks_is_refused(steps, out_of):
    roster = read_roster(f'Повне ім’я,Оцінка,Шкала\nКоваль Олена,,"{steps}"')
    with pytest.raises(MushkaError, match="graded on a scale"):
        with_marks(roster, {"Мушка": {roster[0]: 3}}, out_of=out_of)


@pytest.mark.parametrize(
    ("export", "title", "words"),
    [(CANVAS, "essay", "a second assignment, “essay [2]”"), (MOODLE, "Quiz: Fractions", "a new column")],
)
def test_she_is_told_when_her_list_already_has_this_assignment(export, title, words):
    assert words in cautions(read_roster(export), {}, 100, [title])[0]
    assert cautions(read_roster(export), {}, 100, ["Monday"]) == []


def test_lists_side_by_side_get_a_column_each():
    roster = read_roster("Name,Name\nAnn Lee,Cy Moss\nBob Ray,\n")
    rows = rows_of(with_marks(roster, {"Quiz": dict(zip(roster, (1, 2, 3), strict=True))})[0])
    assert [row[2:] for row in rows] == [["Quiz", "Quiz [2]"], ["1", "3"], ["2", ""]]
