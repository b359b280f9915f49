"""Widgets for the Mushka course. They draw views and pass taps on; every rule lives in `mushka`.

A page loads only the widgets that it uses.
"""

from importlib import import_module
from typing import Any

_HOMES = {
    "begin": "lesson",
    "Chapter": "lesson",
    "RuleBox": "lesson",
    "Quiz": "quiz",
    "Replay": "replay",
    "HandPicker": "table",
    "ScoreSheet": "table",
    "Table": "table",
    "Play": "play",
    "Practice": "practice",
    "Assigned": "classes.pupil",
    "SetWork": "classes.setting",
    "LiveRoom": "classes.live",
    "Marks": "classes.marks",
    "Worksheets": "classes.worksheets",
    "SideBySide": "room.side_by_side",
    "Summary": "room.summary",
    "Referee": "room.referee",
    "DealChecker": "room.referee",
    "Bench": "laboratory",
    "ProgressBar": "laboratory",
    "Projector": "room.projector",
    "first_card": "path",
    "CoursePath": "path",
    "Keeper": "path",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
