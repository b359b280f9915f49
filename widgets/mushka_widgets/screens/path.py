"""The path through the course, on the start page."""

from pathlib import Path

from mushka import GAMES, Card
from mushka.i18n import _
from mushka.teaching.lesson import LESSONS, read_lesson
from mushka.teaching.lesson.reading import cover, notebook_of
from mushka.teaching.progress import Attempt

from ..draw.cards import card
from ..draw.controls import meter
from ..html import Child, h
from ..page import Page
from ..screen import Screen

_EMBLEMS = {"basics": Card("7H"), "puzzles": Card("JD")}


def notebooks(page: Page) -> dict[str, Path]:
    """The course's lessons and then a teacher's own, by name."""
    return {name: notebook_of(name) for name in LESSONS} | {path.stem: path for path in page.venue.lessons}


def emblem(name: str) -> Child:
    return card(GAMES[name].emblem if name in GAMES else _EMBLEMS.get(name))


class CoursePath(Screen):
    """Every lesson, and how much of it is solved. Only the lessons that have been begun are read."""

    def draw(self) -> Child:
        begun = {attempt.about.partition("/")[0] for attempt in self.page.progress.of_kind(Attempt)}
        rows = [
            self._lesson(name, path, name in begun or (bool(begun) and name not in LESSONS))
            for name, path in notebooks(self.page).items()
        ]
        return h("ol.path.bare", rows)

    def _lesson(self, name: str, path: Path, is_begun: bool) -> Child:
        title, blurb = cover(path)
        exercises = read_lesson(path).exercises if is_begun else []
        solved = sum(self.page.progress.outcome(exercise).solved for exercise in exercises)
        count = _("Done: {n} of {total}").format(n=solved, total=len(exercises))
        facts = [h("strong", title), h("span.note", blurb)]
        if solved:
            facts.append(h("span.note", count, meter(solved / len(exercises))))
        return h("li", h("a.lesson", emblem(name), h("span", facts), href=f"{name}.ipynb"))

    def still(self) -> dict[str, str]:
        covers = {name: cover(notebook_of(name)) for name in LESSONS}
        rows = (f"1. [{title}]({name}.ipynb). {blurb}" for name, (title, blurb) in covers.items())
        return {"text/plain": self.caption(), "text/markdown": "\n".join(rows)}
