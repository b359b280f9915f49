"""Reporting how far a long simulation has got, to a function or on a progress bar."""

import builtins
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

Watcher = Callable[[int, int], object]
"""It is told how many deals or matches are done, and of how many, after each hundredth of a run or oftener."""

_QUIET_FOR = 0.5  # Seconds. A run that is over sooner shows no bar.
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
    """Count from 1 to `total` and tell the watcher. With none, a notebook's reader gets a bar."""
    if watcher := watcher or _watcher.get():
        return _telling(total, watcher)
    if _a_person_is_running_this_cell():
        from tqdm import tqdm  # The static site does without it.

        return iter(tqdm(range(1, total + 1), file=sys.stdout, delay=_QUIET_FOR, leave=False))
    return iter(range(1, total + 1))


def _telling(total: int, watcher: Watcher) -> Iterator[int]:
    step = min(1000, total // 100) or 1
    for number in range(1, total + 1):
        yield number
        if number % step == 0 or number == total:
            watcher(number, total)


def _a_person_is_running_this_cell() -> bool:
    """Tell whether a person can type. A build, nbval and Voila tell the kernel that nobody can."""
    shell: Any = vars(builtins).get("get_ipython", object)()
    return hasattr(shell, "kernel") and bool(shell.kernel.get_parent().get("content", {}).get("allow_stdin"))
