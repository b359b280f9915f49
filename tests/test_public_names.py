"""The manual's list of public names is whole, and true of the code."""

import ast
import re
from dataclasses import fields
from importlib import import_module
from inspect import signature
from pathlib import Path

import pytest

import mushka_widgets
from mushka import Lenturlu, Mushka

ROOT = Path(__file__).parent.parent


def rows(heading):
    """The cells of the table in this section of docs/api.md."""
    section = (
        (ROOT / "docs/api.md").read_text("utf-8").partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    )
    return [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("| `")]


def quoted(cell):
    return re.findall("`(.+?)`", cell)


PUBLIC = {(quoted(module)[0], name) for module, names in rows("Public names") for name in quoted(names)}


def imported_by(source):
    return {
        (node.module, alias.name)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("mushka")
        for alias in node.names
    }


def test_every_listed_name_exists():
    assert [(m, name) for m, name in PUBLIC if name != "*" and not hasattr(import_module(m), name)] == []


@pytest.mark.parametrize("module", ["mushka", "mushka.variants", "mushka_widgets"])
def test_what_these_modules_export_is_what_is_listed(module):
    assert set(import_module(module).__all__) == {name for where, name in PUBLIC if where == module}


def test_notebooks_and_examples_import_only_listed_names():
    sources = [path.read_text("utf-8") for path in ROOT.glob("course/source/*.py")]
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        if page.name == "play.md":  # Its example is for those who change our code.
            continue
        sources += re.findall("^(?:>>> )?(from mushka.* import .*)", page.read_text("utf-8"), re.MULTILINE)
    assert set().union(*map(imported_by, sources)) - PUBLIC == set()


def test_what_the_last_release_showed_is_still_listed():
    lines = map(str.split, (ROOT / "tests/public-names-2.txt").read_text("utf-8").splitlines())
    assert {(module, name) for module, *names in lines for name in names} - PUBLIC == set()


def test_every_widget_is_described_with_the_arguments_that_it_takes():
    described = {quoted(row[0])[0].replace("*", "") for row in rows("Widgets")}
    calls = set()
    for name, module in mushka_widgets._SCREENS.items():
        screen = getattr(import_module(f"mushka_widgets.screens.{module}"), name)
        _page, *arguments = signature(screen).parameters
        calls.add(f"{name}({', '.join(arguments)})")
    assert described == calls


def test_every_field_of_a_view_is_described():
    views = Mushka.deal(3, 1).view(0), Lenturlu.deal(3, 1).view(0)
    described = {name for row in rows("Views") for name in quoted(row[0])}
    assert described == {field.name for view in views for field in fields(view)}
