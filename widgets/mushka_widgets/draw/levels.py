"""A row of numbered buttons, one for each exercise, that shows how each has gone."""

from collections.abc import Sequence

from mushka.i18n import _
from mushka.teaching.progress import Outcome

from ..html import Html, h
from .controls import button, icon


def levels(outcomes: Sequence[Outcome], current: int | None) -> Html:
    """Draw a button for each exercise. A tap calls the handler `level` with the place."""
    buttons = [_level(place, outcome, place == current) for place, outcome in enumerate(outcomes)]
    return h(".levels", buttons, role="group", aria_label=_("Exercises"))


def _level(place: int, outcome: Outcome, is_current: bool) -> Html:
    if outcome.unaided:
        label, mark = _("Exercise {n}, solved at the first try"), icon("star")
    elif outcome.solved:
        label, mark = _("Exercise {n}, solved"), icon("right")
    elif outcome.tries:
        label, mark = _("Exercise {n}, tried but not solved"), h("span.missed", icon("wrong"))
    else:
        label, mark = _("Exercise {n}"), None
    current = "step" if is_current else None
    return button(
        [place + 1, mark], "level", place, aria_label=label.format(n=place + 1), aria_current=current
    )
