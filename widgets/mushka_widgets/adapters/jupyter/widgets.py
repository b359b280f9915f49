"""An anywidget for each kind of screen."""

from __future__ import annotations

import asyncio
import copy
import inspect
from functools import cache
from typing import Any, ClassVar

import anywidget
import traitlets

from mushka import Hand, Match, Position
from mushka.i18n import _, speaking
from mushka.teaching.prose import to_html

from ...assets import STATIC
from ...html import h
from ...screen import Frame, Screen
from .reruns import close_last_run
from .runtime import runtime

_WATCH_SECONDS = 0.02


class _Cards(traitlets.TraitType[Hand, Any]):
    def validate(self, _widget: object, value: Any) -> Hand:
        return Hand(value)


_TRAITS: dict[str, dict[str, traitlets.TraitType[Any, Any]]] = {
    "HandPicker": {"cards": _Cards(()), "selected": _Cards(())},
    "Quiz": {"solved": traitlets.Int(read_only=True)},
    "Replay": {"step": traitlets.Int()},
    "ScoreSheet": {"match": traitlets.Instance(Match)},
    "Table": {"position": traitlets.Instance(Position)},
}
"""A screen's attributes that can be observed and linked. Kinds that derive from one have them too."""


class Panel(anywidget.AnyWidget):
    """The widget that shows `screen`, and has that screen's attributes as its own."""

    _esm = (STATIC / "panel.js").read_text("utf-8")
    _kind: ClassVar[type[Screen]]
    _mirrored: ClassVar[list[str]]
    _is_stale = False
    _watch: asyncio.TimerHandle | None = None
    frame: traitlets.Dict[str, Any] = traitlets.Dict(read_only=True).tag(sync=True)
    folds_its_cell = traitlets.Bool().tag(sync=True)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        own = inspect.signature(self._kind).parameters
        traits = {
            name: options.pop(name) for name in list(options) if name not in own and self.has_trait(name)
        }
        runtime().speak()
        self._told: list[dict[str, Any]] = []
        self.screen = self._kind(runtime().page, *arguments, **options)
        self.screen.connect(self._show, self.send)
        self._show(self.screen.frame)
        self.observe(self._catch_up, self._mirrored)
        super().__init__(**traits)
        close_last_run(self)
        self.on_msg(self._receive)
        self._keep_watching()

    def _receive(self, _widget: object, message: Any, buffers: list[memoryview]) -> None:
        if message == {"still": True}:
            self.send({"still": self._still_html()})
            return
        with runtime().holding() as self._told:
            self.screen.receive(message, buffers)
        self._keep_watching()

    def _keep_watching(self) -> None:
        if self.screen.is_watching and not self._watch:
            self._watch = asyncio.get_running_loop().call_later(_WATCH_SECONDS, self._look_for_news)

    def _look_for_news(self) -> None:
        """Look in the kernel, since a room of browsers that asked so often would swamp the server."""
        self._watch = None
        if self.screen.has_news():
            self._receive(self, {"act": "tick", "quiet": True}, [])
        self._keep_watching()

    def _still_html(self) -> str:
        """Draw what a host that cannot run the widget shows in its place."""
        with speaking(self.screen.language):
            still = self.screen.still()
            why = _(
                "The cards cannot be played here, so open this notebook in JupyterLab, or use the course’s site."
            )
        words = to_html(still["text/markdown"]) if "text/markdown" in still else h("pre", still["text/plain"])
        return f"{still.get('text/html') or still.get('image/svg+xml') or words}{h('p', why)}"

    def _show(self, frame: Frame) -> None:
        self.set_trait("frame", {**frame, "told": list(self._told)} if self._told else frame)
        self._told.clear()
        for name in self._mirrored:
            self.set_trait(name, getattr(self.screen, name))

    def _pass_down(self, proposal: Any) -> Any:
        """Give the screen the last word on a trait's new value, before any observer hears of it."""
        name = proposal.trait.name
        if proposal.value != getattr(self.screen, name):
            setattr(self.screen, name, proposal.value)
            self._is_stale = True
        return getattr(self.screen, name)

    def _catch_up(self, _change: object) -> None:
        if self._is_stale:
            self._is_stale = False
            self.screen.redraw()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "screen":
            raise AttributeError(name)
        return getattr(self.screen, name)

    def __setattr__(self, name: str, value: Any) -> None:
        screen = self.__dict__.get("screen")
        is_screens = not name.startswith("_") and not hasattr(type(self), name) and hasattr(screen, name)
        if is_screens:
            setattr(screen, name, value)
        else:
            super().__setattr__(name, value)

    def close(self) -> None:
        if self.comm is not None:
            self.screen.is_watching = False
            self.screen.close()
            self.layout.close()
        super().close()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if (bundle := super()._repr_mimebundle_(**kwargs)) is None:
            return None
        with speaking(self.screen.language):
            return bundle[0] | self.screen.still(), bundle[1]

    def __repr__(self) -> str:
        return self.screen.caption()


@cache
def widget(kind: type[Screen]) -> type[Panel]:
    traits = {
        name: copy.copy(trait)
        for base in kind.__mro__
        for name, trait in _TRAITS.get(base.__name__, {}).items()
    }
    signature = inspect.signature(kind)
    members = {
        "_kind": kind,
        "_mirrored": list(traits),
        "_validate_mirrored": traitlets.validate(*traits)(Panel._pass_down) if traits else None,
        "__doc__": kind.__doc__,
        "__module__": "mushka_widgets",
        "__signature__": signature.replace(parameters=list(signature.parameters.values())[1:]),
    }
    return type(kind.__name__, (Panel,), members | traits)
