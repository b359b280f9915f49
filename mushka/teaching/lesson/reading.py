"""Reading a lesson from its notebook, with no kernel."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from mushka.engine.errors import MushkaError
from mushka.engine.games import GAMES
from mushka.i18n import _, language, speaking

from ..cells import cell_value
from ..exercises import Exercise
from .cells import Worked
from .guided import Guided
from .steps import Content, Finish, Idea, Lesson, Section

_BESIDE = Path(__file__).resolve().parents[3]
COURSE = _BESIDE / "mushka_course" if (_BESIDE / "mushka_course").is_dir() else _BESIDE / "course"
"""The notebooks of the wheel or of the checkout, never somebody's copy."""
LESSONS = ("basics", *GAMES, "puzzles")
"""In the order of the course. Each has a notebook of that name."""

Cell = Mapping[str, Any]

_STEP = re.compile(r"\b(Worked|Guided|Ask|Decide|PlayOut|MarkLegal|WhoTakes|Fill\w+|FindFoul)\(")
_BEGIN = re.compile(r"^(from mushka_widgets import begin|begin\(.*\))[ \t]*$", re.MULTILINE)
_HEADING = re.compile(r'^(?:<span id="([^"]+)"></span>\s*)?(#{1,3}) +(.+)$', re.MULTILINE)
_FINISH = "✓"


def _shown(cells: Iterable[Cell]) -> Iterator[tuple[str, str]]:
    for cell in cells:
        if "lab-only" not in cell["metadata"].get("tags", ()):
            yield cell["cell_type"], "".join(cell["source"])


def is_lesson(cells: Iterable[Cell]) -> bool:
    """Whether a cell is a deal or an exercise, and none needs a widget."""
    code = "\n".join(source for kind, source in _shown(cells) if kind == "code")
    return bool(_STEP.search(code)) and "widgets" not in _BEGIN.sub("", code)


def find_lesson(name: str) -> Lesson:
    """One of the course's own, in the reader's language."""
    if name not in LESSONS:
        message = _("There is no lesson “{name}”. The lessons are: {known}.")
        raise MushkaError(message.format(name=name, known=", ".join(LESSONS)))
    return read_lesson(notebook_of(name))


def notebook_of(name: str) -> Path:
    return COURSE / language() / f"{name}.ipynb"


def _cells(path: Path) -> list[tuple[str, str]]:
    return list(_shown(json.loads(path.read_bytes())["cells"]))


def cover(path: Path) -> tuple[str, str]:
    """A notebook's title and first paragraph. No cell is run."""
    prose = next((source for kind, source in _cells(path) if kind == "markdown"), "")
    heading = _HEADING.search(prose)
    opening = prose[heading.end() if heading else 0 :].strip().partition("\n\n")[0]
    return heading[3] if heading else path.stem, re.sub(r"[*\[]|\]\([^)]*\)", "", opening)


def read_lesson(path: Path | str) -> Lesson:
    """It runs the notebook's cells, all but those tagged `lab-only`. One that fails becomes a step that says so."""
    path = Path(path).resolve()
    return _read(path, path.stat().st_mtime_ns, language())


@lru_cache(maxsize=32)
def _read(path: Path, modified: int, lang: str) -> Lesson:
    reader = _Reader(path.stem, cover(path)[0])
    with speaking(lang):
        for number, (kind, source) in enumerate(_cells(path), 1):
            if kind == "markdown":
                reader.add_prose(source)
            elif kind == "code":
                reader.add_code(source, number)
    return Lesson(path.stem, *cover(path), [section for section in reader.sections if section.contents])


class _Reader:
    """`##` begins a section, `###` an idea, and `✓` a section's finish. A deal or an exercise is a step."""

    def __init__(self, name: str, title: str) -> None:
        self.sections = [Section("begin", title, [])]
        self._name, self._title = name, title
        self._idea: Idea | None = None
        self._names: dict[str, Any] = {"__name__": "__main__"}
        self._ids: set[str] = set()

    def add_prose(self, source: str) -> None:
        end = 0
        for heading in _HEADING.finditer(source):
            self._add_text(source[end : heading.start()])
            key, marks, self._title = heading.groups()
            self._idea, end = None, heading.end()
            if marks == "##":
                key = key or re.sub(r"\W+", "-", self._title.lower()).strip("-")
                while any(key == section.key for section in self.sections):
                    key += "-"
                self.sections.append(Section(key, self._title, []))
        self._add_text(source[end:])

    def _add_text(self, text: str) -> None:
        if text.strip().startswith(_FINISH):
            self._add_step(Finish(text.strip().removeprefix(_FINISH).strip()))
        elif text.strip():
            self._add_piece(text.strip())

    def add_code(self, source: str, number: int) -> None:
        try:
            value = cell_value(_BEGIN.sub("", source), self._names, self._name)
            if (
                isinstance(value, Exercise) and self._name not in LESSONS
            ):  # Tests have solved the course's own.
                value.solution()
            if isinstance(value, Exercise | Guided):
                self._add_step(self._keyed(value, source))
            elif isinstance(value, Worked):
                self._add_step(value)
            elif value is not None and not isinstance(value, str):
                self._add_piece(value)
        except Exception as error:
            message = _("Cell {n} of this lesson cannot be shown: {cause}")
            self._add_piece(MushkaError(message.format(n=number, cause=error)))

    def _keyed(self, task: Exercise | Guided, source: str) -> Exercise | Guided:
        """With no id written, progress lasts as long as the cell stays the same."""
        if not task.id:
            task = replace(task, id=f"{self._name}/{hashlib.sha256(source.encode()).hexdigest()[:8]}")
        if task.id in self._ids:
            raise MushkaError(_("Another cell has the id “{id}”.").format(id=task.id))
        self._ids.add(task.id)
        return task

    def _add_piece(self, piece: object) -> None:
        if self._idea is None:
            self._idea = Idea(self._title, [])
            self.sections[-1].contents.append(self._idea)
        self._idea.pieces.append(piece)

    def _add_step(self, content: Content) -> None:
        self._idea = None
        self.sections[-1].contents.append(content)


def is_altered(task: Exercise | Guided) -> bool:
    """Whether it bears the id of one of the course's own, but has other cards or another goal."""

    def gist(one: object) -> object:
        position = getattr(one, "position", None) or getattr(one, "script", None)
        parts = (getattr(one, name, None) for name in ("goal", "fact", "moves", "seat"))
        asked = [(type(part), getattr(part, "__dict__", part)) for part in parts]
        return type(one), position and (position.dealt.hands, position.dealt.stock, position.moves), asked

    name = task.id.partition("/")[0]
    contents = [step.content for step in find_lesson(name).steps] if name in LESSONS else []
    return any(getattr(own, "id", None) == task.id and gist(own) != gist(task) for own in contents)
