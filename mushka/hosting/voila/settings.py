"""What Voila must be told to show the course, standalone or inside a Jupyter server."""

import os
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from traitlets.config import Config

from ...i18n import LANGUAGES
from ..course import copy_course
from ..notebooks import twin_headings
from ..outputs import outputs_html
from ..page import as_page

SHARE = Path(__file__).parent / "share"

# A page that is closed says so. These are for one that could not: a phone out of range, a link's preview.
ABANDONED_AFTER = 90
LOOK_FOR_ABANDONED_EVERY = 15
# A restarted kernel has no widgets, and would hide from its page that it must be reloaded.
NO_RESTARTS = 0

# Voila loads MathJax whatever the page holds. The course has no formulas, so it gets one that does nothing.
_NO_MATHJAX = (
    "data:text/javascript,MathJax={Hub:{Config(){},Configured(){},Queue(){},Register:{StartupHook(){}}}}//"
)
_EXTENSIONS = ["@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8", "anywidget"]


def _prepare(request: Any, notebook: NotebookNode, cwd: str) -> NotebookNode:
    request.xsrf_token  # noqa: B018  Reading it sets the cookie without which a page cannot end its kernel.
    path = Path(request.contents_manager.root_dir, request.path_args[0])
    return as_page(
        notebook,
        path.parent.name if path.parent.name in LANGUAGES else "en",
        path.stem,
        twin=twin_headings(path),
        for_pupil=getattr(request, "is_pupil", False),
    )


def _page_config(config: dict[str, Any], settings: dict[str, Any], **_: Any) -> dict[str, Any]:
    # Lab's widget manager is among them because it registers ipywidgets' own models, such as Layout.
    needed = [each for each in config["federated_extensions"] if each["name"] in _EXTENSIONS]
    return {
        **config,
        "federated_extensions": needed,
        "fullMathjaxUrl": _NO_MATHJAX,
        "mathjaxConfig": "none",
        **settings.get("mushka_page_config", {}),
    }


def configure(config: Config) -> None:
    """Make Voila draw notebooks as pages of the course."""
    # Voila looks for templates only on Jupyter's search path.
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(SHARE), os.environ.get("JUPYTER_PATH")]))
    voila = config.VoilaConfiguration
    voila.template = "mushka"
    voila.allow_template_override = voila.allow_theme_override = "NO"
    voila.extension_allowlist = _EXTENSIONS
    voila.prelaunch_hook = _prepare
    voila.page_config_hook = _page_config
    config.VoilaExporter.filters = {"outputs_html": outputs_html}
    config.VoilaExporter.default_preprocessors = []
    config.VoilaExecutor.startup_timeout = 180  # A whole class may be starting at once.
    config.VoilaExecutor.record_timing = False


def extend_server(config: Config, folder: str, lang: str) -> None:
    configure(config)
    root = Path(os.environ.get("JUPYTERHUB_ROOT_DIR") or config.ServerApp.get("root_dir") or ".").expanduser()
    copy_course(root / folder)
    start = f"/voila/render/{folder}/{lang}/start.ipynb"
    config.ServerApp.default_url = config.LabApp.default_url = start
    config.KernelRestarter.restart_limit = NO_RESTARTS
    # Longer than standalone, because a notebook in Lab may be left for a while with work in its memory.
    config.MappingKernelManager.cull_idle_timeout = 600
    config.MappingKernelManager.cull_interval = 60
