"""Servers on loopback for tests and benchmarks, and a Chromium to visit them."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from run import BROWSERS

PATIENCE = 180  # seconds; a loaded machine is slow, and only a failure waits this long
ROOT = Path(__file__).parent.parent
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
MUSHKA = [sys.executable, "-m", "mushka"]


def wait_until(condition, what="the condition", seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return result


def free_ports(count):
    with contextlib.ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


def end(process, patience=20):
    """Ask a process to stop, and kill what is left of its family after `patience` seconds."""
    family = []
    with contextlib.suppress(psutil.NoSuchProcess):
        family = [process, *process.children(recursive=True)]
        if patience:
            process.terminate()
    for survivor in psutil.wait_procs(family, timeout=patience)[1]:
        with contextlib.suppress(psutil.NoSuchProcess):
            survivor.kill()
    psutil.wait_procs(family, timeout=10)


class Server:
    """A command that serves pages. `url` is the first address it prints, once it has printed `ready`."""

    def __init__(self, command, *, ready=r"Ctrl\+C", env=None, cwd=None):
        self._home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        home = Path(self._home.name)
        self._log = home / "log"
        own = {f"JUPYTER_{kind}_DIR": str(home / kind) for kind in ("CONFIG", "DATA", "RUNTIME")}
        env = {**os.environ, **own, **{name: str(value) for name, value in (env or {}).items()}}
        with self._log.open("wb") as log:
            self.process = psutil.Popen(
                [str(word) for word in command],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=env,
                cwd=cwd or home,
            )
        try:
            wait_until(lambda: re.search(ready, self.output) or self.process.poll() is not None, ready)
            assert self.process.poll() is None, self.output
        except BaseException:
            self.stop()
            raise
        self.links = re.findall(r"http://(?:127\.0\.0\.1|localhost):\d+/\S*", self.output)
        self.url = re.match(r"http://[^/]+/", self.links[0])[0]

    @property
    def output(self):
        return self._log.read_text("utf-8", errors="replace")

    @property
    def teacher_url(self):
        return next(link for link in self.links if "/teacher/" in link)

    def address(self, name, lang="en", query=""):
        query = query if query[:1] in ("", "?", "#") else f"?{query}"
        return f"{self.url}voila/render/{lang}/{name}.ipynb{query}"

    def kernels(self):
        found = []
        for child in self.process.children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if "-f" in child.cmdline():
                    found.append(child)
        return found

    def kill(self):
        """With no chance to tidy up."""
        end(self.process, patience=0)

    def stop(self):
        end(self.process)
        self._home.cleanup()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def serve(*arguments, course=None, env=None):
    """`mushka serve` on a free port; with `course`, of those notebooks rather than the real ones."""
    env = {**(env or {}), **({"MUSHKA_COURSE": course} if course else {})}
    return Server([*MUSHKA, "serve", "--no-browser", "--port", "0", *arguments], env=env)


def launch_chromium(playwright, *options):
    """The Chromium that CHROMIUM names, else one on PATH, else Playwright's own."""
    on_path = filter(None, map(shutil.which, BROWSERS))
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or next(on_path, None),
        args=["--disable-gpu", "--disable-quic", "--no-proxy-server", LOOPBACK_ONLY, *options],
    )
