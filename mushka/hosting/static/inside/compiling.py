"""For each folder/NAME.zip named, write NAME.pyz, with bytecode in the place of source."""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

_HEADER = MAGIC_NUMBER + b"\1" + bytes(11)  # Never checked against a source.


def compile_archive(path: Path) -> None:
    optimize = 0 if path.stem == "course" else 2  # Libraries go without their docstrings.
    with ZipFile(path) as sources, ZipFile(path.with_suffix(".pyz"), "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py") and not name.startswith("mushka_course/"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
                name, data = f"{name}c", _HEADER + marshal.dumps(code)
            compiled.writestr(name, data)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        compile_archive(Path(argument))
