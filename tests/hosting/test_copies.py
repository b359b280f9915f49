import json
import shutil

import nbformat
import pytest

from mushka.hosting.course import pages
from mushka.hosting.course_copy import copy_course
from tests.servers import ROOT


def test_a_second_copy_restores_what_is_missing_and_keeps_every_edit(small_course, tmp_path, monkeypatch):
    monkeypatch.setenv("MUSHKA_COURSE", str(small_course))
    folder = tmp_path / "мої блокноти"
    copied, kept = copy_course(folder)
    assert (copied, kept) == ([folder / name for name in pages(small_course)], 0)

    (folder / "en/start.ipynb").write_text("my edits")
    (folder / "uk/start.ipynb").unlink()
    assert copy_course(folder) == ([folder / "uk/start.ipynb"], len(copied) - 1)
    assert (folder / "en/start.ipynb").read_text() == "my edits"
    assert (folder / "uk/start.ipynb").read_bytes() == (small_course / "uk/start.ipynb").read_bytes()


def change(path, how):
    notebook = nbformat.read(path, 4)
    how(notebook.cells)
    nbformat.write(notebook, path)


def run_and_save(cells):
    code = next(cell for cell in cells if cell.cell_type == "code")
    code.update(execution_count=7, outputs=[nbformat.v4.new_output("stream", text="Hello")])
    code.metadata.update(scrolled=True, execution={"iopub.status.busy": "2026-09-01"})
    cells.append(nbformat.v4.new_code_cell())


EDITS = {
    "a word": lambda cells: cells[0].update(source=cells[0].source + "!"),
    "a new cell": lambda cells: cells.append(nbformat.v4.new_markdown_cell("My notes")),
    "a cell less": lambda cells: cells.pop(),
    "a tag": lambda cells: cells[0].metadata.update(tags=["mine"]),
}


@pytest.fixture(params=["release 1", "a later release"])
def old_copy(request, small_course, tmp_path, monkeypatch):
    """A learner's folder, just after Mushka has been upgraded."""
    folder = tmp_path / "copy"
    if request.param == "release 1":
        (folder / "en").mkdir(parents=True)
        shutil.copy(ROOT / "tests/hosting/start-1.ipynb.json", folder / "en/start.ipynb")
    else:
        older = shutil.copytree(small_course, tmp_path / "older")
        change(older / "en/start.ipynb", lambda cells: cells[0].update(source="# An older start"))
        monkeypatch.setenv("MUSHKA_COURSE", str(older))
        copy_course(folder)
    monkeypatch.setenv("MUSHKA_COURSE", str(small_course))
    return folder


def test_an_upgrade_refreshes_a_notebook_that_was_only_run(old_copy, small_course):
    start = old_copy / "en/start.ipynb"
    change(start, run_and_save)
    assert start in copy_course(old_copy)[0]
    assert start.read_bytes() == (small_course / "en/start.ipynb").read_bytes()

    change(start, run_and_save)
    assert copy_course(old_copy)[0] == []
    assert "Hello" in json.dumps(nbformat.read(start, 4))


@pytest.mark.parametrize("edit", EDITS)
def test_an_upgrade_keeps_a_notebook_that_was_edited(old_copy, edit):
    start = old_copy / "en/start.ipynb"
    change(start, EDITS[edit])
    edited = start.read_bytes()
    for _ in range(2):
        copy_course(old_copy)
    assert start.read_bytes() == edited
