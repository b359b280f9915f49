"""The class list on the teacher's page: what was taken as a name, what was left out, and a tap to correct it."""

from mushka.classroom.rosters import MAX_BYTES, Roster
from mushka.classroom.rosters.reading import RosterLine
from mushka.i18n import _, ngettext

from ...draw.controls import button, field, fold, icon, select, tick, upload
from ...html import Child, h

_MOST_LISTED = 400


def class_list(roster: Roster | None, typed: str, problem: Child) -> Child:
    names = h("textarea", typed, name="names", rows=4, spellcheck="false")
    if roster:
        title = ngettext("The class list: {n} pupil", "The class list: {n} pupils", len(roster))
    else:
        title = _("Add a class list, to see who is missing")
    return fold(
        title.format(n=len(roster or ())),
        upload(
            _("Choose or drop a list: xlsx, CSV, or an export from Moodle or Canvas"), "roster", MAX_BYTES
        ),
        field(_("Or paste the names, one on each line"), names),
        h(".row", button(_("Use these names"), "roster")),
        problem,
        roster is not None and _preview(roster),
        key="roster",
    )


def _preview(roster: Roster) -> Child:
    left_out, taken = ([line for line in roster.lines if bool(line.pupil) == kind] for kind in (False, True))
    columns = [
        tick(f"column {place}", text, place in roster.name_columns, data_act="correct", data_arg="columns")
        for place, text in roster.columns.items()
    ]
    encodings = select("encoding", roster.encodings, roster.encoding, data_act="correct")
    return h(
        ".stack",
        bool(roster.notes) and h(".hints", [h("p", note) for note in roster.notes]),
        bool(roster.encodings) and field(_("If the letters look wrong, read the file as"), encodings),
        len(columns) > 1 and h("fieldset", h("legend", _("The names are in")), h(".ticks.narrow", columns)),
        bool(left_out) and _lines(_("Left out. Tap a line that is a pupil after all."), left_out),
        _lines(_("Taken as pupils. Tap any line that is not a pupil."), taken),
        h(".row", button(_("Remove the list"), "correct", "remove", look="quiet")),
        data_key="preview",
    )


def _lines(heading: str, lines: list[RosterLine]) -> Child:
    buttons = [
        h(
            "button.line",
            icon("right" if line.pupil else "illegal"),
            h("span", line.pupil.known_as if line.pupil else line.text[:120]),
            h("span.note", _("row {n}").format(n=line.row)),
            type="button",
            data_act="correct",
            data_arg=line.key,
        )
        for line in lines[:_MOST_LISTED]
    ]
    more = len(lines) - _MOST_LISTED
    return h(
        ".stack",
        h("p", h("b", heading)),
        h("ul.sections.lines", [h("li", each) for each in buttons]),
        more > 0 and h("p.note", _("And {n} more.").format(n=more)),
        data_key=heading,
    )
