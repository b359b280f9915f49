"""Screens as ipywidgets, for JupyterLab and Voila."""

from .lessons import show_lessons
from .runtime import runtime
from .widgets import widget

__all__ = ["begin", "widget"]


def begin() -> None:
    runtime().speak()
    show_lessons()
