"""Copy /build/sources.zip to compiled.zip, with bytecode in the place of source."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

_HEADER = MAGIC_NUMBER + b"\1" + bytes(11)  # Never checked against a source.

if __name__ == "__main__":
    with ZipFile("/build/sources.zip") as sources, ZipFile("/build/compiled.zip", "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py") and not name.startswith("mushka_course/"):
                optimize = 0 if name.startswith("mushka") else 2  # Libraries go without their docstrings.
                code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
                name, data = f"{name}c", _HEADER + marshal.dumps(code)
            compiled.writestr(ZipInfo(name), data)
