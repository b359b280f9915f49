"""A lesson's top row, and the map that it opens."""

from mushka.i18n import _
from mushka.teaching.exercises import Exercise
from mushka.teaching.lesson import Guided, Lesson, Section, Worked
from mushka.teaching.lesson.steps import Finish, Idea, Step
from mushka.teaching.lesson.what_if import WhatIf
from mushka.teaching.progress import Progress

from ...draw.controls import button, icon, icon_button, link
from ...draw.stage import progress_bar, sheet
from ...html import Child, Html, h

ONE_PAGE = "all"


def top_row(lesson: Lesson, place: int, solved: int, *, is_map_open: bool) -> Child:
    """Draw the way back, the section's title over a bar that fills as tasks are solved, and the map's button."""
    steps, total = lesson.steps, len(lesson.tasks)
    title = h("span", steps[place].section.title)
    count = bool(total) and h("span", icon("right"), f"{solved}/{total}", aria_hidden="true", data_key=solved)
    bar = bool(total) and progress_bar(solved, total, _("Done: {n} of {total}").format(n=solved, total=total))
    return [
        icon_button(
            "back", _("Previous step"), "go", steps[place - 1].anchor, disabled=not place, data_key="previous"
        ),
        h(".where", title, count, bar),
        icon_button("menu", _("Map of the lesson"), "map", aria_expanded=str(is_map_open).lower()),
    ]


def tasks(section: Section) -> list[Step]:
    """List a section's steps at which there is something to do."""
    return [step for step in section.steps if isinstance(step.content, Exercise | Guided)]


def lesson_map(lesson: Lesson, here: Step, progress: Progress) -> Html:
    """Draw the sheet of a lesson's sections, with a button for each step of the section in hand."""

    def row(section: Section) -> Child:
        done = [step.is_done(progress) for step in tasks(section)]
        label = [
            icon("right" if done and all(done) else "open"),
            h("span", section.title),
            bool(done) and h("span.note", f"{sum(map(bool, done))}/{len(done)}"),
        ]
        is_here = section is here.section
        steps = is_here and h(".row", [_step_button(step, here, progress) for step in section.steps])
        jump = h("button", label, type="button", data_act="go", data_arg=section.steps[0].anchor)
        return h("li", jump, steps, data_reveal=is_here)

    return sheet(
        lesson.title,
        h(
            ".row",
            button(_("As one page"), "go", ONE_PAGE),
            link(_("All lessons"), "start.ipynb#learn", look="quiet"),
        ),
        h("ol.map", map(row, lesson.parts)),
        close="map",
    )


def _step_button(step: Step, here: Step, progress: Progress) -> Html:
    content = step.content
    sign: Child
    if isinstance(content, Idea):
        sign, label = icon("hint"), content.title
    elif isinstance(content, Worked):
        sign, label = icon("eye"), _("A worked deal")
    elif isinstance(content, WhatIf):
        sign, label = "?", _("What if…?")
    elif isinstance(content, Finish):
        sign, label = icon("star"), _("End of the section")
    else:
        number = [task.anchor for task in tasks(step.section)].index(step.anchor) + 1
        is_done = step.is_done(progress)
        sign = icon("right") if is_done else number
        label = (_("Task {n}, done") if is_done else _("Task {n}")).format(n=number)
    current = step.anchor == here.anchor and "step"
    return button(sign, "go", step.anchor, aria_label=label, title=label, aria_current=current)
