"""Notebooks as the site's pages: in the frame that Voila uses too, with their first screens drawn."""

import json
import re
from collections.abc import Callable
from html import escape
from typing import Any

import nbformat

from mushka.engine.errors import MushkaError
from mushka.i18n import _, speaking
from mushka_widgets.adapters.static.markup import linked

from ..course import Course
from ..notebooks import twin_headings
from ..outputs import WIDGET, outputs_html
from ..page import as_page

_SLOT = re.compile(r'(<div class="slot[^"]*" id="slot-(\d+)">)')
_HEAD = "<!-- head -->"
UNNAMED = "@mushka-release@"
"""A release is named after its pages, so this stands in them until it has its name."""


class Page:
    def __init__(self, course: Course, lang: str, name: str) -> None:
        self.lang, self.name, self.key = lang, name, f"{lang}/{name}"
        versions = course.versions(name)
        path = versions[lang]
        self._lessons = [
            f"{lang if lang in (found := course.versions(own)) else next(iter(found))}/{own}.ipynb"
            for own in course.added(lang)
        ]
        try:
            self._notebook = nbformat.reads(path.read_text("utf-8"), as_version=4)
        except (ValueError, AttributeError, nbformat.ValidationError):
            raise MushkaError(_("{file} is not a notebook that can be read.").format(file=path)) from None
        page = as_page(
            self._notebook,
            lang,
            name,
            twin=twin_headings(versions, lang),
            suffix=".html",
            head=_HEAD,
            languages=versions,
        )
        self._opening = linked(page.metadata.mushka["opening"])
        self._cells: list[str] = [cell.source for cell in page.cells]

    def for_worker(self) -> dict[str, bytes]:
        """The plan of a visit, and the notebook for screens that read it. Only the laboratory's reads outputs."""
        cells = [
            cell if self.name == "laboratory" else {**cell, "outputs": []} for cell in self._notebook.cells
        ]
        files = {
            "json": {"cells": self._cells, "lessons": self._lessons},
            "ipynb": {**self._notebook, "cells": cells},
        }
        return {
            f"{self.key}.{kind}": json.dumps(data, ensure_ascii=False).encode()
            for kind, data in files.items()
        }

    def html(self, drawn: dict[str, Any], head: str, warn: Callable[[str], object]) -> str:
        slots = []
        for source, outputs in zip(self._cells, drawn["outputs"], strict=True):
            if outputs and isinstance(last := outputs[-1], dict) and last["output_type"] == "error":
                message = _(
                    "{page}: a cell cannot run in a browser, so the site shows what it has stored. {cause}"
                )
                warn(message.format(page=f"{self.key}.ipynb", cause=last["evalue"]))
                slots.append(self._stored(source))
            else:
                slots.append("".join(self._shown(output, drawn["steps"]) for output in outputs))
        opening = _SLOT.sub(lambda slot: slot[1] + slots[int(slot[2])], self._opening).replace(_HEAD, head, 1)
        # The first frame's HTML is in the page already.
        steps = {key: [{**first, "html": None}, *rest] for key, (first, *rest) in drawn["steps"].items()}
        data = {"page": self.key, "release": UNNAMED, "query": drawn["query"], "steps": steps}
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
        return f'{opening}{self._footer()}\n<script id="drawn" type="application/json">{text}</script></body></html>'

    def _shown(self, output: str | dict[str, Any], steps: dict[str, Any]) -> str:
        if isinstance(output, dict):
            return linked(outputs_html([output], self.lang))
        return (
            f'<div class="live" data-screen="{output}"><div class="mk">{steps[output][0]["html"]}</div></div>'
        )

    def _stored(self, source: str) -> str:
        cell: dict[str, Any] = next((cell for cell in self._notebook.cells if cell.source == source), {})
        stored = [_unmounted(output) for output in cell.get("outputs", ()) if output.get("name") != "stderr"]
        with speaking(self.lang):
            absent = _("This part works only in the notebook itself.")
        return outputs_html(stored, self.lang) or f'<p class="failure">{escape(absent)}</p>'

    def _footer(self) -> str:
        with speaking(self.lang):
            link = escape(_("Licences"))
        return (
            f'<footer><span></span> <a href="../licences.html">{link}</a></footer>'
            if self.name == "start"
            else ""
        )


def _unmounted(output: dict[str, Any]) -> dict[str, Any]:
    return {**output, "data": {kind: data for kind, data in output.get("data", {}).items() if kind != WIDGET}}
