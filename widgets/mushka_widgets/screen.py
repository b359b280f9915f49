"""A screen is state, `draw` and `receive`. It knows no host: an adapter mounts it, or a test calls it bare."""

from __future__ import annotations

import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mushka import Card, Hand
from mushka.art import cards_svg
from mushka.engine.errors import MushkaError
from mushka.i18n import _, language, speaking

from .draw.controls import alert
from .html import Child, join
from .page import Page

_SLICE = 0.1  # Seconds of a long job, after which taps get their turn.
_MAX_UPLOAD = 64_000_000  # In one go.

Frame = dict[str, Any]
"""What the browser is given to show: `html`, `rev`, `lang`, `busy`, `every` and `leads`."""


class Pause(NamedTuple):
    """A wait that a job yields, to leave what is drawn in view for a while."""

    seconds: float


class Screen:
    """The base of all screens. A subclass sets its state, calls `super().__init__(page)`, and supplies `draw`.

    A tap on an element with `data-act="x"` calls `do_x(arg)`, with the cards marked in `self.picked`, the
    form's values in `self.fields` and uploads in `self.files`; then the screen is drawn again. All of these
    come from the browser, so a handler checks them. A `MushkaError` that it raises becomes `self.problem`,
    which is shown last, unless `draw` has found it a better place with `self.complaint()`.
    """

    every: float = 0
    """If set, `do_tick` is called this many seconds apart while the screen is on show."""
    is_watching = False
    """Whether others change what it shows, and `every` is too slow for that. See `has_news`."""

    picked: Sequence[Card] = ()
    fields: Mapping[str, str] = {}
    files: Sequence[tuple[str, bytes]] = ()
    problem = ""
    frame: Frame
    _job: Iterator[object] | None = None
    _pause = 0.0
    _rev = 0
    _has_complained = False

    def __init__(self, page: Page) -> None:
        self.page, self.language = page, language()
        self.connect(lambda frame: None, lambda message, buffers: None)
        page.screens.add(self)
        self.restore(first=True)
        self.redraw()

    # For subclasses

    def draw(self) -> Child:
        raise NotImplementedError

    def restore(self, *, first: bool) -> None:
        """Read `page.progress`: at the start and when the browser reports it, or later when it changes."""

    def follow(self) -> None:
        """Read `page.anchor`, which the reader has changed."""

    def has_news(self) -> bool:
        """Say, cheaply, whether `do_tick` should be called at once. A kernel asks often while `is_watching`."""
        return False

    def take_form(self) -> None:
        """Read the `picked` and `fields` that came with a tap, before its handler is called."""

    @property
    def shows_draft(self) -> bool:
        """Whether the frame on show is a stage that `has_draft`, so that a tap brings a half-given answer."""
        return " data-draft " in self.html

    @property
    def leads(self) -> bool:
        """Whether it has an `ahead` just now."""
        return False

    def ahead(self) -> Screen:
        """Make a copy as the `data-next` button will leave it, which the browser shows without waiting."""
        raise NotImplementedError

    def prepare(self) -> None:
        """Do, while the reader thinks, what would slow the next tap. It is called once `ahead` has been sent."""

    @property
    def parts(self) -> Sequence[object]:
        """The objects whose `do_x` methods take taps just now. The first that has the method gets the tap."""
        return [self]

    def complaint(self) -> Child:
        """Draw the problem with the last tap, if there is one. Call it to put that beside its cause."""
        self._has_complained = True
        return alert(self.problem)

    def caption(self) -> str:
        """Give the text for a reader without widgets. Like `picture`, it is the same in every run."""
        return f"<{type(self).__name__}>"

    def picture(self) -> str:
        return cards_svg([None, Card("AS"), None])

    def still(self) -> dict[str, str]:
        """Give what a notebook stores for a reader who has no kernel, by MIME type."""
        return {"text/plain": self.caption(), "image/svg+xml": self.picture()}

    def start(self, job: Iterator[object] | None) -> None:
        """Run a generator in slices between taps, drawing after each. It replaces any earlier job."""
        self._job, self._pause = job, 0.0

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def file_or_text(self, field: str) -> tuple[str, bytes]:
        """Give the file that was chosen, with its name; or else what was typed in this field, with none."""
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
        """Draw a new frame. A new turn makes taps on their way stale, and resets the form to the frame."""
        self._show(self._drawn(), new_turn)

    def _drawn(self) -> str:
        with speaking(self.language):
            self._has_complained = False
            html = join(self.draw())
            return html if self._has_complained else join(html, self.complaint())

    def _show(self, html: str, new_turn: bool) -> None:
        self._rev += new_turn
        self.frame = {
            "html": html,
            "rev": self._rev,
            "lang": self.language,
            "busy": self.is_busy,
            "every": self.every,
            "leads": self.leads,
        }
        self._on_frame(self.frame)

    # For the page and the adapter

    def connect(
        self, on_frame: Callable[[Frame], object], send: Callable[[dict[str, Any], list[bytes]], object]
    ) -> None:
        self._on_frame, self.send = on_frame, send

    def close(self) -> None:
        self.page.screens.discard(self)

    def take_progress(self, *, first: bool) -> None:
        self._take_in(lambda: self.restore(first=first), new_turn=first)

    def take_anchor(self) -> None:
        self._take_in(self.follow, new_turn=True)

    def _take_in(self, news: Callable[[], None], *, new_turn: bool) -> None:
        with speaking(self.language):
            news()
        if (html := self._drawn()) != self.html or self.is_busy != self.frame["busy"]:
            self._show(html, new_turn)
        self._ask_for_more()

    def receive(self, message: Any, buffers: Sequence[bytes | memoryview] = ()) -> None:
        try:
            if isinstance(message, dict):
                self._dispatch(message, buffers)
        except Exception:
            self._job = None
            self.send({"failure": traceback.format_exc(limit=0)}, [])
            traceback.print_exc()
            with speaking(self.language):
                self.problem = _("Something went wrong on our side. Your progress is safe; reload the page.")
            try:
                self.redraw()
            except Exception:
                self._show(join(self.complaint()), new_turn=True)

    def _dispatch(self, message: dict[str, Any], buffers: Sequence[bytes | memoryview]) -> None:
        if "file" in message and buffers:
            room = _MAX_UPLOAD - sum(len(content) for _name, content in self.files)
            self.files = [*self.files, (str(message["file"])[:200], bytes(buffers[0][: max(room, 0)]))]
            return
        if "ahead" in message:
            with speaking(self.language):
                self.send({"ahead": self.leads and self.ahead()._drawn()}, [])
                self.prepare()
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
        self.take_form()
        if handler := next(filter(None, (getattr(part, f"do_{act}", None) for part in self.parts)), None):
            self._guarded(lambda: handler(arg))
        self.files = ()

    def _work_a_slice(self) -> None:
        job, deadline = self._job, time.monotonic() + _SLICE

        def advance() -> None:
            self._job = None
            for step in job or ():
                if isinstance(step, Pause) or time.monotonic() > deadline:
                    self._job, self._pause = job, step.seconds if isinstance(step, Pause) else 0.0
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
            self.send({"more": True, "after": self._pause}, [])
