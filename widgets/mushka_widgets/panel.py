"""The base of every widget: Python draws it as HTML, and the browser sends taps back."""

from __future__ import annotations

import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

import anywidget
import traitlets
from IPython.core.getipython import get_ipython

from mushka import Card, Hand
from mushka.art import cards_svg
from mushka.errors import MushkaError
from mushka.i18n import _, language, speaking

from .html import Child, h, join
from .page import STATIC, page

_SLICE = 0.1  # Seconds of a long job, after which taps get their turn.
_MAX_UPLOAD = 64_000_000  # In one go.
_made_by: dict[str, tuple[str, list[Panel]]] = {}  # For each cell, its last run and that run's panels.


class Panel(anywidget.AnyWidget):
    """A subclass sets its state, calls `super().__init__()`, and supplies `draw`.

    A tap on an element with `data-act="x"` calls `do_x(arg)`, with the cards marked in `self.picked`, the
    form's values in `self.fields` and uploads in `self.files`; then the panel is drawn again. All of these
    come from the browser, so a handler checks them. A `MushkaError` that it raises is shown as it is.
    """

    _esm = (STATIC / "panel.js").read_text("utf-8")
    frame: traitlets.Dict[str, Any] = traitlets.Dict(read_only=True).tag(sync=True)
    every: ClassVar[float] = 0
    """If set, `do_tick` is called this many seconds apart while the panel is on show."""

    picked: Sequence[Card] = ()
    fields: Mapping[str, str] = {}
    files: Sequence[tuple[str, bytes]] = ()
    problem = ""
    _job: Iterator[object] | None = None
    _rev = 0

    def __init__(self, **traits: Any) -> None:
        self.language = language()
        page().speak()
        super().__init__(**traits)
        page().panels.add(self)
        _close_last_run(self)
        self.on_msg(self._receive)
        self.restore(first=True)
        self.redraw()

    # For subclasses

    def draw(self) -> Child:
        raise NotImplementedError

    def restore(self, *, first: bool) -> None:
        """Read `page().progress`: at the start and when the browser reports it, or later when it changes."""

    def caption(self) -> str:
        """What a reader without widgets sees as text. Like `picture`, it is the same in every run."""
        return f"<{type(self).__name__}>"

    def picture(self) -> str:
        return cards_svg([None, Card("AS"), None])

    def start(self, job: Iterator[object] | None) -> None:
        """Run a generator in slices between taps, drawing after each. It replaces any earlier job."""
        self._job = job

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def file_or_text(self, field: str) -> tuple[str, bytes]:
        """The file that was chosen, with its name; or else what was typed in this field, with none."""
        return self.files[0] if self.files else ("", self.fields.get(field, "").encode(errors="replace"))

    def download(self, name: str, content: str | bytes, mime: str = "text/plain") -> None:
        self.send(
            {"download": name, "type": mime}, [content.encode() if isinstance(content, str) else content]
        )

    # For notebooks and tests

    @property
    def html(self) -> str:
        return str(self.frame["html"])

    def tap(
        self,
        act: str,
        arg: object = "",
        *,
        picked: str = "",
        fields: Mapping[str, object] | None = None,
        files: Sequence[tuple[str, bytes]] = (),
    ) -> None:
        """Do what a tap in the browser does, and finish any job that it starts."""
        self.picked, self.files = Hand(picked), files
        self.fields = {name: str(value) for name, value in (fields or {}).items()}
        self._act(act, str(arg))
        self.redraw()
        self.finish()

    def finish(self) -> None:
        while self._job:
            self._work_a_slice()
            self.redraw(new_turn=False)

    def redraw(self, *, new_turn: bool = True) -> None:
        """A new turn makes taps that are on their way stale, and resets the form to what is drawn."""
        with speaking(self.language):
            html = join(
                self.draw(), self.problem and h("p.problem", self.problem, role="alert", data_reveal=True)
            )
        self._show(html, new_turn)

    def _show(self, html: str, new_turn: bool) -> None:
        self._rev += new_turn
        frame = {
            "html": html,
            "rev": self._rev,
            "lang": self.language,
            "busy": self.is_busy,
            "every": self.every,
        }
        self.set_trait("frame", frame)

    def take_progress(self, *, first: bool) -> None:
        before = self.html
        with speaking(self.language):
            self.restore(first=first)
            changed = join(self.draw()) != before
        if changed:
            self.redraw(new_turn=first)
        self._ask_for_more()

    def close(self) -> None:
        if self.comm is not None:
            page().panels.discard(self)
            self.layout.close()
        super().close()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if (bundle := super()._repr_mimebundle_(**kwargs)) is None:
            return None
        with speaking(self.language):
            return bundle[0] | {"text/plain": self.caption(), "image/svg+xml": self.picture()}, bundle[1]

    def __repr__(self) -> str:
        return self.caption()

    # Messages

    def _receive(self, _widget: object, message: Any, buffers: Sequence[memoryview]) -> None:
        try:
            if isinstance(message, dict):
                self._dispatch(message, buffers)
        except Exception:
            self._job = None
            self.send({"failure": traceback.format_exc(limit=0)})
            traceback.print_exc()
            with speaking(self.language):
                self.problem = _("Something went wrong on our side. Your progress is safe; reload the page.")
            try:
                self.redraw()
            except Exception:
                self._show(h("p.problem", self.problem, role="alert"), new_turn=True)

    def _dispatch(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        if "file" in message and buffers:
            room = _MAX_UPLOAD - sum(len(content) for _name, content in self.files)
            self.files = [*self.files, (str(message["file"])[:200], bytes(buffers[0][: max(room, 0)]))]
            return
        quiet = bool(message.get("quiet"))
        if "more" in message:
            if not self._job:
                return
            self._work_a_slice()
            self.redraw(new_turn=False)
        elif quiet or message.get("rev") == self._rev:
            self._read_form(message)
            self._act(str(message.get("act")), str(message.get("arg", "")))
            self.redraw(new_turn=not quiet)
        else:
            self.files = ()
        self._ask_for_more()

    def _read_form(self, message: dict[str, Any]) -> None:
        if isinstance(picked := message.get("picked"), list):
            try:
                self.picked = Hand(dict.fromkeys(map(str, picked[:52])))
            except MushkaError:
                self.picked = ()
        if isinstance(fields := message.get("fields"), dict):
            self.fields = {str(name): str(value) for name, value in fields.items()}

    def _act(self, act: str, arg: str) -> None:
        if act != "tick":
            self.problem = ""
        if handler := getattr(self, f"do_{act}", None):
            self._guarded(lambda: handler(arg))
        self.files = ()

    def _work_a_slice(self) -> None:
        job, deadline = self._job, time.monotonic() + _SLICE

        def advance() -> None:
            self._job = None
            for _step in job or ():
                if time.monotonic() > deadline:
                    self._job = job
                    return

        self._guarded(advance)

    def _guarded(self, action: Callable[[], object]) -> None:
        with speaking(self.language):
            try:
                action()
            except MushkaError as error:
                self.problem = str(error)

    def _ask_for_more(self) -> None:
        if self._job:
            self.send({"more": True})


def _close_last_run(panel: Panel) -> None:
    """When a cell of Lab is run again, the panels of its last run would otherwise live for ever."""
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    if not (cell := request.get("metadata", {}).get("cellId")):
        return
    run, panels = _made_by.get(cell, ("", []))
    if run != request["header"]["msg_id"]:
        for old in panels:
            old.close()
        panels = []
    _made_by[cell] = (request["header"]["msg_id"], [*panels, panel])
