"""Run notebooks and store their outputs, so that the same notebook always gives the same file.

    python tools/notebooks.py [PATH...]                       notebooks or folders; the course by default
    python tools/notebooks.py --from draft.md course/en/x.ipynb

In a draft, a ```python fence is a code cell, and ```python lab-only one that only Lab shows. The line
<!-- cell --> starts a new Markdown cell, and <!-- lab-only --> one that only Lab shows.
"""

import argparse
import hashlib
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

COURSE = Path(__file__).parent.parent / "course"
WIDGET = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
PIECE = re.compile(
    r"^```python(?P<tag> lab-only)? *\n(?P<code>.*?)^``` *$|^<!-- (?P<mark>cell|lab-only) --> *$",
    re.MULTILINE | re.DOTALL,
)


def cells_of(draft: str) -> Iterator[NotebookNode]:
    def tagged(lab_only: object) -> dict[str, list[str]]:
        return {"tags": ["lab-only"]} if lab_only else {}

    position, lab_only = 0, False
    for piece in PIECE.finditer(draft + "\n<!-- cell -->"):
        if text := draft[position : piece.start()].strip():
            yield new_markdown_cell(text, metadata=tagged(lab_only))
        if piece["code"] is not None:
            yield new_code_cell(piece["code"].strip(), metadata=tagged(piece["tag"]))
        position, lab_only = piece.end(), piece["mark"] == "lab-only"


def from_draft(draft: str) -> NotebookNode:
    return tidy(new_notebook(cells=list(cells_of(draft))))


def tidy(notebook: NotebookNode) -> NotebookNode:
    """Remove all that differs from run to run, or from one computer to another."""
    notebook.metadata = nbformat.from_dict(METADATA)
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.metadata = {"tags": cell.metadata.tags} if cell.metadata.get("tags") else {}
        for output in cell.get("outputs", []):
            # The id of a widget dies with its kernel. Without it, Lab shows the picture until the cell is run.
            output.get("data", {}).pop(WIDGET, None)
    return notebook


def execute(notebook: NotebookNode, folder: Path) -> NotebookNode:
    resources = {"metadata": {"path": str(folder)}}
    NotebookClient(
        notebook,
        timeout=900,
        startup_timeout=180,
        resources=resources,
        coalesce_streams=True,
        extra_arguments=["--log-level=ERROR"],
    ).execute()
    return tidy(notebook)


def write(notebook: NotebookNode, path: Path) -> None:
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--from", dest="draft", type=Path, help="build the one notebook from this Markdown")
    args = parser.parse_args()
    if args.draft and len(args.paths) != 1:
        parser.error("--from needs exactly one notebook to write")
    paths = [
        notebook
        for path in args.paths or [COURSE]
        for notebook in (sorted(path.rglob("*.ipynb")) if path.is_dir() else [path])
        if ".ipynb_checkpoints" not in notebook.parts
    ]
    failed = False
    for path in paths:
        notebook = from_draft(args.draft.read_text("utf-8")) if args.draft else nbformat.read(path, 4)
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            write(execute(notebook, path.parent), path)
            print(f"{path}: {len(notebook.cells)} cells")
        except CellExecutionError as error:
            print(f"{path} is left as it was. {error}", file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
