"""In a notebook, a cell whose value is an exercise or a deal of a lesson shows it on a table."""

from dataclasses import replace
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
    if shell := get_ipython():  # type: ignore[no-untyped-call]
        for module, name in _KINDS:
            shell.display_formatter.mimebundle_formatter.for_type_by_name(module, name, _bundle)


def _bundle(content: Any) -> Any:
    from mushka.teaching.lesson import Guided, Worked
    from mushka.teaching.lesson.reading import is_altered
    from mushka.teaching.lesson.stills import still

    from ...screens.lesson.dealing import GuidedDeal
    from ...screens.quiz import Quiz
    from ...screens.replay import Replay

    if isinstance(content, Worked):
        options = {name: getattr(content, name) for name in ("seat", "start", "face_up", "notes")}
        panel = widget(Replay)(content.end, **options)
    else:
        # Answers about other cards must neither count for the course's exercise nor be taken from it.
        task = replace(content, id="") if is_altered(content) else content
        panel = widget(GuidedDeal if isinstance(task, Guided) else Quiz)(task)
    data, metadata = panel._repr_mimebundle_() or ({}, {})
    data.pop("image/svg+xml", None)
    return data | {"text/plain": repr(content), "text/markdown": still(content)}, metadata
