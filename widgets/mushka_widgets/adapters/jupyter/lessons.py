"""IPython shows an exercise, or a deal of a lesson, as a table."""

from typing import Any

from IPython.core.getipython import get_ipython

from .widgets import widget

_KINDS = (
    ("mushka.teaching.exercises.exercise", "Exercise"),
    ("mushka.teaching.lesson.cells", "Worked"),
    ("mushka.teaching.lesson.guided", "Guided"),
)


def show_lessons() -> None:
    """The kinds are named and not imported, so a page without them loads nothing."""
    if (shell := get_ipython()) and shell.display_formatter:
        for module, name in _KINDS:
            shell.display_formatter.mimebundle_formatter.for_type_by_name(module, name, _bundle)


def _bundle(content: Any) -> Any:
    from mushka.teaching.lesson.stills import still

    from ..content import on_a_table

    data, metadata = on_a_table(content, widget)._repr_mimebundle_()
    data.pop("image/svg+xml", None)
    return data | {"text/plain": repr(content), "text/markdown": still(content)}, metadata
