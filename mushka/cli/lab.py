"""`mushka lab`: a learner's own copy of the notebooks, in JupyterLab."""

import argparse
from pathlib import Path

from traitlets.config import Config

from mushka.hosting.course_copy import copy_course
from mushka.hosting.voila import network
from mushka.i18n import _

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


def run(args: argparse.Namespace) -> int:
    with network.listen(network.LOOPBACK, args.port, USUAL_PORT)[0] as probe:
        port = probe.getsockname()[1]
    folder = args.folder.resolve()
    copied, kept = copy_course(folder)
    message = _(
        "Your notebooks are in {folder}. New or brought up to date: {copied}. Left as they were: {kept}."
    )
    print(message.format(folder=folder, copied=len(copied), kept=kept), flush=True)

    from mushka.hosting.voila.private import lab_server
    from mushka.hosting.voila.settings import configure

    start = f"/lab/tree/{args.lang}/start.ipynb"
    config = Config()
    configure(config, args.lang)  # So that Lab's Voila preview shows an edited notebook as the course would.
    config.ServerApp.update(
        root_dir=str(folder),
        ip=network.LOOPBACK,
        port=port,
        port_retries=0,
        default_url=start,
        allow_root=True,
        answer_yes=True,
        log_level="ERROR",
        kernel_spec_manager_class="mushka.hosting.voila.kernels.ThisPython",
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
    server = lab_server(config, open_browser=not args.no_browser, trusted=copied)
    print(_("JupyterLab is at {url}").format(url=server.public_url))
    print(_("Keep this window open. Press Ctrl+C to stop."), flush=True)
    server.start()
    return 0
