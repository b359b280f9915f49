"""A learner's copy of the notebooks, which an upgrade refreshes unless its owner has edited them."""

import hashlib
import json
import os
from pathlib import Path

from mushka.engine.errors import MushkaError
from mushka.engine.textfile import write_bytes
from mushka.i18n import _

from .course import course_folder, pages

RECORD = ".mushka-copies"
"""In the copy's folder, the fingerprint and name of every notebook that was put there, a line for each."""
_RELEASE_1 = Path(__file__).with_name("copies-1.txt")  # The same for release 1, which kept no record.


def fingerprint(path: Path) -> str | None:
    """Hash what was written in a notebook, which running and saving leave alone. None if it is no notebook."""
    try:
        written = [
            (cell["cell_type"], source, cell["metadata"].get("tags") or [])
            for cell in json.loads(path.read_bytes())["cells"]
            if (source := "".join(cell["source"]).strip())  # Lab adds an empty cell after the last is run.
        ]
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return hashlib.sha256(json.dumps(written).encode()).hexdigest()[:16]


def _lines(record: Path) -> set[str]:
    return set(record.read_text("utf-8", errors="replace").splitlines()) if record.exists() else set()


def _write(path: Path, content: bytes) -> None:
    # Half a notebook, left by a full disk, would pass for the learner's own next time.
    path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes(path, content)


def copy_course(target: Path) -> tuple[list[Path], int]:
    """Copy what `target` lacks, or has unedited from another release. Return the copies, and how many stay."""
    source = course_folder()
    present = {name: f"{fingerprint(source / name)} {name}" for name in pages(source)}
    try:
        recorded = _lines(target / RECORD)
        outdated = (recorded | _lines(_RELEASE_1)) - set(present.values())
        due = [
            name
            for name in present
            if not os.path.lexists(target / name) or f"{fingerprint(target / name)} {name}" in outdated
        ]
        if due:
            _write(target / RECORD, "\n".join(sorted({*recorded, *present.values()})).encode())
        for name in due:
            _write(target / name, (source / name).read_bytes())
    except OSError as error:
        message = _("The notebooks cannot be copied to {folder}: {cause}.")
        raise MushkaError(message.format(folder=target, cause=error.strerror)) from error
    return [target / name for name in due], len(present) - len(due)
