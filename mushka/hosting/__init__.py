"""Turning notebooks into pages. `voila/` and `static/` are the two hosts, and the rest serves both."""

from typing import Any


def host(config: Any, folder: str = "course", *, lang: str = "en") -> None:
    """Serve the course from a Jupyter server, such as Binder's or a JupyterHub user's.

    Call it in `jupyter_server_config.py`. It brings the notebooks in `folder`, which is relative to the
    server's root, up to date, and opens the server on the start page.
    """
    from .voila.settings import extend_server

    extend_server(config, folder, lang)
