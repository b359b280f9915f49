"""What a pupil is asked before any work is shown, and what she is told of her code."""

from collections.abc import Sequence

from mushka.classroom import Assignment, HandIn
from mushka.classroom.assignment.hand_in import MAX_NAME
from mushka.classroom.assignment.pupil_store import pin_of
from mushka.i18n import _, ngettext
from mushka.play.rounds import Seat

from ...draw.controls import button, field, link
from ...draw.stage import stage
from ...html import Child, h


def framed(*said: Child) -> Child:
    """Draw a form with its buttons under their fields, where a phone's keyboard does not cover them."""
    return stage(said=h(".stack.sign-in", said))


def no_work(typed: str, problem: Child, *, in_class: bool) -> Child:
    box = h("input", name="link", value=typed, data_enter="open", spellcheck="false")
    return framed(
        h("h2", _("No work is set here yet")),
        in_class and h("p", _("It will appear here as soon as your teacher sets it.")),
        field(_("If your teacher gave you a link, paste it here"), box),
        problem,
        h(
            ".row",
            button(_("Open the work"), "open", look="primary"),
            link(_("Go to the lessons"), "start.ipynb"),
        ),
    )


def ask_name(assignment: Assignment, typed: str, problem: Child, *, in_class: bool) -> Child:
    count = ngettext("{n} question.", "{n} questions.", len(assignment)).format(n=len(assignment))
    if in_class:
        privacy = _("Your name and answers are kept in this browser and on your teacher’s computer.")
    else:
        privacy = _(
            "Your name and answers are kept in this browser. Your teacher sees them when you hand in."
        )
    box = h("input", name="name", value=typed, maxlength=MAX_NAME, autocomplete="off", data_enter="name")
    return [
        h("p", count, " ", _("You may try each again, but your teacher sees the first try too.")),
        field(_("Your first name and surname"), box),
        problem,
        h(".row", button(_("Begin"), "name", look="primary")),
        h("p.note", _("Your cards are dealt from your name, so check its spelling."), " ", privacy),
    ]


def ask_whether(name: str) -> Child:
    return [
        h("p.result", _("Are you {name}?").format(name=name)),
        h(
            ".row",
            button(_("Yes, go on"), "me", look="primary", data_focus=True),
            button(_("No, I am somebody else"), "leave"),
        ),
    ]


def ask_code(name: str, without_pin: Sequence[HandIn], problem: Child, *, in_class: bool) -> Child:
    box = h("input", name="pin", inputmode="numeric", autocomplete="off", data_enter="code", data_focus=True)
    if in_class:
        lost = _("If you have lost your code, your teacher can see it.")
    else:
        lost = _("If you have lost your code, begin afresh and tell your teacher.")
    earlier = [
        button(
            _("I was given no code: go on with my work ({n} of {total} tried)").format(
                n=len({attempt.exercise for attempt in work.attempts}), total=len(work.assignment)
            ),
            "uncoded",
            place,
        )
        for place, work in enumerate(without_pin)
    ]
    return [
        h(
            "p",
            _("Somebody called {name} has begun this work. If that is you, give your code.").format(
                name=name
            ),
        ),
        field(_("Your code of four digits"), box),
        problem,
        h(".row", button(_("Go on where I was"), "code", look="primary"), earlier),
        h("p.note", lost),
        h(
            ".row",
            button(_("That was not me: begin afresh"), "afresh"),
            button(_("Change the name"), "leave", look="quiet"),
        ),
    ]


def own_code(work: HandIn, *, in_class: bool) -> Child:
    if in_class:
        use = _("With your name, it opens your work again on any device in the room.")
    else:
        use = _("With your name, it opens your work again in this browser.")
    return [
        h("p", _("Your code:"), " ", h("b.pin", pin_of(work))),
        h("p.note", _("Write it down, and keep it to yourself."), " ", use),
    ]


def welcome(work: HandIn, *, in_class: bool) -> Child:
    return framed(
        h("h2", work.name),
        own_code(work, in_class=in_class),
        h("p.teacher", _("Do other pupils use this device?")),
        h(
            ".row",
            button(_("Yes, it is shared"), "device", "shared", look="primary", data_focus=True),
            button(_("No, it is mine"), "device", "own"),
        ),
        h("p.note", _("On a device of your own, you are not asked for the code.")),
    )


def way_to_table(seat: Seat) -> Child:
    return h(
        ".hints",
        h("p", _("You have a seat in the tournament, at table {n}.").format(n=seat.table + 1)),
        h(".row", link(_("Go to my table"), f"together.ipynb?seat={seat.token}", look="primary")),
        data_key="tournament",
    )


def new_work(assignment: Assignment) -> Child:
    return h(
        ".hints",
        h("p", _("Your teacher has set new work: “{title}”.").format(title=assignment.heading)),
        h(".row", button(_("Go to the new work"), "follow", look="primary")),
        data_key="new work",
    )
