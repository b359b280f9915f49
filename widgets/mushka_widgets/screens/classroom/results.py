"""The gradebook of an assignment or of a term, as the teacher's page shows it."""

from collections.abc import Mapping, Sequence

from mushka.classroom import Gradebook, Pile
from mushka.classroom.marking.gradebook_tables import Basis, Scale, mark_heading
from mushka.classroom.marking.matching import numbered
from mushka.classroom.marking.term import Term
from mushka.i18n import _, ngettext

from ...draw.controls import button, data_table, field, fold, select, tick
from ...html import Child, h
from .handout import Handout
from .teachers_screen import question

TERM = "term"
SETTINGS = {"basis": "first", "scale": "percent", "order": "list"}
"""What the teacher may choose for a class's marks, with the defaults."""
_MOST_MISSED = 5


def _titles(pile: Pile, book: Gradebook | Term) -> dict[str, str]:
    """Return every assignment's title with its number of hand-ins, the earliest first."""
    counts = {work.id: count for work, count in pile.assignments()}
    counts |= {} if isinstance(book, Term) or book.assignment.id in counts else {book.assignment.id: 0}
    works = sorted((work for work in pile.wordings.values() if work.id in counts), key=lambda work: work.date)
    return {
        work.id: ngettext("{title}: {n} hand-in", "{title}: {n} hand-ins", counts[work.id]).format(
            title=title, n=counts[work.id]
        )
        for work, title in zip(works, numbered(list(map(pile.title, works)), key=str), strict=True)
    }


def choices(pile: Pile, book: Gradebook | Term, settings: Mapping[str, str]) -> Child:
    def choice(label: str, name: str, options: Mapping[str, str], chosen: str = "") -> Child:
        chosen = chosen or settings.get(name, next(iter(options)))
        return field(label, select(name, options, chosen, data_act="choose"))

    titles = _titles(pile, book)
    chosen = TERM if isinstance(book, Term) else book.assignment.id
    without = settings.get("without", "").split()
    ticks = [
        tick(f"with {key}", title, key not in without, data_act="choose", data_arg="without")
        for key, title in titles.items()
    ]
    others = [title for key, title in titles.items() if key != chosen]
    orders = {"list": _("As on the list"), "surname": _("By surname"), "name": _("As the names are written")}
    return h(
        ".stack",
        h("h3", _("The whole term") if isinstance(book, Term) else book.title),
        len(titles) > 1 and choice(_("Assignment"), "work", titles | {TERM: _("The whole term")}, chosen),
        fold(_("Assignments that count"), ticks, key="with", open=bool(without))
        if isinstance(book, Term)
        else bool(others)
        and h("p.note", _("Also here, and marked apart: {works}.").format(works="; ".join(others))),
        h(
            ".fields.narrow",
            choice(_("Mark by"), "basis", {"first": _("First tries"), "final": _("Final answers")}),
            choice(_("Scale"), "scale", {"percent": _("Percent"), "12": _("From 1 to 12")}),
            choice(_("Order"), "order", orders),
        ),
        data_key=f"choices {chosen}",
    )


def tables(book: Gradebook | Term, basis: Basis, scale: Scale) -> Child:
    if isinstance(book, Term):
        return (
            _term(book, basis, scale) if book.books else h("p.warning", _("No work with answers is chosen."))
        )
    if not book.papers:
        return h("p.warning", _("Nobody has answered “{title}” yet.").format(title=book.title), role="status")
    marks, shares = book.marks(basis, scale), book.shares(basis)
    totals = [book.column(key) for key in ("first", "final", "hints")]
    rows = [
        [
            h(
                "th",
                button(row.name, "view", place, look="quiet.named") if row.paper else row.name,
                scope="row",
            ),
            h("td", h("b", marks[place])),
            [h("td", column[place]) for column in totals],
            map(_shaded, shares[place]),
        ]
        for place, row in enumerate(book.rows)
    ]
    headings = [mark_heading(scale), _("First try, %"), _("In the end, %"), _("Hints"), *book.skills]
    return [
        h(
            "p.note",
            _("Each rule shows the percent right; the darker, the better. Tap a name to replay the answers."),
        ),
        _heat_map(_("Marks"), _("Pupil"), headings, rows),
        bool(book.missing) and h("p", _("Nothing from: {names}.").format(names="; ".join(book.missing))),
    ]


def _term(term: Term, basis: Basis, scale: Scale) -> Child:
    lines = zip(term.names, term.means(basis, scale), term.marks(basis, scale), strict=True)
    out_of = 12 if scale == "12" else 100
    pupils = [
        [h("th", name, scope="row"), h("td", h("b", mean)), [_shaded(mark, out_of) for mark in marks]]
        for name, mean, marks in lines
    ]
    rules = [[h("th", rule, scope="row"), map(_shaded, shares)] for rule, shares in term.rules(basis).items()]
    return [
        h("p.note", _("A gap is work that was not handed in. The mean is over the work that was.")),
        _heat_map(_("The whole term"), _("Pupil"), [_("Mean"), *term.titles], pupils),
        h("h3", _("Each rule over time")),
        h("p.note", _("The percent of the class’s answers that were right.")),
        _heat_map(_("Each rule over time"), _("Rule"), term.titles, rules),
    ]


def _heat_map(label: str, corner: str, headings: Sequence[str], rows: Sequence[Child]) -> Child:
    return data_table(label, [corner, *(h("span", text) for text in headings)], rows, look="heat")


def _shaded(value: int | None, out_of: int = 100) -> Child:
    return h("td") if value is None else h("td.share", value, style=f"--share:{100 * value // out_of}%")


def saving(book: Gradebook | Term, scale: Scale, *, asks: bool) -> Child:
    return [
        h(
            ".row",
            button(_("Save for Excel"), "export", "xlsx", look="primary"),
            button(_("Save as CSV"), "export", "csv"),
            bool(book.roster) and button(_("Save my list with the marks added"), "export", "roster"),
            data_key="exports",
        ),
        asks
        and question(
            [h("p", caution) for caution in book.cautions(scale)],
            button(_("Save it all the same"), "export", "anyway"),
        ),
    ]


def missed(book: Gradebook | Term, follow_up: Handout | None, *, is_news: bool) -> Child:
    """Draw what the class missed, with the button that sets work on it and the link that this has made."""
    label = book.label if isinstance(book, Term) else book.assignment.label
    weakest = list(map(label, book.weakest()))
    questions = [] if isinstance(book, Term) else book.missed[:_MOST_MISSED]
    return [
        bool(questions or weakest)
        and h(
            ".hints",
            bool(questions)
            and [
                h("p", h("b", _("Most missed at the first try"))),
                h("ul", [h("li", str(each)) for each in questions]),
            ],
            bool(weakest)
            and [
                h("p", h("b", _("To go over again:")), " ", "; ".join(weakest), "."),
                h(".row", button(_("Set new work on these rules"), "again")),
            ],
            data_key="missed",
        ),
        follow_up is not None
        and h(
            ".stack",
            h("h3", follow_up.work.heading),
            h("p", _("It is set. You can change it or print it under “Set work”, above."), role="status"),
            follow_up.draw(),
            data_reveal=is_news,
            data_key="follow-up",
        ),
    ]


def keeping(is_safe: bool, *, asks: bool) -> Child:
    loss = _(
        "This removes this class’s hand-ins, its list and your decisions from this browser. Files that you have saved, and a class’s folder, stay."
    )
    return [
        is_safe and h("p.note", _("Your marking is kept in this browser until you clear it.")),
        question(h("p", loss), button(_("Yes, clear it all"), "clear", "sure"))
        if asks
        else h(".row", button(_("Clear the hand-ins"), "clear", look="quiet"), data_key="clearing"),
    ]
