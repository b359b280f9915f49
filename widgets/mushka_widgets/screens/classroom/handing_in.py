"""A pupil's last screen: how far she has got, and the ways to hand the work in and to leave."""

from collections.abc import Sequence

from mushka.classroom import HandIn
from mushka.classroom.marking.paper import is_tried
from mushka.i18n import _
from mushka.teaching.progress import Outcome

from ...draw.controls import button, copyable, fold
from ...html import Child, h


def summary(outcomes: Sequence[Outcome]) -> Child:
    solved = sum(outcome.solved for outcome in outcomes)
    untried = sum(not is_tried(outcome) for outcome in outcomes)
    return [
        h("p.result", _("Solved: {n} of {total}").format(n=solved, total=len(outcomes))),
        untried > 0 and h("p", _("Not tried yet: {n}. Tap a number below to go back.").format(n=untried)),
    ]


def ways_to_hand_in(work: HandIn, *, is_with_teacher: bool) -> Child:
    save = button(_("Save the file"), "download", look="" if is_with_teacher else "primary")
    ways = [h(".row", save), copyable("code", _("Or copy this code"), work.code())]
    leave = h(".row", button(_("Leave it to the next pupil"), "leave"))
    if is_with_teacher:
        advice = _("Your answers are already on your teacher’s computer. You need not send anything.")
        return [
            h("p.teacher", advice, role="status"),
            leave,
            h(".folds", fold(_("Keep a copy"), ways, key="copy")),
        ]
    advice = _("Send your teacher the file or the code, whichever you were asked for.")
    return [h("p.teacher", advice, role="status"), ways, leave]


def removal(*, is_with_teacher: bool) -> Child:
    """Draw the way to take one's name and answers off a computer. The fold is its first step of two."""
    if is_with_teacher:
        warning = _("Your name and answers will stay only on your teacher’s computer.")
    else:
        warning = _(
            "Send your teacher the file or the code first. Answers that you have not sent will be lost."
        )
    remove = h(".row", button(_("Remove it for good"), "remove"))
    return h(".folds", fold(_("Remove this work from this browser"), h("p", warning), remove, key="remove"))
