"""`mushka serve --lessons`."""

import pytest

from tests.hosting.visitor import Visitor
from tests.servers import serve
from tests.small_course import code, prose
from tools.notebooks import from_source, write

NAME = "урок 1"
WHERE = code(
    "import os; print(sorted(name for name in os.listdir() if '.' in name), os.environ['MUSHKA_LESSONS'])"
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("мої уроки")
    (folder / "uk").mkdir()
    write(from_source(prose("# For both") + WHERE), folder / "both.ipynb")
    write(from_source(prose("# Лише українською") + code("1")), folder / f"uk/{NAME}.ipynb")
    (folder / "torn.ipynb").write_text('{"cells": [')
    return folder


@pytest.fixture(scope="module")
def server(folder, small_course):
    with serve("--lessons", folder, course=small_course) as server:
        yield server


@pytest.fixture
def visitor(server):
    with Visitor(server) as visitor:
        yield visitor
        visitor.leave()


def test_a_notebook_runs_in_its_folder_beside_the_course(visitor, server, folder):
    assert f"Your notebook both is at {server.address('both')}" in server.output
    page = visitor.page("both", "uk").text
    assert ">For both</h1>" in page
    assert "[&#x27;both.ipynb&#x27;, &#x27;torn.ipynb&#x27;]" in page
    assert str(folder / f"uk/{NAME}.ipynb") in page
    assert 'class="language"' in page
    assert ">First page</h1>" in visitor.page("start").text


def test_one_in_a_single_language_opens_in_that_and_offers_no_other(visitor):
    page = visitor.page(NAME, "en")
    assert "/voila/render/uk/" in page.url
    assert ">Лише українською</h1>" in page.text
    assert 'class="language"' not in page.text
    assert "/en/" in visitor.fetch("", allow_redirects=False).headers["Location"]  # She did not choose it.


def test_a_new_one_needs_no_restart(visitor, folder):
    assert visitor.page("new").status_code == 404
    write(from_source(prose("# Just saved")), folder / "new.ipynb")
    assert ">Just saved</h1>" in visitor.page("new").text
    (folder / "new.ipynb").unlink()


def test_a_damaged_one_is_explained(visitor, server):
    assert "This notebook cannot be read" in visitor.page("torn").text
    assert "Traceback" not in server.output
