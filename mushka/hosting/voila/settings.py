"""What Voila must be told to show the course, standalone or inside a Jupyter server."""

import os
from functools import partial
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from tornado.web import Finish, RequestHandler
from traitlets.config import Config

from mushka.i18n import LANGUAGES

from ..course_copy import copy_course
from ..notebook_page import as_page
from ..notebooks import drop_teachers_links, twin_headings
from ..outputs import outputs_html
from .private import kernel_id_of, requested_notebook, watched_kernel_id_of

SHARE = Path(__file__).parent / "share"
# A restarted kernel has no widgets, and would hide from its page that it must be reloaded.
NO_RESTARTS = 0

# Voila loads MathJax whatever the page holds. The course has no formulas, so it gets one that does nothing.
_NO_MATHJAX = (
    "data:text/javascript,MathJax={Hub:{Config(){},Configured(){},Queue(){},Register:{StartupHook(){}}}}//"
)
_FROM_ROOT = "root"  # The query with which a hub's root address leads to the start page.
_EXTENSIONS = ["@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8", "anywidget"]
_LANGUAGE_COOKIE = "mushka-language-{}"  # A server started in another language opens in that one.


def last_language(request: RequestHandler, usual: str) -> str:
    """The language of the last page that this browser opened."""
    chosen = request.get_cookie(_LANGUAGE_COOKIE.format(usual), usual)
    return chosen if chosen in LANGUAGES else usual


def _asked_for(request: Any) -> tuple[str, str, dict[str, Path]]:
    """The page's language, its name, and its notebook in each language that has one."""
    if hasattr(request, "versions"):  # `mushka serve` has worked it out.
        return request.lang, request.name, request.versions
    path = requested_notebook(request)
    if path.parent.name not in LANGUAGES:
        return "en", path.stem, {"en": path}
    twins = {lang: path.parent.with_name(lang) / path.name for lang in LANGUAGES}
    return path.parent.name, path.stem, {lang: twin for lang, twin in twins.items() if twin.exists()}


def _prepare(usual: str, request: Any, notebook: NotebookNode, cwd: str) -> NotebookNode:
    lang, name, versions = _asked_for(request)
    first, _and, query = request.request.query.partition("&")
    if first == _FROM_ROOT:
        start = f"../{last_language(request, usual)}/start.ipynb"
        request.redirect(f"{start}?{query}" if query else start)
        raise Finish
    request.xsrf_token  # noqa: B018  Reading it sets the cookie without which a page cannot end its kernel.
    if len(versions) > 1:
        request.set_cookie(_LANGUAGE_COOKIE.format(usual), lang, expires_days=365, path=request.base_url)
    if getattr(request, "is_pupil", False):
        drop_teachers_links(notebook)
    twin = twin_headings(versions, lang)
    own_page = getattr(request, "own_page", "")
    return as_page(notebook, lang, name, twin=twin, own_page=own_page, languages=versions)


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


def configure(config: Config, lang: str) -> None:
    """Make Voila draw notebooks as pages of the course."""
    # Voila looks for templates only on Jupyter's search path.
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(SHARE), os.environ.get("JUPYTER_PATH")]))
    voila = config.VoilaConfiguration
    voila.template = "mushka"
    voila.allow_template_override = voila.allow_theme_override = "NO"
    voila.extension_allowlist = _EXTENSIONS
    voila.prelaunch_hook = partial(_prepare, lang)
    voila.page_config_hook = _page_config
    config.VoilaExporter.filters = {"outputs_html": outputs_html, "kernel_id_of": kernel_id_of}
    config.VoilaExporter.default_preprocessors = []
    config.VoilaExecutor.startup_timeout = 180  # A whole class may be starting at once.
    config.VoilaExecutor.record_timing = False


def extend_server(config: Config, folder: str, lang: str) -> None:
    configure(config, lang)
    root = Path(os.environ.get("JUPYTERHUB_ROOT_DIR") or config.ServerApp.get("root_dir") or ".").expanduser()
    start = f"/voila/render/{folder}/{lang}/start.ipynb"
    if "JUPYTERHUB_USER" in os.environ:  # Elsewhere Jupyter would add a second `?`, for its token.
        start += f"?{_FROM_ROOT}"
    config.ServerApp.default_url = config.LabApp.default_url = start
    config.VoilaExporter.filters["kernel_id_of"] = watched_kernel_id_of
    config.KernelRestarter.restart_limit = NO_RESTARTS
    # Longer than standalone, because a notebook in Lab may be left for a while with work in its memory.
    config.MappingKernelManager.cull_idle_timeout = 600
    config.MappingKernelManager.cull_interval = 60
    copy_course(root / folder)
