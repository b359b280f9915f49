"""What the teacher is asked about hand-ins that cannot be placed, and what she has decided."""

from collections.abc import Sequence

from mushka.classroom import Gradebook
from mushka.classroom.marking.matching import APART, LEAVE_OUT, Decisions, Doubt, instead_of, join
from mushka.i18n import _

from ...draw.controls import button, field, fold, select
from ...html import Child, h

_AT_A_TIME = 20


def doubts(books: Sequence[Gradebook], problem: Child) -> Child:
    found = [(doubt, book) for book in books for doubt in book.doubts]
    more = len(found) - _AT_A_TIME
    return h(
        ".stack",
        problem,
        [_doubt(doubt, book, names_work=len(books) > 1) for doubt, book in found[:_AT_A_TIME]],
        more > 0 and h("p.note", _("And {n} more.").format(n=more)),
        data_key="doubts",
    )


def _doubt(doubt: Doubt, book: Gradebook, *, names_work: bool) -> Child:
    seal = doubt.paper.work.seal
    absent = {"": "—"} | {pupil.key: pupil.known_as for pupil in book.absent}
    return h(
        ".stack.warning",
        h("p", h("b", doubt.label), names_work and f" ({book.title})", ": ", doubt.question),
        h("p.note", doubt.rival is not None and [h("b", _("This one:")), " "], doubt.paper.told),
        doubt.rival is not None and h("p.note", h("b", _("The other:")), " ", doubt.rival.told),
        h(".row", [button(words, "decide", f"{seal} {key}") for key, words in doubt.choices.items()]),
        bool(book.absent)
        and h(
            ".fields",
            field(_("Or it belongs to"), select(f"pupil {seal}", absent, "")),
            button(_("Count it for this pupil"), "decide", seal),
        ),
        data_key=seal,
    )


def decided(books: Sequence[Gradebook], decisions: Decisions) -> Child:
    """Each decision stays in view, since it changes a mark."""
    lines = [
        h(
            "li.row",
            h("span.grow", h("b", paper.work.name), f": {words} ", h("span.note", paper.told)),
            button(_("Undo"), "undecide", paper.work.seal, look="quiet"),
        )
        for book in books
        for paper in book.papers
        if paper.work.seal in decisions and (words := _in_words(decisions[paper.work.seal], book))
    ]
    return bool(lines) and h(
        ".hints", h("p", h("b", _("What you have decided"))), h("ul.decided", lines), data_key="decided"
    )


def _in_words(decision: str, book: Gradebook) -> str:
    """Nothing, if what it names is no longer there."""
    words = {APART: _("has a row of its own."), LEAVE_OUT: _("is left out.")}
    for work in (paper.work for paper in book.papers):
        words[join(work.seal)] = _("is joined to the work of {name}.").format(name=work.name)
        words[instead_of(work.seal)] = _("counts instead of the other work of {name}.").format(name=work.name)
    for pupil in book.roster or ():
        words[pupil.key] = _("counts for {name}.").format(name=pupil.known_as)
    return words.get(decision, "")


def joining(book: Gradebook, problem: Child) -> Child:
    papers = {row.paper.work.seal: f"{row.name} · {row.paper.told}" for row in book.rows if row.paper}
    options = {"": "—"} | papers
    return len(papers) > 1 and h(
        ".folds",
        fold(
            _("Join two halves of one pupil’s work"),
            h("p.note", _("Where both halves tried a question, the earlier try counts as the first.")),
            field(_("The half whose row stays"), select("first", options, "")),
            field(_("The other half"), select("second", options, "")),
            problem,
            h(".row", button(_("Join them"), "join")),
            key="join",
        ),
        data_key="join",
    )
