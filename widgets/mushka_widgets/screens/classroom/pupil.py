"""The pupil's page: a name, the questions, and the hand-in."""

from collections.abc import Sequence
from dataclasses import replace

from mushka.classroom import Assignment, HandIn
from mushka.classroom.desk import as_entry, cover_note, works_in
from mushka.classroom.folder import ClassFolder
from mushka.classroom.handin import MAX_ANSWER, MAX_ATTEMPTS, MAX_NAME, read_name
from mushka.classroom.marking import is_tried
from mushka.classroom.rosters import name_key
from mushka.errors import MushkaError
from mushka.i18n import _, ngettext
from mushka.teaching.exercises import Exercise
from mushka.teaching.progress import Attempt

from ...draw.controls import button, copyable, field, icon, link, place_in, waiting
from ...draw.levels import levels
from ...html import Child, h
from ...page import Page
from ..solving import Solving


class Assigned(Solving):
    """The work in the address (`?work=CODE`), or else the work that is set in the class's folder."""

    def __init__(self, page: Page) -> None:
        self._assignment: Assignment | None = None
        self._work: HandIn | None = None
        self._questions: list[Exercise] = []
        self._folder: ClassFolder | None = None
        self._is_handing_in = self._is_with_teacher = False
        super().__init__(page)

    # Opening

    def restore(self, *, first: bool) -> None:
        if first and self.page.is_loaded:
            self._guarded(lambda: self._open(self.page.query.get("work", "")))
        elif self._work and self._assignment:
            stored = [
                work for work in works_in(self.page.progress, self._assignment) if work.id == self._work.id
            ]
            self._work = self._work.plus(stored[0].attempts) if stored else None

    def _open(self, code: str) -> None:
        folder = ClassFolder(path) if (path := self.page.venue.class_folder) else None
        try:
            self._assignment = Assignment.loads(code) if code else folder.assignment() if folder else None
        except MushkaError as error:
            message = _("This work cannot be opened. {cause} Ask your teacher for the link again.")
            raise MushkaError(message.format(cause=error)) from None
        if self._assignment:
            self._folder = folder if folder and folder.takes(self._assignment) else None
            self.page.set_query(work=self._assignment.code())
            if earlier := works_in(self.page.progress, self._assignment):
                self._sit(earlier[-1])

    def do_open(self, _arg: str) -> None:
        self._open(self.fields.get("link", "").strip())

    def do_name(self, _arg: str) -> None:
        if self._assignment and not self._work:
            name = read_name(self.fields.get("name", ""))
            earlier = [
                w
                for w in works_in(self.page.progress, self._assignment)
                if name_key(w.name) == name_key(name)
            ]
            work = earlier[-1] if earlier else HandIn(self._assignment, name)
            note = cover_note(work)
            self.page.save(note, instead_of=self.page.progress.note(note.name))
            self._sit(work)

    def do_leave(self, _arg: str) -> None:
        self._work, self.fields = None, {}

    def _sit(self, work: HandIn) -> None:
        self._work, self._is_handing_in = work, False
        places = range(len(work.assignment))
        self._questions = [replace(work.assignment.question(work.name, n), id=str(n)) for n in places]
        self.present(next(iter(self._waiting()), self._questions[-1]))
        self._pass_on()

    # Keeping

    def attempts(self, exercise: Exercise) -> Sequence[Attempt]:
        return self._work.at(int(exercise.id)) if self._work else ()

    def record(self, attempt: Attempt) -> None:
        if not self._work or self.outcome().solved:  # What follows a right answer changes no mark.
            return
        if len(self._work.attempts) >= MAX_ATTEMPTS or len(attempt.answer) > MAX_ANSWER:
            raise MushkaError(_("There is no room for this answer in your work. Hand in what you have."))
        self._work = self._work.plus([attempt])
        self.page.save(as_entry(self._work, attempt))
        self._pass_on()

    def _pass_on(self) -> None:
        """It is on the teacher's disk before the pupil sees the verdict."""
        if self._folder and self._work:
            self._is_with_teacher = False
            self._work, self._is_with_teacher = self._folder.keep(self._work), True

    # Answering

    def _act(self, act: str, arg: str) -> None:
        if self._work or act in ("open", "name"):
            super()._act(act, arg)

    def hint_steps(self) -> list[str]:
        return super().hint_steps() if self._assignment and self._assignment.hints else []

    def may_see_solution(self) -> bool:
        assert self._assignment
        return self._assignment.solutions and (self._assignment.hints or self.outcome().tries > 0)

    def _waiting(self) -> list[Exercise]:
        return [exercise for exercise in self._questions if not self.outcome(exercise).solved]

    def do_level(self, arg: str) -> None:
        self._is_handing_in = False
        self.present(self._questions[place_in(arg, len(self._questions))])

    def do_finish(self, _arg: str) -> None:
        self._is_handing_in = True
        self._pass_on()

    def do_download(self, _arg: str) -> None:
        if self._work:
            self.download(self._work.filename, self._work.code() + "\n")

    # Drawing

    def draw(self) -> Child:
        if not self.page.is_loaded:
            return waiting()
        if not self._assignment:
            return _no_work(self.fields.get("link", ""))
        if not self._work:
            return _name_form(self._assignment, self.fields.get("name", ""), in_class=bool(self._folder))
        footer = h(
            ".row.spread.footer",
            not self._is_handing_in and button(_("Finish and hand in"), "finish"),
            button(_("I am not {name}").format(name=self._work.name), "leave", look="quiet"),
        )
        return [self._hand_in(self._work) if self._is_handing_in else super().draw(), footer]

    def heading(self) -> Child:
        assert self._work
        current = None if self._is_handing_in else int(self.exercise.id)
        return [
            h("p.kicker", self._work.assignment.heading, " · ", self._work.name),
            levels([self.outcome(exercise) for exercise in self._questions], current),
        ]

    def onward(self) -> Child:
        places = [int(exercise.id) for exercise in self._waiting()]
        later = [place for place in places if place > int(self.exercise.id)]
        if not later:
            return button([_("On to the hand-in"), icon("next")], "finish", look="primary", data_focus=True)
        return button([_("Next question"), icon("next")], "level", later[0], look="primary", data_focus=True)

    def _hand_in(self, work: HandIn) -> Child:
        outcomes = [self.outcome(exercise) for exercise in self._questions]
        untried = [str(number) for number, outcome in enumerate(outcomes, 1) if not is_tried(outcome)]
        solved = _("Solved: {n} of {total}").format(n=sum(o.solved for o in outcomes), total=len(outcomes))
        if self._is_with_teacher:
            advice = _("Your answers are already on your teacher’s computer. You need not send anything.")
        else:
            advice = _("Send your teacher the file or the code, whichever you were asked for.")
        return [
            self.heading(),
            h("p.result", solved),
            bool(untried)
            and h(
                "p",
                _("Not tried yet: {numbers}. Tap a number to go back.").format(numbers=", ".join(untried)),
            ),
            h("p.teacher", advice, role="status"),
            h(
                ".row",
                button(_("Save the file"), "download", look="" if self._is_with_teacher else "primary"),
            ),
            copyable("code", _("Or copy this code"), work.code()),
        ]

    def caption(self) -> str:
        return "<Assigned>"

    def picture(self) -> str:
        return super(Solving, self).picture()


def _no_work(typed: str) -> Child:
    return [
        h("p", _("No work is set here yet. If your teacher gave you a link, paste it below.")),
        field(_("The teacher’s link"), h("input", name="link", value=typed, data_enter="open")),
        h(
            ".row",
            button(_("Open the work"), "open", look="primary"),
            link(_("Go to the lessons"), "start.ipynb"),
        ),
    ]


def _name_form(assignment: Assignment, typed: str, *, in_class: bool) -> Child:
    count = ngettext("{n} question.", "{n} questions.", len(assignment)).format(n=len(assignment))
    if in_class:
        privacy = _("Your name and answers are kept in this browser and on your teacher’s computer.")
    else:
        privacy = _(
            "Your name and answers are kept in this browser. Your teacher sees them when you hand in."
        )
    box = h("input", name="name", value=typed, maxlength=MAX_NAME, autocomplete="name", data_enter="name")
    return [
        h("h2", assignment.heading),
        h("p", count, " ", _("You may try each again, but your teacher sees the first try too.")),
        field(_("Your first name and surname"), box),
        h("p.note", _("Your cards are dealt from your name, so check its spelling."), " ", privacy),
        h(".row", button(_("Begin"), "name", look="primary")),
    ]
