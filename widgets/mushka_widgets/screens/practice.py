"""The practice page: fresh questions on the learner's weakest rules, and each game's test."""

from dataclasses import replace

from mushka import Mushka
from mushka.chance import Chance, fresh_seed
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, find_game
from mushka.i18n import _
from mushka.storage.entries import Attempt
from mushka.teaching.exercises import Exercise
from mushka.teaching.practice import (
    EDITION,
    EXAM_LENGTH,
    PASS_MARK,
    Tutor,
    best_exam,
    exam,
    question,
    read_edition,
    rules,
    skills,
    topic,
    unfinished_exam,
)
from mushka.teaching.practice.questions import read_seed

from ..draw.controls import button, icon, link, waiting
from ..draw.options import game_field
from ..draw.stage import next_button, progress_bar, sheet, skip_button, stage
from ..html import Child, h
from ..page import Page
from .solving import Solving


class Practice(Solving):
    """The address holds the question in hand, as `?game=&rule=&seed=`, or a test, as `?game=&test=`.

    A `rule` with no `seed` keeps to that rule, and `test=new` begins a test or goes on with a half-done one. `edition` names the drills that
    a seed was dealt with; without it they are the first.
    """

    def __init__(self, page: Page, game: Game | str | None = None, rule: str = "") -> None:
        self._game, self._only = find_game(game or Mushka), rule
        self._reads_address = game is None
        self._exam: list[Exercise] = []
        self._is_summing_up = self._is_choosing = self._has_unfinished_exam = False
        self.page, self._tutor = page, Tutor(self._game, page.progress)
        self.present(question(self._game, rule or rules(self._game)[0], 1))
        super().__init__(page)

    def restore(self, *, first: bool) -> None:
        if first and self.page.is_loaded:
            try:
                self._follow(self.page.query if self._reads_address else {})
            except MushkaError as error:
                self._only = ""
                self._next()
                self.problem = str(error)

    def _follow(self, query: dict[str, str]) -> None:
        self._game = find_game(query.get("game", self._game))
        edition = read_edition(query.get("edition", "1"))
        if query.get("test") == "new":
            self.do_test("")
        elif "test" in query:
            self._sit(read_seed(query["test"]), edition)
        elif "seed" in query and "rule" in query:
            self._only = query["rule"] if "only" in query else ""
            self._ask(query["rule"], read_seed(query["seed"]), edition)
        else:
            self._only = query.get("rule", self._only)
            self._next()

    # Practice

    def _next(self) -> None:
        tutor = Tutor(self._game, self.page.progress)
        self._ask(
            self._only or tutor.next_rule(Chance(fresh_seed()), self.exercise.rule),
            fresh_seed(),
            EDITION,
            tutor,
        )

    def _ask(self, rule: str, seed: int, edition: int, tutor: Tutor | None = None) -> None:
        self.present(question(self._game, rule, seed, edition=edition))
        self._exam, self._is_summing_up = [], False
        self._has_unfinished_exam = bool(unfinished_exam(self.page.progress, self._game))
        self._tutor = tutor or Tutor(self._game, self.page.progress)
        self.page.set_query(
            game=self._game.id, rule=rule, seed=seed, edition=edition, **{"only": 1} if self._only else {}
        )

    @property
    def _streak(self) -> int:
        """As it stood when the question was asked: the tutor is not told of later answers."""
        return self._tutor.streak(self.exercise.rule)

    def do_next(self, _arg: str) -> None:
        if self._exam:
            self._go_on()
        else:
            self._next()

    def do_choose(self, _arg: str) -> None:
        self._game = find_game(self.fields.get("game", ""))
        self._only = ""
        self._next()

    def do_rule(self, rule: str) -> None:
        self._only, self._is_choosing = rule if rule in skills(self._game) else "", False
        self._next()

    def record(self, attempt: Attempt) -> None:
        super().record(
            replace(attempt, standing=self.exercise.mark(attempt.answer) if attempt.answer else "")
        )

    def hint_steps(self) -> list[str]:
        """The first hint is the rule itself. It is on show unasked at first, and in the end there are none."""
        if self._exam or self._tutor.is_sure(self.exercise.rule):
            return []
        return self.exercise.hint_steps()[0 if self._streak else 1 :]

    def may_see_solution(self) -> bool:
        return not self._exam and (bool(self.hint_steps()) or self.outcome().tries > 0)

    # The test

    def do_test(self, _arg: str) -> None:
        self._sit(*unfinished_exam(self.page.progress, self._game) or (fresh_seed(), EDITION))

    def _sit(self, seed: int, edition: int) -> None:
        self._exam, self._is_choosing = exam(self._game, seed, edition), False
        self.page.set_query(game=self._game.id, test=seed, edition=edition)
        self._go_on()

    def _go_on(self) -> None:
        waiting = [exercise for exercise in self._exam if not self.outcome(exercise).tries]
        self._is_summing_up = not waiting
        self.present((waiting or self._exam)[0])

    def may_retry(self) -> bool:
        return not self._exam

    # Drawing

    def do_menu(self, arg: str) -> None:
        self._is_choosing = arg == "open"

    def draw(self) -> Child:
        if not self.page.is_loaded:
            return stage(said=waiting())
        return self._result() if self._is_summing_up else super().draw()

    def heading(self) -> Child:
        if self._exam:
            words = _("{game} test: question {n} of {total}")
            place = self._exam.index(self.exercise)
            label = words.format(game=_(self._game.title), n=place + 1, total=EXAM_LENGTH)
            count = h("p.kicker", _("Test"), f" {place + 1}/{EXAM_LENGTH}")
            return [count, progress_bar(place + self.is_done, EXAM_LENGTH, label)]
        title = topic(self._only).title if self._only else _("My weakest rules")
        choice = button(
            [icon("menu"), h("span", f"{_(self._game.title)} · {title}")], "menu", "open", look="quiet.title"
        )
        if self._has_unfinished_exam:
            return [choice, button(_("Finish the test"), "test", look="quiet")]
        return [choice, button(_("Test"), "test", look="quiet", aria_label=_("Take the test"))]

    def aside(self) -> Child:
        rule = topic(self.exercise.rule)
        is_new = not (self._exam or self._streak)
        text = self.exercise.at_this_table(f"{rule.source} {rule.ruling}".strip(), rule.id)
        return is_new and h("p.note", h("b", rule.title), ". ", text, data_key="reminder")

    def onward(self) -> Child:
        is_last = bool(self._exam) and all(self.outcome(exercise).tries for exercise in self._exam)
        return next_button(_("See my result") if is_last else _("Next question"), "next")

    def skip(self) -> Child:
        return not self._exam and skip_button("next")

    def cover(self) -> Child:
        if not self._is_choosing:
            return None
        weakest = h(
            "button.line", icon("star"), h("span", _("My weakest rules")), type="button", data_act="rule"
        )
        rows = [h("li", row) for row in (weakest, *map(self._standing, skills(self._game)))]
        best = best_exam(self.page.progress, self._game)
        return sheet(
            _("What to practise"),
            game_field(self._game, act="choose"),
            best is not None
            and h("p.note", _("Best test: {n} of {total}").format(n=best, total=EXAM_LENGTH)),
            h("ul.sections", rows),
            close="menu",
        )

    def _standing(self, rule: str) -> Child:
        results = self._tutor.results(rule)
        mark = icon("right" if self._tutor.is_sure(rule) else "open")
        count = h("span.note", f"{sum(results)}/{len(results)}" if results else "")
        return _rule_button(rule, mark, count)

    def _result(self) -> Child:
        missed = [exercise for exercise in self._exam if not self.outcome(exercise).unaided]
        right = EXAM_LENGTH - len(missed)
        verdict = (
            _("You are ready for a real table.")
            if right >= PASS_MARK
            else _("A little more practice will do it.")
        )
        rows = [
            h("li", _rule_button(rule, icon("wrong")))
            for rule in dict.fromkeys(exercise.rule for exercise in missed)
        ]
        score = h("p.result", _("{n} of {total} right").format(n=right, total=EXAM_LENGTH))
        return stage(
            top=h("p.kicker", _(self._game.title)),
            said=[
                h(".stack", score, h("p", verdict), role="status"),
                bool(rows)
                and [h("p.note", _("Tap a rule that you missed to practise it.")), h("ul.sections", rows)],
            ],
            buttons=h(
                ".choices",
                button(_("Back to practice"), "rule"),
                button(_("Another test"), "test"),
                link(_("Play a match"), f"play.ipynb?game={self._game.id}", look="primary"),
            ),
        )

    def caption(self) -> str:
        return "<Practice>"


def _rule_button(rule: str, mark: Child, count: Child = None) -> Child:
    title = h("span", topic(rule).title)
    return h("button.line", mark, title, count, type="button", data_act="rule", data_arg=rule)
