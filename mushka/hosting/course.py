"""Where the notebooks are: the course's, and a teacher's own."""

import os
from dataclasses import dataclass
from pathlib import Path

from mushka.engine.errors import MushkaError
from mushka.i18n import LANGUAGES, _

TEACHERS_PAGES = frozenset({"teacher", "worksheets", "guide", "projector"})
_BESIDE = Path(__file__).resolve().parents[2]
_SHIPPED = _BESIDE / "mushka_course" if (_BESIDE / "mushka_course").is_dir() else _BESIDE / "course"


def course_folder() -> Path:
    """The folder that MUSHKA_COURSE names, else the notebooks of the wheel or of the checkout."""
    folder = Path(os.environ.get("MUSHKA_COURSE") or _SHIPPED)
    if not pages(folder):
        raise MushkaError(_("There are no notebooks of the course in {folder}.").format(folder=folder))
    return folder.resolve()


def pages(folder: Path) -> list[str]:
    """The notebooks of a course, each as `LANG/NAME.ipynb`."""
    return [f"{lang}/{path.name}" for lang in LANGUAGES for path in _notebooks(folder / lang)]


def _notebooks(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.ipynb"))


@dataclass(frozen=True)
class Course:
    """The pages to show. The folder is read anew each time, so a notebook just saved is there at once."""

    folder: Path
    lessons: Path | None = None
    """A teacher's notebooks. One in `en` or `uk` there is for that language, and one beside them for both."""

    def __post_init__(self) -> None:
        if self.lessons and not (_notebooks(self.lessons) or pages(self.lessons)):
            message = _("There are no notebooks in {folder}. Name the folder that holds your .ipynb files.")
            raise MushkaError(message.format(folder=self.lessons))

    def notebooks(self, lang: str) -> dict[str, Path]:
        """A language's pages by name. A teacher's takes the place of the course's of the same name."""
        folders = [self.folder / lang, *([self.lessons, self.lessons / lang] if self.lessons else [])]
        return {path.stem: path for folder in folders for path in _notebooks(folder)}

    def versions(self, name: str) -> dict[str, Path]:
        """A page's notebook in each language that has it."""
        return {lang: path for lang in LANGUAGES if (path := self.notebooks(lang).get(name))}

    def added(self, lang: str) -> dict[str, Path]:
        """The pages that did not come with Mushka, in this language where they have it."""
        shipped = {path.stem for path in _notebooks(_SHIPPED / lang)}
        found = {name: path for each in (*LANGUAGES, lang) for name, path in self.notebooks(each).items()}
        return {name: path for name, path in sorted(found.items()) if name not in shipped}
