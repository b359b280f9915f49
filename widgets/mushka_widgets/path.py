"""The start page's widgets: the first card, the path through the course, and the keeping of progress."""

from collections.abc import Iterator
from typing import Any

from mushka import GAMES, Card
from mushka.errors import MushkaError
from mushka.i18n import _, ngettext
from mushka.teaching.lesson import LESSONS, Lesson, Section, find_lesson
from mushka.teaching.practice import EXAM_LENGTH, PASS_MARK, best_exam
from mushka.teaching.progress import MAX_BYTES, Attempt, Progress, SavedMatch
from mushka.words import Line

from .draw.cards import card
from .draw.controls import button, copyable, field, fold, icon, link, meter, status, upload
from .html import Child, h
from .page import page
from .panel import Panel
from .quiz import FirstCard

_EMBLEMS = {"basics": "7H", "lenturlu": "7D", "lenturlu-out": "KH", "puzzles": "JD"}


def first_card() -> FirstCard:
    return FirstCard(find_lesson("basics").exercises[0])


class CoursePath(Panel):
    """Every lesson, what is mastered in it rule by rule, and where to go on."""

    def __init__(self, **traits: Any) -> None:
        self._lessons = [find_lesson(name) for name in LESSONS]
        self._solved: set[str] = set()
        self._best_exams: dict[str, int | None] = {}
        super().__init__(**traits)

    def restore(self, *, first: bool) -> None:
        progress = page().progress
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
        worked = [places[a.exercise] for a in page().progress.of_kind(Attempt) if a.exercise in places]
        last = worked[-1] if worked else 0
        return next((step for step in steps[last:] + steps[:last] if not self._is_mastered(step[1])), None)

    def draw(self) -> Child:
        step = self._next_step()
        if step is None:
            onward = link(_("All mastered. Go on with practice"), "practice.ipynb", look="primary")
        else:
            words = _("Continue: {section}") if self._solved else _("Begin: {section}")
            onward = link(words.format(section=step[1].title), _address(*step), look="primary")
        match = bool(page().progress.of_kind(SavedMatch)) and link(_("Back to your match"), "play.ipynb")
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


class Keeper(Panel):
    """Take progress to another device, bring it in, or clear it for a new learner."""

    def __init__(self, **traits: Any) -> None:
        self._code = self._news = ""
        self._is_asking = False
        super().__init__(**traits)

    def do_code(self, _arg: str) -> None:
        self._code, self._news = page().progress.code(), ""

    def do_paste(self, _arg: str) -> None:
        self._merge(self.fields.get("pasted", ""))

    def do_load(self, _arg: str) -> None:
        for _name, content in self.files:
            self._merge(content)

    def _merge(self, data: str | bytes) -> None:
        self._news = ""
        try:
            brought = Progress.loads(data)
        except MushkaError as error:
            raise MushkaError(
                _("Nothing was restored. {cause} What was here is unchanged.").format(cause=error)
            ) from None
        new = page().progress.add(*brought)
        page().save(*new)
        page().announce()
        self.fields, self._code = {}, ""
        news = ngettext(
            "Restored: {n} new entry joins what was here.",
            "Restored: {n} new entries join what was here.",
            len(new),
        )
        self._news = news.format(n=len(new)) if new else _("All of that was here already.")

    def do_ask(self, arg: str) -> None:
        self._is_asking, self._news = arg == "yes", ""

    def do_clear(self, _arg: str) -> None:
        if self._is_asking:
            page().forget(*page().progress)
            page().announce()
            self._is_asking, self._code, self._news = (
                False,
                "",
                _("Cleared. The course is ready for a new learner."),
            )

    def draw(self) -> Child:
        save = button(_("Save my progress"), data_save_progress=True, data_key="save")
        pasted = h("textarea", self.fields.get("pasted", ""), name="pasted", rows=2, spellcheck="false")
        warning = _(
            "This removes all progress and saved matches from this browser. Save them first if they matter."
        )
        return [
            fold(
                _("Take it to another device"),
                h(".row", save, button(_("Show it as a code"), "code")),
                self._code and copyable("code", _("Your progress code"), self._code),
                key="out",
            ),
            fold(
                _("Restore from a file or a code"),
                upload(_("Choose or drop a progress file"), "load", MAX_BYTES),
                field(_("Or paste a code"), pasted),
                h(".row", button(_("Restore"), "paste")),
                key="in",
            ),
            self._is_asking and h("p.warning", warning, role="alert"),
            h(
                ".row",
                [
                    button(_("Yes, clear it all"), "clear"),
                    button(_("No, keep it"), "ask", "no", look="primary"),
                ]
                if self._is_asking
                else button(_("New learner"), "ask", "yes"),
                data_key="clear",
            ),
            status([Line("event", self._news)] if self._news else []),
        ]
