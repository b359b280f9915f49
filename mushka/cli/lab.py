"""`mushka lab`: a learner's own copy of the notebooks, in JupyterLab."""

import argparse
from pathlib import Path
from typing import Any

from traitlets.config import Config

from ..hosting.course import copy_course
from ..hosting.voila import network
from ..hosting.voila.settings import configure
from ..i18n import _

USUAL_PORT = 8888


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("mushka-notebooks"),
        metavar="FOLDER",
        help=_("where your copy is kept (default: %(default)s)"),
    )
    parser.add_argument("--port", type=int, metavar="N", help=_("the port to serve on"))
    parser.add_argument("--no-browser", action="store_true", help=_("only print the address"))


def _without_news(handler: object, page: dict[str, Any]) -> dict[str, Any]:
    disabled = [*page.get("disabledExtensions", []), "@jupyterlab/apputils-extension:announcements"]
    return {**page, "disabledExtensions": disabled}


def run(args: argparse.Namespace) -> int:
    with network.listen(network.LOOPBACK, args.port, USUAL_PORT)[0] as probe:
        port = probe.getsockname()[1]
    folder = args.folder.resolve()
    copied, kept = copy_course(folder)
    message = _("Your notebooks are in {folder}. Copied now: {copied}. Left as they were: {kept}.")
    print(message.format(folder=folder, copied=len(copied), kept=kept), flush=True)

    import nbformat
    from jupyterlab.labapp import LabApp

    LabApp.serverapp_config = {**LabApp.serverapp_config, "open_browser": not args.no_browser}
    start = f"/lab/tree/{args.lang}/start.ipynb"
    config = Config()
    configure(config)  # So that Lab's Voila preview shows an edited notebook as the course would.
    config.ServerApp.update(
        root_dir=str(folder),
        ip=network.LOOPBACK,
        port=port,
        port_retries=0,
        default_url=start,
        allow_root=True,
        answer_yes=True,
        log_level="ERROR",
        kernel_spec_manager_class="mushka.hosting.voila.kernelspecs.ThisPython",
    )
    config.LabApp.update(
        default_url=start,
        open_browser=not args.no_browser,
        log_level="ERROR",
        # Each of these would ask the internet for something.
        news_url=None,
        check_for_updates_class="jupyterlab.NeverCheckForUpdate",
        extension_manager="readonly",
    )
    server = LabApp.make_serverapp(config=config, jpserver_extensions={"jupyterlab": True})
    server.initialize([], starter_extension=LabApp.name)
    server.web_app.settings["page_config_hook"] = _without_news
    for path in copied:  # Or Lab would hide their stored pictures until the cells are run.
        server.contents_manager.notary.sign(nbformat.read(path, 4))
    print(_("JupyterLab is at {url}").format(url=server.public_url))
    print(_("Keep this window open. Press Ctrl+C to stop."), flush=True)
    server.start()
    return 0
