"""Draw every page, and add to /build/compiled.zip, as drawn.json, their outputs and the modules that they need."""

import contextlib
import dataclasses
import json
import marshal
import sys
from importlib import import_module
from pathlib import Path
from typing import Any
from zipfile import ZipFile

COMPILED, HOME = "/build/compiled.zip", Path("/course")
FIRST_PAGES = {"start": 20, "basics": 2, "mushka": 0, "play": 0, "practice": 0}
"""What these need comes with Python itself. On each, so many taps are answered ahead."""


def _imported() -> list[str]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return [spec.name for spec in specs if spec and spec.has_location]


def draw() -> dict[str, Any]:
    with ZipFile(COMPILED) as archive:
        archive.extractall(HOME)
    sys.path.append(str(HOME))
    import_module("mushka_widgets.adapters.static.worker")
    from mushka_widgets.adapters.static.ahead import draw_page

    pages, first = {}, _imported()
    plans = HOME.glob("mushka_course/*/*.json")
    for plan in sorted(plans, key=lambda plan: (plan.stem not in FIRST_PAGES, plan)):
        pages[f"{plan.parent.name}/{plan.stem}"] = draw_page(plan, FIRST_PAGES.get(plan.stem, 0))
        first = _imported() if plan.stem in FIRST_PAGES else first
    for path in HOME.glob("*/**/*.pyc"):
        with contextlib.suppress(ImportError):  # Some are for notebooks alone, and need pandas.
            import_module(".".join(path.relative_to(HOME).with_suffix("").parts).removesuffix(".__init__"))
    return {"pages": pages, "first": first, "later": _imported()}


if __name__ == "__main__":
    methods: dict[str, Any] = {}
    vars(dataclasses)["exec"] = lambda text, *names: exec(
        methods.setdefault(text, compile(text, "<string>", "exec")), *names
    )
    drawn = json.dumps(draw())
    with ZipFile(COMPILED, "a") as archive:
        archive.writestr("drawn.json", drawn)
        archive.writestr("methods.pyc", marshal.dumps(methods))
