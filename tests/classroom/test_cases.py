"""Files in the shape of those that teachers bring, through the commands. The hand-ins are release 1's."""

import csv
import io
import json
from pathlib import Path

import pytest

from mushka.cli import main

CASES = Path(__file__).with_name("cases")


@pytest.fixture(autouse=True)
def among_the_cases(monkeypatch):
    monkeypatch.chdir(CASES)


@pytest.mark.parametrize(
    ("file", "status", "pupils", "said"),
    [
        ("chat-lt-gt.txt", 0, 3, None),
        ("forms-one-bad.csv", 1, 4, "row 6 (e@example.org, Eve Hart, 2026/12/01): It is the link"),
        ("emdash.txt", 0, 1, "renamed"),
        ("reply-quoted.txt", 0, 1, "renamed"),
        ("qp.eml", 0, 1, None),
        ("forms.xls", 2, 0, "save it as xlsx"),
        ("canvas-submissions.zip", 0, 2, None),
        ("canvas-borrowed.zip", 0, 2, "mossuna sent it, but the work inside is signed Nora Quill"),
        ("moodle-blind.zip", 0, 1, None),
        ("teams-submitted.zip", 0, 3, "Noor Haddad sent it, but the work inside is signed Tobias Renn"),
        ("ods-gap.ods", 1, 2, "row 10 (Noor Haddad"),
    ],
)
def test_hand_ins(file, status, pupils, said, capsys):
    assert main(["mark", file]) == status
    out, err = capsys.readouterr()
    assert len(out.split("\n\n")[1].splitlines()[1:] if out else []) == pupils
    assert said in err if said else not err


@pytest.mark.parametrize(
    ("file", "count", "said"),
    [
        ("twocols.csv", 6, ["side by side"]),
        ("boys-girls.txt", 4, ["“Boys”", "“Girls”"]),
        ("classroom-en.csv", 2, ["“Date", "“Points"]),
        ("moodle-colon.csv", 2, []),
        ("cp1250.csv", 3, ["cp1250"]),
        ("classroom-sheet.csv", 4, ["columns 1, 2", "Cards club", "Monday", "Open Classroom", "average"]),
    ],
)
def test_class_lists(file, count, said, capsys):
    assert main(["roster", file, "--json"]) == 0
    out, err = capsys.readouterr()
    assert len(json.loads(out)) == count
    assert all(words in note for words, note in zip(said, err.splitlines(), strict=True))


@pytest.fixture
def given_back(tmp_path):
    def run(file, *options):
        out = tmp_path / "out.csv"
        assert main(["mark", "handins.zip", "--roster", file, "--out", str(out), *options]) == 1
        return out.read_bytes()

    return run


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_moodles_worksheet_comes_back_with_its_grades(given_back):
    expected = rows_of((CASES / "moodle-worksheet.csv").read_bytes())
    expected[1][4], expected[2][4] = "75.00", "25.00"
    assert rows_of(given_back("moodle-worksheet.csv")) == expected


def test_moodles_workbook_comes_back_as_csv_with_a_word_on_the_maximum(given_back, capsys):
    rows = rows_of(given_back("moodle-export.xlsx", "--scale", "12"))
    assert rows[1] == ["Nora", "Quill", "", "", "", "nora@example.org", "-", "9"]
    err = capsys.readouterr().err
    assert "maximum to 12" in err and "as if the pupils were absent: Зоряна Лелека." in err


@pytest.mark.parametrize("file", ["moodle-fixture-shape.csv", "canvas-lastfirst.csv", "moodle-colon.csv"])
def test_her_own_cells_come_back_byte_for_byte(given_back, file):
    lines = zip((CASES / file).read_bytes().splitlines(), given_back(file).splitlines(), strict=True)
    added = [new.removeprefix(old)[1:] for old, new in lines]
    assert [mark for mark in added[1:] if mark not in (b"", b"100")] == [b"75", b"25"]


def test_an_attendance_report_of_teams_is_a_class_list(capsys):
    assert main(["mark", "codes-en.txt", "--roster", "teams-attendance.csv"]) == 0
    rows = [line.split()[:3] for line in capsys.readouterr().out.split("\n\n")[1].splitlines()[1:]]
    assert rows == [
        ["Mira", "Oakes", "100"],
        ["Tobias", "Renn", "50"],
        ["Ilse", "Varga", "75"],
        ["Noor", "Haddad"],
    ]


def test_polish_names_keep_their_letters(capsys):
    assert main(["roster", "polish-cp1250.txt"]) == 0
    out, err = capsys.readouterr()
    assert "Łukasz Wójcik" in out and "cp1250" in err and "--encoding" in err


def test_a_worksheet_on_the_scale_of_12_is_filled(tmp_path):
    roster = ["--roster", "moodle-worksheet-scale.csv", "--scale", "12"]
    assert main(["mark", "codes-en.txt", *roster, "--out", str(out := tmp_path / "out.csv")]) == 0
    assert [row[4] for row in rows_of(out.read_bytes())] == ["Grade", "12", "6", "9", ""]


def test_she_is_told_that_canvas_will_get_a_second_assignment(tmp_path, capsys):
    assert (
        main(["mark", "codes-en.txt", "--roster", "canvas-again.csv", "--out", str(tmp_path / "o.csv")]) == 0
    )
    assert "a second assignment, “Monday [2]”" in capsys.readouterr().err
