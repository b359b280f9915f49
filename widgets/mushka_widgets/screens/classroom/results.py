"""The gradebook as the teacher's page shows it."""

from collections.abc import Sequence

from mushka.classroom import Gradebook
from mushka.classroom.gradebook import Basis, Scale, mark_heading, whole
from mushka.classroom.marking import APART, LEAVE_OUT, Doubt
from mushka.classroom.pile import Remark
from mushka.classroom.rosters import Pupil, Roster
from mushka.i18n import _, ngettext

from ...draw.controls import button, data_table
from ...html import Child, h

_MOST_MISSED = 5
_MOST_LISTED = 200


def roster_preview(roster: Roster) -> Child:
    count = ngettext("{n} pupil is on the list.", "{n} pupils are on the list.", len(roster))
    return h(
        ".hints",
        h("p", h("b", count.format(n=len(roster)))),
        [h("p", note) for note in roster.notes],
        h("ol.names", [h("li", _known_as(pupil)) for pupil in roster.pupils[:_MOST_LISTED]]),
    )


def _known_as(pupil: Pupil) -> str:
    return f"{pupil.name} ({other})" if (other := pupil.id or pupil.email) else pupil.name


def remarks(found: Sequence[Remark]) -> Child:
    def group(look: str, heading: str, items: list[Remark]) -> Child:
        lines = [h("li", h("b", item.source), ": ", item.cause) for item in items[:_MOST_LISTED]]
        return bool(items) and h(look, h("p", f"{heading} ({len(items)})"), h("ul", lines))

    return [
        group(".problem", _("Not marked"), [remark for remark in found if not remark.is_marked]),
        group(".hints", _("Marked, with a remark"), [remark for remark in found if remark.is_marked]),
    ]


def doubts(book: Gradebook, *, has_decided: bool) -> Child:
    undo = has_decided and h(".row", button(_("Undo my choices of pupils"), "undecide", look="quiet"))
    return h(".stack", [_doubt(doubt, book) for doubt in book.doubts[:_MOST_LISTED]], undo, data_key="doubts")


def _doubt(doubt: Doubt, book: Gradebook) -> Child:
    seal = doubt.paper.work.seal
    pupils = doubt.candidates or [row.pupil for row in book.rows if row.pupil and not row.paper][:12]
    return h(
        ".hints",
        h("p", h("b", doubt.label), ": ", doubt.question),
        h(
            ".row",
            [button(_known_as(pupil), "decide", f"{seal} {pupil.row}") for pupil in pupils],
            button(_("Another pupil: give a row"), "decide", f"{seal} {APART}"),
            button(_("Leave this work out"), "decide", f"{seal} {LEAVE_OUT}"),
        ),
        data_key=seal,
    )


def results(book: Gradebook, basis: Basis, scale: Scale) -> Child:
    return [
        h(
            "p.note",
            _("Each rule shows the percent right; the darker, the better. Tap a name to replay the answers."),
        ),
        _heat_map(book, basis, scale),
        bool(book.missing) and h("p", _("Nothing from: {names}.").format(names="; ".join(book.missing))),
        _most_missed(book),
        h(
            ".row",
            button(_("Save for Excel"), "export", "xlsx", look="primary"),
            button(_("Save as CSV"), "export", "csv"),
            bool(book.roster) and button(_("Save my list with the marks added"), "export", "roster"),
            data_key="exports",
        ),
    ]


def _heat_map(book: Gradebook, basis: Basis, scale: Scale) -> Child:
    marks = book.marks(basis, scale)
    totals = [whole(book.totals[key]) for key in ("first", "final", "hints")]
    shares = [whole(column) for _skill, column in book.by_rule(basis).items()]
    rows = [
        [
            h("th", button(row.name, "view", place, look="quiet") if row.paper else row.name, scope="row"),
            h("td", h("b", marks[place])),
            [h("td", column[place]) for column in totals],
            [_shaded(column[place]) for column in shares],
        ]
        for place, row in enumerate(book.rows)
    ]
    headings = [mark_heading(scale), _("First try, %"), _("In the end, %"), _("Hints"), *book.skills]
    return data_table(_("Marks"), [_("Pupil"), *(h("span", text) for text in headings)], rows, look="heat")


def _shaded(percent: int | None) -> Child:
    return h("td") if percent is None else h("td.share", percent, style=f"--share:{percent}%")


def _most_missed(book: Gradebook) -> Child:
    missed = book.questions.query("missed > 0").head(_MOST_MISSED).to_dict("records")
    lines = [
        h("li", _("Question {question}, {skill}: {missed} of {tried}").format_map(line)) for line in missed
    ]
    return bool(lines) and h(
        ".hints", h("p", h("b", _("Most missed at the first try"))), h("ul", lines), data_key="missed"
    )
