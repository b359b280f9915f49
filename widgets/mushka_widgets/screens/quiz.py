"""A few exercises in one place, from easy to hard."""

from collections.abc import Sequence
from dataclasses import replace

from mushka.engine.arguments import expect
from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.teaching.exercises import Exercise
from mushka.teaching.progress import Attempt

from ..drafts import Drafts
from ..draw.controls import place_in
from ..draw.levels import levels
from ..draw.stage import next_button
from ..html import Child, h
from ..page import Page
from .solving import Solving


class Quiz(Solving):
    """Exercises with verdicts, hints and solutions. `solved` counts those that are solved.

    Attempts at a lesson's exercises are saved in the browser. Those at your own last as long as the screen.
    """

    def __init__(self, page: Page, *exercises: Exercise) -> None:
        if not exercises:
            raise MushkaError(_("A quiz needs at least one exercise."))
        for exercise in exercises:
            expect("exercises", exercise, Exercise, "Decide(deal, TakeTrick())")
            if not exercise.id:
                exercise.solution()  # If the cards allow no right answer, its author is told at once.
        self.exercises = [e if e.id else replace(e, id=f"#{n}") for n, e in enumerate(exercises)]
        self._unsaved: list[Attempt] = []
        super().__init__(page)

    def attempts(self, exercise: Exercise) -> Sequence[Attempt]:
        return [a for a in self._unsaved if a.exercise == exercise.id] or super().attempts(exercise)

    def record(self, attempt: Attempt) -> None:
        if attempt.exercise.startswith("#"):
            self._unsaved.append(attempt)
        else:
            super().record(attempt)

    def drafts(self) -> Drafts | None:
        return None if self.exercise.id.startswith("#") else super().drafts()

    def restore(self, *, first: bool) -> None:
        was_cleared = not first and self.answer and not self.attempts(self.exercise)
        if first or was_cleared:
            self.present(next(iter(self._unsolved()), self.exercises[-1]))

    def _unsolved(self) -> list[Exercise]:
        return [exercise for exercise in self.exercises if not self.outcome(exercise).solved]

    @property
    def solved(self) -> int:
        return len(self.exercises) - len(self._unsolved())

    def do_level(self, arg: str) -> None:
        self.present(self.exercises[place_in(arg, len(self.exercises))])

    def heading(self) -> Child:
        if len(self.exercises) == 1:
            return h("p.kicker", _("Your turn"))
        row = levels([self.outcome(e) for e in self.exercises], self.exercises.index(self.exercise))
        return [h("p.kicker.spare", _("Your turn")), row]

    def onward(self) -> Child:
        place = self.exercises.index(self.exercise)
        waiting = [self.exercises.index(exercise) for exercise in self._unsolved()]
        if not waiting:
            is_alone = len(self.exercises) == 1
            return h("p.note", _("Read on below.") if is_alone else _("All solved. Read on below."))
        following = next((other for other in waiting if other > place), waiting[0])
        return next_button(_("Next exercise"), "level", following)
