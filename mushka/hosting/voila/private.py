"""Every reach into a part of Voila or Jupyter that is not promised to stay as it is.

pyproject.toml bounds their versions for the sake of this file, of kernel.py, and of share/…/patches.js, which is
the browser's half of it. Read them against a new release before raising a bound.
"""

import asyncio
import contextlib
import logging
import sys
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import nbformat
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from nbclient.exceptions import CellExecutionError
from tornado.ioloop import IOLoop
from tornado.web import Finish
from traitlets.config import Config
from voila.app import Voila
from voila.handler import VoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from .. import notebooks

ABANDONED_AFTER = 120
"""A page that is closed says so. This is for one that could not: a phone out of range, a link's preview."""
_HEARTBEAT = "<script>window.voila_heartbeat()"


class Parts:
    """Standalone Voila taken apart, to be put together with other routes."""

    def __init__(self, config: Config, **options: Any) -> None:
        # Somebody's own voila.json must not open up a classroom.
        voila = Voila(config=config, config_file_paths=[], token="", log_level=logging.ERROR, **options)
        voila.initialize([])
        self.settings: dict[str, Any] = voila.init_settings()
        voila.kernel_manager.allowed_message_types.remove("shutdown_request")
        self.script_folders = {
            "static": voila.static_paths,
            "labextensions": voila.labextensions_path,
            "themes": [voila.themes_dir],
        }
        self.page_arguments = {
            "template_paths": voila.template_paths,
            "config": voila.config,
            "voila_configuration": voila.voila_configuration,
        }


class Kernels(AsyncMappingKernelManager):
    """Counts a kernel's idle time from when its page was last connected, not from the last tap."""

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self:
            self.get_kernel(kernel_id).last_activity = datetime.now(UTC)  # type: ignore[attr-defined]

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # One that is still starting has no such time yet, and Jupyter would print a traceback over it.
        kernel: Any = self.get_kernel(kernel_id) if kernel_id in self else None
        if kernel and (kernel.trait_has_value("last_activity") or kernel.execution_state == "dead"):
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]


class _OnePage:
    """All that Voila's handler asks of a contents manager and a kernel manager, for one page."""

    def __init__(self, kernels: Any, kernel_id: str, source: Path, told: dict[str, str]) -> None:
        self.kernels, self.id, self.source, self.told = kernels, kernel_id, source, told

    def get(self, path: str) -> dict[str, Any]:
        return {"path": path, "type": "notebook", "content": notebooks.read(self.source)}

    async def start_kernel(self, env: dict[str, str], kernel_name: str, path: str) -> str:
        env = {name: value for name, value in (env | self.told).items() if value or name not in self.told}
        await self.kernels.start_kernel(
            kernel_id=self.id, kernel_name=kernel_name, env=env, cwd=str(self.source.parent)
        )
        return self.id

    def get_kernel(self, kernel_id: str) -> Any:
        kernel = self.kernels.get_kernel(kernel_id)
        make_client = kernel.client

        # Voila runs the cells in a task that nobody waits for. If the reader leaves meanwhile, that task
        # fails with a traceback, and leaves its client's sockets open.
        def client() -> Any:
            made = make_client()
            if task := asyncio.current_task():
                task.add_done_callback(lambda done: self._clear_up(done, made))
            return made

        kernel.client = client
        return kernel

    def _clear_up(self, task: asyncio.Task[Any], client: Any) -> None:
        if client.channels_running:
            client.stop_channels()
        if not task.cancelled() and task.exception() and self.id in self.kernels.seats:
            task.result()


class Rendering(VoilaHandler):  # type: ignore[misc]
    kernel_manager: Any = None
    contents_manager: Any = None

    async def html_of(
        self, page: str, source: Path, kernel_id: str, told: dict[str, str]
    ) -> AsyncIterator[str]:
        """The page piece by piece, with a heartbeat each second that a piece is awaited.

        Its kernel has that id, and `told` in its environment, where an empty value unsets a variable.
        """
        kernels = self.settings["kernel_manager"]
        self.kernel_manager = self.contents_manager = _OnePage(kernels, kernel_id, source, told)
        has_begun = False  # On a busy laptop a heartbeat may come before the doctype.
        async for html in self.get_generator(path=page):
            has_begun = has_begun or not html.startswith(_HEARTBEAT)
            yield html if has_begun else ""


class Channels(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """A page's websocket to its kernel, for a reader who may leave at any moment."""

    _is_open = _has_left = False

    async def pre_get(self) -> None:
        with contextlib.suppress(TimeoutError):  # Its kernel has been ended.
            await super().pre_get()
            if not self._has_left:
                return
        if channel := self.connection.kernel_info_channel:
            channel.close()
        raise Finish

    async def open(self, kernel_id: str) -> None:
        self._is_open = True
        self.set_nodelay(True)  # Or an answer may wait 40 ms for the receipt of the message before it.
        with contextlib.suppress(TimeoutError):
            await super().open(kernel_id)

    def on_close(self) -> None:
        self._has_left = True
        if self._is_open:  # Or Jupyter would count one connection too few, and end a kernel that has a page.
            super().on_close()

    def write_message(self, message: Any, binary: bool = False) -> None:
        if sending := super().write_message(message, binary):
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())


class FailedCells(logging.Handler):
    """Tells the terminal why a cell failed. Voila logs a reader's leaving as an error too, and it is none."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and isinstance(record.exc_info[1], CellExecutionError):
            print(record.exc_info[1], file=sys.stderr, flush=True)


def requested_notebook(request: Any) -> Path:
    """The file that a Jupyter server's Voila has been asked for."""
    return Path(request.contents_manager.root_dir, request.path_args[0])


def kernel_id_of(kernel_start: Any) -> str:
    """Return the id of a page's kernel, which Voila gives a template only once the kernel is ready."""
    return str(kernel_start.keywords["kernel_id"])


def watched_kernel_id_of(kernel_start: Any) -> str:
    """Return the id and watch its kernel, as a Jupyter server never learns that a reader left in mid-load."""
    kernels, kernel_id = kernel_start.func.__self__.request_handler.kernel_manager, kernel_id_of(kernel_start)
    IOLoop.current().spawn_callback(end_unless_claimed, kernels, kernel_id)
    return kernel_id


async def end_unless_claimed(kernels: Any, kernel_id: str) -> None:
    """End a kernel that lies idle, if its page has not once connected to it."""
    while kernel_id in kernels and not (model := kernels.kernel_model(kernel_id))["connections"]:
        idle = datetime.now(UTC) - datetime.fromisoformat(model["last_activity"])
        if idle.total_seconds() > ABANDONED_AFTER:
            await kernels.shutdown_kernel(kernel_id, now=True)
            return
        await asyncio.sleep(1)


def lab_server(config: Config, *, open_browser: bool, trusted: list[Path]) -> Any:
    """JupyterLab, ready to start, without its offer of news. It shows the stored pictures of `trusted`."""
    from jupyterlab.labapp import LabApp

    def without_news(handler: object, page: dict[str, Any]) -> dict[str, Any]:
        disabled = [*page.get("disabledExtensions", []), "@jupyterlab/apputils-extension:announcements"]
        return {**page, "disabledExtensions": disabled}

    LabApp.serverapp_config = {**LabApp.serverapp_config, "open_browser": open_browser}
    server = LabApp.make_serverapp(config=config, jpserver_extensions={"jupyterlab": True})
    server.initialize([], starter_extension=LabApp.name)
    server.web_app.settings["page_config_hook"] = without_news
    for path in trusted:
        server.contents_manager.notary.sign(nbformat.read(path, 4))
    return server
