"""The start page's first screen: a card for a newcomer, and the way back for anybody else."""

from mushka.i18n import _
from mushka.teaching.lesson import LESSONS, Lesson, find_lesson
from mushka.teaching.lesson.places import where_to_continue
from mushka.teaching.lesson.steps import Step
from mushka.teaching.progress import Progress, SavedMatch
from mushka.words import Line

from ..draw.controls import icon, link
from ..draw.stage import progress_bar, stage
from ..html import Child, h
from ..page import Page
from .path import emblem, notebooks
from .quiz import Quiz


class Welcome(Quiz):
    """One exercise on a table with nothing else on it; or, once a lesson has been begun, “Continue”."""

    bare = True

    def __init__(self, page: Page) -> None:
        super().__init__(page, find_lesson(LESSONS[0])["suits"].exercises[0])

    def restore(self, *, first: bool) -> None:
        super().restore(first=first)
        rest = Progress(self.page.progress)
        rest.discard(*rest.attempts(self.exercise.id))
        self._bookmark = where_to_continue(rest, notebooks(self.page))

    def _show_answer(self, answer: str) -> None:
        """The referee would speak of tricks and trumps, which a newcomer has yet to meet."""
        super()._show_answer(answer)
        if self.is_done:
            self.feedback = self.feedback._replace(lines=(Line("event", self.exercise.moral),))

    def heading(self) -> Child:
        lessons = link(_("All lessons"), "#learn", look="quiet")
        return h(".row.spread.welcome", h("p.kicker", _("Learn Mushka")), lessons)

    def aside(self) -> Child:
        return h("p", _("An old card game for three to seven. Learn it by playing."))

    def skip(self) -> Child:
        return link([_("I know cards"), icon("skip")], "mushka.ipynb", look="quiet", data_key="skip")

    def onward(self) -> Child:
        label = [_("Start the course"), icon("next")]
        return link(label, f"{LESSONS[0]}.ipynb", look="primary", data_focus=True, data_next=True)

    def draw(self) -> Child:
        return self._way_back(*self._bookmark) if self._bookmark else super().draw()

    def _way_back(self, lesson: Lesson, step: Step) -> Child:
        place, venue = lesson.steps.index(step) + 1, self.page.venue
        where = _("Step {n} of {total}").format(n=place, total=len(lesson.steps))
        address = f"{lesson.id}.ipynb#{step.anchor}"
        has_match = bool(self.page.progress.of_kind(SavedMatch))
        said = h(
            ".resume",
            emblem(lesson.id),
            h("h2", lesson.title),
            step.section.title != lesson.title and h("p", step.section.title),
            h(".row", progress_bar(place, len(lesson.steps), where)),
            link([_("Continue"), icon("next")], address, look="primary", data_next=True),
            link(_("Back to your match") if has_match else _("Play a match"), "play.ipynb"),
            (venue.is_teacher or not venue.class_folder) and link(_("Teach"), "teacher.ipynb", look="quiet"),
        )
        return stage(top=self.heading(), question=_("Welcome back!"), said=said)
