"""The screen that leads through a lesson."""

from __future__ import annotations

import copy
from dataclasses import replace
from pathlib import Path

from mushka import GAMES, Mushka
from mushka.i18n import _
from mushka.storage.keys import PLACE
from mushka.teaching.exercises import Decide, Exercise
from mushka.teaching.lesson import LESSONS, Guided, Lesson, Rules, Worked, read_lesson
from mushka.teaching.lesson.places import last_place
from mushka.teaching.lesson.reading import cover, notebook_of
from mushka.teaching.lesson.steps import Finish, Idea, Step
from mushka.teaching.lesson.what_if import WhatIf
from mushka.teaching.our_rules import OurRules
from mushka.teaching.progress import Attempt
from mushka.teaching.scene import Secret

from ...draw.controls import icon, link
from ...draw.felt import felt
from ...draw.stage import next_button, skip_button, stage
from ...html import Child, h
from ...page import Page
from ..solving import Solving
from ..what_if import Trying
from .dealing import Dealing
from .ideas import finish, one_page, piece
from .map import ONE_PAGE, lesson_map, tasks, top_row
from .watching import Watching


class Steps(Solving):
    """The lesson in a notebook, one step at a time. The page's anchor is the step's address."""

    def __init__(self, page: Page, notebook: Path | str | Lesson) -> None:
        self.lesson = notebook if isinstance(notebook, Lesson) else read_lesson(notebook)
        self.place, self._is_map_open = 0, False
        self._table: Watching | Dealing | Trying | None = None
        self._is_solved: dict[tuple[str, tuple[Attempt, ...]], bool] = {}
        super().__init__(page)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.place]

    @property
    def parts(self) -> list[object]:
        return [self, self._table] if isinstance(self._table, Trying) else [self]

    # Where the learner is

    def restore(self, *, first: bool) -> None:
        if first:
            places = map(
                self.lesson.place_of, (self.page.anchor, last_place(self.page.progress, self.lesson.id))
            )
            self._enter(next((place for place in places if place is not None), 0))
            if self.page.is_loaded and not self.page.anchor:
                self.page.set_anchor(self.step.anchor, is_new_place=False)
        elif isinstance(self.step.content, Exercise) and self.answer and not self.attempts(self.exercise):
            self._enter(self.place)  # Another tab has cleared the progress.

    def follow(self) -> None:
        if (place := self.lesson.place_of(self.page.anchor)) is not None:
            self._enter(place)
            self._remember()

    def do_go(self, anchor: str) -> None:
        self.page.set_anchor(anchor)
        self._is_map_open = False
        self.follow()

    @property
    def leads(self) -> bool:
        return self.step is not self.lesson.steps[-1] and self.page.anchor != ONE_PAGE

    def ahead(self) -> Steps:
        later = copy.copy(self)
        later.problem = ""
        later._enter(self.place + 1)
        return later

    def prepare(self) -> None:
        """Search out what each card leads to, which the exercise remembers. The browser is told nothing of it."""
        exercise = self.step.content
        if isinstance(exercise, Decide) and exercise.position.phase == "play" and not self.answer:
            for card in exercise.position.legal_moves:
                exercise.feedback(str(card))

    def do_map(self, _arg: str) -> None:
        self._is_map_open = not self._is_map_open

    def _remember(self) -> None:
        self.page.note(PLACE + self.lesson.id, self.step.anchor)

    def record(self, attempt: Attempt) -> None:
        super().record(attempt)
        self._remember()

    def _enter(self, place: int) -> None:
        self.place, self._is_map_open, self._table, self.picked = place, False, None, ()
        self.hides = self._untaught()
        self.start(None)
        content = self.step.content
        if isinstance(content, Exercise):
            self.present(content)
        elif isinstance(content, Worked):
            self._table = Watching(content)
        elif isinstance(content, WhatIf):
            self._table = Trying(content)
        elif isinstance(content, Guided):
            self._table = Dealing(self.page, content, self.hides)
            self.picked = self._table.marked

    def _untaught(self) -> frozenset[Secret]:
        """List what the first lesson's tables leave out, since a newcomer has yet to meet it."""
        if self.lesson.id != LESSONS[0] or getattr(self.step.content, "rule", "") == "turn-up":
            return frozenset()
        ideas = [step.content for step in self.lesson.steps[: self.place] if isinstance(step.content, Idea)]
        knows_trumps = any("#glossary-trump" in str(idea.pieces) for idea in ideas)
        return frozenset(["terms"] if knows_trumps else ["terms", "trump"])

    # Taps on a deal

    def take_form(self) -> None:
        if not isinstance(self._table, Dealing):
            super().take_form()
        elif self.shows_draft:
            self._table.keep_marks(self.picked)

    def do_move(self, arg: str) -> None:
        if isinstance(self._table, Dealing):
            self.start(self._table.move(arg, self.picked))
            self.picked = ()
            self._remember()
        elif isinstance(self.step.content, Exercise):
            super().do_move(arg)

    def do_play_on(self, _arg: str) -> None:
        """Go on with a deal, or hurry the cards that are being played."""
        if self.is_busy:
            self.finish()
        elif isinstance(self._table, Watching | Dealing):
            self.start(self._table.onward())

    def do_rewind(self, _arg: str) -> None:
        if isinstance(self._table, Watching):
            self.start(None)
            self._table.back()

    def do_again(self, _arg: str) -> None:
        if isinstance(self._table, Dealing):
            self.start(self._table.again())

    # Drawing

    def _solved(self) -> int:
        """Count the tasks that are done. This runs at every tap, so the same attempts are marked once."""
        progress, count = self.page.progress, 0
        for step in self.lesson.tasks:
            assert isinstance(step.content, Exercise | Guided)
            if attempts := tuple(progress.attempts(step.content.id)):
                if (key := (step.anchor, attempts)) not in self._is_solved:
                    self._is_solved[key] = bool(step.is_done(progress))
                count += self._is_solved[key]
        return count

    def heading(self) -> Child:
        return top_row(self.lesson, self.place, self._solved(), is_map_open=self._is_map_open)

    def cover(self) -> Child:
        return self._is_map_open and lesson_map(self.lesson, self.step, self.page.progress)

    def onward(self) -> Child:
        if following := self.lesson.steps[self.place + 1 : self.place + 2]:
            return next_button(_("Next"), "go", following[0].anchor)
        later = LESSONS[LESSONS.index(self.lesson.id) + 1 :] if self.lesson.id in LESSONS else ()
        words = _("Next lesson: {title}").format(title=cover(notebook_of(later[0]))[0]) if later else ""
        address = f"{later[0]}.ipynb" if later else "start.ipynb#learn"
        return link([words or _("All lessons"), icon("next")], address, look="primary", data_focus=True)

    def skip(self) -> Child:
        return [skip_button("go", step.anchor) for step in self.lesson.steps[self.place + 1 : self.place + 2]]

    def _ours_differ(self, idea: Idea) -> Child:
        """Say how the table's own rules differ from those that an idea teaches."""
        ours = OurRules.stored(self.page.progress)
        taught = tuple(rule for each in idea.pieces if isinstance(each, Rules) for rule in each.ids)
        phrases = ours.differences(GAMES.get(self.lesson.id, Mushka), taught)
        return bool(phrases) and h(
            "p.our-difference", _("Your rules differ: {rules}.").format(rules="; ".join(phrases))
        )

    def draw(self) -> Child:
        step, table = self.step, self._table
        if self.page.anchor == ONE_PAGE:
            return one_page(self.lesson, step.anchor)
        if isinstance(step.content, Exercise):
            return super().draw()
        if isinstance(table, Trying):
            return table.draw(self, self.heading(), self.onward(), self.cover(), step.anchor)
        if isinstance(table, Dealing):
            onward = self.onward() if table.position.is_over else self.skip()
            return table.draw(self, self.heading(), onward, self.cover())
        felted, buttons, said = None, self.onward(), None
        if isinstance(table, Watching):
            scene, said = table.told()
            question = f"{_('A worked deal')}: {_(scene.view.game.title)}"
            felted = felt(replace(scene, hides=scene.hides | self.hides))
            buttons = [table.buttons(), buttons if table.is_over else self.skip()]
        elif isinstance(step.content, Idea):
            question, said = (
                step.content.title,
                [self._ours_differ(step.content), map(piece, step.content.pieces)],
            )
        else:
            assert isinstance(step.content, Finish)
            left = [task for task in tasks(step.section) if not task.is_done(self.page.progress)]
            question = _("End of the section") if left else _("Well done!")
            said = finish(step.content, tasks(step.section), left)
        return stage(
            top=self.heading(),
            question=question,
            table=felted,
            said=said,
            buttons=buttons,
            over=self.cover(),
            key=step.anchor,
        )

    def caption(self) -> str:
        return f"<Steps: {self.lesson.title}>"

    def still(self) -> dict[str, str]:
        return {"text/plain": self.caption()}
