"""Writing the site into a folder, over an earlier build and beside whatever its owner keeps there."""

import json
from collections.abc import Mapping
from pathlib import Path

from mushka.engine.errors import MushkaError
from mushka.i18n import _

from .cache import keep

_LISTING = ".mushka-site.json"


def earlier_files(folder: Path) -> list[str]:
    """What the last build wrote there. A folder of other things is refused, but .git or CNAME may be in it."""
    if (folder / _LISTING).exists():
        return list(json.loads((folder / _LISTING).read_bytes()))
    if folder.exists() and any(path.name != "CNAME" and path.name[0] != "." for path in folder.iterdir()):
        message = _(
            "{folder} has other files in it. Name a new folder, or one that `mushka build` has written."
        )
        raise MushkaError(message.format(folder=folder))
    return []


def publish(files: Mapping[str, bytes], folder: Path) -> None:
    stale = set(earlier_files(folder)) - set(files)
    keep(folder / _LISTING, json.dumps([*files, *sorted(stale)]).encode())  # In case we are stopped.
    for name, data in {".nojekyll": b"", **files}.items():
        keep(folder / name, data)
    for path in list(folder.rglob("*")):
        if path.relative_to(folder).as_posix() in stale:
            path.unlink()
    keep(folder / _LISTING, json.dumps(list(files)).encode())
