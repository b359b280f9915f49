"""Standalone Voila, cut down to the course."""

import asyncio
import logging
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config

from . import handlers
from .assets import AssetHandler, files_under, fingerprint
from .kernels import PageKernels, PagePython
from .offer import Offer
from .private import ABANDONED_AFTER, FailedCells, Parts
from .settings import NO_RESTARTS, configure

LOOK_FOR_ABANDONED_EVERY = 10
_KERNEL = r"(?P<kernel_id>[0-9a-f-]{36})"
# Room for a zip of hand-ins, which reaches the teacher's page as a widget's message.
MAX_MESSAGE_BYTES = 64 * 2**20


def _config(lang: str) -> Config:
    config = Config()
    configure(config, lang)
    config.VoilaConfiguration.multi_kernel_manager_class = PageKernels
    config.VoilaConfiguration.kernel_spec_manager_class = PagePython
    config.MappingKernelManager.cull_idle_timeout = ABANDONED_AFTER
    config.MappingKernelManager.cull_interval = LOOK_FOR_ABANDONED_EVERY
    config.VoilaConfiguration.http_keep_alive_timeout = 1  # How soon a page left while it loads is noticed.
    config.KernelRestarter.restart_limit = NO_RESTARTS
    config.ZMQChannelsWebsocketConnection.limit_rate = False  # It would drop widgets' messages.
    if sys.platform != "win32":  # Thirty kernels starting at once would race each other for TCP ports.
        config.KernelManager.transport = "ipc"
    return config


def _application(offer: Offer, port: int, connection_dir: str) -> Application:
    root = str(offer.course.folder)
    voila = Parts(_config(offer.lang), root_dir=root, connection_dir=connection_dir, port=port)
    files = files_under(voila.script_folders)
    assets = f"/voila/assets/{fingerprint(files)}/"
    voila.settings.update(
        mushka_offer=offer,
        mushka_port=port,
        mushka_page_config={
            "fullStaticUrl": f"{assets}static",
            "fullLabextensionsUrl": f"{assets}labextensions",
            "themesUrl": f"{assets}themes",
        },
        allow_remote_access=offer.tables_folder is not None,
        compress_response=True,
        websocket_max_message_size=MAX_MESSAGE_BYTES,
        default_handler_class=handlers.NotFoundHandler,
        log_function=lambda handler: None,
    )
    routes: list[Any] = [
        ("/", handlers.HomeHandler),
        ("/(?:teacher|host)/(.*)", handlers.TeacherHandler),
        (f"{handlers.PAGES}(.*)", handlers.PageHandler, voila.page_arguments),
        (f"{assets}(.*)", AssetHandler, {"files": files}),
        (f"/api/kernels/{_KERNEL}", handlers.KernelHandler),
        (f"/api/kernels/{_KERNEL}/channels", handlers.ChannelsHandler),
        (f"/voila/api/shutdown/{_KERNEL}", handlers.LeaveHandler),
    ]
    return Application(routes, **voila.settings)


async def _serve(offer: Offer, sockets: list[socket.socket], announce: Callable[[], None]) -> None:
    signals: list[int] = []
    # The path of a kernel's socket may be about 100 bytes long, and macOS spends half on its own temp folder.
    parent = "/tmp" if sys.platform == "darwin" else None
    with tempfile.TemporaryDirectory(prefix="mushka", dir=parent) as temp:
        application = _application(offer, sockets[0].getsockname()[1], temp)
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda number, _frame: signals.append(number))
        server = HTTPServer(application, max_body_size=2**16)
        server.add_sockets(sockets)
        announce()
        while not signals:  # On Windows a signal does not wake a loop that sleeps.
            await asyncio.sleep(0.2)
        server.stop()
        await application.settings["kernel_manager"].shutdown_all(now=True)


def serve(offer: Offer, sockets: list[socket.socket], announce: Callable[[], None]) -> None:
    """Answer on `sockets` until interrupted. `announce` is called when pages can be asked for."""
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    logging.getLogger("traitlets").addHandler(FailedCells())
    # ZeroMQ cannot use the event loop that Windows has by default.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_serve(offer, sockets, announce))
