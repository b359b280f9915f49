"""Notebooks read once, not for every visit: a lesson's stored pictures run to megabytes."""

import copy
from functools import lru_cache
from pathlib import Path

import nbformat

from ..i18n import LANGUAGES
from .page import headings
from .prose import Heading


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


def twin_headings(path: Path) -> list[Heading]:
    """The headings of the same page in the other language; none if there is no such page."""
    other = next(lang for lang in LANGUAGES if lang != path.parent.name)
    twin = path.parent.parent / other / path.name
    try:
        return headings(_read(twin, twin.stat().st_mtime_ns))
    except (OSError, ValueError):
        return []
