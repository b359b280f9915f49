"""The link that takes pupils to an assignment, wherever the course is served."""

import ipaddress
import re
from urllib.parse import SplitResult, parse_qs, quote, urlsplit

from mushka.engine.errors import MushkaError
from mushka.i18n import LANGUAGES, N_, _, language

from .assignment import Assignment

HOSTS = {
    "serve": N_("A computer that runs “mushka serve”"),
    "hub": N_("A JupyterHub"),
    "site": N_("The static site"),
}
"""What may answer at an address that names no page."""

_PAGE = re.compile(rf"(.*/)(?:{'|'.join(LANGUAGES)})/[^/.]+(\.ipynb|\.html|)")
_LAB = re.compile(r"/(?:(?:lab|doc)(?:/workspaces/[^/]+)?/tree|notebooks)/")
# A user's server, which may have a name of its own, or a page of the hub itself.
_ON_HUB = re.compile(
    r"/(?:hub/)?user/[^/]+(?:/(?!(?:voila|lab|doc|tree|notebooks)(?:/|$))[^/]+)?|/hub(?:/user-redirect|(?=/|$))"
)
_USUAL_FOLDER = "/voila/render/course/"  # Where the recipes for Binder and a hub put the course.


def pupils_link(assignment: Assignment, address: str, host: str = "") -> str:
    """Make the link from a Binder launch link, the address of any page of the course, or its server's.

    `host` is a key of `HOSTS`, and counts only where `guessed_host` has to guess.
    """
    return page_link(address, "assignment", f"work={assignment.code()}", host)


def page_link(address: str, name: str, query: str, host: str = "") -> str:
    parts = _split(address)
    origin, path = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}", parts.path
    notebook, static = (f"{language()}/{name}.{suffix}?{query}" for suffix in ("ipynb", "html"))
    if guess := guessed_host(address):
        path = path.removesuffix("index.html").rstrip("/")
        if (host or guess) == "site":
            return f"{origin}{path}/{static}"
        path += "/hub" if (host or guess) == "hub" else f"/voila/render/{language()}/start.ipynb"
    if re.search(r"/v2/\w+/.", path):
        # Each launch starts a new server, so the page and the work ride in the launch link itself.
        opened = parse_qs(parts.query).get("urlpath", [""])[0].partition("?")[0]
        folder = _folder(f"/{opened.lstrip('/')}") or _USUAL_FOLDER
        return f"{origin}{path}?urlpath={quote(folder[1:] + notebook, safe='')}"
    if (page := _PAGE.fullmatch(path)) and page[2] != ".ipynb":
        # A host that drops ".html" may drop the query with it.
        return f"{origin}{page[1]}{language()}/{name}{page[2]}?{query}"
    if hub := _ON_HUB.search(path):  # The teacher's own server is closed to pupils: each is sent to theirs.
        folder = _folder(path[hub.end() :]) or _USUAL_FOLDER
        return f"{origin}{path[: hub.start()]}/hub/user-redirect{folder}{notebook}"
    if folder := _folder(path):
        return origin + folder + notebook
    raise _no_address()


def guessed_host(address: str) -> str:
    """Return a key of `HOSTS` if the address does not say what answers there, or else nothing."""
    parts = _split(address)
    if _ON_HUB.search(parts.path) or "/v2/" in parts.path:
        return ""
    is_root = not parts.path.strip("/")
    if is_root and not (parts.hostname or "").endswith(".github.io"):
        return "serve" if parts.scheme == "http" and not parts.netloc.endswith(":8000") else "hub"
    is_page = _PAGE.fullmatch(parts.path) or re.search(r"\.(ipynb|html)$|/(lab|tree)$", parts.path)
    return "site" if not is_page or parts.path.endswith("/index.html") else ""


def _folder(path: str) -> str:
    """Return the folder of the language folders, as Voila serves it, if the path is a notebook's."""
    page = _PAGE.fullmatch(path)
    return _LAB.sub("/voila/render/", page[1]) if page and page[2] == ".ipynb" else ""


def _split(address: str) -> SplitResult:
    address = address.strip()
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        parts = parts._replace(scheme=parts.scheme or ("http" if _is_in_the_room(parts) else "https"))
    except ValueError:
        raise _no_address() from None
    is_host = re.fullmatch(r"([\w.-]+|\[[\w:.]+\])(:\d+)?", parts.netloc.rpartition("@")[2])
    if parts.scheme not in ("http", "https") or not is_host or len(address) > 5000 or " " in address:
        raise _no_address()
    return parts


def _is_in_the_room(parts: SplitResult) -> bool:
    """Say whether a computer goes by a number, a port or a local name, and so has no certificate."""
    name = parts.hostname or ""
    return parts.port not in (None, 443) or bool(re.fullmatch(r"[\d.]+|[^.]+|.+\.(local|lan)", name))


def _no_address() -> MushkaError:
    return MushkaError(_("That is not a link to the course. Copy the link with which you open it, whole."))


def caveat(link: str) -> str:
    """Return why pupils may be unable to open a link, or nothing."""
    parts = urlsplit(link)
    host = parts.hostname or ""
    try:
        number = ipaddress.ip_address(host)
        is_local = number.is_loopback or number.is_unspecified
    except ValueError:
        is_local = host == "localhost"
    if is_local:
        return _("This link opens on this computer only.")
    if "binder" in host and "/v2/" not in parts.path:
        return _("This link dies when your Binder session ends.")
    return ""
