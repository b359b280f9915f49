"""IPython shows an exercise, or a deal of a lesson, as a table."""

from typing import Any

from IPython.core.getipython import get_ipython

from .widgets import widget

_KINDS = (
    ("mushka.teaching.exercises.exercise", "Exercise"),
    ("mushka.teaching.lesson.cells", "Worked"),
    ("mushka.teaching.lesson.guided", "Guided"),
    ("mushka.teaching.lesson.what_if", "WhatIf"),
)


def show_lessons() -> None:
    """Have IPython show a lesson's content on tables. Kinds are named, so that a page without them imports none."""
    if (shell := get_ipython()) and shell.display_formatter:
        for module, name in _KINDS:
            shell.display_formatter.mimebundle_formatter.for_type_by_name(module, name, _bundle)


def _bundle(content: Any) -> Any:
    from mushka.teaching.exercises import Exercise
    from mushka.teaching.lesson.stills import folded_answer, still

    from ..content import on_a_table

    table = on_a_table(content, widget)
    table.folds_its_cell = True
    markdown = still(content)
    if isinstance(content, Exercise):
        markdown += "\n\n" + folded_answer(table.exercise)
    data, metadata = table._repr_mimebundle_()
    data.pop("image/svg+xml", None)
    return data | {"text/plain": repr(content), "text/markdown": markdown}, metadata
