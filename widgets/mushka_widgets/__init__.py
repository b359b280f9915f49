"""Widgets for the Mushka course. They draw what a seat may see and pass taps on; every rule lives in `mushka`.

Each is a screen, mounted by an adapter. A page loads only those that it uses.
"""

from importlib import import_module
from pathlib import Path
from typing import Any

from mushka.i18n import LANGUAGES, set_language

from .adapters import adapter

_SCREENS = {
    "Quiz": "quiz",
    "Replay": "replay",
    "HandPicker": "table",
    "ScoreSheet": "table",
    "Table": "table",
    "Play": "play",
    "LiveTable": "together",
    "OurRulesPage": "our_rules",
    "ChallengePage": "challenge",
    "Practice": "practice",
    "Assigned": "classroom.pupil",
    "Classes": "classroom.classes",
    "SetWork": "classroom.set_work",
    "LiveRoom": "classroom.live_room",
    "Marks": "classroom.marks",
    "Worksheets": "classroom.worksheets",
    "Projector": "classroom.projector",
    "SideBySide": "tabletop.side_by_side",
    "Summary": "tabletop.summary",
    "Referee": "tabletop.referee",
    "DealChecker": "tabletop.referee",
    "ScoreKeeper": "scorekeeper",
    "Bench": "laboratory",
    "MyProgress": "laboratory",
    "CoursePath": "path",
    "Keeper": "keeper",
}
_OTHERS = {
    "Chapter": "chapter",
    "RuleBox": "chapter",
    "first_card": "chapter",
}
__all__ = ["begin"]
__all__ += [*_SCREENS, *_OTHERS]


def begin(language: str | None = None) -> None:
    """Get the page ready. Unless told, it speaks the language that the notebook's folder is named after."""
    folder = Path.cwd().name
    set_language(language or (folder if folder in LANGUAGES else "en"))
    adapter().begin()


def mounted(screen: type) -> Any:
    """The widget that shows a kind of screen. It takes the screen's arguments, less the page."""
    return adapter().widget(screen)


def __getattr__(name: str) -> Any:
    if name in _SCREENS:
        return mounted(getattr(import_module(f".screens.{_SCREENS[name]}", __name__), name))
    if name in _OTHERS:
        return getattr(import_module(f".{_OTHERS[name]}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
