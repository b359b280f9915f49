"""A notebook as a page: all its prose first, with an empty slot where each code cell will answer."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from nbformat import NotebookNode

from ..i18n import LANGUAGES, N_, _, speaking
from .prose import Heading, Prose

SHARE = Path(__file__).parent / "share"
TEMPLATE = SHARE / "voila" / "templates" / "mushka"
SECTIONS_FOR_CONTENTS = 6

_LINKS = {"play": N_("Play"), "practice": N_("Practice"), "teacher": N_("Teach")}


@cache
def _frame() -> jinja2.Template:
    # Voila compiles its template anew for each request, so all that can be is kept out of that one.
    loader = jinja2.FileSystemLoader(TEMPLATE)
    return jinja2.Environment(loader=loader, autoescape=True).get_template("frame.html.j2")


def _framed(lang: str, name: str, *, for_pupil: bool, **content: Any) -> str:
    with speaking(lang):
        return _frame().render(
            lang=lang,
            name=name,
            links={page: _(text) for page, text in _LINKS.items() if not (for_pupil and page == "teacher")},
            languages={code: own for code, own in LANGUAGES.items() if code != lang},
            words={
                "brand": _("Mushka"),
                "menu": _("Course"),
                "skip": _("Skip to the text"),
                "contents": _("On this page"),
                "loading": _("Dealing the cards…"),
                "stalled": _("The cards did not arrive. Reload the page to try again."),
                "no_script": _("The cards need JavaScript. Turn it on and reload the page."),
            },
            **content,
        )


def notice(lang: str, folder: str, title: str, text: str, link: tuple[str, str], *, for_pupil: bool) -> str:
    """A page with one message and one way on. `folder` is the address of the language's pages."""
    return _framed(lang, "start", for_pupil=for_pupil, folder=folder, title=title, notice=text, link=link)


def shown_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if "lab-only" not in cell.metadata.get("tags", ())]


def headings(notebook: NotebookNode) -> list[Heading]:
    prose = Prose()
    for cell in shown_cells(notebook):
        if cell.cell_type == "markdown":
            prose.add(cell.source)
    return prose.headings


def as_page(
    notebook: NotebookNode, lang: str, name: str, *, twin: Sequence[Heading] = (), for_pupil: bool = False
) -> NotebookNode:
    """The cells to run, with the page around them in `metadata.mushka`.

    `twin` is the page's headings in the other language. Their anchors work here too, so that the language
    switch keeps the reader's place.
    """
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
    opening = _framed(
        lang,
        name,
        for_pupil=for_pupil,
        folder="",
        title=prose.headings[0].text if prose.headings else name,
        sections=sections if len(sections) >= SECTIONS_FOR_CONTENTS and stage is None else [],
        blocks=blocks,
        stage=stage,
    )
    metadata = NotebookNode({**notebook.metadata, "mushka": {"lang": lang, "opening": opening}})
    return NotebookNode({**notebook, "cells": code, "metadata": metadata})
