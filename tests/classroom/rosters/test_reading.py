import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mushka import MushkaError
from mushka.classroom.rosters import MAX_BYTES, read_roster
from tests.classroom.rosters.files import CANVAS, MOODLE, workbook

PARTS = [["Коваль", "Олена"], ["Єрмак", "Мар'яна"], ["Іваненко-Ґудзь", "Петро"], ["Школа", "Ігор"]]
NAMES = [" ".join(parts) for parts in PARTS]
NUMBERED = [[str(number), name] for number, name in enumerate(NAMES, 1)]
TABLES = {
    "no header, one column": [[name] for name in NAMES],
    "no header, two columns": PARTS,
    "no header, numbered": NUMBERED,
    "no header, with marks": [[*parts, "7-Б", "11"] for parts in PARTS],
    "ПІБ": [["№ з/п", "ПІБ"], *NUMBERED],
    "П.І.Б.": [["П.І.Б. учня"], *([name] for name in NAMES)],
    "Name": [["No.", " NAME "], *NUMBERED],
    "Прізвище, Ім'я": [["Прізвище", "Ім'я"], *PARTS],
    "Ім’я first": [["Ім’я", "Прізвище"], *(parts[::-1] for parts in PARTS)],
    "one heading for both": [["№", "Прізвище, ім'я"], *NUMBERED],
    "English headings": [["Last name", "First name"], *PARTS],
    "title": [["Список учнів 7-Б класу"], [], ["Прізвище", "Ім'я"], *PARTS],
    "plain title": [["Математика"], ["№", "ПІБ"], *NUMBERED],
    "title, no header": [["7-Б клас"], *([name] for name in NAMES)],
    "footer": [
        ["№", "ПІБ"],
        *NUMBERED,
        [],
        ["", "Усього: 4"],
        ["", "Середній бал"],
        ["Класний керівник", "________"],
    ],
    "header on each page": [["Прізвище", "Ім'я"], *PARTS[:2], ["Прізвище", "Ім'я"], *PARTS[2:]],
    "side by side": [
        ["Прізвище", "Ім'я", "", "Прізвище", "Ім'я"],
        *([*PARTS[n], "", *PARTS[n + 2]] for n in (0, 1)),
    ],
    "side by side, no header": [NUMBERED[0] + NUMBERED[2], NUMBERED[1] + NUMBERED[3]],
    "boys beside girls": [["Дівчата", "Хлопці"], NAMES[::2], NAMES[1::2]],
    "groups": [["Сови"], NAMES[:1], NAMES[1:2], [], ["Лиси"], NAMES[2:3], NAMES[3:]],
    "teams": [["Червона ліга"], NAMES[:1], NAMES[1:2], [], ["Синя ліга"], NAMES[2:3], NAMES[3:]],
    "counted groups": [["ДІВЧАТА (2)"], NAMES[:1], NAMES[1:2], ["2 підгрупа"], NAMES[2:3], NAMES[3:]],
    "rows of an export that are no pupils": [
        ["Прізвище", "Ім'я", "Електронна адреса", "Дроби"],
        ["Дата", "", "", "2 жовт."],
        ["Бали", "", "", "12"],
        *([*parts, f"p{n}@example.org", "7"] for n, parts in enumerate(PARTS)),
    ],
    "margins": [[], ["", "ПІБ", ""], *(["", f" {name} ", ""] for name in NAMES), ["", "", ""]],
}


def names(data):
    return [pupil.name for pupil in read_roster(data)]


def text(rows, separator):
    quoted = ([f'"{cell}"' if separator in cell else cell for cell in row] for row in rows)
    return "".join(separator.join(row) + "\r\n" for row in quoted)


@pytest.mark.parametrize("layout", TABLES)
def test_any_way_of_saving_a_list_gives_the_same_pupils(layout):
    assert names(workbook(TABLES[layout])) == NAMES
    for separator in ",;\t":
        for encoding in ("utf-8", "utf-8-sig", "cp1251", "utf-16", "utf-16-be"):
            assert names(text(TABLES[layout], separator).encode(encoding)) == NAMES, (separator, encoding)


@pytest.mark.parametrize(
    "pasted",
    [
        "\n\n".join(NAMES),
        "\n".join(f"{number}. {name}" for number, name in NUMBERED),
        "\n".join(f"{number}){name};" for number, name in NUMBERED),
        "\n".join(f"• {name}\u200b" for name in NAMES),
        "\n".join(NAMES).replace(" ", "\u00a0"),
        "\n".join(", ".join(parts) for parts in PARTS),
        ", ".join(NAMES),
        f"1. {NAMES[0]}     3. {NAMES[2]}\n2. {NAMES[1]}    4. {NAMES[3]}",
        text(TABLES["Прізвище, Ім'я"], ":"),
        "sep=;\n" + text(TABLES["ПІБ"], ";"),
    ],
    ids=len,
)
def test_pasted_names_lose_their_trimmings(pasted):
    assert names(pasted) == NAMES


@pytest.mark.parametrize("header", ["", "Name\n"])
@pytest.mark.parametrize(
    "name",
    [
        "NA",
        "null",
        "Li",
        "=1+1",
        "<b>",
        "<b>Ann</b>",
        "@home",
        "Tom Page",
        "Середня Ольга",
        "Ада Разом",
        "Олена К.",
        "Anna 2",
    ],
)
def test_an_odd_name_is_a_pupil_and_stays_as_typed(header, name):
    assert names(f"{header}Ann Lee\n{name}\nBob Ray\n") == ["Ann Lee", name, "Bob Ray"]


def test_a_patronymic_is_part_of_the_name():
    assert names("Прізвище;Ім'я;По батькові\nКоваль;Олена;Петрівна") == ["Коваль Олена Петрівна"]


def test_a_moodle_export_keeps_ids_and_addresses():
    roster = read_roster(MOODLE)
    assert roster.kind == "moodle"
    assert [(pupil.name, pupil.id, pupil.email) for pupil in roster] == [
        ("Ann Lee", "007", "ann@example.org"),
        ("Bob O'Neil", "012", "bob@example.org"),
    ]


def test_the_points_row_and_test_student_of_canvas_are_no_pupils():
    roster = read_roster(CANVAS)
    assert (roster.kind, [pupil.name for pupil in roster]) == ("canvas", ["Ann Lee", "Bob O'Neil"])


def test_namesakes_are_two_pupils_and_the_preview_says_so():
    roster = read_roster("Ann Lee\nBob Ray\nAnn Lee")
    assert len(set(roster)) == 3
    assert "more than once" in roster.notes[0]


def test_every_row_that_is_left_out_is_named():
    assert read_roster(text(TABLES["title"], ";")).notes == (
        "Row 1 was skipped as not a pupil: “Список учнів 7-Б класу”.",
    )


def test_the_sheet_with_the_names_is_read_and_the_others_are_named():
    roster = read_roster(workbook([["Timetable"]], TABLES["ПІБ"]))
    assert [pupil.name for pupil in roster] == NAMES
    assert "not these: Sheet." in roster.notes[0]


def test_the_teacher_takes_a_row_or_leaves_it_out_with_a_tap():
    roster = read_roster("Ann Lee\nSam School\nSee you soon")
    assert [(line.text, bool(line.pupil)) for line in roster.lines] == [
        ("Ann Lee", True),
        ("Sam School", False),
        ("See you soon", True),
    ]
    mended = roster.corrected(flip="2").corrected(flip="3")
    assert [(pupil.name, pupil.key) for pupil in mended] == [("Ann Lee", "1"), ("Sam School", "2")]
    assert "Row 3 was skipped" in mended.notes[0]
    assert mended.corrected(flip="2").pupils == roster.pupils[:1]


def test_the_teacher_says_which_columns_hold_the_names():
    roster = read_roster("Name,Vorname,Nachname,Parent\nann1,Ann,Lee,Mary Lee\nbob2,Bob,Ray,Tom Ray")
    assert (roster.name_columns, roster.columns[2]) == ((0,), "Nachname")
    assert [pupil.name for pupil in roster.corrected(columns=(1, 2))] == ["Ann Lee", "Bob Ray"]
    assert [pupil.name for pupil in roster.corrected(columns=(3,))] == ["Mary Lee", "Tom Ray"]


def test_an_assumed_encoding_is_named_and_can_be_corrected():
    roster = read_roster("Name\nŞule Yılmaz\nAnn Lee".encode("cp1254"))
    assert roster.encoding != "cp1254" and roster.encoding in roster.notes[0]
    mended = roster.corrected(encoding="cp1254")
    assert (mended[0].name, mended.notes) == ("Şule Yılmaz", ())
    assert not read_roster("Łucja Wójcik".encode()).encodings


@pytest.mark.parametrize(("name", "page"), [("Коваль Олена", "cp1251"), ("José Ruiz", "cp1252")])
def test_a_name_that_excel_garbled_is_pointed_out(name, page):
    garbled = name.encode().decode(page)
    assert read_roster(f"{garbled}\nAnn Lee").notes[0].endswith(f"lost from these names: {garbled}.")


@pytest.mark.parametrize(
    "table",
    [
        "Name,Email\nAnn Lee,a@x.org\nBob Ray,b@x.org\nANN (phone),A@x.org\nMeeting Room,",
        "Name,ID\nRed Team,\nAnn Lee,7\nBlue Team,-\nBob Ray,8\nAnn Lee,7",
        "Name,ID,Email\nAnn Lee,1,home@x.org\nBob Ray,2,home@x.org\n\nReactions\nAnn Lee,Raised hand,9:12",
        "Гурток,,,5 жовт.\nВідкрити Клас,,,100\nAnn,Lee,a@x.org,100\nBob,Ray,b@x.org,100",
        "Name (Original Name),User Email,Minutes\nAnn Lee,a@x.org,9\nBob Ray,b@x.org,40\nAnn Lee,a@x.org,30",
    ],
    ids=["one e-mail twice", "IDs", "twins and a further table", "no headings", "an unknown heading"],
)
def test_in_a_list_with_e_mails_or_ids_each_of_them_is_one_pupil(table):
    assert names(table) == ["Ann Lee", "Bob Ray"]


def test_a_few_e_mails_leave_the_other_names_pupils():
    assert len(names("Name,Email\nAnn Lee,\nBob Ray,b@x.org\nCy Moss,")) == 3
    assert len(names("Name,Tutor\nAnn Lee,t@x.org\nBob Ray,t@x.org\nCy Moss,t@x.org")) == 3


def test_a_column_of_marks_is_not_taken_for_ids():
    assert [pupil.id for pupil in read_roster("Ann Lee,100\nBob Ray,75\nCy Moss,100")] == ["", "", ""]


def archive(name, content=b""):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(name, content)
    return file.getvalue()


BAD = {
    "is empty": b" \r\n",
    "No pupils were found": "Прізвище;Ім'я\n",
    "old Office file": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "PDF": b"%PDF-1.7",
    "picture": b"\xff\xd8\xff\xe0",
    "HTML": "<table><tr><td>Ann Lee",
    "OpenDocument": archive("content.xml"),
    "Word document": archive("word/document.xml"),
    "not an xlsx": archive("list.csv"),
    "damaged or cut short": workbook(PARTS)[:-200],
    "unpacks to more": archive("xl/workbook.xml", bytes(21_000_000)),
    "larger than 5 MB": bytes(MAX_BYTES + 1),
    "too large": "Ann Lee\n" * 5001,
    "Row 2: a quotation mark": 'Name,ID\n"Ann Lee,1\nBob Ray,2\n',
    "longer than 200": "Name\n" + "a" * 300,
    "garbled, such as “Рљ": workbook([[name.encode().decode("cp1251")] for name in NAMES]),
    "garbled": "\n".join(NAMES).encode("ascii", "replace"),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_name_and_cause(cause):
    with pytest.raises(MushkaError, match=f"^7b.csv: .*{cause}"):
        read_roster(BAD[cause], "7b.csv")


SAMPLES = [
    MOODLE.encode(),
    CANVAS.encode("utf-16"),
    text(TABLES["footer"], ";").encode("cp1251"),
    workbook(PARTS),
]
CELLS = [
    "Name",
    "ПІБ",
    "Ім'я",
    "Surname",
    "ID",
    "Ann Lee",
    "Коваль",
    "1",
    "1.",
    "a@example.org",
    "=1",
    *',;\t\n\n" ',
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(st.sampled_from(CELLS), max_size=14).map("".join)
    | st.builds(
        lambda data, place, junk: data[:place] + junk + data[place + 2 :],
        st.sampled_from(SAMPLES),
        st.integers(0, 400),
        st.binary(max_size=3),
    )
)
def test_anything_gives_named_pupils_or_a_message(data):
    try:
        roster = read_roster(data)
    except MushkaError as error:
        assert str(error).endswith((".", "?"))
    else:
        assert len(roster) and all(pupil.name.strip() for pupil in roster)
