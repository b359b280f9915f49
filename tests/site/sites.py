"""Building the static site, and serving it on loopback."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

import psutil

from tests.servers import MUSHKA, PATIENCE, Server, end, free_ports, wait_until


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
    assert not (said := faults.read_text("utf-8")), said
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


class Nginx:
    """nginx with the settings and media types that came with it, serving the folder above the site on loopback."""

    def __init__(self, folder, scratch):
        places = [os.environ["PATH"], "/usr/sbin", str(Path(sys.prefix, "nginx/usr/sbin"))]  # See run.py.
        program = shutil.which("nginx", path=os.pathsep.join(places))
        assert program, "This test needs nginx on PATH."
        built_for = subprocess.run([program, "-V"], capture_output=True, text=True).stderr
        stock = Path(re.search(r"--conf-path=(\S+)", built_for)[1])
        stock = stock if stock.exists() else Path(sys.prefix, "nginx", *stock.parts[1:])
        [port] = free_ports(1)
        kept = r"^\s*(?:sendfile|tcp_nopush|types_hash_max_size|default_type|gzip\w*|keepalive_timeout)\s.*;"
        (scratch / "nginx.conf").write_text(
            f"""daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
            http {{
                include "{stock.with_name("mime.types")}";
                {" ".join(re.findall(kept, stock.read_text(), re.MULTILINE))}
                access_log off;
                {" ".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))}
                server {{ listen 127.0.0.1:{port}; root "{folder.parent}"; location / {{ try_files $uri $uri/ =404; }} }}
            }}""",
            "utf-8",
        )
        self.process = psutil.Popen([program, "-p", scratch, "-c", "nginx.conf", "-e", "stderr"])
        wait_until(lambda: (scratch / "nginx.pid").exists() or self.process.poll() is not None, "nginx")
        assert self.process.poll() is None
        self.url = f"http://127.0.0.1:{port}/{folder.name}/"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        end(self.process)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, unquote(urlsplit(self.path).path)
        host.asked.append(self.path)
        if host.held in path:
            host.python_may_come.wait()
        if host.is_down:
            return
        if host.is_awkward and path.endswith(".html"):
            return self.answer(301, b"", Location=quote(path.removesuffix(".html").removesuffix("index")))
        inside = host.folder / path.removeprefix(host.base).lstrip("/")
        found = [file for file in (inside, Path(f"{inside}.html"), inside / "index.html") if file.is_file()]
        if not found or (host.lost and host.lost in path):
            return self.answer(404, b"Not found")
        data = found[0].read_bytes()
        if host.is_awkward and b"\0" not in data[:8000]:  # So git tells a text.
            data = data.replace(b"\n", b"\r\n")
        self.answer(200, data, **{"Content-Type": host.types.get(found[0].suffix, "text/plain")})

    do_HEAD = do_GET

    def answer(self, status, data, **headers):
        with contextlib.suppress(ConnectionError):
            self.send_response(status)
            # Only the site's own cache can make it work offline.
            for name, value in {**headers, "Content-Length": len(data), "Cache-Control": "no-store"}.items():
                self.send_header(name, value)
            self.end_headers()
            is_cut = self.server.cut and self.server.cut in self.path
            if self.command == "GET":
                self.wfile.write(data[: len(data) // 2] if is_cut else data)

    def log_message(self, *_):
        pass


class MoodyHost(ThreadingHTTPServer):
    """A host of `folder` that compresses nothing, and calls all but HTML, CSS and .js plain text.

    The files with a certain word in their names can be `held` until `python_may_come`, `cut` short or `lost`.
    If it `is_awkward`, its texts have Windows' line ends, and it redirects to clean addresses, dropping the query.
    """

    request_queue_size = 64
    base, held, cut, lost, is_down, is_awkward = "/cards", "/wasm-", "", "", False, False

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.asked = folder, []
        self.types = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
        self.url = f"http://127.0.0.1:{self.server_port}{self.base}/"
        self.python_may_come = threading.Event()
        self.python_may_come.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.python_may_come.set()
        self.shutdown()
        self.server_close()
