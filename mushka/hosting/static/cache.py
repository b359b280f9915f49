"""What one build leaves in the user's cache for the next."""

import hashlib
import time
from collections.abc import Callable
from pathlib import Path

import platformdirs

from mushka.engine.textfile import write_bytes

FOLDER = platformdirs.user_cache_path("mushka", appauthor=False)
_KEPT_SECONDS = 7 * 24 * 3600


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def keep(path: Path, data: bytes) -> None:
    """Write a file so that nobody, not even another build, can meet half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes(path, data)


def remembered(make: Callable[[], bytes], *inputs: bytes) -> bytes:
    """Return what `make` gives, and call it only if no build of the last week had the same inputs."""
    path = FOLDER / "steps" / digest(b"".join(inputs))
    if not path.exists():
        keep(path, make())
    path.touch()
    for other in path.parent.glob("?" * len(path.name)):
        if other.stat().st_mtime < time.time() - _KEPT_SECONDS:
            other.unlink(missing_ok=True)
    return path.read_bytes()
