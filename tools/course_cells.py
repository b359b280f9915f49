"""What a built notebook has beyond its source, so that it reads well in Lab and on GitHub."""

import ast
import re

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from mushka.teaching.lesson import is_lesson
from mushka.teaching.lesson.reading import SPOILERS
from mushka.teaching.lesson.stills import glossary_of, how_to_run


def arrange(notebook: NotebookNode) -> None:
    """Say how to run the notebook, add its glossary, and keep a lesson's answers out of sight."""
    cells = notebook.cells
    if is_lesson(cells):
        for cell in cells:
            if cell.cell_type == "code" and "lab-only" not in cell.metadata.get("tags", ()):
                _hide(cell)
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    if words := dict.fromkeys(re.findall(r"\(#glossary-([\w-]+)\)", prose)):
        cells.append(_lab_only(glossary_of(words)))
    if cells[0].cell_type == "markdown" and any(cell.cell_type == "code" for cell in cells):
        cells.insert(1, _lab_only(how_to_run()))


def _lab_only(markdown: str) -> NotebookNode:
    return new_markdown_cell(markdown, metadata={"tags": ["lab-only"]})


def _hide(cell: NotebookNode) -> None:
    """Fold a cell that shows something. GitHub folds nothing, so hints and morals move to its metadata."""
    body = ast.parse(cell.source).body
    if any(isinstance(statement, ast.Import | ast.ImportFrom) for statement in body):
        return
    cell.metadata["jupyter"] = {"source_hidden": True}
    call = body[-1].value if body and isinstance(body[-1], ast.Expr) else None
    keywords = {keyword.arg: keyword for keyword in call.keywords} if isinstance(call, ast.Call) else {}
    spoilers = [keywords[name] for name in SPOILERS if name in keywords]
    if spoilers and "id" in keywords:
        words = {keyword.arg: ast.literal_eval(keyword.value) for keyword in spoilers}
        if isinstance(call, ast.Call) and "losses" in words:  # They are true of these cards alone.
            words["cards"] = ast.get_source_segment(cell.source, call.args[0])
        cell.metadata["mushka"] = {ast.literal_eval(keywords["id"].value): words}
        cell.source = _without(cell.source, spoilers)


def _without(source: str, keywords: list[ast.keyword]) -> str:
    for keyword in [ast.get_source_segment(source, keyword) for keyword in keywords]:
        source = re.sub(rf",\s*{re.escape(keyword)}", "", source)
    return source
