"""Reading a lesson from its notebook, with no kernel."""

import ast
import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from mushka.engine.errors import MushkaError
from mushka.engine.games import GAMES
from mushka.i18n import _, language, speaking

from ..cell_runner import cell_value
from ..exercises import Exercise
from ..exercises.judge import Sound
from .cells import Worked
from .guided import Guided
from .steps import Content, Finish, Idea, Lesson, Section
from .what_if import WhatIf

_BESIDE = Path(__file__).resolve().parents[3]
COURSE = _BESIDE / "mushka_course" if (_BESIDE / "mushka_course").is_dir() else _BESIDE / "course"
"""The notebooks of the wheel or of the checkout, never somebody's copy."""
LESSONS = ("basics", *GAMES, "play-well", "puzzles")
"""In the order of the course. Each has a notebook of that name."""

Cell = Mapping[str, Any]
Task = TypeVar("Task", bound=Exercise | Guided)

SPOILERS = ("hints", "moral", "losses")
"""An exercise's arguments that would give it away. The course keeps them in the cell's metadata, by its id."""

_STEP = re.compile(
    r"Worked|WhatIf\w+|Guided|Ask|Decide|PlayOut|Judge|StayOrPass|MarkLegal|WhoTakes|Fill\w+|FindFoul"
)
_WIDGET = re.compile(r"(ipywidgets|anywidget|mushka_widgets(?!\.(begin|lesson)\b))\b")
_BEGIN = re.compile(r"^begin\(.*\)[ \t]*(#.*)?$", re.MULTILINE)
_HEADING = re.compile(r'^(?:<span id="([^"]+)"></span>\s*)?(#{1,3}) +(.+)$', re.MULTILINE)
_FINISH = "✓"


def _is_shown(cell: Cell, kind: str) -> bool:
    return bool(cell["cell_type"] == kind) and "lab-only" not in cell["metadata"].get("tags", ())


def _source(cell: Cell) -> str:
    return "".join(cell["source"])


def _syntax(cell: Cell) -> Iterator[ast.AST]:
    with suppress(SyntaxError):  # Such a cell becomes a step that says so.
        yield from ast.walk(ast.parse(_source(cell)))


def _imported(node: ast.AST) -> list[str]:
    if isinstance(node, ast.ImportFrom):
        return [f"{node.module}.{alias.name}" for alias in node.names]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


def is_lesson(cells: Iterable[Cell]) -> bool:
    """Return whether some cell makes a deal or an exercise, and none imports a widget."""
    nodes = [node for cell in cells if _is_shown(cell, "code") for node in _syntax(cell)]
    called = (ast.unparse(node.func).rpartition(".")[2] for node in nodes if isinstance(node, ast.Call))
    imported = (name for node in nodes for name in _imported(node))
    return any(map(_STEP.fullmatch, called)) and not any(map(_WIDGET.match, imported))


def find_lesson(name: str) -> Lesson:
    """Return one of the course's lessons, in the reader's language."""
    if name not in LESSONS:
        message = _("There is no lesson “{name}”. The lessons are: {known}.")
        raise MushkaError(message.format(name=name, known=", ".join(LESSONS)))
    return read_lesson(notebook_of(name))


def notebook_of(name: str) -> Path:
    return COURSE / language() / f"{name}.ipynb"


def _cells(path: Path) -> list[Cell]:
    return list(json.loads(path.read_bytes())["cells"])


def cover(path: Path) -> tuple[str, str]:
    """Return a notebook's title and first paragraph, without running any cell."""
    return _cover(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=64)
def _cover(path: Path, modified: int) -> tuple[str, str]:
    prose = next((_source(cell) for cell in _cells(path) if _is_shown(cell, "markdown")), "")
    heading = _HEADING.search(prose)
    opening = prose[heading.end() if heading else 0 :].strip().partition("\n\n")[0]
    return heading[3] if heading else path.stem, re.sub(r"[*\[]|\]\([^)]*\)", "", opening)


def read_lesson(path: Path | str) -> Lesson:
    """Run a notebook's cells, except those tagged `lab-only`. A cell that fails becomes a step that says so."""
    path = Path(path).resolve()
    return _read(path, path.stat().st_mtime_ns, language())


@lru_cache(maxsize=32)
def _read(path: Path, modified: int, lang: str) -> Lesson:
    reader = _Reader(path.stem, cover(path)[0])
    with speaking(lang):
        for number, cell in enumerate(_cells(path), 1):
            if _is_shown(cell, "markdown"):
                reader.add_prose(_source(cell))
            elif _is_shown(cell, "code"):
                reader.add_code(cell, number)
    return Lesson(path.stem, *cover(path), [section for section in reader.sections if section.contents])


class _Reader:
    """Sorts cells into steps: `##` begins a section, `###` an idea, and `✓` a section's finish."""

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

    def add_code(self, cell: Cell, number: int) -> None:
        source = _source(cell)
        try:
            value = cell_value(_BEGIN.sub("", source), self._names, self._name)
            if isinstance(value, Exercise):
                value = _with_words(value, _stored_words(cell, value.id))
                if self._name not in LESSONS:  # Tests have solved the course's own.
                    value.solution()
            if isinstance(value, Exercise | Guided):
                self._add_step(self._keyed(value, source))
            elif isinstance(value, Worked | WhatIf):
                self._add_step(value)
            elif value is not None and not isinstance(value, str):
                self._add_piece(value)
        except Exception as error:
            message = _("Cell {n} of this lesson cannot be shown: {cause}")
            self._add_piece(MushkaError(message.format(n=number, cause=error)))

    def _keyed(self, task: Exercise | Guided, source: str) -> Exercise | Guided:
        """Return the task with an id. If none is written, it is made from the cell's text."""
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


def _stored_words(cell: Cell, task_id: str) -> dict[str, Any]:
    """Return the spoilers in a cell's metadata, unless they were measured for cards that it no longer has."""
    words = dict(cell["metadata"].get("mushka", {}).get(task_id, {}))
    return words if words.pop("cards", "") in _source(cell) else {}


def _course_task(task_id: str) -> Exercise | Guided | None:
    name = task_id.partition("/")[0]
    contents = [step.content for step in find_lesson(name).steps] if name in LESSONS else []
    return next((c for c in contents if isinstance(c, Exercise | Guided) and c.id == task_id), None)


def is_altered(task: Exercise | Guided) -> bool:
    """Return whether a task has the id of one in the course, but other cards or another goal."""

    def gist(one: object) -> object:
        position = getattr(one, "position", None) or getattr(one, "script", None)
        parts = (getattr(one, name, None) for name in ("goal", "fact", "moves", "seat"))
        asked = [
            (type(part), getattr(part, "__dict__", part)) for part in parts if not isinstance(part, Sound)
        ]
        return type(one), position and (position.dealt.hands, position.dealt.stock, position.moves), asked

    original = _course_task(task.id)
    return original is not None and gist(original) != gist(task)


def as_in_course(task: Task) -> Task:
    """Return the task of a cell that was run by itself, as it should be asked.

    One of the course's own gets back the `SPOILERS` that its cell does not show. One with other
    cards gets none, and loses its id, so that its answers do not count for the course's.
    """
    if is_altered(task):
        return replace(task, id="")
    original = _course_task(task.id)
    if isinstance(original, Exercise):
        return _with_words(task, {name: getattr(original, name, None) for name in SPOILERS})
    return task


def _with_words(task: Task, words: Mapping[str, Any]) -> Task:
    """Return the task with these `SPOILERS`, unless it has its own."""
    return replace(task, **{name: text for name, text in words.items() if not getattr(task, name, True)})
