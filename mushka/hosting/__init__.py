"""Turning notebooks into pages. `voila/` and `static/` are the two hosts, and the rest serves both."""

import sys
from typing import Any, cast

# jsonschema would take seconds to import this checker of addresses, and does without it if the import fails.
sys.modules.setdefault("rfc3987_syntax", cast(Any, None))


def host(config: Any, folder: str = "course", *, lang: str = "en") -> None:
    """Serve the course from a Jupyter server, such as Binder's or a JupyterHub user's.

    Call it in `jupyter_server_config.py`. It brings the notebooks in `folder`, which is relative to the
    server's root, up to date, and opens the server on the start page.
    """
    from .voila.settings import extend_server

    extend_server(config, folder, lang)
