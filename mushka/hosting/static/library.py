"""The Python that a browser is given, compiled: the course, the standard library and a few packages."""

import io
import json
import marshal
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import zstandard

from .cache import remembered
from .pyodide import INSIDE, Pyodide

Files = dict[str, bytes]

PACKAGES = {
    "common": ("mistune", "fsrs", "typing_extensions"),
    "chardet": ("chardet",),
    "openpyxl": ("openpyxl", "et_xmlfile"),
    "segno": ("segno",),
}
"""By the archive that holds whatever of them the first pages do not import."""

_CORE = ("sitecustomize", "compression", "encodings", "enum", "types")
_LEFT_OUT = ("mushka/cli/", "mushka/hosting/", "mushka/__main__", "mushka_widgets/adapters/jupyter/")
# Pyodide sets up an event loop as it starts. No page uses one, and asyncio would be a tenth of the pack and of the wait.
_NO_EVENT_LOOP = {"asyncio/__init__.py": b"", "pyodide/webloop.py": b"def _initialize_event_loop(): pass"}
_KINDS = (".py", ".mo", ".bin", ".json", ".toml", ".txt")


class Library(NamedTuple):
    core: bytes
    """A zip of the few modules that it takes to open the pack."""
    pack: bytes
    """All else that a learner's first pages import, with the notebooks and catalogues."""
    archives: dict[str, bytes]
    """Zips of all the rest, so nothing is missing, yet nothing is fetched until it is imported."""
    drawn: dict[str, dict[str, Any]]
    """What `draw_page` gave for each page."""


def prepare(pyodide: Pyodide, course: Files) -> Library:
    """Compile it all and run every page. `course` has the files of the folder `mushka_course`."""
    sources = unzipped(pyodide.library) | dict(_package_files(sum(PACKAGES.values(), ()))) | _NO_EVENT_LOOP
    pyodide.library = _processed(pyodide, sources, "compiling.py")
    sources = dict(_package_files(["mushka", "mushka_widgets"]))
    sources |= {f"mushka_course/{name}": data for name, data in course.items()}
    sources["sitecustomize.py"] = (INSIDE / "sitecustomize.py").read_bytes()
    pack = unzipped(_processed(pyodide, sources, "compiling.py", "drawing.py"))
    drawn = json.loads(pack.pop("drawn.json"))

    rest, first, later = unzipped(pyodide.library), {*drawn["first"], "methods"}, set(drawn["later"])
    pack |= _take(rest, lambda file: _module_of(file) in first)
    core = _take(pack, partial(_is_in, _CORE))
    archives = {name: _take(rest, partial(_is_in, packages)) for name, packages in PACKAGES.items()}
    archives["common"] |= _take(rest, lambda file: _module_of(file) in later)
    archives["common"] |= _take(pack, lambda file: file.endswith(".pyc") and _module_of(file) not in first)
    archives["library"] = rest
    modules = {name: [_module_of(file) for file in files] for name, files in archives.items()}
    pack["archives.json"] = json.dumps(modules).encode()
    # A zip would be a third larger, and take Python three times as long to unpack.
    whole = marshal.dumps(pack, 2)
    packed = remembered(lambda: zstandard.compress(whole, 19), whole)
    return Library(
        zipped(core), packed, {name: zipped(files) for name, files in archives.items()}, drawn["pages"]
    )


def _module_of(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _is_in(packages: tuple[str, ...], file: str) -> bool:
    return _module_of(file).partition(".")[0] in packages


def _take(files: Files, is_wanted: Callable[[str], bool]) -> Files:
    return {name: files.pop(name) for name in list(files) if is_wanted(name)}


def _package_files(packages: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    for package in packages:
        spec = find_spec(package)
        assert spec and spec.origin, package
        top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
        for path in [top, *sorted(top.rglob("*"))]:
            name = path.relative_to(top.parent).as_posix()
            if path.suffix in _KINDS and not name.startswith(_LEFT_OUT):
                yield name, path.read_bytes()


def _processed(pyodide: Pyodide, files: Files, *scripts: str) -> bytes:
    """Give the files to these scripts of `inside`, and return the zip that they make of them."""

    def process() -> bytes:
        (pyodide.folder / "sources.zip").write_bytes(sources)
        pyodide.run([INSIDE / script for script in scripts], mounts={"/build": pyodide.folder})
        return (pyodide.folder / "compiled.zip").read_bytes()

    sources = zipped(files, ZIP_STORED)
    tools = ((INSIDE / name).read_bytes() for name in ("run.mjs", *scripts))
    return remembered(process, sources, pyodide.library, *tools)


def zipped(files: Mapping[str, bytes], method: int = ZIP_DEFLATED) -> bytes:
    """Make a zip. The same files always give the same bytes."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, method)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
