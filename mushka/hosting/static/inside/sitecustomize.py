"""The first code that the browser's Python runs, before Pyodide's own: it takes in the pack that worker.js has left.

From a zip, Python would inflate and read each module twice, and Emscripten's files are slow to write and to find.
So modules stay in memory. Only what `library._CORE` names can be imported here.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec  # `importlib` is in the pack.
from types import ModuleType

HOME, PACK = "/course", "/course.pack"
_HEADER = 16  # Bytes of a .pyc file before its code.


class Packed:
    """Finds and loads the modules of the pack."""

    def __init__(self, modules: dict[str, bytes]) -> None:
        self._modules = modules

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = f"{HOME}/{name.replace('.', '/')}"
        is_package = (origin := f"{stem}/__init__.pyc") in self._modules
        if not is_package and (origin := f"{stem}.pyc") not in self._modules:
            return None
        spec = ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._modules[str(module.__file__)][_HEADER:]), vars(module))


if sys.version_info >= (3, 14):
    from compression import zstd

    gc.disable()  # Until all is imported, there is nothing to collect.
    with open(PACK, "rb") as pack:
        files = {f"{HOME}/{name}": data for name, data in marshal.loads(zstd.decompress(pack.read())).items()}
    os.remove(PACK)
    plain = [path for path in files if not path.endswith(".pyc")]
    for folder in {os.path.dirname(path) for path in plain}:
        os.makedirs(folder, exist_ok=True)
    for path in plain:
        with open(path, "wb", buffering=0) as file:
            file.write(files.pop(path))
    sys.meta_path.insert(-1, Packed(files))

    import dataclasses  # Their methods were compiled by drawing.py, since that is a third of all importing.

    methods = marshal.loads(files.pop(f"{HOME}/methods.pyc"))
    vars(dataclasses)["exec"] = lambda text, *names: exec(methods.get(text, text), *names)
