"""The start page's first screen: a card for a newcomer, and the way back for anybody else."""

from urllib.parse import quote

from mushka import Card
from mushka.i18n import _
from mushka.storage.keys import PRACTICE
from mushka.teaching.days import DayPlan
from mushka.teaching.lesson import LESSONS, Lesson, find_lesson
from mushka.teaching.lesson.places import where_to_continue
from mushka.teaching.lesson.reading import cover
from mushka.teaching.lesson.steps import Step
from mushka.teaching.progress import SavedMatch
from mushka.words import Line

from ..draw.controls import icon, link
from ..draw.stage import progress_bar, stage
from ..html import Child, h
from ..page import Page
from .path import emblem, notebooks, solved_tasks
from .quiz import Quiz


class Welcome(Quiz):
    """One exercise on a table with nothing else on it; or, once a lesson has been begun, the path and “Continue”."""

    bare = True

    def __init__(self, page: Page) -> None:
        super().__init__(page, find_lesson(LESSONS[0])["suits"].exercises[0])

    def restore(self, *, first: bool) -> None:
        super().restore(first=first)
        self._bookmark = where_to_continue(self.page.progress, notebooks(self.page), but=self.exercise.id)

    def _show_answer(self, answer: str) -> None:
        """Put the verdict in plain words, since a newcomer has yet to meet the referee's."""
        super()._show_answer(answer)
        if self.is_done:
            self.feedback = self.feedback._replace(lines=(Line("event", self.exercise.moral),))
        elif self.feedback.standing == "illegal":
            reason = _("Your card must have the same sign as the two on the table: {sign}.")
            sign = Card(self.exercise.solution()).suit.sign
            self.feedback = self.feedback._replace(lines=(Line("event", reason.format(sign=sign)),))

    def heading(self) -> Child:
        lessons = link(_("All lessons"), "#learn", look="quiet")
        progress = self.page.progress
        has_skipped_lessons = progress.last_times(SavedMatch) or progress.latest_practice(PRACTICE, 1)
        first = self._today() if has_skipped_lessons else h("p.kicker", _("Learn Mushka"))
        return h(".row.spread.welcome", first, lessons)

    def _today(self) -> Child:
        plan = DayPlan.stored(self.page.progress, self.page.today())
        if not plan:
            label = [icon("star"), _("Today · 5 min")]
        elif plan.is_done:
            label = [icon("right"), _("Done for today")]
        else:
            label = [icon("star"), f"{_('Today')} {plan.passed + 1}/{len(plan.questions)}"]
        return link(label, "practice.ipynb?today=1", data_today=True)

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
        lessons, address = notebooks(self.page), f"{quote(lesson.id)}.ipynb#{step.anchor}"
        counts = solved_tasks(self.page.progress, lessons)
        rows = []
        for name, path in lessons.items():
            is_here, title = name == lesson.id, cover(path)[0]
            section = is_here and step.section.title != title and h("span.note", " · ", step.section.title)
            stop = h(
                "a.stop",
                emblem(name),
                h("span", h("strong", title), section),
                _standing(*counts.get(name, (0, 0))),
                href=address if is_here else f"{quote(name)}.ipynb",
                aria_current=is_here and "step",
            )
            rows.append(h("li", stop))
        has_match = bool(self.page.progress.subjects(SavedMatch))
        return stage(
            top=h(".returning", h("h2", _("Welcome back!"), data_question=True), self._today()),
            said=h("ol.trail", rows),
            buttons=[
                link(_("Back to your match") if has_match else _("Play a match"), "play.ipynb"),
                link([_("Continue"), icon("next")], address, look="primary", data_next=True),
            ],
        )


def _standing(done: int, total: int) -> Child:
    """Draw a lesson's count and bar. One with nothing done has not been read, so its total is not known."""
    if not done:
        return [h("span"), h(".progress")]
    count = h("span.note", done == total and icon("right"), f"{done}/{total}", aria_hidden="true")
    return [count, progress_bar(done, total, _("Done: {n} of {total}").format(n=done, total=total))]
