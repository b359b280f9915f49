"""The room as it works: who is where, and which rule it is missing."""

import time

from mushka.classroom import Paper
from mushka.classroom.assignment.pupil_store import code_of
from mushka.classroom.marking.matching import numbered
from mushka.classroom.marking.paper import is_earned
from mushka.classroom.room.overview import Room
from mushka.classroom.rosters import sort_key
from mushka.i18n import _, ngettext

from ...draw.controls import button, data_table, meter
from ...html import Child, h
from ...page import Page
from ...screen import Screen
from .assignment_store import teachers_folder

_WORST = 3


class LiveRoom(Screen):
    """It follows the folder of `mushka serve --class`."""

    def __init__(self, page: Page) -> None:
        self._room = Room(folder) if (folder := teachers_folder(page)) else None
        self.every = 2 if folder else 0
        self._asked = ""  # The id of the work whose code is in view.
        page.ask_for(page.private_store)
        super().__init__(page)

    def restore(self, *, first: bool) -> None:
        if self.page.is_loaded:
            self._guarded(lambda: self.do_tick(""))

    def do_code(self, arg: str) -> None:
        self._asked = "" if arg == self._asked else arg

    def do_tick(self, _arg: str) -> None:
        if self._room:
            list(self._room.look())

    def draw(self) -> Child:
        if self.page.venue.is_static:
            note = _(
                "This site has no live view. For one, install the course on a computer in the room, and run “mushka serve” as above. Here, pupils hand in a file or a code, which you mark below."
            )
            return h("p.note", note)
        if not self._room:
            return h("p.note", _("This view comes to life when the course is started for a class."))
        work, papers = self._room.assignment, sorted(self._room.papers, key=lambda paper: paper.work.began)
        if not work or not papers:
            return h("p.note", _("Nobody has begun yet. Pupils appear here as they give their names."))
        named = sorted(
            zip(numbered([p.work.name for p in papers]), papers, strict=True), key=lambda n: sort_key(n[0])
        )
        troubles = [
            h(
                "li",
                h("b", work.label(t.skill)),
                " — ",
                _("missed at first: {n} of {total}").format(n=t.missed, total=t.tried),
            )
            for t in self._room.troubles()[:_WORST]
            if t.missed
        ]
        headings = [_("Pupil"), _("At question"), _("Solved"), _("Last answer")]
        return [
            h(
                "p.teacher",
                work.heading,
                ": ",
                ngettext("{n} pupil has begun.", "{n} pupils have begun.", len(papers)).format(n=len(papers)),
            ),
            bool(troubles) and h(".hints", h("p", _("What the room is missing")), h("ol", troubles)),
            data_table(_("The room"), headings, [_row(name, paper, self._asked) for name, paper in named]),
            h("p.note", _("Tap a name for the code with which that pupil goes on at another device.")),
        ]


def _row(name: str, paper: Paper, asked: str) -> Child:
    solved, total = sum(map(is_earned, paper.outcomes)), len(paper.outcomes)
    last = paper.work.attempts[-1] if paper.work.attempts else None
    waiting = [place for place, outcome in enumerate(paper.outcomes) if not outcome.solved]
    ahead = [place for place in waiting if not last or place >= int(last.exercise)] or waiting
    minutes = int(time.time() - last.time / 1000) // 60 if last else 0
    ago = _("{n} min ago").format(n=minutes) if minutes > 0 else _("just now")
    return [
        h(
            "th",
            button(name, "code", paper.work.id, look="quiet.named"),
            asked == paper.work.id and h("b.pin", code_of(paper.work), role="status"),
            scope="row",
        ),
        h("td", ahead[0] + 1 if ahead else _("done")),
        h("td.unbroken", f"{solved}/{total}", meter(solved / total)),
        h("td", ago if last else ""),
    ]
