"""The pupil's page: signing in, a question at a time, and the hand-in."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from mushka.classroom import Assignment, HandIn
from mushka.classroom.assignment.hand_in import MAX_ANSWER, MAX_ATTEMPTS, read_name
from mushka.classroom.assignment.pupil_store import (
    PupilStore,
    cover_note,
    device_owner,
    entries_of,
    pin_of,
    pupil_id,
    ticket_name,
)
from mushka.classroom.marking.paper import is_tried
from mushka.classroom.room.class_folder import MAX_WRONG_CODES, ClassFolder
from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.play.rounds import Seat
from mushka.play.table_store import TableStore
from mushka.storage.keys import DEVICE_OWNER, PUPILS_DRAFTS
from mushka.teaching.exercises import Exercise
from mushka.teaching.progress import Attempt, Outcome

from ...drafts import Drafts
from ...draw.controls import button, icon, link, place_in, waiting
from ...draw.levels import levels
from ...draw.stage import next_button, progress_bar, sheet, skip_button, stage
from ...html import Child, h
from ...page import Page
from ..solving import Solving
from . import handing_in, sign_in
from .printing import game_label

_BEFORE_SIGN_IN = ("open", "name", "me", "code", "uncoded", "afresh", "leave", "follow", "tick")


class Assigned(Solving):
    """The work in the address (`?work=CODE`), or else the work that is set in the class's folder.

    With `&trial=1` a teacher tries it on cards that are nobody's, and nothing is kept. Her own deals are the
    same for everybody, so a trial has them only with her `&key=`.
    """

    def __init__(self, page: Page) -> None:
        self.work: HandIn | None = None
        """Of the pupil who has signed in."""
        self._assignment: Assignment | None = None
        self._newer: Assignment | None = None  # What the teacher has set since.
        self._class = ClassFolder(path) if (path := page.venue.class_folder) else None
        self._room: ClassFolder | None = None  # The class's folder, if this work was set there.
        self._tables = TableStore(path) if path else None
        self._seat: Seat | None = None  # Hers in the class's tournament.
        self._pupil = self._name = ""  # Of who is signing in. Only a pupil who is recognised has an id.
        self._namesakes: list[HandIn] = []
        self._wrong_pins = Counter[str]()  # By hand-in. A room counts them in its folder instead.
        self._is_trial = self._is_new = self._is_with_teacher = self._is_choosing = self._is_handing_in = (
            False
        )
        self.every = 5 if self._class else 0
        page.ask_for(page.pupils)
        super().__init__(page)

    @property
    def _store(self) -> PupilStore:
        assert self._assignment
        return PupilStore(self.page.pupils.entries, self._assignment)

    def _act(self, act: str, arg: str) -> None:
        if self.work or act in _BEFORE_SIGN_IN:
            self._is_new &= act == "tick"
            super()._act(act, arg)

    # Which work

    def restore(self, *, first: bool) -> None:
        if first and self.page.is_loaded and not self.work:
            self._is_trial = "trial" in self.page.query
            self._guarded(lambda: self._open(self.page.query.get("work", "")))
        elif self.work and not self._is_trial:
            stored = [work for work in self._store.works() if work.id == self.work.id]
            if stored and self._store.tickets(self.work.id):
                self.work = self.work.plus(stored[0].attempts)
            else:  # She has left in another tab.
                self._forget_pupil()

    def do_open(self, _arg: str) -> None:
        if not self.work:
            self._open(self.fields.get("link", "").strip())

    def _open(self, code: str) -> None:
        try:
            assignment = Assignment.loads(code) if code else self._class and self._class.assignment()
        except MushkaError as error:
            message = _("This work cannot be opened. {cause} Ask your teacher for the link again.")
            raise MushkaError(message.format(cause=error)) from None
        if assignment and self._is_trial:
            self._try_out(assignment)
        elif assignment:
            self._turn_to(assignment)
            last = self._store.work_at(self.page.anchor)
            self._pupil, self._name = (
                (pupil_id(last), last.name) if last else device_owner(self.page.device.entries)
            )

    def _try_out(self, assignment: Assignment) -> None:
        has_key = assignment.opens_with(self.page.query.get("key", ""))
        self.page.set_query(work=assignment.code(), trial=1)  # The address bar may be on the projector.
        if not (has_key or assignment.skills):
            raise MushkaError(_no_deals_in_trial())
        self._assignment = assignment
        self._start(HandIn(assignment if has_key else replace(assignment, deals=()), _("A trial")))

    def _turn_to(self, assignment: Assignment) -> None:
        self._assignment, self.work, self._namesakes = assignment, None, []
        self._room = self._newer = None
        self.page.set_query(work=assignment.code())
        self._check_room()

    def do_tick(self, _arg: str) -> None:
        if not self._assignment:
            self._open("")
        elif not self._is_trial and self._check_room() and not self.work:
            self.do_follow("")
        self._look_for_seat()

    def _look_for_seat(self) -> None:
        """Find her seat in today's tournament, and show the way to it if that is news."""
        known, self._seat = self._seat, None
        if self.work and self._tables and (round := self._tables.latest()):
            self._seat = round.seat_of_pupil(pupil_id(self.work))
            self._is_choosing |= bool(self._seat and not round.is_over and self._seat != known)

    def _check_room(self) -> bool:
        """Take in what the teacher has set or changed, and say whether she has just set other work."""
        assert self._assignment
        if not self._room and self._class and self._class.takes(self._assignment):
            self._room = self._class
            self.work = self.work and self._save(self.work)
        if not self._room:
            return False
        self._assignment, current = self._room.latest(self._assignment), self._room.assignment()
        self.work = self.work and replace(self.work, assignment=self._assignment)
        known, self._newer = self._newer, current if current and current.id != self._assignment.id else None
        is_news = self._newer is not None and not (known and known.id == self._newer.id)
        self._is_choosing |= is_news
        return is_news

    def do_follow(self, _arg: str) -> None:
        if self._newer:
            work = self.work
            self._turn_to(self._newer)
            if work:
                self._identify(work.name, pupil_id(work))

    # Signing in and out

    def do_name(self, _arg: str) -> None:
        if self._assignment and not self.work:
            self._identify(read_name(self.fields.get("name", "")), "")

    def do_me(self, _arg: str) -> None:
        if self._pupil and not self.work:
            self._identify(self._name, self._pupil)

    def _identify(self, name: str, pupil: str) -> None:
        """Sign in a pupil who is recognised, or whose name is new. Anybody else is asked for a code."""
        elsewhere = self._room.works(self._store.assignment) if self._room else []
        self._pupil, self._name, self._namesakes = pupil, name, self._store.namesakes(name, elsewhere)
        if own := [work for work in self._namesakes if pupil_id(work) == pupil]:
            self._sign_in(own[-1])
        elif not self._namesakes:
            self.do_afresh("")

    def do_afresh(self, _arg: str) -> None:
        if self._name and not self.work:
            self._sign_in(self._store.begin(self._name, self._pupil, self._namesakes))

    def do_code(self, _arg: str) -> None:
        typed = "".join(self.fields.get("pin", "").split())
        unlocked = [work for work in self._namesakes if not self._is_locked(work)]
        if own := [work for work in unlocked if pin_of(work) == typed]:
            return self._sign_in(own[0])
        for work in unlocked if typed else ():
            self._wrong_pins[work.id] += 1
            if self._room:
                self._room.count_wrong_code(work)
        if not any(map(self._is_locked, self._namesakes)):
            raise MushkaError(
                _("That is not the code of this name. It is the four digits that you were told.")
            )
        if self._room:
            raise MushkaError(
                _("That was too many tries. Your teacher can unlock your work and tell you its code.")
            )
        raise MushkaError(_("That was too many tries. Begin afresh, and tell your teacher."))

    def _is_locked(self, work: HandIn) -> bool:
        return self._room.is_locked(work) if self._room else self._wrong_pins[work.id] >= MAX_WRONG_CODES

    def do_uncoded(self, arg: str) -> None:
        if self._namesakes and (works := self._store.without_pin(self._namesakes)):
            self._sign_in(works[place_in(arg, len(works))])

    def _sign_in(self, work: HandIn) -> None:
        self._assignment = max(self._store.assignment, work.assignment, key=lambda form: form.revision)
        work = self._save(replace(work, assignment=self._assignment))
        cover, ticket = cover_note(work), secrets.token_hex(3)
        self.page.pupils.save(cover, instead_of=self.page.pupils.entries.note(cover.name))
        self.page.pupils.note(ticket_name(work), ticket)
        self.page.set_anchor(ticket, is_new_place=False)
        self._is_new, self._namesakes = pupil_id(work) != self._pupil, []
        self._start(work)
        self._seat = None
        self._look_for_seat()

    def do_device(self, whose: str) -> None:
        assert self.work
        self.page.device.note(
            DEVICE_OWNER, f"{pupil_id(self.work)} {self.work.name}" if whose == "own" else ""
        )

    def do_leave(self, _arg: str) -> None:
        """Sign out of all her work in this browser. From now on only her code opens any of it."""
        if self._is_trial:
            return
        if pupil := pupil_id(self.work) if self.work else self._pupil:
            for ticket in self._store.tickets(pupil):
                self.page.pupils.note(ticket.name, "")
            if device_owner(self.page.device.entries)[0] == pupil:
                self.page.device.note(DEVICE_OWNER, "")
        self._forget_pupil()

    def do_remove(self, _arg: str) -> None:
        if self.work and not self._is_trial:
            notes = map(
                self.page.pupils.entries.note, (cover_note(self.work).name, PUPILS_DRAFTS + self.work.id)
            )
            self.page.pupils.forget(*entries_of(self.work), *filter(None, notes))
            self.do_leave("")

    def _forget_pupil(self) -> None:
        self.work, self._pupil, self._name, self._namesakes, self.fields = None, "", "", [], {}

    # Answers

    def _start(self, work: HandIn) -> None:
        """Deal the questions, and show the one that is half answered, or the next unsolved one."""
        places = range(len(work.assignment))
        self.work, self._is_choosing = work, False
        self._questions = [replace(work.assignment.question(work.name, n), id=str(n)) for n in places]
        self._outcomes: dict[tuple[str, int], Outcome] = {}
        last = int(work.attempts[-1].exercise) if work.attempts else 0
        if (drafts := self.drafts()) and drafts.latest() in map(str, self._unsolved(0)):
            last = int(drafts.latest())
        unsolved = self._unsolved(last) or self._unsolved(0)
        self.present(self._questions[unsolved[0] if unsolved else last])
        self._is_handing_in = not unsolved

    def _unsolved(self, start: int) -> list[int]:
        return [int(each.id) for each in self._questions[start:] if not self.outcome(each).solved]

    def attempts(self, exercise: Exercise) -> Sequence[Attempt]:
        return self.work.at(int(exercise.id)) if self.work else ()

    def outcome(self, exercise: Exercise | None = None) -> Outcome:
        """Return how a question has gone. It is cached, since forty are drawn after every tap."""
        exercise = exercise or self.exercise
        if (key := (exercise.id, len(self.attempts(exercise)))) not in self._outcomes:
            self._outcomes[key] = super().outcome(exercise)
        return self._outcomes[key]

    def record(self, attempt: Attempt) -> None:
        if not self.work or self.outcome().solved:  # What follows a right answer changes no mark.
            return
        if len(self.work.attempts) >= MAX_ATTEMPTS or len(attempt.answer) > MAX_ANSWER:
            raise MushkaError(_("There is no room for this answer in your work. Hand in what you have."))
        self.work = self.work.plus([attempt])  # It counts even if the teacher's disk then fails.
        self.work = self._save(self.work)

    def _save(self, work: HandIn) -> HandIn:
        """Put the work in the browser and on the teacher's disk, before the pupil sees a verdict."""
        self._is_with_teacher = False
        try:
            if self._room:
                work, self._is_with_teacher = self._room.keep(work), True
        finally:
            if not self._is_trial:
                self.page.pupils.save(*entries_of(work))
        return work

    def drafts(self) -> Drafts | None:
        if self._is_trial or not self.work:
            return None
        return Drafts(self.page.pupils, PUPILS_DRAFTS + self.work.id)

    def hint_steps(self) -> list[str]:
        return super().hint_steps() if self.work and self.work.assignment.hints else []

    def may_see_solution(self) -> bool:
        assert self.work
        return self.work.assignment.solutions and (self.work.assignment.hints or self.outcome().tries > 0)

    def do_level(self, arg: str) -> None:
        self._is_choosing = self._is_handing_in = False
        self.present(self._questions[place_in(arg, len(self._questions))])

    def do_menu(self, arg: str) -> None:
        self._is_choosing = arg == "open"

    def do_finish(self, _arg: str) -> None:
        self._is_choosing, self._is_handing_in = False, True
        self.work = self.work and self._save(self.work)

    def do_download(self, _arg: str) -> None:
        if self.work and not self._is_trial:
            self.download(self.work.filename, self.work.code() + "\n")

    # Drawing

    def draw(self) -> Child:
        if not self.page.is_loaded:
            return sign_in.framed(waiting())
        if not self._assignment:
            return sign_in.no_work(self.fields.get("link", ""), self.complaint(), in_class=bool(self._class))
        if not self.work:
            return sign_in.framed(
                self._news(), h("h2", self._assignment.heading), self._ask_who(self._assignment)
            )
        if self._is_new:
            return sign_in.welcome(self.work, in_class=bool(self._room))
        own = h(
            "span", hidden=True, data_own_work=self.work.id
        )  # A page that loses its server saves this work.
        if self._is_handing_in:
            return [
                stage(top=self.heading(), said=self._hand_in(self.work), over=self.cover(), key="hand-in"),
                own,
            ]
        return [super().draw(), own]

    def _news(self) -> Child:
        return [
            sign_in.way_to_table(self._seat) if self.work and self._seat else None,
            self._newer is not None and sign_in.new_work(self._newer),
        ]

    def _ask_who(self, assignment: Assignment) -> Child:
        in_class = bool(self._room)
        if self._namesakes:
            without_pin = self._store.without_pin(self._namesakes)
            return sign_in.ask_code(self._name, without_pin, self.complaint(), in_class=in_class)
        if self._pupil:
            return [sign_in.ask_whether(self._name), self.complaint()]
        return sign_in.ask_name(assignment, self.fields.get("name", ""), self.complaint(), in_class=in_class)

    def _hand_in(self, work: HandIn) -> Child:
        outcomes = list(map(self.outcome, self._questions))
        return [
            self.complaint(),
            self._news(),
            handing_in.summary(outcomes),
            self.aside() or handing_in.ways_to_hand_in(work, is_with_teacher=self._is_with_teacher),
            levels(outcomes, None),
            not self._is_trial and handing_in.removal(is_with_teacher=self._is_with_teacher),
        ]

    def heading(self) -> Child:
        assert self.work
        total, tried = len(self._questions), sum(is_tried(self.outcome(each)) for each in self._questions)
        return [
            button([icon("menu"), h("span", self.work.name)], "menu", "open", look="quiet.title.pupil"),
            progress_bar(tried, total, _("Tried: {n} of {total}").format(n=tried, total=total)),
            not self._is_handing_in and h("span.count", f"{int(self.exercise.id) + 1}/{total}"),
        ]

    def question(self) -> Child:
        return [game_label(self.exercise), super().question()]

    def onward(self) -> Child:
        if later := self._unsolved(int(self.exercise.id) + 1):
            return next_button(_("Next question"), "level", later[0])
        return next_button(_("On to the hand-in"), "finish")

    def skip(self) -> Child:
        later = self._unsolved(int(self.exercise.id) + 1)
        return skip_button("level", later[0]) if later else skip_button("finish")

    def aside(self) -> Child:
        if not (self._is_trial and self.work and self._assignment):
            return None
        lacks_deals = len(self.work.assignment) < len(self._assignment)
        note = _("This is a trial. Nothing is kept, and you are not counted.")
        return h("p.note", note, lacks_deals and [" ", _no_deals_in_trial()])

    def cover(self) -> Child:
        if not self._is_choosing or not self.work:
            return None
        leave = not self._is_trial and button(_("I am not {name}").format(name=self.work.name), "leave")
        return sheet(
            self.work.assignment.heading,
            self._news(),
            levels(list(map(self.outcome, self._questions)), int(self.exercise.id)),
            h(".row", button(_("Finish and hand in"), "finish"), leave),
            not (self._is_trial or self._newer)
            and sign_in.own_code(self.work, in_class=self._is_with_teacher),
            h(".row", link(_("Look it up in the lessons"), "start.ipynb", look="quiet")),
            close="menu",
        )

    def caption(self) -> str:
        return "<Assigned>"

    def picture(self) -> str:
        return super(Solving, self).picture()


def _no_deals_in_trial() -> str:
    return _("The teacher’s own deals are in a trial only if it is opened from the teacher’s page.")
