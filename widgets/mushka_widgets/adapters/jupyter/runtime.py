"""The hidden widget that carries a kernel's page, with the script, styles and card art of all its panels."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from mushka.art import sprite
from mushka.i18n import language

from ... import assets
from ...page import Page, Venue


class Runtime(anywidget.AnyWidget):
    _esm = assets.script("jupyter.js")
    _css = assets.styles()
    sprites: traitlets.Dict[str, str] = traitlets.Dict().tag(sync=True)
    words: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)
    user = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        venue = _venue()
        words = assets.words(for_teacher=venue.is_teacher)
        super().__init__(sprites={language(): sprite()}, words=words, user=venue.user)
        self._held: list[dict[str, Any]] | None = None
        self.page = Page(self._tell, venue, os.environ.get("QUERY_STRING", ""))
        self.on_msg(lambda _widget, message, _buffers: self.page.receive(message))

    def _tell(self, message: dict[str, Any]) -> None:
        if self._held is None:
            self.send(message)
        else:
            self._held.append(message)

    @contextmanager
    def holding(self) -> Iterator[list[dict[str, Any]]]:
        """Gather the page's messages, for a frame to carry. Each that went by itself would delay a tap's answer."""
        held = self._held = []
        try:
            yield held
        finally:
            self._held = None
            while held:
                self.send(held.pop(0))

    def speak(self) -> None:
        """Make sure that the browser has the cards of the current language."""
        if language() not in self.sprites:
            self.words = assets.words(for_teacher=self.page.venue.is_teacher)
            self.sprites = {**self.sprites, language(): sprite()}


@cache
def runtime() -> Runtime:
    return Runtime()


def _venue() -> Venue:
    """Return what the server has told this kernel, in which a visitor has no say."""
    told = os.environ.get
    folder, binder, launch = told("MUSHKA_CLASS"), told("BINDER_LAUNCH_HOST"), told("BINDER_REQUEST")
    return Venue(
        class_folder=Path(folder) if folder else None,
        is_teacher=bool(told("MUSHKA_TEACHER")),
        tables_folder=Path(tables) if (tables := told("MUSHKA_TABLES")) else None,
        is_host=bool(told("MUSHKA_HOST")),
        entrance=told("MUSHKA_CLASS_URL")
        or (f"{binder.rstrip('/')}/{launch.lstrip('/')}" if binder and launch else ""),
        lessons=tuple(Path(path) for path in told("MUSHKA_LESSONS", "").split(os.pathsep) if path),
        user="" if binder else told("JUPYTERHUB_USER", ""),  # Binder makes up a new one at each launch.
    )
