"""The link that takes pupils to an assignment, wherever the course is served."""

import ipaddress
import re
from urllib.parse import SplitResult, parse_qs, quote, urlsplit

from ..errors import MushkaError
from ..i18n import LANGUAGES, _, language
from .assignment import Assignment

_PAGE = re.compile(rf"(?:{'|'.join(LANGUAGES)})/[^/]+\.ipynb$")
_LAB = re.compile(r"/(?:lab|doc)(?:/workspaces/[^/]+)?/tree/")
_OWN_SERVER = re.compile(r"/user/[^/]+/")


def pupils_link(assignment: Assignment, address: str) -> str:
    """`address` is a Binder launch link, the address of any page of the course, or that of its server."""
    parts = _split(address)
    page = f"{language()}/assignment.ipynb?work={assignment.code()}"
    site = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
    if re.search(r"/v2/\w+/.", parts.path):
        # Each launch starts a new server, so the page and the work ride in the launch link itself.
        opened = parse_qs(parts.query).get("urlpath", [""])[0].partition("?")[0]
        folder = _folder(f"/{opened.lstrip('/')}") or "/voila/render/course/"
        return f"{site}{parts.path}?urlpath={quote(folder[1:] + page, safe='')}"
    # On a hub, the teacher's own server is closed to pupils: each is sent to theirs.
    path = _OWN_SERVER.sub("/hub/user-redirect/", parts.path, count=1)
    if folder := _folder(path):
        return site + folder + page
    if path.strip("/"):
        raise _no_address()
    return f"{site}/voila/render/{page}"


def _folder(path: str) -> str:
    """The folder of the language folders, as Voila serves it, if the path is a page's."""
    return _LAB.sub("/voila/render/", _PAGE.sub("", path)) if _PAGE.search(path) else ""


def _split(address: str) -> SplitResult:
    address = address.strip()
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
    except ValueError:
        raise _no_address() from None
    is_host = re.fullmatch(r"([\w.-]+|\[[\w:.]+\])(:\d+)?", parts.netloc.rpartition("@")[2])
    if parts.scheme not in ("http", "https") or not is_host or len(address) > 5000 or " " in address:
        raise _no_address()
    return parts


def _no_address() -> MushkaError:
    return MushkaError(_("That is not a link to the course. Copy the link with which you open it, whole."))


def caveat(link: str) -> str:
    """Why pupils may be unable to open a link, or nothing."""
    parts = urlsplit(link)
    host = parts.hostname or ""
    try:
        is_local = ipaddress.ip_address(host).is_loopback
    except ValueError:
        is_local = host == "localhost"
    if is_local:
        return _("This link opens on this computer only.")
    if "binder" in host and "/v2/" not in parts.path:
        return _("This link dies when your Binder session ends.")
    return ""
