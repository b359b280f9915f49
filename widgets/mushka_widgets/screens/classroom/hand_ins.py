"""A class's hand-ins on the teacher's page: remarks on them, removing one, and sending some to another class."""

from mushka.classroom import Gradebook, Pile
from mushka.classroom.intake.sources import IN_CLASS, FileRemark
from mushka.classroom.marking.matching import LEAVE_OUT, numbered
from mushka.classroom.marking.school_class import MAX_NAME
from mushka.i18n import _

from ...draw.controls import button, field, fold
from ...html import Child, h
from .class_store import ClassStore

_MOST_LISTED = 200


def remarks(pile: Pile) -> Child:
    """Draw the remarks on the whole pile, whichever assignment is in view."""

    def line(remark: FileRemark) -> Child:
        words = h("span.grow", h("b", remark.source), ": ", remark.cause)
        is_stored = remark in pile.remarks
        return h(
            "li.row",
            words,
            is_stored and _remover(_("Dismiss"), remark.source, "dismiss", pile.remarks.index(remark)),
        )

    def group(look: str, heading: str, items: list[FileRemark]) -> Child:
        more = len(items) - _MOST_LISTED
        return bool(items) and h(
            look,
            h("p", f"{heading} ({len(items)})"),
            h("ul.decided", map(line, items[:_MOST_LISTED])),
            more > 0 and h("p", _("And {n} more.").format(n=more)),
        )

    found = pile.sorted_for(*pile.wordings.values())[1]
    return [
        group(".problem", _("Not marked"), [remark for remark in found if not remark.is_marked]),
        group(".hints", _("Marked, with a remark"), [remark for remark in found if remark.is_marked]),
    ]


def _remover(words: str, what: str, act: str, arg: object) -> Child:
    return button(words, act, arg, look="quiet", aria_label=f"{words}: {what}")


def removing(pile: Pile, book: Gradebook, classes: ClassStore, problem: Child) -> Child:
    """Draw the assignment's hand-ins. One that is in the room's folder would come back, so it is left out."""
    told = {paper.work.seal: paper.told for paper in book.papers}
    found = [(w, sources) for w, sources in pile.works.values() if w.assignment.id == book.assignment.id]
    lines = [
        h(
            "li.row",
            h(
                "span.grow",
                h("b", name),
                " ",
                h("span.note", told.get(work.seal) or "; ".join(map(str, sources))),
            ),
            _remover(_("Leave out"), name, "decide", f"{work.seal} {LEAVE_OUT}")
            if classes.room and IN_CLASS in sources
            else _remover(_("Remove"), name, "remove", work.seal),
            data_key=work.seal,
        )
        for (work, sources), name in zip(
            found, numbered([work.name for work, _sources in found]), strict=True
        )
    ]
    is_in_the_room = classes.room is not None and classes.room.takes(book.assignment)
    return bool(lines) and fold(
        _("Remove a hand-in, or move them to another class"),
        h("ul.decided", lines),
        not is_in_the_room
        and [h("p", h("b", _("Are all these another class’s?"))), _other_classes(classes, "move"), problem],
        key="removing",
    )


def removed(pile: Pile) -> Child:
    names = "; ".join(work.name for work, _sources in pile.works.values())
    words = h("span.grow", _("The hand-in of {name} is removed.").format(name=names))
    return h(
        ".row.hints",
        words,
        button(_("Undo"), "put_back"),
        role="status",
        data_reveal=True,
        data_key="removed",
    )


def which_class(cause: str, classes: ClassStore, problem: Child, *, keep: str) -> Child:
    """Ask where something belongs that does not look like the class in view's."""
    return h(
        ".stack.warning",
        h("p", h("b", cause)),
        _other_classes(classes, "file", button(keep, "file", "here")),
        problem,
        h(".row", button(_("Cancel"), "discard", look="quiet")),
        role="alert",
        data_reveal=True,
        data_key="which class",
    )


def _other_classes(classes: ClassStore, act: str, this_one: Child = None) -> Child:
    name = h("input", name=f"{act} name", maxlength=MAX_NAME, autocomplete="off", data_enter=act)
    others = [
        button(_("Put them in {name}").format(name=label), act, version)
        for version, label in classes.labels.items()
        if version != classes.current.version
    ]
    return [
        bool(others or this_one) and h(".row", others, this_one),
        h(".fields", field(_("A new class’s name"), name), button(_("Put them in a new class"), act)),
    ]
