"""Notebooks read once, not for every visit, and cut down to what their reader may follow."""

import copy
import re
from functools import lru_cache
from pathlib import Path

import nbformat

from .course import TEACHERS_PAGES
from .notebook_page import headings
from .prose import Heading

_FOR_TEACHERS = rf"\b({'|'.join(TEACHERS_PAGES)})\.ipynb"
_LINE = rf"^.*(\]\(|href=.)(\.\./\w+/|\./)?{_FOR_TEACHERS}.*\n?"
# A paragraph or an item of a list with such a link, and its heading too if the section has nothing else.
_LINE_FOR_TEACHERS = re.compile(rf"^## .*\n+{_LINE}(?=\n*^## )|{_LINE}", re.MULTILINE)


@lru_cache(maxsize=128)
def _read(path: Path, modified: int) -> nbformat.NotebookNode:
    notebook: nbformat.NotebookNode = nbformat.reader.reads(path.read_text("utf-8"))
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
    return notebook


def read(path: Path) -> nbformat.NotebookNode:
    """The notebook as it is on disk now, without outputs."""
    return copy.deepcopy(_read(path, path.stat().st_mtime_ns))


def twin_headings(versions: dict[str, Path], lang: str) -> list[Heading]:
    """The headings of a page's version in the other language; none if there is no such version."""
    try:
        twin = next(path for other, path in versions.items() if other != lang)
        return headings(_read(twin, twin.stat().st_mtime_ns))
    except (StopIteration, OSError, ValueError):
        return []


def drop_teachers_links(notebook: nbformat.NotebookNode) -> None:
    """Leave out the lines of prose that would lead a pupil to a page that she is refused."""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _LINE_FOR_TEACHERS.sub("", cell.source)
