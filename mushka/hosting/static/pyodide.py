"""Pyodide, the Python that runs in a browser: getting it, and running it under Node.js."""

import hashlib
import io
import json
import shutil
import subprocess
import sysconfig
import tarfile
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from mushka.engine.errors import MushkaError
from mushka.i18n import _

from . import cache

VERSION = "314.0.8"
SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
OLDEST_NODE = 18
_LARGEST_TARBALL = 2**26
INSIDE = Path(__file__).parent / "inside"


def _program(name: str) -> str | None:
    return shutil.which(name) or shutil.which(name, path=sysconfig.get_path("scripts"))


def _call(*command: str | Path, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input="", capture_output=True, encoding="utf-8", errors="replace", cwd=cwd)


class Pyodide:
    """The pinned release, unpacked in `folder`. It comes from `tarball`, or else the cache, or else npm."""

    def __init__(self, folder: Path, tarball: Path | None = None) -> None:
        self._node, self.folder = _node(), folder
        with tarfile.open(fileobj=io.BytesIO(_checked(tarball) if tarball else _fetched())) as archive:
            found = ((Path(member.name).name, archive.extractfile(member)) for member in archive)
            self.files = {name: file.read() for name, file in found if file}
        self.lock = {"info": json.loads(self.files["pyodide-lock.json"])["info"], "packages": {}}
        """Pyodide's list of packages, with none in it, so that none is ever sought outside."""
        self.library = self.files["python_stdlib.zip"]
        """The zip that scripts import from. With a compiled one, they start three times as fast."""

    def run(self, scripts: Sequence[Path], *arguments: str, mounts: Mapping[str, Path]) -> str:
        """Run Python scripts that see these folders under these names, and return what they print."""
        for name, data in (self.files | {"python_stdlib.zip": self.library}).items():
            (self.folder / name).write_bytes(data)
        task = {
            "folder": str(self.folder),
            "lock": self.lock,
            "scripts": list(map(str, scripts)),
            "arguments": arguments,
            "mounts": {inside: str(outside) for inside, outside in mounts.items()},
        }
        done = _call(self._node, INSIDE / "run.mjs", json.dumps(task))
        if done.returncode:
            cause = (done.stdout + done.stderr).strip()[-4000:]
            raise MushkaError(_("Python failed under Node.js:\n{cause}").format(cause=cause))
        return done.stdout


def _node() -> str:
    node = _program("node")
    major = _call(node, "--version").stdout.lstrip("v").partition(".")[0] if node else ""
    if not node or not major.isdigit() or int(major) < OLDEST_NODE:
        message = _(
            "Building the site needs Node.js {version} or later, and there is none on this computer’s PATH. "
            "Install it and try again. Those who open the site do not need it."
        )
        raise MushkaError(message.format(version=OLDEST_NODE))
    return node


def _checked(tarball: Path) -> bytes:
    with tarball.open("rb") as file:
        data = file.read(_LARGEST_TARBALL)
    if hashlib.sha256(data).hexdigest() != SHA256:
        message = _(
            "{file} is not Pyodide {version}: its checksum is wrong. `npm pack pyodide@{version}` gets the right file."
        )
        raise MushkaError(message.format(file=tarball.name, version=VERSION))
    return data


def _fetched() -> bytes:
    kept = cache.FOLDER / f"pyodide-{VERSION}" / "pyodide.tgz"
    if kept.exists() and hashlib.sha256(data := kept.read_bytes()).hexdigest() == SHA256:
        return data
    npm = _program("npm")
    with tempfile.TemporaryDirectory() as folder:
        done = _call(npm, "pack", f"pyodide@{VERSION}", "--loglevel=error", cwd=Path(folder)) if npm else None
        if not done or done.returncode:
            message = _(
                "Pyodide could not be fetched: {cause}\nThe first build needs npm and the internet. Or run "
                "`npm pack pyodide@{version}` on another computer, and name its file with --pyodide."
            )
            cause = done.stderr.strip() if done else _("npm is not on this computer’s PATH.")
            raise MushkaError(message.format(cause=cause, version=VERSION))
        data = _checked(Path(folder) / f"pyodide-{VERSION}.tgz")
    cache.keep(kept, data)
    return data
