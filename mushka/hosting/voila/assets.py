"""Voila's scripts: compressed once, and kept by the browser for good."""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from tornado.web import HTTPError, RequestHandler


def files_under(folders: dict[str, list[str]]) -> dict[str, Path]:
    """List the files of each kind's folders as KIND/PATH. The first folder that has one wins."""
    return {
        f"{kind}/{path.relative_to(folder).as_posix()}": path
        for kind in folders
        for folder in reversed(folders[kind])
        for path in Path(folder).rglob("*")
        if path.is_file()
    }


def fingerprint(files: dict[str, Path]) -> str:
    """A name for these very files. It goes in their address, so an upgrade is never hidden by a cache."""
    listing = sorted((name, path.stat().st_size) for name, path in files.items())
    return hashlib.sha256(repr(listing).encode()).hexdigest()[:10]


@cache
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=4)


class AssetHandler(RequestHandler):
    def initialize(self, files: dict[str, Path]) -> None:
        self.files = files

    def compute_etag(self) -> None:
        return None

    def get(self, name: str) -> None:
        if name not in self.files:
            raise HTTPError(404)
        # Windows takes the type of .js from its registry, where it is often wrong.
        kind = "text/javascript" if name.endswith(".js") else mimetypes.guess_type(name)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(self.files[name]))
        else:
            self.write(self.files[name].read_bytes())
