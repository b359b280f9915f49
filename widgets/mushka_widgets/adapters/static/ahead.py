"""Frames drawn at build time, as a newcomer will see them before Python has arrived."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from mushka.engine.errors import MushkaError
from mushka.teaching.lesson import is_lesson, read_lesson
from mushka.teaching.lesson.steps import Idea

from ...screen import Screen
from .markup import asked, linked, taps
from .visit import Visit

Tap = tuple[str, str]


def draw_page(plan: Path, first_taps: int = 0) -> dict[str, Any]:
    """The cells' `outputs`, and each screen's `steps`: its first frame, and for the first screen where taps lead.

    A page that deals by chance puts its seed in the `query`, and a newcomer is given that same one.
    """

    def newcomer(query: str = "") -> Visit:
        visit = Visit(plan, query)
        visit.page.load({})
        return visit

    visit = newcomer()
    query = urlencode(visit.page.query)
    steps = {key: [_step(screen)] for key, screen in visit.screens.items()}
    if first := next(iter(steps), ""):
        _explore(steps[first], lambda: newcomer(query).screens[first], first_taps)
    problems = _failed_cells(plan.with_suffix(".ipynb"))
    return {"outputs": visit.outputs, "steps": steps, "query": query, "problems": problems}


def _failed_cells(notebook: Path) -> list[str]:
    """List what a lesson says in the place of its cells that failed."""
    if not is_lesson(json.loads(notebook.read_bytes())["cells"]):
        return []
    ideas = (step.content for step in read_lesson(notebook).steps if isinstance(step.content, Idea))
    return [str(piece) for idea in ideas for piece in idea.pieces if isinstance(piece, MushkaError)]


def _step(screen: Screen) -> dict[str, Any]:
    return {"html": linked(screen.html), "asked": asked(screen.html), "next": {}}


def _explore(steps: list[dict[str, Any]], fresh: Callable[[], Screen], most: int) -> None:
    """Breadth first. Where there is a form to fill in or cards to mark, a tap waits for Python."""
    ways: list[list[Tap]] = [[]]
    for step, way in zip(steps, ways, strict=True):  # Both lists grow.
        if any(sign in step["html"] for sign in (" data-pick", "<input", "<select", "<textarea")):
            continue
        for tap in taps(step["html"]):
            if (most := most - 1) < 0:
                return
            screen = fresh()
            for act, arg in (*way, tap):
                screen.tap(act, arg)
            frames = [known["html"] for known in steps]
            if (reached := _step(screen))["html"] not in frames:
                steps.append(reached)
                ways.append([*way, tap])
            step["next"][" ".join(tap)] = [*frames, reached["html"]].index(reached["html"])
