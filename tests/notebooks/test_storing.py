"""tools/notebooks.py, and nbval as this project sets it up."""

import subprocess
import sys

import nbformat
import pytest

from tests.servers import ROOT
from tests.small_course import code
from tools.notebooks import from_draft, write

DRAFT = "# Title\n" + code("6 * 7") + code("import ipywidgets\nipywidgets.Label('hello')")


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace")


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    (folder / "draft.md").write_text(DRAFT)
    result = python("tools/notebooks.py", "--from", folder / "draft.md", folder / "page.ipynb")
    assert (result.returncode, result.stderr) == (0, "")
    return folder / "page.ipynb"


def test_a_draft_is_cut_into_cells():
    draft = f"one\n<!-- cell -->\ntwo{code('3')}<!-- lab-only -->\nfour{code('5', ' lab-only')}six"
    found = [(cell.cell_type[0], cell.source, bool(cell.metadata)) for cell in from_draft(draft).cells]
    assert found == [
        ("m", "one", False),
        ("m", "two", False),
        ("c", "3", False),
        ("m", "four", True),
        ("c", "5", True),
        ("m", "six", False),
    ]


def test_running_a_notebook_again_gives_the_same_file(stored, tmp_path):
    again = tmp_path / "page.ipynb"
    write(from_draft(DRAFT), again)
    assert python("tools/notebooks.py", tmp_path).returncode == 0
    assert again.read_bytes() == stored.read_bytes()


def test_a_notebook_that_fails_is_left_as_it_was(tmp_path):
    write(from_draft(code("1 / 0")), path := tmp_path / "page.ipynb")
    before = path.read_bytes()
    result = python("tools/notebooks.py", path)
    assert (result.returncode, path.read_bytes()) == (1, before)
    assert "ZeroDivisionError" in result.stderr


def test_nbval_fails_an_output_that_changed_or_went_missing(stored, tmp_path):
    notebook = nbformat.read(stored, 4)
    write(notebook, tmp_path / "same.ipynb")
    notebook.cells[1].outputs[0].data["text/plain"] = "54"
    notebook.cells[2].outputs = []
    write(notebook, tmp_path / "drifted.ipynb")
    result = python("-m", "pytest", "-c", "pyproject.toml", "--rootdir", tmp_path, tmp_path)
    assert "2 failed, 2 passed" in result.stdout
    assert result.stdout.count("drifted.ipynb::Cell") >= 2
