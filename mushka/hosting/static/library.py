"""The Python that a browser is given, compiled: the course, the standard library and a few packages."""

import hashlib
import io
import json
import marshal
from collections.abc import Callable, Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from .pyodide import Pyodide, cached, keep

Files = dict[str, bytes]

BOOT = ("compression", "encodings", "enum", "types")
WITH_COURSE = ("mistune",)
ON_SHELVES = {"chardet": ("chardet",), "openpyxl": ("openpyxl", "et_xmlfile"), "segno": ("segno",)}

_INSIDE = Path(__file__).parent / "inside"
_LEFT_OUT = ("mushka/cli/", "mushka/hosting/", "mushka/__main__", "mushka_widgets/adapters/jupyter/")
_KINDS = (".py", ".mo", ".bin", ".json", ".toml", ".txt")


class Library(NamedTuple):
    core: Files
    """The few modules that it takes to open the pack."""
    course: bytes
    """The pack: all else that a learner's first pages import, with the notebooks and catalogues."""
    shelves: dict[str, Files]
    """All the rest, so nothing is missing, yet nothing is fetched until it is imported."""
    drawn: dict[str, dict[str, Any]]
    """What `draw_page` gave for each page."""


def prepare(pyodide: Pyodide, course: Files) -> Library:
    """Compile it all and run every page. `course` has the files of the folder `mushka_course`."""
    sources = {"library": pyodide.files["python_stdlib.zip"]}
    for name, packages in {"beside": WITH_COURSE, **ON_SHELVES}.items():
        sources[name] = zipped(dict(_package_files(*packages)), ZIP_STORED)
    shelves = {name: _compiled_once(pyodide, name, source) for name, source in sources.items()}
    for name, archive in shelves.items():
        keep(pyodide.folder / f"{name}.pyz", archive)

    ours = dict(_package_files("mushka", "mushka_widgets"))
    ours |= {f"mushka_course/{name}": data for name, data in course.items()}
    ours["sitecustomize.py"] = (_INSIDE / "sitecustomize.py").read_bytes()
    ours = unzipped(_compiled(pyodide, "course", zipped(ours, ZIP_STORED)))
    paths = (f"/build/{name}.pyz" for name in shelves if name != "library")
    pyodide.run(_INSIDE / "drawing.py", *paths, mounts={"/build": pyodide.folder})
    drawn = json.loads((pyodide.folder / "drawn.json").read_bytes())

    files = {name: unzipped(archive) for name, archive in shelves.items()}
    first, later = set(drawn["first"]), set(drawn["later"])
    ours |= _take(files["library"], first.__contains__) | files.pop("beside")
    core = _take(ours, lambda module: module == "sitecustomize" or module.partition(".")[0] in BOOT)
    files["common"] = _take(files["library"], later.__contains__)
    files["common"] |= _take(ours, lambda module: module not in first)
    return Library(core, _packed(pyodide, ours), files, drawn["pages"])


def module_of(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _take(files: Files, is_wanted: Callable[[str], bool]) -> Files:
    return {
        name: files.pop(name) for name in list(files) if name.endswith(".pyc") and is_wanted(module_of(name))
    }


def _package_files(*packages: str) -> Iterator[tuple[str, bytes]]:
    for package in packages:
        spec = find_spec(package)
        assert spec and spec.origin, package
        folder = Path(spec.origin).parent
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.suffix in _KINDS and not name.startswith(_LEFT_OUT):
                yield name, path.read_bytes()


def _compiled(pyodide: Pyodide, name: str, source: bytes) -> bytes:
    keep(pyodide.folder / f"{name}.zip", source)
    pyodide.run(_INSIDE / "compiling.py", f"/build/{name}.zip", mounts={"/build": pyodide.folder})
    return (pyodide.folder / f"{name}.pyz").read_bytes()


def _compiled_once(pyodide: Pyodide, name: str, source: bytes) -> bytes:
    kept = cached(f"{name}-{digest(source + (_INSIDE / 'compiling.py').read_bytes())}.pyz")
    if not kept.exists():
        keep(kept, _compiled(pyodide, name, source))
    if name == "library":  # With it, the runs to come start three times as fast.
        pyodide.library = kept
    return kept.read_bytes()


def _packed(pyodide: Pyodide, files: Files) -> bytes:
    """A zip would be a third larger, and take Python three times as long to unpack."""
    keep(path := pyodide.folder / "course.pack", marshal.dumps(files, 2))
    pyodide.run(_INSIDE / "packing.py", mounts={"/build": pyodide.folder})
    return path.read_bytes()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def zipped(files: Mapping[str, bytes], method: int = ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, method, compresslevel=9)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
