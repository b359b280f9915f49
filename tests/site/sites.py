"""Building the static site, and serving it on loopback."""

import os
import subprocess
import sys
from urllib.parse import quote

from tests.servers import MUSHKA, PATIENCE, Server, wait_until


def build(folder, *options, env=None, command=MUSHKA):
    words = [*command, "build", folder, *options]
    env = {**os.environ, **{name: str(value) for name, value in (env or {}).items()}}
    return subprocess.run(list(map(str, words)), capture_output=True, encoding="utf-8", env=env)


def built_once(folder):
    """The first process to come builds the course, and the others wait. No page may need a warning."""
    faults, site = folder / "faults.txt", folder / "www" / "картярі 7-Б" / "mushka"
    try:
        folder.mkdir()
    except FileExistsError:
        wait_until(faults.exists, "the site to be built", 4 * PATIENCE)
    else:
        done = build(site)
        faults.write_text(done.stderr, "utf-8")
    assert not faults.read_text("utf-8")
    return site


class Site(Server):
    """Python's own file server, two folders above the site."""

    def __init__(self, folder):
        options = ["0", "--bind", "127.0.0.1", "--directory", folder.parent.parent]
        super().__init__([sys.executable, "-u", "-m", "http.server", *options], ready=r"http://\S+/")
        self.url += f"{quote(folder.parent.name)}/{folder.name}/"

    def address(self, name, lang="en", query=""):
        query = query if query[:1] in ("", "?", "#") else f"?{query}"
        return f"{self.url}{lang}/{name}.html{query}"
