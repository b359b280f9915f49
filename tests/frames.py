"""The frames that a learner can see, drawn on bare screens. A scene is a list of frames that follow its first."""

import re

from mushka.teaching.exercises import Decide, Exercise
from mushka.teaching.lesson import find_lesson
from mushka.teaching.prepared import split_moves
from mushka_widgets.page import Page
from mushka_widgets.screens.lesson import Steps
from tests.lesson_walk import taps

_MARKS = re.compile(r' (aria-pressed|data-mark|value)="[^"]*"|<svg class="mk-icon.*?</svg>')


def distinct(frames):
    """Drop each frame that differs from an earlier one only in its marks and typed numbers."""
    found = {}
    for html in frames:
        found.setdefault(_MARKS.sub("", html), html)
    return list(found.values())


def offers(screen, act):
    return any(
        "disabled" not in tag for tag in re.findall(rf'<button [^>]*data-act="{act}"[^>]*>', screen.html)
    )


def every_answer(exercise):
    """Those that close a try, and each stage on the way to them."""
    if not isinstance(exercise, Decide):
        return list(exercise.answers())
    lines = [split_moves(answer) for answer in exercise.answers()]
    return list(dict.fromkeys(", ".join(moves[: n + 1]) for moves in lines for n in range(len(moves))))


def answered(screen, answers=None):
    """An exercise's frames: the question, its hints, and each answer with every step of what comes of it."""
    exercise = screen.exercise
    screen.record = lambda attempt: None  # So every answer is the first.
    yield screen.html
    for answer in answers or every_answer(exercise):
        screen.present(exercise)
        screen.tap("answer", answer)
        yield screen.html
        for place in range(1, len(screen.feedback.sequel)):
            screen.tap("step", place)
            yield screen.html
    screen.present(exercise)
    screen.tap(
        "answer", next((a for a in exercise.answers() if exercise.mark(a) in ("wrong", "illegal")), "")
    )
    for act in ["hint"] * len(screen.hint_steps()) + ["solution"]:
        screen.tap(act)
        yield screen.html


def played(screen, content):
    """A worked or guided deal's frames, to its end."""
    yield screen.html
    for tap in [*taps(content), None]:
        while offers(screen, "play_on"):
            screen.tap("play_on")
            yield screen.html
        if tap:
            screen.tap(tap[0], tap[1], picked=tap[2], fields=tap[3])
            yield screen.html


def lesson_scenes(name):
    """Every step of a lesson that has a table, by its address."""
    lesson, scenes = find_lesson(name), {}
    screen = Steps(Page(), lesson)
    for step in lesson.steps:
        screen.tap("go", step.anchor)
        if isinstance(step.content, Exercise):
            scenes[f"{name}#{step.anchor}"] = distinct(answered(screen))
        elif "mk-felt" in screen.html:
            for number, html in enumerate(distinct(played(screen, step.content))):
                scenes[f"{name}#{step.anchor} {number}"] = [html]
    return scenes
