"""One pupil's answers, replayed on the table for the teacher."""

from __future__ import annotations

from dataclasses import dataclass, replace

from mushka.classroom import Paper
from mushka.classroom.marking.matching import LEAVE_OUT
from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.teaching.exercises import Exercise, FindFoul, MarkLegal

from ...draw.answers import AnswerState, form
from ...draw.controls import button, icon, place_in, status
from ...draw.felt import felt
from ...draw.levels import levels
from ...draw.stage import stage
from ...html import Child, h
from ...page import Page
from .assignment_store import is_held
from .printing import game_label


@dataclass(frozen=True)
class Viewing:
    name: str
    paper: Paper
    question: int = 0
    attempt: int = 0
    step: int | None = None

    @classmethod
    def first_miss(cls, name: str, paper: Paper) -> Viewing:
        missed = (
            place for place, outcome in enumerate(paper.outcomes) if outcome.tries and not outcome.unaided
        )
        return cls(name, paper, next(missed, 0))

    @property
    def exercise(self) -> Exercise:
        work = self.paper.work_at(self.question)
        return work.assignment.question(work.name, self.question)

    @property
    def answers(self) -> list[str]:
        attempts = self.paper.work_at(self.question).at(self.question)
        return [attempt.answer for attempt in attempts if attempt.answer]

    def at_question(self, arg: str) -> Viewing:
        return Viewing(self.name, self.paper, place_in(arg, len(self.paper.outcomes)))

    def at_attempt(self, arg: str) -> Viewing:
        return replace(self, attempt=place_in(arg, len(self.answers)), step=None)

    def at_step(self, arg: str) -> Viewing:
        return replace(self, step=place_in(arg, 1000))


def _spelt(exercise: Exercise, answer: str) -> str:
    """Put an answer in words, or give nothing if it is none: a hand-in may have been made by hand."""
    try:
        return exercise.spell(answer) if answer else ""
    except MushkaError:
        return ""


def answer_screen(viewing: Viewing, page: Page) -> Child:
    exercise, answers = viewing.exercise, viewing.answers
    outcome = viewing.paper.outcomes[viewing.question]
    answer = answers[viewing.attempt] if answers else ""
    answer = answer if _spelt(exercise, answer) else ""
    feedback = exercise.feedback(answer)
    if isinstance(exercise, FindFoul):
        step = min(int(answer or 0) if viewing.step is None else viewing.step, len(exercise.moments) - 1)
    else:
        step = max(0, min(viewing.step or 0, len(feedback.sequel) - 1))
    picked = exercise.marked(answer) if isinstance(exercise, MarkLegal) else ()
    tries = [
        h(
            "li",
            h(
                "button.line",
                icon("right" if exercise.mark(text) == "right" else "wrong"),
                h("span", _spelt(exercise, text) or text),
                type="button",
                data_act="attempt",
                data_arg=place,
                aria_current="true" if place == viewing.attempt else None,
            ),
        )
        for place, text in enumerate(answers[:50])
    ]
    table, buttons, note = form(exercise, AnswerState(answer, feedback, step, False, picked, {}))[:3]
    if is_held(page, viewing.paper.work.assignment):
        solution = h("p", h("b", _("Solution:")), " ", exercise.spell(exercise.solution()))
    else:  # A pupil may be marking her own hand-in, so she gets only what her own page has shown her.
        solution = h("p.note", _("To see solutions here, open the teacher’s own link of this work once."))
        if feedback.standing != "right":
            table, buttons, note = felt(exercise.scene()), None, None
    said = [
        status(feedback.lines, feedback.standing, reveal=False),
        note,
        h("p.kicker", _("The pupil’s tries")),
        h("ol.sections", tries) if tries else h("p.note", _("This question was not tried.")),
        h(
            "p",
            _("Hints taken: {n}.").format(n=outcome.hints),
            outcome.shown and [" ", _("The solution was looked at.")],
        ),
        solution,
        h("p.note", viewing.paper.told),
        h(".row", button(_("Leave this work out"), "decide", f"{viewing.paper.work.seal} {LEAVE_OUT}")),
    ]
    return stage(
        top=[h("p.kicker.viewed", viewing.name), levels(viewing.paper.outcomes, viewing.question)],
        question=[
            f"{viewing.question + 1}. ",
            game_label(exercise),
            exercise.question(),
            " ",
            h("span.givens", " ".join(exercise.givens())),
        ],
        table=table,
        said=said,
        buttons=[button([icon("back"), _("Back to the marks")], "view", "", data_focus=True), buttons],
        key=viewing.question,
    )
