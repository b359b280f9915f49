"""What may import what."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

from mushka.classroom.room.folder import ClassFolder
from tests.classroom.pupils import WORK

ROOT = Path(__file__).parent.parent
SOURCES = sorted([*ROOT.glob("mushka/**/*.py"), *ROOT.glob("widgets/mushka_widgets/**/*.py")])
LAYERS = (
    "mushka.engine.cards",
    "mushka.engine",
    "mushka.coach",
    "mushka.play",
    "mushka.teaching",
    "mushka.scorekeeper",
    "mushka.classroom",
    "mushka_widgets",
    "mushka.hosting",
    "mushka.cli",
)
JUPYTER = ("IPython", "anywidget", "ipykernel", "ipywidgets", "jupyter", "nb", "traitlets", "voila")


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removeprefix("widgets.")


def layer(module):
    """The small modules beside `cards` stand with the games, below the coach."""
    return next((n for n, name in enumerate(LAYERS) if f"{module}.".startswith(f"{name}.")), 1)


def imports(path, *, lazy):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree) if lazy else tree.body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module_of(path).rpartition(".")[0])
            yield from (f"{base}.{alias.name}" for alias in node.names)


def loaded_by(code):
    script = f"import sys; before = set(sys.modules); {code}; print(*set(sys.modules) - before)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    return {name.partition(".")[0] for name in done.stdout.split()}


@pytest.mark.parametrize(
    "code",
    [
        "import mushka",
        "import mushka; deal = mushka.Mushka.deal(4, 1); deal._repr_svg_(); mushka.story(deal); mushka.Card('Т♠')",
        "import mushka.cli.check, mushka.classroom.rosters",
    ],
)
def test_the_engine_loads_only_the_standard_library(code):
    assert loaded_by(code) - sys.stdlib_module_names == {"mushka"}


def test_imports_point_one_way():
    upward = [
        (module_of(path), name)
        for path in SOURCES
        if module_of(path) != "mushka.__main__"
        for name in imports(path, lazy=True)
        if name.startswith("mushka") and layer(name) > max(layer(module_of(path)), 1)
    ]
    assert upward == []


def test_cards_stand_on_nothing_of_ours():
    assert [name for name in imports(ROOT / "mushka/engine/cards.py", lazy=False) if "mushka" in name] == []


def test_only_the_adapter_and_the_hosting_know_of_jupyter():
    knowing = [
        (module_of(path), name)
        for path in SOURCES
        if not module_of(path).startswith(
            ("mushka_widgets.adapters.jupyter", "mushka.hosting", "mushka.cli.lab")
        )
        for name in imports(path, lazy=True)
        if name.startswith(JUPYTER)
    ]
    assert knowing == []


def test_a_pupils_page_reads_the_class_folder_without_chardet(tmp_path):
    ClassFolder(tmp_path).set(WORK)
    read = f"from mushka.classroom.folder import ClassFolder as F; assert F({str(tmp_path)!r}).assignment()"
    assert "chardet" not in loaded_by(read)
