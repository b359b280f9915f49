"""Compress /build/course.pack in place. Zstandard unpacks several times as fast as xz, but needs Python 3.14."""

import sys
from pathlib import Path

if __name__ == "__main__" and sys.version_info >= (3, 14):
    from compression import zstd

    path = Path("/build/course.pack")
    path.write_bytes(zstd.compress(path.read_bytes(), level=19))
