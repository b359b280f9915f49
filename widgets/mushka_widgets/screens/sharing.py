"""A link for another person, to copy or to scan."""

from mushka.classroom.assignment.links import caveat, page_link
from mushka.engine.errors import MushkaError
from mushka.i18n import _

from ..draw.controls import copyable
from ..draw.qr import qr_picture
from ..html import Child, h
from ..page import Page

_LONGEST_IN_QR = 900  # Letters. A denser code cannot be read from a phone's screen.


def shared_link(page: Page, notebook: str, query: str) -> Child:
    """Draw the link to a page of the course at the address by which others reach it."""
    try:
        link = page_link(page.venue.entrance or page.address, notebook, query, "serve")
    except MushkaError:
        link = f"{notebook}.ipynb?{query}"
        warning = _("This page cannot tell its own address, so put the course’s address before the link.")
    else:
        warning = caveat(link)
    return [
        bool(warning) and h("p.warning", warning),
        copyable("link", _("The link to send"), link),
        len(link) <= _LONGEST_IN_QR and h(".shared-qr", qr_picture(link)),
    ]
