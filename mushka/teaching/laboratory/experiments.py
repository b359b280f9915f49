"""An experiment is cells of the laboratory's notebook. A page that hides code finds them there, and runs them.

They are the `lab-only` cells from its `Bench("name", question)` to its `chart(…)`, after those that stand
before the first bench, which all experiments share.
"""

import ast
import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any

from mushka.engine.errors import MushkaError, quoted
from mushka.i18n import _, language

from ..cell_runner import cell_value
from ..lesson import COURSE
from .charts import Chart, Findings

NOTEBOOK = "laboratory.ipynb"


@dataclass(frozen=True)
class Experiment:
    question: str
    shared: list[str]
    cells: list[str]
    stored: Findings | None
    """What the last cell gave when the notebook was saved."""

    def steps(self, seed: int | None = None) -> Iterator[Chart | None]:
        """Run a cell at a time, and give the chart last. A `seed` replaces the notebook's own."""
        names: dict[str, Any] = {"__name__": "laboratory"}
        for cell in self.shared:
            yield _run(cell, names)
        if seed is not None:
            names["seed"] = seed
        for cell in self.cells:
            yield _run(cell, names)


def _run(cell: str, names: dict[str, Any]) -> Chart | None:
    value = cell_value(cell, names, NOTEBOOK)
    return value if isinstance(value, Chart) else None


def _last_call(cell: dict[str, Any], name: str) -> ast.Call | None:
    try:
        body = ast.parse("".join(cell["source"])).body
    except SyntaxError:  # A magic, or an exercise half written.
        return None
    match body:
        case [*_earlier, ast.Expr(ast.Call(ast.Name(called)) as call)] if called == name:
            return call
    return None


def _sources(cells: list[dict[str, Any]]) -> list[str]:
    return ["".join(cell["source"]) for cell in cells if "lab-only" in cell["metadata"].get("tags", ())]


def read_experiments(path: Path) -> dict[str, Experiment]:
    cells = [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code"]
    shared = _sources(list(takewhile(lambda cell: not _last_call(cell, "Bench"), cells)))
    found, name, question, start = {}, "", "", 0
    for place, cell in enumerate(cells):
        match _last_call(cell, "Bench"):
            case ast.Call(args=[ast.Constant(str(name)), ast.Constant(str(question))]):
                start = place
        if name and _last_call(cell, "chart"):
            stored = next(filter(None, map(Findings.stored_in, cell["outputs"])), None)
            found[name], name = Experiment(question, shared, _sources(cells[start : place + 1]), stored), ""
    return found


def find_experiment(name: str) -> Experiment:
    """Find an experiment in this folder's notebook, as last saved, or else in the course's own."""
    known: dict[str, Experiment] = {}
    for folder in (Path.cwd(), COURSE / language()):
        if (path := folder / NOTEBOOK).is_file():
            known |= read_experiments(path)
        if name in known:
            return known[name]
    message = _("There is no experiment “{name}”. Choose from: {known}.")
    raise MushkaError(message.format(name=quoted(str(name)), known=", ".join(known)))
