"""Running a notebook's cell without IPython."""

import base64
import contextlib
import io
import traceback
from collections.abc import Callable
from typing import Any

from mushka.teaching.cell_runner import cell_value

from ...screen import Screen

Output = dict[str, Any]
"""As a notebook stores it."""

_REPRESENTATIONS = {
    "text/html": "html",
    "text/markdown": "markdown",
    "image/svg+xml": "svg",
    "image/png": "png",
}


def run_cell(source: str, names: dict[str, Any], mount: Callable[[object], object]) -> list[Screen | Output]:
    """What the cell prints and displays, and then its last value or its error. `mount` may make a screen of each."""
    shown: list[Screen | Output] = []
    printed = io.StringIO()

    def display(*things: object) -> None:
        if text := printed.getvalue():
            shown.append({"output_type": "stream", "name": "stdout", "text": text})
            printed.seek(0)
            printed.truncate()
        shown.extend(thing if isinstance(thing, Screen) else _output(thing) for thing in map(mount, things))

    names["display"] = display
    try:
        with contextlib.redirect_stdout(printed):
            value = cell_value(source, names)
        display(*([] if value is None or source.rstrip().endswith(";") else [value]))
    except (Exception, SystemExit) as error:
        shown.append({"output_type": "error", "evalue": traceback.format_exception_only(error)[-1].strip()})
    return shown


def _output(thing: object) -> Output:
    data = {"text/plain": repr(thing)}
    for kind, name in _REPRESENTATIONS.items():
        if content := getattr(thing, f"_repr_{name}_", lambda: None)():
            data[kind] = base64.b64encode(content).decode() if isinstance(content, bytes) else content
    if hasattr(thing, "_repr_mimebundle_"):
        bundle = thing._repr_mimebundle_()
        data |= bundle[0] if isinstance(bundle, tuple) else bundle or {}
    return {"output_type": "display_data", "data": data, "metadata": {}}
