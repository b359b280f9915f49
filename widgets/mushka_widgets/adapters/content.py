"""In a notebook, a cell whose value is an exercise or a deal of a lesson shows it on a table."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mushka.teaching.lesson import Guided, Worked
from mushka.teaching.lesson.reading import is_altered

from ..screens.lesson.dealing import GuidedDeal
from ..screens.quiz import Quiz
from ..screens.replay import Replay


def on_a_table(content: Any, widget: Callable[..., Any]) -> Any:
    if isinstance(content, Worked):
        options = {name: getattr(content, name) for name in ("seat", "start", "face_up", "notes")}
        return widget(Replay)(content.end, **options)
    # Answers about other cards must neither count for the course's exercise nor be taken from it.
    task = replace(content, id="") if is_altered(content) else content
    return widget(GuidedDeal if isinstance(task, Guided) else Quiz)(task)
