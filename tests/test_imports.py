"""What may import what."""

import ast
import re
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

from mushka import GAMES
from mushka.classroom.room.class_folder import ClassFolder
from tests.classroom.pupils import WORK

ROOT = Path(__file__).parent.parent
SOURCES = sorted([*ROOT.glob("mushka/**/*.py"), *ROOT.glob("widgets/mushka_widgets/**/*.py")])
LAYERS = (
    ("mushka.chance", "mushka.i18n", "mushka.engine.errors", "mushka.engine.arguments"),
    ("mushka.engine.cards", "mushka.engine.naming", "mushka.engine.notation", "mushka.engine.textfile"),
    ("mushka.engine.options", "mushka.engine.rulebook"),
    ("mushka.engine.moves", "mushka.engine.house"),
    ("mushka.engine.verdict",),
    ("mushka.engine.games",),
    ("mushka.engine.standings", "mushka.engine.record"),
    ("mushka.engine",),
    ("mushka.words", "mushka.art"),
    ("mushka",),
    ("mushka.coach",),
    ("mushka.play", "mushka.storage"),
    ("mushka.teaching",),
    ("mushka.scorekeeper",),
    ("mushka.classroom",),
    ("mushka_widgets",),
    ("mushka.hosting",),
    ("mushka.cli", "mushka.__main__"),
)
"""From the bottom. A module may import from its own row, and from the rows above it in this list."""
JUPYTER = ("IPython", "anywidget", "ipykernel", "ipywidgets", "jupyter", "nb", "traitlets", "voila")


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removeprefix("widgets.")


def layer(module):
    """The row of the longest name that the module belongs to."""
    rows = {name: row for row, names in enumerate(LAYERS) for name in names}
    return rows[max((name for name in rows if f"{module}.".startswith(f"{name}.")), key=len)]


def imported(path, node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        base = resolve_name("." * node.level + (node.module or ""), module_of(path).rpartition(".")[0])
        return [f"{base}.{alias.name}" for alias in node.names]
    return []


def imports(path, *, outside=()):
    """All that a file imports, at any depth, but for functions with the names given."""
    nodes = [ast.parse(path.read_text(encoding="utf-8"))]
    for node in nodes:
        yield from imported(path, node)
        if not (isinstance(node, ast.FunctionDef) and node.name in outside):
            nodes += ast.iter_child_nodes(node)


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
    """The engine may reach for words and art only to show one of its objects."""
    upward = [
        (module_of(path), name)
        for path in SOURCES
        for name in imports(path, outside=("__str__", "_repr_svg_") if "engine" in module_of(path) else ())
        if name.startswith("mushka") and layer(name) > layer(module_of(path))
    ]
    assert not upward, upward


def test_cards_load_nothing_of_ours_until_they_are_read_named_or_drawn():
    found = imports(ROOT / "mushka/engine/cards.py", outside=("__new__", "name", "_repr_svg_"))
    assert [name for name in found if "mushka" in name] == []


def test_only_the_games_use_a_positions_private_members():
    private = {name for game in GAMES.values() for name in dir(game) if re.match("_[a-z_]*[a-z]$", name)}
    reaches = [
        (module_of(path), node.attr)
        for path in SOURCES
        if not module_of(path).startswith("mushka.engine.games")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in private
        if not re.match(r"self$|self\.ahead|cls$|super\(", ast.unparse(node.value))
    ]
    assert reaches == []


def test_only_the_adapter_and_the_hosting_know_of_jupyter():
    knowing = [
        (module_of(path), name)
        for path in SOURCES
        if not module_of(path).startswith(
            ("mushka_widgets.adapters.jupyter", "mushka.hosting", "mushka.cli.lab")
        )
        for name in imports(path)
        if name.startswith(JUPYTER)
    ]
    assert knowing == []


def test_a_pupils_page_reads_the_class_folder_without_chardet(tmp_path):
    ClassFolder(tmp_path).set(WORK)
    read = f"from mushka.classroom.room.class_folder import ClassFolder as F; assert F({str(tmp_path)!r}).assignment()"
    assert "chardet" not in loaded_by(read)
