"""The path through the course, on the start page."""

from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from mushka import GAMES, Card
from mushka.i18n import _
from mushka.teaching.lesson import LESSONS, read_lesson
from mushka.teaching.lesson.reading import cover, notebook_of
from mushka.teaching.progress import Attempt, Progress

from ..draw.cards import card
from ..draw.controls import meter
from ..html import Child, h
from ..page import Page
from ..screen import Screen

_EMBLEMS = {"basics": Card("7H"), "play-well": Card("KD"), "puzzles": Card("JD")}


def notebooks(page: Page) -> dict[str, Path]:
    """List the course's lessons and then a teacher's own, by name."""
    return {name: notebook_of(name) for name in LESSONS} | {path.stem: path for path in page.venue.lessons}


def solved_tasks(progress: Progress, notebooks: Mapping[str, Path]) -> dict[str, tuple[int, int]]:
    """Count the tasks that are done, and all tasks, in each lesson that has some done.

    Reading a lesson takes time, so of the course's own only those with an attempt are read.
    """
    begun = {
        name.partition("/")[0] for name in progress.subjects(Attempt, tuple(f"{name}/" for name in LESSONS))
    }
    counts = {}
    for name, path in notebooks.items():
        if name in begun or (progress and name not in LESSONS):
            tasks = read_lesson(path).tasks
            if done := sum(bool(task.is_done(progress)) for task in tasks):
                counts[name] = done, len(tasks)
    return counts


def emblem(name: str) -> Child:
    """Draw the card that stands for a lesson."""
    return card(GAMES[name].emblem if name in GAMES else _EMBLEMS.get(name))


class CoursePath(Screen):
    """Every lesson with its first paragraph, and how much of it is done."""

    def draw(self) -> Child:
        lessons = notebooks(self.page)
        counts = solved_tasks(self.page.progress, lessons)
        return h(
            "ol.path.bare", [self._lesson(name, path, counts.get(name)) for name, path in lessons.items()]
        )

    def _lesson(self, name: str, path: Path, count: tuple[int, int] | None) -> Child:
        title, blurb = cover(path)
        facts = [h("strong", title), h("span.note", blurb)]
        if count:
            done, total = count
            facts.append(
                h("span.note", _("Done: {n} of {total}").format(n=done, total=total), meter(done / total))
            )
        return h("li", h("a.lesson", emblem(name), h("span", facts), href=f"{quote(name)}.ipynb"))

    def still(self) -> dict[str, str]:
        covers = {name: cover(notebook_of(name)) for name in LESSONS}
        rows = (f"1. [{title}]({name}.ipynb). {blurb}" for name, (title, blurb) in covers.items())
        return {"text/plain": self.caption(), "text/markdown": "\n".join(rows)}
