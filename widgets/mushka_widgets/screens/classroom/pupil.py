"""The pupil's page: who is there, the questions, and the hand-in."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from mushka.classroom import Assignment, HandIn
from mushka.classroom.assignment.hand_in import MAX_ANSWER, MAX_ATTEMPTS, read_name
from mushka.classroom.assignment.pupil_store import (
    Desk,
    code_of,
    cover_note,
    entries_of,
    mark_of,
    ticket_name,
)
from mushka.classroom.room.folder import ClassFolder
from mushka.classroom.rosters import name_key
from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.storage.keys import DEVICE_OWNER
from mushka.teaching.exercises import Exercise
from mushka.teaching.progress import Attempt

from ...draw.controls import place_in, waiting
from ...html import Child, h
from ...page import Page
from . import sign_in
from .answering import Working

_MOST_GUESSES = 5
_AT_THE_DOOR = ("open", "name", "me", "code", "uncoded", "afresh", "leave", "follow", "tick")


class Assigned(Working):
    """The work in the address (`?work=CODE`), or else the work that is set in the class's folder.

    With `&trial=1` a teacher tries it on cards that are nobody's, and nothing is kept.
    """

    def __init__(self, page: Page) -> None:
        self._class = ClassFolder(path) if (path := page.venue.class_folder) else None
        self._folder: ClassFolder | None = None  # The class's, if this work was set there.
        self._assignment: Assignment | None = None
        self._mark = self._name = ""  # Of who is at the door. Only a pupil who is recognised has a mark.
        self._namesakes: list[HandIn] = []
        self._guesses, self._is_new = Counter[str](), False
        self.every = 5 if self._class else 0
        page.ask_for(page.pupils)
        super().__init__(page)

    @property
    def _desk(self) -> Desk:
        assert self._assignment
        return Desk(self.page.pupils.entries, self._assignment)

    def _act(self, act: str, arg: str) -> None:
        if self.work or act in _AT_THE_DOOR:
            self._is_new &= act == "tick"
            super()._act(act, arg)

    # Which work

    def restore(self, *, first: bool) -> None:
        if first and self.page.is_loaded:
            self.is_trial = "trial" in self.page.query
            self._guarded(lambda: self._open(self.page.query.get("work", "")))
        elif self.work and not self.is_trial:
            stored = [work for work in self._desk.works() if work.id == self.work.id]
            self.work = self.work.plus(stored[0].attempts) if stored else None

    def do_open(self, _arg: str) -> None:
        if not self.work:
            self._open(self.fields.get("link", "").strip())

    def _open(self, code: str) -> None:
        try:
            assignment = Assignment.loads(code) if code else self._class and self._class.assignment()
        except MushkaError as error:
            message = _("This work cannot be opened. {cause} Ask your teacher for the link again.")
            raise MushkaError(message.format(cause=error)) from None
        if assignment and self.is_trial:
            self._assignment = assignment
            self.sit(HandIn(assignment, _("A trial")))
        elif assignment:
            self._turn_to(assignment)
            self._mark, self._name = self._desk.likely_pupil(self.page.anchor, self.page.device.entries)

    def _turn_to(self, assignment: Assignment) -> None:
        self._assignment, self.work, self._namesakes, self.newer = assignment, None, [], None
        self._folder = self._class if self._class and self._class.takes(assignment) else None
        self.page.set_query(work=assignment.code())
        self._look_up()

    def do_tick(self, _arg: str) -> None:
        if not self._assignment:
            self._open("")
        elif self._look_up() and not self.work:
            self.do_follow("")

    def _look_up(self) -> bool:
        """Take in what the teacher has changed, and say whether she has just set other work."""
        if not self._folder or not self._assignment:
            return False
        self._assignment, current = self._folder.latest(self._assignment), self._folder.assignment()
        self.work = self.work and replace(self.work, assignment=self._assignment)
        known, self.newer = self.newer, current if current and current.id != self._assignment.id else None
        is_news = self.newer is not None and not (known and known.id == self.newer.id)
        self.is_choosing |= is_news
        return is_news

    def do_follow(self, _arg: str) -> None:
        if self.newer:
            work = self.work
            self._turn_to(self.newer)
            if work:
                self._arrive(work.name, mark_of(work))

    # Who is there

    def do_name(self, _arg: str) -> None:
        if self._assignment and not self.work:
            self._arrive(read_name(self.fields.get("name", "")), "")

    def do_me(self, _arg: str) -> None:
        if self._mark and not self.work:
            self._arrive(self._name, self._mark)

    def _arrive(self, name: str, mark: str) -> None:
        elsewhere = self._folder.works(self._desk.assignment) if self._folder else []
        self._mark, self._name, self._namesakes = mark, name, self._desk.namesakes(name, elsewhere)
        if own := [work for work in self._namesakes if mark_of(work) == mark]:
            self._admit(own[-1])
        elif not self._namesakes:
            self.do_afresh("")

    def do_afresh(self, _arg: str) -> None:
        if self._name and not self.work:
            self._admit(self._desk.begin(self._name, self._mark, self._namesakes))

    def do_code(self, _arg: str) -> None:
        if self._guesses[name := name_key(self._name)] >= _MOST_GUESSES:
            raise MushkaError(_("That was too many tries. Ask your teacher for help."))
        typed = "".join(self.fields.get("pin", "").split())
        if not (own := [work for work in self._namesakes if code_of(work) == typed]):
            self._guesses[name] += bool(typed)
            raise MushkaError(
                _("That is not the code of this name. It is the four digits that you were told.")
            )
        self._admit(own[0])

    def do_uncoded(self, arg: str) -> None:
        if self._namesakes and (works := self._desk.without_code(self._namesakes)):
            self._admit(works[place_in(arg, len(works))])

    def _admit(self, work: HandIn) -> None:
        self._assignment = max(self._desk.assignment, work.assignment, key=lambda form: form.revision)
        work = self._keep(replace(work, assignment=self._assignment))
        cover, ticket = cover_note(work), secrets.token_hex(3)
        self.page.pupils.save(cover, instead_of=self.page.pupils.entries.note(cover.name))
        self.page.pupils.note(ticket_name(work), ticket)
        self.page.set_anchor(ticket, is_new_place=False)
        self._is_new, self._namesakes = mark_of(work) != self._mark, []
        self.sit(work)

    def do_device(self, whose: str) -> None:
        assert self.work
        self.page.device.note(
            DEVICE_OWNER, f"{mark_of(self.work)} {self.work.name}" if whose == "own" else ""
        )

    def do_leave(self, _arg: str) -> None:
        if self.is_trial:
            return
        if self.work:
            self.page.pupils.note(ticket_name(self.work), "")
        self.work, self._mark, self._name, self._namesakes, self.fields = None, "", "", [], {}

    # Keeping

    def attempts(self, exercise: Exercise) -> Sequence[Attempt]:
        return self.work.at(int(exercise.id)) if self.work else ()

    def record(self, attempt: Attempt) -> None:
        if not self.work or self.outcome().solved:  # What follows a right answer changes no mark.
            return
        if len(self.work.attempts) >= MAX_ATTEMPTS or len(attempt.answer) > MAX_ANSWER:
            raise MushkaError(_("There is no room for this answer in your work. Hand in what you have."))
        self.work = self.work.plus([attempt])
        self.work = self._keep(self.work)

    def do_finish(self, arg: str) -> None:
        super().do_finish(arg)
        self.work = self.work and self._keep(self.work)

    def _keep(self, work: HandIn) -> HandIn:
        """It is in the browser and on the teacher's disk before the pupil sees the verdict."""
        self.is_with_teacher = False
        try:
            if self._folder:
                work, self.is_with_teacher = self._folder.keep(work), True
        finally:
            if not self.is_trial:
                self.page.pupils.save(*entries_of(work))
        return work

    # Drawing

    def draw(self) -> Child:
        in_class = bool(self._folder)
        if not self.page.is_loaded:
            return sign_in.door(waiting())
        if not self._assignment:
            return sign_in.no_work(self.fields.get("link", ""), self.complaint(), in_class=bool(self._class))
        if self.work:
            return sign_in.welcome(self.work, in_class=in_class) if self._is_new else super().draw()
        if self._namesakes:
            uncoded = self._desk.without_code(self._namesakes)
            asking = sign_in.ask_code(self._name, uncoded, self.complaint(), in_class=in_class)
        elif self._mark:
            asking = [sign_in.ask_whether(self._name), self.complaint()]
        else:
            typed = self.fields.get("name", "")
            asking = sign_in.ask_name(self._assignment, typed, self.complaint(), in_class=in_class)
        return sign_in.door(
            self.newer is not None and sign_in.new_work(self.newer), h("h2", self._assignment.heading), asking
        )

    def caption(self) -> str:
        return "<Assigned>"
