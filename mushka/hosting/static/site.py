"""Putting the site together. A file under files/ is named after its content, so releases cannot be mixed."""

import gzip
import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mushka.art import sprite
from mushka.i18n import LANGUAGES, speaking
from mushka_widgets import assets

from ..course import Course
from . import home
from .cache import digest, remembered
from .library import Files, Library, prepare
from .notices import words
from .pages import UNNAMED, SitePage
from .pyodide import Pyodide

_BROWSER = Path(__file__).parent / "browser"
_SCRIPTS = ("python.js", "early.js", "visits.js", "offline.js", "start.js")
_PIECE = 200_000  # Bytes of an archive: four seconds of a slow line.
_STALL = "addEventListener('DOMContentLoaded', function () { mushkaFrame.stall() })"
# The page is not shown until these have come, so it can be tapped from the start.
# A host may have added a slash to its address, which would mislead every relative link.
_HEAD = r"""
<script>if (/\/$/.test(location.pathname)) history.replaceState(null, "", location.href.replace(/\/([?#]|$)/, "$1"))</script>
<link rel="stylesheet" href="../files/{styles}">
<script id="words" src="../files/{words}" onerror="{stall}"></script>
<script src="../files/{script}" onerror="{stall}"></script>
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="../files/{icon}">"""


def build(course: Course, lang: str, tarball: Path | None, warn: Callable[[str], object]) -> Files:
    """Make the site's files, in the order in which to publish them."""
    pages = [SitePage(course, code, name) for code in LANGUAGES for name in course.notebooks(code)]
    with tempfile.TemporaryDirectory() as folder:
        pyodide = Pyodide(Path(folder), tarball)
        library = prepare(pyodide, {name: data for page in pages for name, data in page.for_worker().items()})
    for page in pages:
        for problem in page.problems(library.drawn[page.key]):
            warn(problem)

    files: Files = {}
    code = "\n".join(['"use strict";{', assets.script(), "{", *map(_read, _SCRIPTS), "}}"])
    worker = _add_worker(files, pyodide, library)
    script = _add(files, "site.js", code.replace("@worker@", worker).encode())
    styles = _add(files, "site.css", (assets.styles() + _read("site.css")).encode())
    icons = {px: _add(files, f"icon{px}.png", (_BROWSER / f"icon{px}.png").read_bytes()) for px in (192, 512)}
    heads = {
        code: _HEAD.format(
            stall=_STALL, styles=styles, words=_add_words(files, code), script=script, icon=icons[192]
        )
        for code in LANGUAGES
    }
    texts = home.files(lang, icons, pages)
    texts |= {f"{page.key}.html": page.html(library.drawn[page.key], heads[page.lang]) for page in pages}
    release = digest(repr([list(files), texts, _read("service.js")]).encode())
    files |= {name: text.replace(UNNAMED, release).encode() for name, text in texts.items()}
    files["service.js"] = _script("service.js", RELEASE=release, FILES=list(files))
    return files


def _read(name: str) -> str:
    return (_BROWSER / name).read_text("utf-8")


def _script(name: str, **constants: Any) -> bytes:
    lines = [f"const {constant} = {json.dumps(value)};" for constant, value in constants.items()]
    return "\n".join([*lines, _read(name)]).encode()


def _add(files: Files, name: str, data: bytes) -> str:
    name = name.replace(".", f"-{digest(data)}.", 1)
    files[f"files/{name}"] = data
    return name


def _add_words(files: Files, lang: str) -> str:
    with speaking(lang):
        spoken = {"sprite": sprite(), "words": assets.words() | {"site": words()}}
    script = f"(window.mushkaLanguages ??= {{}}).{lang} = {json.dumps(spoken, ensure_ascii=False)};"
    return _add(files, f"{lang}.js", script.encode())


def _add_worker(files: Files, pyodide: Pyodide, library: Library) -> str:
    """Add the worker and all that it downloads. Every host knows .js and .bin, and not every host compresses."""

    def binary(name: str, data: bytes) -> tuple[str, int]:
        return _add(files, f"{name}.bin", data), len(data)

    wasm = pyodide.files["pyodide.asm.wasm"]
    gzipped = remembered(lambda: gzip.compress(wasm, mtime=0), wasm)
    parts = [binary("wasm", gzipped), binary("core", library.core), binary("pack", library.pack)]
    scripts = [_add(files, f"{name}.js", pyodide.files[f"{name}.mjs"]) for name in ("pyodide", "pyodide.asm")]
    archives = {
        name: [binary(name, data[start : start + _PIECE]) for start in range(0, len(data), _PIECE)]
        for name, data in library.archives.items()
    }
    worker = _script("worker.js", LOCK=pyodide.lock, SCRIPTS=scripts, PARTS=parts, ARCHIVES=archives)
    return _add(files, "worker.js", worker)
