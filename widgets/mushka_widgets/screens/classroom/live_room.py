"""The room as it works: who is where, and which rule it is missing."""

import time

from mushka.classroom.assignment.pupil_store import pin_of
from mushka.classroom.marking.paper import is_earned
from mushka.classroom.room.overview import Attendee, Room
from mushka.i18n import _, ngettext

from ...draw.controls import button, data_table, meter
from ...html import Child, h
from ...page import Page
from .class_store import class_store
from .teachers_screen import TeachersScreen

_WORST = 3


class LiveRoom(TeachersScreen):
    """The live view of a room, which follows the folder of `mushka serve --class`."""

    def __init__(self, page: Page) -> None:
        self._room = Room(folder) if (folder := class_store(page).folder) else None
        self.every = 2 if folder else 0
        self._asked = ""  # The id of the work whose code is in view.
        super().__init__(page)

    def take_class(self, *, is_other: bool) -> None:
        if is_other:
            self.do_tick("")

    def do_unlock(self, arg: str) -> None:
        for paper in self._room.papers if self._room else ():
            if paper.work.id == arg and self.classes.folder:
                self.classes.folder.unlock(paper.work)
                self._asked = arg

    def do_code(self, arg: str) -> None:
        self._asked = "" if arg == self._asked else arg

    def do_tick(self, _arg: str) -> None:
        if self._room:
            list(self._room.look())

    def draw_class(self) -> Child:
        if self.page.venue.is_static:
            note = _(
                "This site has no live view. For one, install the course on a computer in the room, and run “mushka serve” as above. Here, pupils hand in a file or a code, which you mark below."
            )
            return h("p.note", note)
        if not self._room:
            return h("p.note", _("This view comes to life when the course is started for a class."))
        if not self.classes.room:
            own = next(filter(self.classes.is_in_the_room, self.classes.all))
            name = self.classes.labels[own.version]
            return [
                h("p.note", _("The class in the room is {name}.").format(name=name)),
                h(".row", button(_("Go to {name}").format(name=name), "class", own.version)),
            ]
        work, present = self._room.assignment, self._room.attendance()
        if not work or not present:
            return h("p.note", _("Nobody has begun yet. Pupils appear here as they give their names."))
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
                ngettext("{n} pupil has begun.", "{n} pupils have begun.", len(present)).format(
                    n=len(present)
                ),
            ),
            bool(troubles) and h(".hints", h("p", _("What the room is missing")), h("ol", troubles)),
            data_table(_("The room"), headings, [_row(each, self._asked) for each in present]),
            h("p.note", _("Tap a name for the code with which that pupil goes on at another device.")),
        ]


def _row(attendee: Attendee, asked: str) -> Child:
    name, paper, is_locked = attendee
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
            asked == paper.work.id and h("b.pin", pin_of(paper.work), role="status"),
            is_locked
            and [h("p.note", _("Too many wrong codes.")), button(_("Unlock"), "unlock", paper.work.id)],
            scope="row",
        ),
        h("td", ahead[0] + 1 if ahead else _("done")),
        h("td.unbroken", f"{solved}/{total}", meter(solved / total)),
        h("td", ago if last else ""),
    ]
