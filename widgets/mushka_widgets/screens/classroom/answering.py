"""A pupil who has been let in: a question at a time, a map of them all, and the hand-in."""

from dataclasses import replace

from mushka.classroom import Assignment, HandIn
from mushka.classroom.marking.paper import is_tried
from mushka.i18n import _
from mushka.storage.keys import PUPILS_DRAFTS
from mushka.teaching.exercises import Exercise
from mushka.teaching.progress import Outcome

from ...drafts import Drafts
from ...draw.controls import button, copyable, fold, icon, link, place_in
from ...draw.levels import levels
from ...draw.stage import next_button, progress_bar, sheet, skip_button, stage
from ...html import Child, h
from ..solving import Solving
from .sign_in import new_work, own_code


class Working(Solving):
    """A subclass calls `sit`, and keeps the attempts in `work`."""

    work: HandIn | None = None
    newer: Assignment | None = None
    """What the teacher has set since."""
    is_trial = is_with_teacher = is_choosing = _is_handing_in = False

    def sit(self, work: HandIn) -> None:
        self.work, self.is_choosing, self._is_handing_in = work, False, False
        places = range(len(work.assignment))
        self._questions = [replace(work.assignment.question(work.name, n), id=str(n)) for n in places]
        self._outcomes: dict[tuple[str, int], Outcome] = {}
        last = int(work.attempts[-1].exercise) if work.attempts else 0
        waiting = self._waiting(last) or self._waiting(0)
        self.present(self._questions[waiting[0] if waiting else last])
        self._is_handing_in = not waiting

    def outcome(self, exercise: Exercise | None = None) -> Outcome:
        """Forty of them are drawn after every tap. Attempts are only ever added."""
        exercise = exercise or self.exercise
        if (key := (exercise.id, len(self.attempts(exercise)))) not in self._outcomes:
            self._outcomes[key] = super().outcome(exercise)
        return self._outcomes[key]

    def _waiting(self, start: int) -> list[int]:
        return [int(each.id) for each in self._questions[start:] if not self.outcome(each).solved]

    def drafts(self) -> Drafts | None:
        return (
            Drafts(self.page.pupils, PUPILS_DRAFTS + self.work.id)
            if self.work and not self.is_trial
            else None
        )

    def hint_steps(self) -> list[str]:
        return super().hint_steps() if self.work and self.work.assignment.hints else []

    def may_see_solution(self) -> bool:
        assert self.work
        return self.work.assignment.solutions and (self.work.assignment.hints or self.outcome().tries > 0)

    # Taps

    def do_level(self, arg: str) -> None:
        self.is_choosing = self._is_handing_in = False
        self.present(self._questions[place_in(arg, len(self._questions))])

    def do_menu(self, arg: str) -> None:
        self.is_choosing = arg == "open"

    def do_finish(self, _arg: str) -> None:
        self.is_choosing, self._is_handing_in = False, True

    def do_download(self, _arg: str) -> None:
        if self.work and not self.is_trial:
            self.download(self.work.filename, self.work.code() + "\n")

    # Drawing

    def draw(self) -> Child:
        assert self.work
        if not self._is_handing_in:
            return super().draw()
        return stage(top=self.heading(), said=self._hand_in(self.work), over=self.cover(), key="hand-in")

    def heading(self) -> Child:
        assert self.work
        total, tried = len(self._questions), sum(is_tried(self.outcome(each)) for each in self._questions)
        menu = [icon("menu"), h("span", self.work.name)]
        return [
            button(menu, "menu", "open", look="quiet.title.pupil"),
            progress_bar(tried, total, _("Tried: {n} of {total}").format(n=tried, total=total)),
            not self._is_handing_in and h("span.count", f"{int(self.exercise.id) + 1}/{total}"),
        ]

    def onward(self) -> Child:
        later = self._waiting(int(self.exercise.id) + 1)
        if later:
            return next_button(_("Next question"), "level", later[0])
        return next_button(_("On to the hand-in"), "finish")

    def skip(self) -> Child:
        later = self._waiting(int(self.exercise.id) + 1)
        return skip_button("level", later[0]) if later else skip_button("finish")

    def cover(self) -> Child:
        if not self.is_choosing or not self.work:
            return None
        return sheet(
            self.work.assignment.heading,
            self.newer is not None and new_work(self.newer),
            levels(list(map(self.outcome, self._questions)), int(self.exercise.id)),
            h(".row", button(_("Finish and hand in"), "finish"), self._leave(self.work)),
            not (self.is_trial or self.newer) and own_code(self.work, in_class=self.is_with_teacher),
            h(".row", link(_("Look it up in the lessons"), "start.ipynb", look="quiet")),
            close="menu",
        )

    def _leave(self, work: HandIn) -> Child:
        return not self.is_trial and button(_("I am not {name}").format(name=work.name), "leave")

    def aside(self) -> Child:
        return self.is_trial and h("p.note", _("This is a trial. Nothing is kept, and you are not counted."))

    def _hand_in(self, work: HandIn) -> Child:
        outcomes = list(map(self.outcome, self._questions))
        untried = sum(not is_tried(outcome) for outcome in outcomes)
        solved = _("Solved: {n} of {total}").format(n=sum(o.solved for o in outcomes), total=len(outcomes))
        is_in = self.is_with_teacher
        save = h(".row", button(_("Save the file"), "download", look="" if is_in else "primary"))
        ways: Child = [save, copyable("code", _("Or copy this code"), work.code())]
        leave = h(".row", button(_("Leave it to the next pupil"), "leave"))
        if is_in:
            advice = _("Your answers are already on your teacher’s computer. You need not send anything.")
            ways = [leave, h(".folds", fold(_("Keep a copy"), ways, key="copy"))]
        else:
            advice, ways = (
                _("Send your teacher the file or the code, whichever you were asked for."),
                [ways, leave],
            )
        return [
            self.complaint(),
            self.newer is not None and new_work(self.newer),
            h("p.result", solved),
            bool(untried)
            and h("p", _("Not tried yet: {n}. Tap a number below to go back.").format(n=untried)),
            self.aside() or [h("p.teacher", advice, role="status"), ways],
            levels(outcomes, None),
        ]

    def picture(self) -> str:
        return super(Solving, self).picture()
