"""A screen on which exercises are solved: answer, verdict, retry, hints and the solution."""

from __future__ import annotations

from collections.abc import Sequence

from mushka import Hand
from mushka.art import cards_svg
from mushka.art.position import view_svg
from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.storage.keys import DRAFTS
from mushka.teaching.exercises import Decide, Exercise, Feedback, FillScore, FindFoul, MarkLegal
from mushka.teaching.exercises.exercise import happenings
from mushka.teaching.exercises.tricks import NONE
from mushka.teaching.prepared import split_moves
from mushka.teaching.progress import Attempt, Outcome
from mushka.teaching.scene import Secret
from mushka.words import Line

from ..drafts import AnswerDraft, Drafts
from ..draw.answers import AnswerState, form
from ..draw.controls import button, cited, icon, icon_button, place_in, status
from ..draw.moves import tapped_move
from ..draw.stage import stage
from ..html import Child, h
from ..screen import Screen

_BLANK = Feedback("blank")


class Solving(Screen):
    """A screen for one exercise at a time. A subclass calls `present` with an exercise, and may change the hooks below."""

    exercise: Exercise
    bare = False
    hides: frozenset[Secret] = frozenset()
    _help_in_view: int | None = None  # The place of the hint or solution that is newer than the verdict.
    _draft = AnswerDraft()

    # Hooks

    def heading(self) -> Child:
        """Draw the stage's top row."""
        return None

    def question(self) -> Child:
        """Say what is asked, before the givens."""
        return self.exercise.question()

    def onward(self) -> Child:
        """Draw the button that leads on, once the exercise is done."""
        return None

    def skip(self) -> Child:
        """Draw the button that leads on while the exercise is not done."""
        return None

    def aside(self) -> Child:
        """Draw what is said while there is no verdict."""
        return None

    def cover(self) -> Child:
        """Draw the `sheet` that stands in place of the table, if one is open."""
        return None

    def hint_steps(self) -> list[str]:
        return self.exercise.hint_steps()

    def may_see_solution(self) -> bool:
        return True

    def may_retry(self) -> bool:
        """Say whether a second try is allowed. If not, the first closes the exercise."""
        return True

    def attempts(self, exercise: Exercise) -> Sequence[Attempt]:
        return self.page.progress.attempts(exercise.id)

    def record(self, attempt: Attempt) -> None:
        self.page.save(attempt)

    def drafts(self) -> Drafts | None:
        """Say where answers that are half given are kept, if they outlast the screen."""
        return Drafts(self.page.learner, DRAFTS)

    # State

    def outcome(self, exercise: Exercise | None = None) -> Outcome:
        exercise = exercise or self.exercise
        return Outcome.of(exercise, self.attempts(exercise))

    @property
    def is_done(self) -> bool:
        return self.feedback.standing == "right" or (not self.may_retry() and self.outcome().tries > 0)

    def present(self, exercise: Exercise) -> None:
        """Show an exercise as the learner left it."""
        self.exercise = exercise
        outcome = self.outcome()
        self._hints, self._shown = (0, False) if outcome.solved else (outcome.hints, outcome.shown)
        is_kept = outcome.solved or exercise.mark(outcome.answer) == "unfinished" or not self.may_retry()
        drafts = self.drafts()
        self._draft = drafts.get(exercise.id) if drafts else AnswerDraft()
        self.picked = self._draft.picked
        self._show_answer(outcome.answer if is_kept else "")
        if self._draft != AnswerDraft() and self.feedback.standing == "right" and self.may_retry():
            self._show_answer("")  # It is being done again.
        if isinstance(exercise, FindFoul) and self._is_open:
            self._place = place_in(self._draft.typed.get("step", ""), len(exercise.moments))

    def take_form(self) -> None:
        if self.shows_draft:
            first = enumerate(self.exercise.before) if isinstance(self.exercise, FillScore) else ()
            shown = {f"seat{seat}": str(number) for seat, number in first}
            typed = {name: self.fields.get(name, number)[:9] for name, number in shown.items()}
            self._keep_draft(AnswerDraft(Hand(self.picked), dict(typed.items() - shown.items())))

    def _keep_draft(self, draft: AnswerDraft) -> None:
        if draft != self._draft and (drafts := self.drafts()):
            drafts.put(self.exercise.id, draft)
        self._draft = draft

    def _show_answer(self, answer: str) -> None:
        self.feedback, self._help_in_view = self.exercise.feedback(answer), None
        try:
            self.answer = answer if answer and self.exercise.spell(answer) else ""
        except MushkaError:
            self.answer = ""
        is_recorded = isinstance(self.exercise, FindFoul)
        self._place = int(self.answer) if is_recorded and self.answer else 0

    @property
    def _is_open(self) -> bool:
        return not self.is_done and self.feedback.standing != "unwise"

    def _note(self, answer: str = "") -> None:
        self.record(Attempt(self.exercise.id, answer, self._hints, self._shown))

    # Taps

    def do_answer(self, answer: str) -> None:
        if self._is_open and answer:
            self.exercise.spell(answer := answer[:500])  # What is no answer raises its message.
            self._show_answer(answer)
            self._note(answer)
            if self.is_done or self.feedback.standing in ("unwise", "unfinished"):
                self._keep_draft(AnswerDraft())

    def do_move(self, arg: str) -> None:
        if not isinstance(self.exercise, Decide):
            return
        made = split_moves(self.answer)[: -1 if self.feedback.standing == "illegal" else None]
        position = self.exercise.replay(", ".join(made)).after if made else self.exercise.position
        move = tapped_move(position.view(self.exercise.you), arg, self.picked)
        self.do_answer(", ".join([*made, str(move)]))

    def do_cards(self, _arg: str) -> None:
        if isinstance(self.exercise, MarkLegal):
            if not self.picked and self.exercise.position.phase == "play":
                raise MushkaError(_("No card is marked yet. Tap each card that may be played."))
            self.do_answer(str(Hand(self.picked)) or NONE)

    def do_numbers(self, _arg: str) -> None:
        if isinstance(self.exercise, FillScore):
            numbers = [
                self.fields.get(f"seat{seat}", "").strip() for seat in range(self.exercise.position.players)
            ]
            try:
                self.do_answer(" ".join(number or "?" for number in numbers))
            except MushkaError:
                raise MushkaError(_("Every player needs a whole number.")) from None

    def do_step(self, arg: str) -> None:
        if isinstance(self.exercise, FindFoul):
            self._place = place_in(arg, len(self.exercise.moments))
            if self._is_open:
                self.answer, self.feedback = "", _BLANK
                self._keep_draft(AnswerDraft(typed={"step": str(self._place)} if self._place else {}))
        else:
            self._place, self._help_in_view = place_in(arg, len(self.feedback.sequel)), None

    def do_retry(self, _arg: str) -> None:
        if self.may_retry():
            if self.feedback.standing == "right":
                self._hints, self._shown = 0, False
            self._keep_draft(AnswerDraft())
            self._show_answer("")

    def do_hint(self, _arg: str) -> None:
        if self._hints < len(self.hint_steps()):
            self._help_in_view, self._hints = self._hints, self._hints + 1
            self._note()

    def do_solution(self, _arg: str) -> None:
        if self.may_see_solution() and self._hints >= len(self.hint_steps()):
            self._help_in_view, self._shown = len(self.hint_steps()), True
            self._note()

    def do_reread(self, _arg: str) -> None:
        """Bring the hints that were taken back into view, one at a tap."""
        if taken := len(self._help_lines()):
            self._help_in_view = 0 if self._help_in_view is None else (self._help_in_view + 1) % taken

    # Drawing

    def draw(self) -> Child:
        exercise = self.exercise
        state = AnswerState(
            self.answer,
            self.feedback,
            self._place,
            self._is_open,
            self._draft.picked,
            self._draft.typed,
            self.bare,
            self.hides,
        )
        table, buttons, note, has_draft = form(exercise, state)
        feedback, is_recorded = self.feedback, isinstance(exercise, FindFoul)
        is_helping = self._help_in_view is not None
        said = [
            self.complaint(),
            self._verdict(),
            (is_recorded or not feedback.lines or self.is_done or bool(feedback.figures)) and note,
            h(".stack", self._help(), aria_live="polite", data_key="help"),
            feedback.standing == "blank"
            and h(".older" if is_helping else "", self.aside(), data_key="aside"),
        ]
        givens = bool(facts := exercise.givens()) and [" ", h("span.givens", " ".join(facts))]
        return stage(
            top=self.heading(),
            question=[self.question(), givens],
            table=table,
            said=said,
            buttons=self._buttons(buttons),
            over=self.cover(),
            key=exercise.id,
            has_draft=has_draft,
        )

    def _verdict(self) -> Child:
        """Draw the verdict, which may make way once a hint or a later moment has been asked for."""
        feedback, later = self.feedback, self._sequel_lines()
        is_failed = not self.may_retry() and self.is_done and feedback.standing != "right"
        return status(
            feedback.lines,
            feedback.standing,
            later,
            is_failed and self._solution(),
            are_lines_older=bool(later),
            is_older=self._help_in_view is not None,
        )

    def _sequel_lines(self) -> Child:
        sequel, place = self.feedback.sequel, self._place
        if not sequel or (self.feedback.lines and not place):
            return None
        before = sequel[place - 1] if place else self.exercise.position
        lines: list[Line] = happenings(before, sequel[place], self.exercise.voice)
        told = [line for line in lines if line.kind != "move"]
        return [cited(line) for line in (told if place else told[-1:]) or lines[-1:]]

    def _solution(self) -> Child:
        return h("p", h("b", _("Solution:")), " ", self.exercise.spell(self.exercise.solution()))

    def _help_lines(self) -> list[Child]:
        hints = enumerate(self.hint_steps()[: self._hints], 1)
        lines: list[Child] = [h("p", h("b", _("Hint {n}.").format(n=n)), " ", hint) for n, hint in hints]
        return [*lines, self._solution()] if self._shown else lines

    def _help(self) -> Child:
        if self.feedback.standing == "right":
            return None
        lines, newest = self._help_lines(), self._help_in_view
        if newest is None and not self.feedback.lines:
            newest = len(lines) - 1
        return [
            h(".hints" if place == newest else ".hints.older", line, data_reveal=place == self._help_in_view)
            for place, line in enumerate(lines)
        ]

    def _buttons(self, own: Child) -> Child:
        standing = self.feedback.standing
        if self.is_done:
            return [self.may_retry() and icon_button("undo", _("Do it again"), "retry"), own, self.onward()]
        if standing == "unwise":
            return [own, button(_("Try again"), "retry", look="primary", data_focus=True), self.skip()]
        aid = None
        if self._hints < len(self.hint_steps()):
            aid = self._aid("hint", _("Another hint") if self._hints else _("Hint"), "hint", bool(own))
        elif self.may_see_solution() and not self._shown:
            aid = self._aid("eye", _("Show the solution"), "solution", bool(own))
        elif self._hints or self._shown:
            aid = self._aid("hint", _("Hints"), "reread", bool(own))
        elif own and self.may_retry():
            aid = h(
                "span.no-aid"
            )  # The solution's button may come here, and must not push the answers aside.
        again = (
            standing == "unfinished"
            and self.may_retry()
            and icon_button("undo", _("Start over"), "retry", data_key="start over")
        )
        return [aid, again, own, self.skip()]

    @staticmethod
    def _aid(sign: str, label: str, act: str, is_crowded: bool) -> Child:
        words = h("span.spare" if is_crowded else "span", label)
        return button([icon(sign), words], act, look="quiet", title=label, data_key="aid")

    def caption(self) -> str:
        return f"<{type(self).__name__}: {self.exercise.question()}>"

    def picture(self) -> str:
        scene = self.exercise.scene()
        return cards_svg([None, None, None]) if scene.hides else view_svg(scene.view)
