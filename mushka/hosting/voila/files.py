"""The system's limit on open files, past which a page would hang."""

import contextlib
import sys

from .offer import TEACHERS_OWN_PAGES

_FOR_A_PAGE = 13
_WHILE_IT_LOADS = 17  # More, for the client that runs its cells and for the browser's connections.
_FOR_THE_SERVER = 40
_WINDOWS_PAGES = 40  # There select() watches 512 sockets at most, and a page has 12 of them.


def room_for(pages: int) -> int:
    """Raise the limit, which macOS sets at 256, for that many pages. Return how many there is room for."""
    if sys.platform == "win32":
        return min(pages, _WINDOWS_PAGES)
    import resource

    wanted = _FOR_THE_SERVER + (pages + TEACHERS_OWN_PAGES) * (_FOR_A_PAGE + _WHILE_IT_LOADS)
    soft, hard = (
        wanted if n == resource.RLIM_INFINITY else n for n in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    if soft < wanted:
        with contextlib.suppress(ValueError, OSError):  # macOS has a ceiling of its own.
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (min(wanted, hard), resource.getrlimit(resource.RLIMIT_NOFILE)[1])
            )
            soft = min(wanted, hard)
    return max(1, min(pages, (soft - _FOR_THE_SERVER) // (_FOR_A_PAGE + _WHILE_IT_LOADS // 4) - 1))
