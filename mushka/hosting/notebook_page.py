"""A notebook as a page: all its prose first, with an empty slot where each code cell will answer."""

from collections.abc import Sequence
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from mushka.teaching.lesson import is_lesson

from .frame import framed
from .prose import Heading, Prose

SECTIONS_FOR_CONTENTS = 6
_STEPS = """from mushka_widgets import begin, mounted
from mushka_widgets.screens.lesson import Steps

begin()
mounted(Steps)({notebook!r})"""


def shown_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if "lab-only" not in cell.metadata.get("tags", ())]


def headings(notebook: NotebookNode) -> list[Heading]:
    prose = Prose()
    for cell in shown_cells(notebook):
        if cell.cell_type == "markdown":
            prose.add(cell.source)
    return prose.headings


def _in_steps(notebook: NotebookNode, name: str) -> NotebookNode:
    """A lesson is one screen, which reads the notebook for itself: a widget for each cell would choke a phone."""
    title = new_markdown_cell(f"# {next((heading.text for heading in headings(notebook)), name)}")
    code = _STEPS.format(notebook=f"{name}.ipynb")
    return NotebookNode({**notebook, "cells": [title, new_code_cell(code, metadata={"tags": ["stage"]})]})


def as_page(
    notebook: NotebookNode, lang: str, name: str, *, twin: Sequence[Heading] = (), **frame: Any
) -> NotebookNode:
    """The cells to run, with the page around them in `metadata.mushka`.

    `twin` is the page's headings in the other language. Their anchors work here too, so that the language
    switch keeps the reader's place. `frame` goes to `framed`.
    """
    if is_lesson(notebook.cells):
        notebook = _in_steps(notebook, name)
    parallel = [heading.level for heading in twin] == [heading.level for heading in headings(notebook)]
    prose = Prose(heading.anchor for heading in twin if parallel)
    blocks: list[str | int] = []
    code: list[NotebookNode] = []
    stage = None  # The block that fills the screen. What comes before it is for screen readers and search engines.
    for cell in shown_cells(notebook):
        if cell.cell_type == "markdown":
            blocks.append(prose.add(cell.source))
        elif cell.cell_type == "code":
            if "stage" in cell.metadata.get("tags", ()):
                stage = len(blocks)
            blocks.append(len(code))
            code.append(NotebookNode({**cell, "outputs": []}))
    sections = [heading for heading in prose.headings if heading.level == 2]
    opening = framed(
        lang,
        name,
        folder="",
        title=prose.headings[0].text if prose.headings else name,
        sections=sections if len(sections) >= SECTIONS_FOR_CONTENTS and stage is None else [],
        blocks=blocks,
        stage=stage,
        **frame,
    )
    metadata = NotebookNode({**notebook.metadata, "mushka": {"lang": lang, "opening": opening}})
    return NotebookNode({**notebook, "cells": code, "metadata": metadata})
