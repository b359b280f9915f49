"""A player's name: its tag, its field, and what can be wrong with it."""

from collections.abc import Iterable
from os.path import commonprefix

from mushka.i18n import _
from mushka.storage.entries import LONGEST_NAME
from mushka.words import Voice

from ..html import Child, Html, h

_ALWAYS_SHOWN = 3  # Letters of a name, in the narrowest place.


def name_tag(voice: Voice, seat: int) -> Child:
    """Draw a name so that a narrow place cuts it anywhere but where it differs from one that begins alike."""
    name = voice.name(seat)
    others = (other for place, other in enumerate(voice.names) if place not in (seat, voice.you))
    shared = max((len(commonprefix([name, other])) for other in others), default=0)  # noqa: RUF071 - no paths
    if shared < _ALWAYS_SHOWN:
        return name
    parts = (name[: shared - 1], name[shared - 1 : shared + 1], name[shared + 1 :])
    return h("span.alike", [h("span", part) for part in parts])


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
