"""Python's side of the worker. A request from the page gets one reply, with all that came of it."""

import gc
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any
from zipimport import zipimporter

from ...screen import Frame
from .markup import asked, linked
from .visit import Visit


class LazyArchives(MetaPathFinder):
    """Modules that few visits need wait in archives, and `fetch` gives an archive's path when one is imported."""

    def __init__(self, archives: Mapping[str, Sequence[str]], fetch: Callable[[str], str]) -> None:
        self._archives = {module: archive for archive, modules in archives.items() for module in modules}
        self._fetch = fetch

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._archives:
            return None
        folder = "/".join([self._fetch(self._archives[name]), *name.split(".")[:-1]])
        return zipimporter(folder).find_spec(name)


class Worker:
    """Answers the browser's requests for one page after another.

    `course` has their notebooks, and the plan of a `Visit` to each.
    """

    _visit: Visit

    def __init__(self, course: Path) -> None:
        self._course = course
        self._reply: dict[str, Any] = {}
        self._buffers: list[bytes] = []

    def answer(self, request: str, buffers: Sequence[memoryview] = ()) -> list[str | bytes]:
        """JSON, and then the buffers of the messages in it."""
        self._reply, self._buffers = {"frames": {}, "messages": []}, []
        self._do(json.loads(request), buffers)
        for frame in self._reply["frames"].values():
            frame.update(html=linked(frame["html"]), asked=asked(frame["html"]))
        return [json.dumps(self._reply), *self._buffers]

    def _do(self, request: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        if "open" in request:
            self._open(request["open"], request["query"])
        elif "screen" not in request:
            self._visit.page.receive(request["message"])
        elif (screen := self._visit.screens.get(request["screen"])) is None:
            return
        elif "seen" in request:
            self._reply["missed"] = not self._visit.catch_up(
                request["screen"], request["message"], request["seen"]
            )
            if request["answered"]:  # The reader has seen the end of it already.
                screen.finish()
        else:
            screen.receive(request["message"], buffers)

    def _open(self, page: str, query: str) -> None:
        if hasattr(self, "_visit"):
            self._visit.close()
        self._visit = Visit(self._course / f"{page}.json", query, partial(self._send, None))
        for key, screen in self._visit.screens.items():
            screen.connect(partial(self._show, key), partial(self._send, key))
            self._show(key, screen.frame)

    def _show(self, key: str, frame: Frame) -> None:
        self._reply["frames"][key] = dict(frame)

    def _send(self, key: str | None, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        self._reply["messages"].append({"screen": key, "message": message, "buffers": len(buffers)})
        self._buffers += buffers


def start(home: str, fetch: Callable[[str], str]) -> Callable[..., list[str | bytes]]:
    """Give worker.js the function that answers its requests. The pack has been unpacked in `home`."""
    sys.meta_path.append(LazyArchives(json.loads(Path(home, "archives.json").read_bytes()), fetch))
    gc.freeze()  # What has been imported is there for good.
    gc.set_threshold(50_000)
    gc.enable()
    return Worker(Path(home, "mushka_course")).answer
