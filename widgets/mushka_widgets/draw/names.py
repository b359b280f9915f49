"""The field for a player's name, and what can be wrong with one."""

from collections.abc import Iterable

from mushka.i18n import _
from mushka.storage.entries import LONGEST_NAME

from ..html import Html, h


def name_field(place: int, name: str, placeholder: str, fault: str) -> Html:
    """Draw the field for a name. It calls the handler `choose`, so that what is typed can be kept."""
    return h(
        "input",
        name=f"name{place}",
        value=name,
        maxlength=LONGEST_NAME,
        placeholder=placeholder,
        autocomplete="off",
        autocapitalize="words",
        data_act="choose",
        aria_label=_("The name of player {n}").format(n=place + 1),
        aria_invalid=bool(fault) and "true",
    )


def name_fault(name: str, taken: Iterable[str]) -> str:
    """Say why a name cannot be used, or nothing if it can."""
    if len(name) > LONGEST_NAME:
        return _("A name has at most {n} letters.").format(n=LONGEST_NAME)
    is_taken = bool(name) and name.casefold() in map(str.casefold, taken)
    return _("Somebody at the table has this name already.") if is_taken else ""
