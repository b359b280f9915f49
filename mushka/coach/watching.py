"""Word of how far a long simulation has got, for whoever is watching it."""

import builtins
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

Watcher = Callable[[int, int], object]
"""It is told how many deals or matches are done, and of how many, after each hundredth of a run or oftener."""

_QUIET_FOR = 0.5  # Seconds. A run that is over sooner shows no bar.
_REDRAW_EVERY = 0.1
_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    """Watch every simulation in a `with` block that is given no `progress` of its own."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def counting(total: int, watcher: Watcher | None) -> Iterator[int]:
    """The numbers from 1 to `total`."""
    if watcher is None:
        watcher = _watcher.get() or _notebook_bar()
    return iter(range(1, total + 1)) if watcher is None else _telling(total, watcher)


def _telling(total: int, watcher: Watcher) -> Iterator[int]:
    step = min(1000, total // 100) or 1
    for number in range(1, total + 1):
        yield number
        if number % step == 0 or number == total:
            watcher(number, total)


def _notebook_bar() -> Watcher | None:
    """A bar, if a person is running this cell. A build, nbval and Voila tell the kernel that nobody can type.

    IPython lends a running cell `get_ipython` and `display` as built-ins, so nothing need be imported.
    """
    lent = vars(builtins)
    shell: Any = lent["get_ipython"]() if "get_ipython" in lent else None
    if hasattr(shell, "kernel") and shell.kernel.get_parent().get("content", {}).get("allow_stdin"):
        return _Bar(lent["display"], shell.events)
    return None


class _Bar:
    """It is plain HTML, so it needs no widgets. It is wiped when the run ends, or its cell is interrupted."""

    def __init__(self, display: Callable[..., Any], events: Any) -> None:
        self._display, self._events = display, events
        self._due = time.monotonic() + _QUIET_FOR
        self._shown: Any = None

    def __call__(self, done: int, total: int) -> None:
        if done == total:
            self._wipe()
        elif time.monotonic() >= self._due:
            self._due = time.monotonic() + _REDRAW_EVERY
            if self._shown is None:
                self._shown = self._display({}, raw=True, display_id=True)
                self._events.register("post_run_cell", self._wipe)
            text = f"{done} / {total}"
            html = f'<label><progress value="{done}" max="{total}"></progress> {text}</label>'
            self._shown.update({"text/html": html, "text/plain": text}, raw=True)

    def _wipe(self, _result: object = None) -> None:
        if self._shown is not None:
            self._shown.update({}, raw=True)
            self._events.unregister("post_run_cell", self._wipe)
            self._shown = None
