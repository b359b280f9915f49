"""The system's limit on open files, past which a page would hang."""

import sys

_FOR_A_PAGE = 17  # It keeps 13, and some pages at any time are loading.
_WHILE_IT_LOADS = 30  # With the client that runs its cells, and the browser's connections.
_FOR_THE_SERVER = 40
_MOST = 10240  # That macOS grants, whatever it gives as the hard limit.
_WINDOWS_PAGES = 40  # There select() watches 512 sockets at most, and a page has 12 of them.


def room_for(pages: int, reserved: int) -> int:
    """Raise the limit, which macOS sets at 256, and return how many `pages` fit beside the `reserved` ones."""
    if sys.platform == "win32":
        return min(pages, _WINDOWS_PAGES - reserved)
    import resource

    wanted = _FOR_THE_SERVER + (pages + reserved) * _WHILE_IT_LOADS
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft = max(soft, min(wanted, hard, _MOST))
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    return max(1, min(pages, (soft - _FOR_THE_SERVER) // _FOR_A_PAGE - reserved))
