import csv
import errno
import io
from dataclasses import replace

import pytest
from openpyxl import load_workbook

from mushka.classroom.room.class_folder import ClassFolder
from mushka.cli import main
from tests.classroom.pupils import WORK, did
from tests.classroom.rosters.files import CANVAS, MOODLE, workbook


@pytest.fixture
def pile(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "pile").mkdir()
    work = did("Ann Lee", "RRRM")
    (folder / work.filename).write_text(work.code())
    return folder


def test_it_prints_and_saves_the_marks(pile, capsys):
    assert main(["mark", "pile", "--out", "marks.xlsx", "--scale", "12"]) == 0
    assert "Ann Lee 9 75 100 4 0 0" in " ".join(capsys.readouterr().out.split())
    assert [cell.value for cell in load_workbook("marks.xlsx").worksheets[0][2][:2]] == ["Ann Lee", 9]


def test_a_bad_or_missing_file_is_named_and_the_rest_are_marked(pile, capsys):
    (pile / "empty.txt").touch()
    assert main(["mark", "pile", "gone.txt"]) == 1
    out, err = capsys.readouterr()
    assert err.splitlines() == ["pile/empty.txt: It is empty.", "gone.txt: There is no such file."]
    assert "Ann Lee" in out


@pytest.mark.parametrize("export", [MOODLE, CANVAS], ids=["moodle", "canvas"])
def test_a_school_systems_export_comes_back_with_one_column_added(pile, export):
    (pile.parent / "list.csv").write_text(export)
    assert main(["mark", "pile", "--roster", "list.csv", "--out", "back.csv"]) == 0
    rows = list(csv.reader(io.StringIO((pile.parent / "back.csv").read_text("utf-8-sig"))))
    assert [row[:-1] for row in rows] == list(csv.reader(io.StringIO(export)))
    assert [row[-1] for row in rows if "007" in row or "012" in row] == ["75", ""]


def test_a_classs_folder_is_marked_in_ukrainian(tmp_path, capsys):
    (folder := ClassFolder(tmp_path)).set(WORK)
    folder.keep(did("Їжак Мар’яна"))
    assert main(["mark", str(tmp_path), "--lang", "uk"]) == 0
    out = capsys.readouterr().out
    assert "Оцінка" in out and "Їжак Мар’яна" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--out", "marks.pdf"], ".xlsx or .csv"),
        (["--roster", "list.csv", "--out", "list.csv"], "one of the files to read"),
        (["--work", "nonsense"], "--work"),
        (["--out", "no/such/folder.csv"], "cannot be saved"),
    ],
)
def test_bad_arguments_are_refused_and_overwrite_nothing(pile, capsys, arguments, cause):
    (roster := pile.parent / "list.csv").write_text(MOODLE)
    assert main(["mark", "pile", *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert roster.read_text() == MOODLE


def test_only_with_term_are_several_assignments_marked(pile, capsys):
    later = did("Ann Lee", "RWRW", replace(WORK, seed=8, title="Tuesday"))
    (pile / f"2-{later.filename}").write_text(later.code())
    assert main(["mark", "pile"]) == 1
    assert "did another assignment" in capsys.readouterr().err
    assert main(["mark", "pile", "--term", "--out", "term.csv"]) == 0
    out, err = capsys.readouterr()
    assert "Ann Lee 75 50 63" in " ".join(out.split()) and "Worth setting again: Rule 5" in out and not err
    assert (pile.parent / "term.csv").read_text(
        "utf-8-sig"
    ) == "Pupil,Monday,Tuesday,Mean\nAnn Lee,75,50,63\n"


def test_it_says_when_nobody_has_begun_the_work_that_is_set(tmp_path, capsys):
    (folder := ClassFolder(tmp_path)).set(WORK)
    folder.keep(did("Ann Lee"))
    folder.set(replace(WORK, seed=8, title="Tuesday"))
    assert main(["mark", str(tmp_path)]) == 0
    assert "Nobody has begun “Tuesday”" in capsys.readouterr().err


@pytest.mark.parametrize("options", [[], ["--term"], ["--lang", "uk"], ["--roster", "list.csv"]], ids=str)
@pytest.mark.parametrize("name", ["marks.csv", "marks.xlsx"])
def test_our_own_gradebook_is_replaced_without_a_question(pile, name, options):
    (pile.parent / "list.csv").write_text(MOODLE)
    assert main(["mark", "pile", "--out", name, *options]) == 0
    before = (pile.parent / name).read_bytes()
    (pile / "bob.txt").write_text(did("Bob O'Neil").code())
    assert main(["mark", "pile", "--out", name, *(options if "--roster" in options else [])]) == 0
    assert (pile.parent / name).read_bytes() != before


@pytest.mark.parametrize("data", [b"Pupil,Fee paid\nAnn Lee,5\n", b"\0\1", workbook([["Budget"]])], ids=len)
def test_any_other_file_is_replaced_only_with_force(pile, capsys, data):
    (out := pile.parent / "mine.xlsx").write_bytes(data)
    assert main(["mark", "pile", "--out", out.name]) == 2
    assert "--force" in capsys.readouterr().err and out.read_bytes() == data
    assert main(["mark", "pile", "--out", out.name, "--force"]) == 0
    assert load_workbook(out).worksheets[0]["A2"].value == "Ann Lee"


def test_a_write_that_fails_leaves_the_old_gradebook(pile, capsys, monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    assert main(["mark", "pile", "--out", "marks.csv"]) == 0
    before = (pile.parent / "marks.csv").read_bytes()
    monkeypatch.setattr("os.fsync", full)
    assert main(["mark", "pile", "--out", "marks.csv", "--scale", "12"]) == 2
    assert "No space" in capsys.readouterr().err and (pile.parent / "marks.csv").read_bytes() == before
