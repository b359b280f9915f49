"""The path through the course, on the start page."""

from collections.abc import Iterator

from mushka import GAMES, Card
from mushka.i18n import _
from mushka.teaching.lesson import LESSONS, Lesson, Section, find_lesson
from mushka.teaching.practice import EXAM_LENGTH, PASS_MARK, best_exam
from mushka.teaching.progress import Attempt, SavedMatch

from ..draw.cards import card
from ..draw.controls import fold, icon, link, meter
from ..html import Child, h
from ..page import Page
from ..screen import Screen

_EMBLEMS = {"basics": "7H", "lenturlu": "7D", "lenturlu-out": "KH", "puzzles": "JD"}


class CoursePath(Screen):
    """Every lesson, what is mastered in it rule by rule, and where to go on."""

    def __init__(self, page: Page) -> None:
        self._lessons = [find_lesson(name) for name in LESSONS]
        self._solved: set[str] = set()
        self._best_exams: dict[str, int | None] = {}
        super().__init__(page)

    def restore(self, *, first: bool) -> None:
        progress = self.page.progress
        self._solved = {
            e.id for lesson in self._lessons for e in lesson.exercises if progress.outcome(e).solved
        }
        self._best_exams = {name: best_exam(progress, game) for name, game in GAMES.items()}

    def _is_mastered(self, section: Section) -> bool:
        return all(exercise.id in self._solved for exercise in section.exercises)

    def _steps(self) -> Iterator[tuple[Lesson, Section]]:
        for lesson in self._lessons:
            yield from ((lesson, section) for section in lesson.sections.values() if section.exercises)

    def _next_step(self) -> tuple[Lesson, Section] | None:
        """The first section not yet mastered, counting from the one that was last worked on."""
        steps = list(self._steps())
        places = {e.id: place for place, (_lesson, section) in enumerate(steps) for e in section.exercises}
        worked = [places[a.exercise] for a in self.page.progress.of_kind(Attempt) if a.exercise in places]
        last = worked[-1] if worked else 0
        return next((step for step in steps[last:] + steps[:last] if not self._is_mastered(step[1])), None)

    def draw(self) -> Child:
        step = self._next_step()
        if step is None:
            onward = link(_("All mastered. Go on with practice"), "practice.ipynb", look="primary")
        else:
            words = _("Continue: {section}") if self._solved else _("Begin: {section}")
            onward = link(words.format(section=step[1].title), _address(*step), look="primary")
        match = bool(self.page.progress.of_kind(SavedMatch)) and link(_("Back to your match"), "play.ipynb")
        lessons = [
            self._lesson(lesson, is_next=step is not None and lesson is step[0]) for lesson in self._lessons
        ]
        return h(".stack.bare", h(".row", onward, match), h("ol.path", lessons))

    def _lesson(self, lesson: Lesson, *, is_next: bool) -> Child:
        sections = [section for section in lesson.sections.values() if section.exercises]
        mastered = sum(map(self._is_mastered, sections))
        share = sum(exercise.id in self._solved for exercise in lesson.exercises) / len(lesson.exercises)
        summary = [
            _("Mastered: {n} of {total}").format(n=mastered, total=len(sections)),
            meter(share),
        ]
        steps = [*(self._section(lesson, section) for section in sections), self._exam(lesson)]
        emblem = _EMBLEMS.get(lesson.id) or getattr(GAMES[lesson.id], "favourite")  # noqa: B009
        return h(
            "li.lesson",
            card(Card(emblem)),
            h("h3", h("a", _(lesson.title), href=f"{lesson.id}.ipynb")),
            h("p.note", _(lesson.blurb)),
            fold(summary, h("ul.sections", steps), key=lesson.id),
            data_next=is_next,
        )

    def _section(self, lesson: Lesson, section: Section) -> Child:
        solved = sum(exercise.id in self._solved for exercise in section.exercises)
        mark = icon("right" if self._is_mastered(section) else "open")
        count = h("span.note", f"{solved}/{len(section.exercises)}")
        return h("li", h("a", mark, h("span", section.title), count, href=_address(lesson, section)))

    def _exam(self, lesson: Lesson) -> Child:
        if lesson.id not in GAMES:
            return None
        best = self._best_exams[lesson.id]
        mark = icon("right" if (best or 0) >= PASS_MARK else "open")
        count = best is not None and h("span.note", f"{best}/{EXAM_LENGTH}")
        return h(
            "li",
            h("a", mark, h("span", _("The test")), count, href=f"practice.ipynb?game={lesson.id}&test=new"),
        )


def _address(lesson: Lesson, section: Section) -> str:
    return f"{lesson.id}.ipynb#{section.key}"
