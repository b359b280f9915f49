"""Where the course's notebooks are, and how a learner gets a copy."""

import os
import shutil
from pathlib import Path

from ..errors import MushkaError
from ..i18n import LANGUAGES, _

TEACHERS_PAGES = frozenset({"teacher", "worksheets", "guide", "projector"})


def course_folder() -> Path:
    """The folder that MUSHKA_COURSE names, else the notebooks of the wheel or of the checkout."""
    beside = Path(__file__).resolve().parents[2]
    chosen = os.environ.get("MUSHKA_COURSE")
    folders = [Path(chosen)] if chosen else [beside / "mushka_course", beside / "course"]
    for folder in folders:
        if pages(folder):
            return folder.resolve()
    raise MushkaError(_("There are no notebooks of the course in {folder}.").format(folder=folders[-1]))


def pages(folder: Path) -> list[str]:
    """The notebooks of a course, each as `LANG/NAME.ipynb`."""
    return [f"{lang}/{path.name}" for lang in LANGUAGES for path in sorted((folder / lang).glob("*.ipynb"))]


def copy_course(target: Path) -> tuple[list[Path], int]:
    """Copy the notebooks that `target` lacks. Return the copies, and how many were left alone."""
    source = course_folder()
    names = pages(source)
    try:
        missing = [name for name in names if not os.path.lexists(target / name)]
        for name in missing:
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            # Half a notebook, left by a full disk, would pass for the learner's own next time.
            unfinished = (target / name).with_suffix(".part")
            shutil.copyfile(source / name, unfinished)
            unfinished.replace(target / name)
    except OSError as error:
        raise MushkaError(
            _("The notebooks cannot be copied to {folder}: {cause}.").format(
                folder=target, cause=error.strerror
            )
        ) from error
    return [target / name for name in missing], len(names) - len(missing)
