"""Notebooks as the site's pages: in the frame that Voila uses too, with their first screens drawn."""

import json
import re
from collections.abc import Iterator
from functools import partial
from html import escape
from typing import Any

import nbformat

from mushka.engine.errors import MushkaError
from mushka.i18n import _, speaking
from mushka_widgets.adapters.static.markup import linked

from ..course import Course
from ..notebook_page import as_page
from ..notebooks import twin_headings
from ..outputs import WIDGET, outputs_html

_SLOT = re.compile(r'(<div class="slot[^"]*" id="slot-(\d+)">)')
_PICTURE_FILE = re.compile(r"""(?:!\[[^]]*\]\(|<img\s[^>]*\bsrc=["'])(?!https?:|data:)([^)"']+)""")
_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
_FOOTER = '<footer><span id="saving"></span> <a href="../licences.html">{}</a></footer>'
_HEAD = "<!-- head -->"
UNNAMED = "@mushka-release@"
"""A release is named after its pages, so this stands in them until it has its name."""


class SitePage:
    """A notebook in one language. `drawn` is what `draw_page` gave for it."""

    def __init__(self, course: Course, lang: str, name: str) -> None:
        self.lang, self.name, self.key = lang, name, f"{lang}/{name}"
        versions = course.versions(name)
        self._lessons = [
            f"{lang if lang in (found := course.versions(own)) else next(iter(found))}/{own}.ipynb"
            for own in course.added(lang)
        ]
        try:
            self._notebook = nbformat.reads(versions[lang].read_text("utf-8"), as_version=4)
        except (ValueError, AttributeError, nbformat.ValidationError):
            message = _("{file} is not a notebook that can be read.")
            raise MushkaError(message.format(file=versions[lang])) from None
        twin = twin_headings(versions, lang)
        page = as_page(self._notebook, lang, name, twin=twin, suffix=".html", head=_HEAD, languages=versions)
        self._opening = linked(page.metadata.mushka["opening"])
        self._cells: list[str] = [cell.source for cell in page.cells]

    def for_worker(self) -> dict[str, bytes]:
        """Make the plan of a visit, and the notebook for screens that read it. Only the laboratory's reads outputs."""
        cells = self._notebook.cells
        if self.name != "laboratory":
            cells = [{**cell, "outputs": []} for cell in cells]
        plan = {"cells": self._cells, "lessons": self._lessons}
        return {
            f"{self.key}.json": _json(plan).encode(),
            f"{self.key}.ipynb": _json({**self._notebook, "cells": cells}).encode(),
        }

    def problems(self, drawn: dict[str, Any]) -> Iterator[str]:
        """Name each cell that the site cannot show as the notebook does, and say why."""
        file = f"{self.key}.ipynb"
        causes = dict(zip(self._cells, map(_failure, drawn["outputs"]), strict=True))
        yield from (f"{file}: {problem}" for problem in drawn["problems"])
        for number, cell in enumerate(self._notebook.cells, 1):
            if cell.cell_type == "code" and (cause := causes.pop(cell.source, "")):
                message = _(
                    "{page}: cell {n} cannot run in a browser, so the site shows what it has stored. {cause}"
                )
                yield message.format(page=file, n=number, cause=cause)
            elif cell.cell_type == "markdown" and (found := _PICTURE_FILE.search(cell.source)):
                message = _(
                    "{page}: cell {n} shows the picture {file}, but the site publishes only notebooks."
                )
                yield message.format(page=file, n=number, file=found[1])
        # What is left is the failure of a lesson's own screen.
        yield from (f"{file}: {cause}" for cause in causes.values() if cause)

    def html(self, drawn: dict[str, Any], head: str) -> str:
        with speaking(self.lang):
            slots = [
                self._stored(source)
                if _failure(outputs)
                else "".join(self._shown(each, drawn) for each in outputs)
                for source, outputs in zip(self._cells, drawn["outputs"], strict=True)
            ]
            footer = _FOOTER.format(escape(_("Licences"))) if self.name == "start" else ""
        opening = _SLOT.sub(lambda slot: slot[1] + slots[int(slot[2])], self._opening).replace(_HEAD, head, 1)
        # The first frame's HTML is in the page already.
        steps = {key: [{**first, "html": None}, *rest] for key, (first, *rest) in drawn["steps"].items()}
        data = {"page": self.key, "release": UNNAMED, "query": drawn["query"], "steps": steps}
        text = re.sub("<(?=/script|!--)", r"\\u003c", _json(data), flags=re.IGNORECASE)
        return f'{opening}{footer}\n<script id="drawn" type="application/json">{text}</script></body></html>'

    def _shown(self, output: str | dict[str, Any], drawn: dict[str, Any]) -> str:
        if isinstance(output, dict):
            return linked(outputs_html([output], self.lang))
        html = drawn["steps"][output][0]["html"]
        return f'<div class="live" data-screen="{output}"><div class="mk">{html}</div></div>'

    def _stored(self, source: str) -> str:
        cell: dict[str, Any] = next((cell for cell in self._notebook.cells if cell.source == source), {})
        stored = [_unmounted(output) for output in cell.get("outputs", ()) if output.get("name") != "stderr"]
        absent = _("This part works only in the notebook itself.")
        return outputs_html(stored, self.lang) or f'<p class="failure">{escape(absent)}</p>'


def _failure(outputs: list[Any]) -> str:
    """Return why a cell failed, or nothing."""
    return str(outputs[-1].get("evalue", "")) if outputs and isinstance(outputs[-1], dict) else ""


def _unmounted(output: dict[str, Any]) -> dict[str, Any]:
    return {**output, "data": {kind: data for kind, data in output.get("data", {}).items() if kind != WIDGET}}
