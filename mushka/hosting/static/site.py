"""Putting the site together. A file under files/ is named after its content, so releases cannot be mixed."""

import json
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from mushka.art import sprite
from mushka.i18n import LANGUAGES, _, speaking
from mushka_widgets import assets

from ..course import Course
from . import home
from .cache import digest
from .library import Files, Library, module_of, prepare, zipped
from .pages import UNNAMED, Page
from .pyodide import RUNTIME, VERSION, Pyodide, integrity

_BROWSER = Path(__file__).parent / "browser"
_PYODIDE = f"pyodide-{VERSION}/"
_SCRIPTS = ("python.js", "early.js", "visits.js", "offline.js", "start.js")


def build(course: Course, lang: str, tarball: Path | None, warn: Callable[[str], object]) -> Files:
    """The site's files, in the order in which to publish them."""
    pages = [Page(course, code, name) for code in LANGUAGES for name in course.notebooks(code)]
    with tempfile.TemporaryDirectory() as folder:
        pyodide = Pyodide(Path(folder), tarball)
        library = prepare(pyodide, {name: data for page in pages for name, data in page.for_worker().items()})

    files = {f"files/{_PYODIDE}{name}": pyodide.files[name] for name in RUNTIME}
    worker = _add_worker(files, library, pyodide.lock)
    script = _add(files, "site.js", _page_script())
    styles = _add(files, "site.css", (assets.styles() + _read("site.css")).encode())
    icons = {
        size: _add(files, f"icon{size}.png", (_BROWSER / f"icon{size}.png").read_bytes())
        for size in (192, 512)
    }
    checksums = {name: integrity(data) for name, data in files.items()}

    head = (
        f'\n<script data-worker="../files/{worker}">{_read("launch.js")}</script>'
        f'\n<link rel="stylesheet" href="../files/{styles}">'
        f'\n<script defer src="../files/{script}" onerror="mushkaFrame.stall()"></script>'
        f'\n<link rel="manifest" href="manifest.json">\n<link rel="apple-touch-icon" href="../files/{icons[192]}">'
    )
    texts = {f"{page.key}.html": page.html(library.drawn[page.key], head, warn) for page in pages}
    texts = home.files(lang, icons, pages) | texts
    release = digest(repr([checksums, texts, _read("service.js")]).encode())
    files |= {name: text.replace(UNNAMED, release).encode() for name, text in texts.items()}
    listing = {name: checksums.get(name, "") for name in files}
    files["service.js"] = _script(_read("service.js"), RELEASE=release, FILES=listing)
    return files


def _read(name: str) -> str:
    return (_BROWSER / name).read_text("utf-8")


def _script(text: str, **constants: Any) -> bytes:
    lines = (
        f"const {name} = {json.dumps(value, ensure_ascii=False)};\n" for name, value in constants.items()
    )
    return ("".join(lines) + text).encode()


def _add(files: Files, name: str, data: bytes) -> str:
    name = name.replace(".", f"-{digest(data)}.", 1)
    files[f"files/{name}"] = data
    return name


def _add_worker(files: Files, library: Library, lock: Mapping[str, Any]) -> str:
    core = _add(files, "core.zip", library.core)
    course = _add(files, "course.pack", library.pack)
    shelves = {
        _add(files, f"{name}.zip", zipped(shelf)): [
            module_of(file) for file in shelf if file.endswith(".pyc")
        ]
        for name, shelf in library.archives.items()
    }
    sizes = {
        name: len(files[f"files/{name}"]) for name in (f"{_PYODIDE}pyodide.asm.wasm", core, course, *shelves)
    }
    constants = {
        "PYODIDE": _PYODIDE,
        "LOCK": lock,
        "CORE": core,
        "COURSE": course,
        "SHELVES": shelves,
        "SIZES": sizes,
    }
    return _add(files, "worker.js", _script(_read("worker.js"), **constants))


def _page_script() -> bytes:
    sprites, words = {}, {}
    for lang in LANGUAGES:
        with speaking(lang):
            sprites[lang], words[lang] = sprite(), assets.words() | {"site": _words()}
    text = "\n".join([assets.script(), *map(_read, _SCRIPTS)])
    return b'"use strict";{\n%s\n}' % _script(text, SPRITES=sprites, WORDS=words)


def _words() -> dict[str, Any]:
    return {
        "cut": [
            _("The cards did not finish downloading."),
            _("Check the connection and reload. Your progress is safe in this browser."),
        ],
        "dead": [
            _("The cards have stopped answering."),
            _("Your progress is safe in this browser. Reload to go on."),
        ],
        "old": [
            _("This browser cannot run this copy of the course."),
            _(
                "It needs iOS 16.4, Chrome 112 or Firefox 114, or anything newer. "
                "On an older one, ask for the course’s Binder link or your class’s link."
            ),
        ],
        "file": _(
            "The cards work only at a web address. Copy this folder to a static host, "
            "or run `python -m http.server` in it."
        ),
        "kept": _("Got it. The answer is on its way…"),
        "finding": _("Finding your place…"),
        "missed": _("This is where you left off, so your tap was not counted."),
        "offline": _("The course is saved on this device, and works without the internet."),
    }
