"""Building the static site, and serving it on loopback."""

import contextlib
import os
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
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


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, host):
        super().__init__(request, address, host, directory=host.folder)

    def do_GET(self):
        host = self.server
        host.asked.append(self.path)
        del self.headers["If-Modified-Since"]  # A release may be served after a younger one.
        if self.path.endswith(".wasm"):
            host.python_may_come.wait()
        if host.is_down:
            return
        with contextlib.suppress(ConnectionError):
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # Only the site's own cache can make it work offline.
        super().end_headers()

    def copyfile(self, source, output):
        data = source.read()
        is_cut = self.server.cut and self.server.cut in self.path
        output.write(data[: len(data) // 2] if is_cut else data)

    def log_message(self, *_):
        pass


class MoodyHost(ThreadingHTTPServer):
    """A host of `folder` that can hold Python back, `cut` short the files with a word in their names, or go down."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.cut, self.is_down, self.asked = folder, "", False, []
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.python_may_come = threading.Event()
        self.python_may_come.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.python_may_come.set()
        self.shutdown()
        self.server_close()
