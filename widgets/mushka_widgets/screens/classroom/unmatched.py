"""What the teacher is asked about hand-ins that cannot be placed, and what she has decided."""

from mushka.classroom import Gradebook, Paper, Term
from mushka.classroom.marking.identity import Identity
from mushka.classroom.marking.matching import APART, LEAVE_OUT, Doubt, instead_of, join
from mushka.classroom.rosters import match
from mushka.i18n import _

from ...draw.controls import button, field, fold, select
from ...html import Child, h

_AT_A_TIME = 20


def doubts(book: Gradebook | Term, problem: Child) -> Child:
    books = {each.assignment.id: each for each in _books(book)}
    more = len(book.doubts) - _AT_A_TIME
    return h(
        ".stack",
        problem,
        [
            _doubt(doubt, books[doubt.paper.work.assignment.id], names_work=len(books) > 1)
            for doubt in book.doubts[:_AT_A_TIME]
        ],
        more > 0 and h("p.note", _("And {n} more.").format(n=more)),
        data_key="doubts",
    )


def _books(book: Gradebook | Term) -> list[Gradebook]:
    return book.books if isinstance(book, Term) else [book]


def _doubt(doubt: Doubt, book: Gradebook, *, names_work: bool) -> Child:
    seal = doubt.paper.work.seal
    absent = {"": "—"} | book.index.offers(book.absent)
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


def decided(marked: Gradebook | Term) -> Child:
    """Draw the teacher's decisions. They stay in view, since each changes a mark."""
    lines = [
        h(
            "li.row",
            h("span.grow", h("b", paper.work.name), f": {words} ", h("span.note", paper.told)),
            button(_("Undo"), "undecide", paper.work.seal, look="quiet"),
        )
        for book in _books(marked)
        for paper in book.papers
        if (words := _in_words(paper, book))
    ]
    return bool(lines) and h(
        ".hints", h("p", h("b", _("What you have decided"))), h("ul.decided", lines), data_key="decided"
    )


def _in_words(paper: Paper, book: Gradebook) -> str:
    """Say what was decided about a paper, or nothing if no decision has any effect on it."""
    if not (decision := book.decisions.get(paper.work.seal)):
        return ""
    if chosen := Identity.read(decision):
        if not book.roster:
            return "" if chosen.line else _("counts for {name}.").format(name=chosen.name)
        pupil = book.index.find(chosen)
        if pupil is None or pupil == match(paper.work.name, book.roster).pupil:
            return ""
        return _("counts for {name}.").format(name=book.index.known_as(pupil))
    words = {APART: _("has a row of its own."), LEAVE_OUT: _("is left out.")}
    for work in (other.work for other in book.papers):
        words[join(work.seal)] = _("is joined to the work of {name}.").format(name=work.name)
        words[instead_of(work.seal)] = _("counts instead of the other work of {name}.").format(name=work.name)
    return words.get(decision, "")


def joining(book: Gradebook, problem: Child) -> Child:
    papers = {row.paper.work.seal: f"{row.name} · {row.paper.told}" for row in book.rows if row.paper}
    options = {"": "—"} | papers
    return len(papers) > 1 and (
        fold(
            _("Join two halves of one pupil’s work"),
            h("p.note", _("Where both halves tried a question, the earlier try counts as the first.")),
            field(_("The half whose row stays"), select("first", options, "")),
            field(_("The other half"), select("second", options, "")),
            problem,
            h(".row", button(_("Join them"), "join")),
            key="join",
        )
    )
