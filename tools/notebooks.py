"""Build the course's notebooks from their sources, in every language, and store their outputs.

    python tools/notebooks.py [NAME...]

course/source/NAME.py is a notebook in Jupytext's percent format, and NAME.uk.po beside it is its Ukrainian.
Translate what the command lists there, and run it again. A changed sentence keeps its old translation,
marked "fuzzy" until somebody has reviewed it. The same source always gives the same files.
"""

import argparse
import hashlib
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from itertools import product
from pathlib import Path

import jupytext
import nbformat
from babel.messages import Catalog
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from mushka.i18n import LANGUAGES, speaking  # noqa: E402
from tools.catalogues import save, stored, untranslated  # noqa: E402
from tools.course_cells import arrange  # noqa: E402
from tools.course_texts import Translate, translate_cell  # noqa: E402

WIDGET = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
CELL_METADATA = ("jupyter", "mushka", "tags")


def from_source(source: str) -> NotebookNode:
    return tidy(jupytext.reads(source, "py:percent"))


def translated(notebook: NotebookNode, translate: Translate) -> NotebookNode:
    notebook = deepcopy(notebook)
    for cell in notebook.cells:
        translate_cell(cell, translate)
    return notebook


def catalogue_of(source: Path, lang: str) -> Catalog:
    """Return the stored translations, brought up to date with the source."""
    template = Catalog(project="mushka")
    translated(from_source(source.read_text("utf-8")), lambda text: template.add(text).id)
    catalogue = stored(source.with_suffix(f".{lang}.po"), lang)
    catalogue.update(template, update_creation_date=False)
    return catalogue


def edition(source: Path, catalogue: Catalog | None) -> NotebookNode:
    """Return the notebook in the catalogue's language, not yet run."""
    notebook = from_source(source.read_text("utf-8"))
    if catalogue is not None:
        notebook = translated(notebook, lambda text: catalogue[text].string or text)
    with speaking("en" if catalogue is None else catalogue.locale_identifier):
        arrange(notebook)
    formatter = [sys.executable, "-m", "ruff", "format", "--stdin-filename", "page.ipynb"]
    text = subprocess.check_output(formatter, input=nbformat.writes(notebook), encoding="utf-8", cwd=ROOT)
    return tidy(nbformat.reads(text, 4))


def tidy(notebook: NotebookNode) -> NotebookNode:
    """Remove all that differs from run to run, or from one computer to another."""
    notebook.metadata = nbformat.from_dict(METADATA)
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.metadata = {key: cell.metadata[key] for key in CELL_METADATA if cell.metadata.get(key)}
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


def path_of(source: Path, lang: str) -> Path:
    return source.parent.parent / lang / f"{source.stem}.ipynb"


def lay_out(source: Path, lang: str) -> None:
    """Write a missing notebook unrun, because pages read the lessons as they run."""
    if not (path := path_of(source, lang)).exists():
        path.parent.mkdir(exist_ok=True)
        write(edition(source, None), path)


def build(source: Path, lang: str) -> bool:
    """Write one notebook. False if it could not be run, or if texts are left to translate."""
    catalogue, left = None, []
    if lang != "en":
        catalogue = catalogue_of(source, lang)
        save(catalogue, source.with_suffix(f".{lang}.po"))
        for text in (left := untranslated(catalogue)):
            print(f"{source.stem}.{lang}.po, to {'review' if catalogue[text].fuzzy else 'translate'}: {text}")
    path = path_of(source, lang)
    before, notebook = path.read_bytes(), edition(source, catalogue)
    write(notebook, path)  # A lesson's cells look their hints up in this file as they run.
    try:
        write(execute(notebook, path.parent), path)
    except CellExecutionError as error:
        path.write_bytes(before)
        print(f"{lang}/{path.name} is left as it was. {error}", file=sys.stderr)
        return False
    return not left


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as mistigri; every page by default")
    parser.add_argument("--course", type=Path, default=ROOT / "course", help="another course's folder")
    args = parser.parse_args()
    sources = {path.stem: path for path in sorted(args.course.glob("source/*.py"))}
    names = [Path(name).stem for name in args.names] or list(sources)
    if unknown := [name for name in names if name not in sources]:
        parser.error(f"there is no source/{unknown[0]}.py in {args.course}")
    for source, lang in product(sources.values(), LANGUAGES):
        lay_out(source, lang)
    done = [build(sources[name], lang) for name in names for lang in LANGUAGES]
    return int(not all(done))


if __name__ == "__main__":
    sys.exit(main())
