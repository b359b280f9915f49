"""tools/notebooks.py, and nbval as this project sets it up."""

import shutil
import subprocess
import sys

import nbformat
import pytest

from tests.servers import ROOT
from tools.course_texts import translate_cell
from tools.notebooks import from_source, write

SOURCE = """# %% [markdown]
# # Title
#
# The highest trump takes the trick.

# %%
6 * 7

# %% tags=["stage"]
import ipywidgets

ipywidgets.Label("Good morning")
"""


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace")


def build(course, source):
    (course / "source").mkdir(exist_ok=True)
    (course / "source/page.py").write_text(source, "utf-8")
    return python("tools/notebooks.py", "--course", course, "page")


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    course = tmp_path_factory.mktemp("stored")
    result = build(course, SOURCE)
    assert (result.returncode, result.stderr) == (1, "")
    assert "page.uk.po, to translate: Good morning" in result.stdout
    return course / "en/page.ipynb"


def test_only_words_are_translated_in_code():
    code = 'Ask("AS KD", "keep", key="rule-5", prompt="Lead. " "Now!")  # Try «it»\nf"Took {n}."  # noqa'
    cell = from_source(f"# %%\n{code}").cells[0]
    translate_cell(cell, lambda text: f"Ї {text}")
    assert (
        cell.source
        == 'Ask("AS KD", "keep", key="rule-5", prompt="Ї Lead. Now!")  # Ї Try «it»\nf"Ї Took {n}."  # noqa'
    )


def test_a_changed_sentence_keeps_its_translation_marked_for_review(stored, tmp_path):
    course = shutil.copytree(stored.parents[1], tmp_path / "course")
    po = course / "source/page.uk.po"
    old = 'msgid "The highest trump takes the trick."\nmsgstr "'
    po.write_text(po.read_text("utf-8").replace(old, f"{old}Бере найстарший козир."), "utf-8")
    result = build(course, SOURCE.replace("takes", "wins"))
    assert "to review: The highest trump wins the trick." in result.stdout
    assert "#, fuzzy" in po.read_text("utf-8")
    assert "Бере найстарший козир." in nbformat.read(course / "uk/page.ipynb", 4).cells[0].source
    assert (course / "en/page.ipynb").read_text("utf-8") == stored.read_text("utf-8").replace(
        "takes", "wins"
    ).replace(nbformat.read(stored, 4).cells[0].id, nbformat.read(course / "en/page.ipynb", 4).cells[0].id)


def test_a_page_may_read_a_notebook_that_was_never_built(tmp_path):
    (tmp_path / "source").mkdir()
    (tmp_path / "source/unbuilt.py").write_text("# %%\n1", "utf-8")
    result = build(tmp_path, '# %%\nimport nbformat\n\nlen(nbformat.read("unbuilt.ipynb", 4).cells)')
    assert (result.returncode, result.stderr) == (0, "")


def test_a_notebook_that_fails_is_left_as_it_was(stored, tmp_path):
    course = shutil.copytree(stored.parents[1], tmp_path / "course")
    result = build(course, "# %%\n1 / 0")
    assert (result.returncode, (course / "en/page.ipynb").read_bytes()) == (1, stored.read_bytes())
    assert "ZeroDivisionError" in result.stderr


def test_nbval_fails_an_output_that_changed_or_went_missing(stored, tmp_path):
    notebook = nbformat.read(stored, 4)
    write(notebook, tmp_path / "same.ipynb")
    notebook.cells[2].outputs[0].data["text/plain"] = "54"
    notebook.cells[3].outputs = []
    write(notebook, tmp_path / "drifted.ipynb")
    result = python("-m", "pytest", "-c", "pyproject.toml", "--rootdir", tmp_path, tmp_path)
    assert "2 failed, 2 passed" in result.stdout
    assert result.stdout.count("drifted.ipynb::Cell") >= 2
