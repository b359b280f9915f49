"""What the lists of saved matches and of saved score sheets share."""

from urllib.parse import quote

from mushka.i18n import _

from ..html import Html
from .controls import button, link

PER_PAGE = 10
WITH_SCORES = 3  # A result that is not stored needs a replay, which only the latest few rows are given.


def older_button() -> Html:
    return button(_("Show older matches"), "older", look="quiet")


def parted() -> str:
    return _("This match went on in two places, so each copy is kept.")


def defined_elsewhere() -> str:
    return _("This game is defined on another page.")


def link_to_variant(notebook: str, name: str) -> Html:
    """Return a link to a match in the notebook that defines its game, which is the course's own unless named."""
    return link(_("Open it there"), f"{quote(notebook or 'variant', safe='')}.ipynb?match={quote(name)}")
