"""In a notebook, a cell whose value is an exercise or a deal of a lesson shows it on a table."""

from collections.abc import Callable
from typing import Any

from mushka.teaching.exercises import Exercise
from mushka.teaching.lesson import Guided, Worked
from mushka.teaching.lesson.reading import as_in_course
from mushka.teaching.lesson.what_if import WhatIf

from ..screens.lesson.dealing import GuidedDeal
from ..screens.quiz import Quiz
from ..screens.replay import Replay
from ..screens.unsolvable import Unsolvable
from ..screens.what_if import WhatIfTable


def on_a_table(content: Any, widget: Callable[..., Any]) -> Any:
    """Return the widget that shows a cell's value. `widget` mounts a kind of screen."""
    if isinstance(content, WhatIf):
        return widget(WhatIfTable)(content)
    if isinstance(content, Worked):
        options = {name: getattr(content, name) for name in ("seat", "start", "face_up", "notes")}
        return widget(Replay)(content.end, **options)
    task = as_in_course(content)
    if isinstance(task, Exercise) and task.obstacle():
        return widget(Unsolvable)(task)
    return widget(GuidedDeal if isinstance(task, Guided) else Quiz)(task)
