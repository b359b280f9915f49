"""The practice page: fresh questions on the learner's weakest rules, and each game's test."""

from mushka import RULES, Mushka
from mushka.chance import Chance, fresh_seed
from mushka.errors import MushkaError
from mushka.games import Game, find_game
from mushka.i18n import _
from mushka.teaching.exercises import Exercise
from mushka.teaching.practice import EXAM_LENGTH, PASS_MARK, Tutor, best_exam, exam, question, rules
from mushka.teaching.practice.questions import read_seed

from ..draw.controls import button, field, fold, icon, link, select, waiting
from ..draw.options import game_field
from ..html import Child, h
from ..page import Page
from .solving import Solving


class Practice(Solving):
    """The address holds the question in hand, as `?game=&rule=&seed=`, or a test, as `?game=&test=`.

    A `rule` with no `seed` keeps to that rule, and `test=new` begins a test.
    """

    def __init__(self, page: Page, game: Game | str | None = None, rule: str = "") -> None:
        self._game, self._only = find_game(game or Mushka), rule
        self._reads_address = game is None
        self._exam: list[Exercise] = []
        self._is_summing_up = False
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
        if "test" in query:
            self._sit(fresh_seed() if query["test"] == "new" else read_seed(query["test"]))
        elif "seed" in query and "rule" in query:
            self._only = query["rule"] if "only" in query else ""
            self._ask(query["rule"], read_seed(query["seed"]))
        else:
            self._only = query.get("rule", self._only)
            self._next()

    # Practice

    def _next(self) -> None:
        tutor = Tutor(self._game, self.page.progress)
        self._ask(
            self._only or tutor.next_rule(Chance(fresh_seed()), self.exercise.rule), fresh_seed(), tutor
        )

    def _ask(self, rule: str, seed: int, tutor: Tutor | None = None) -> None:
        self.present(question(self._game, rule, seed))
        self._exam, self._is_summing_up = [], False
        self._tutor = tutor or Tutor(self._game, self.page.progress)
        self.page.set_query(game=self._game.id, rule=rule, seed=seed, **{"only": 1} if self._only else {})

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
        self.do_rule(self.fields.get("rule", ""))

    def do_rule(self, rule: str) -> None:
        self._only = rule if rule in rules(self._game) else ""
        self._next()

    def hint_steps(self) -> list[str]:
        """The first hint is the rule itself. It is on show unasked at first, and in the end there are none."""
        if self._exam or self._tutor.is_sure(self.exercise.rule):
            return []
        return self.exercise.hint_steps()[0 if self._streak else 1 :]

    def may_see_solution(self) -> bool:
        return not self._exam and (bool(self.hint_steps()) or self.outcome().tries > 0)

    # The test

    def do_test(self, _arg: str) -> None:
        self._sit(fresh_seed())

    def _sit(self, seed: int) -> None:
        self._exam = exam(self._game, seed)
        self.page.set_query(game=self._game.id, test=seed)
        self._go_on()

    def _go_on(self) -> None:
        waiting = [exercise for exercise in self._exam if not self.outcome(exercise).tries]
        self._is_summing_up = not waiting
        self.present((waiting or self._exam)[0])

    def may_retry(self) -> bool:
        return not self._exam

    # Drawing

    def draw(self) -> Child:
        if not self.page.is_loaded:
            return waiting()
        if self._is_summing_up:
            return self._result()
        return [super().draw(), not self._exam and self._more()]

    def heading(self) -> Child:
        if self._exam:
            words = _("{game} test: question {n} of {total}")
            place = self._exam.index(self.exercise) + 1
            return h("p.kicker", words.format(game=_(self._game.title), n=place, total=EXAM_LENGTH))
        titles = {"": _("My weakest rules")} | {rule: RULES[rule].title for rule in rules(self._game)}
        choice = field(
            _("Practise"), select("rule", titles, self._only, data_act="choose", data_key=self._game.id)
        )
        rule = RULES[self.exercise.rule]
        reminder = h("p.note", h("b", rule.title), ". ", rule.source, " ", rule.ruling, data_key="reminder")
        return [
            h(".fields.pair", game_field(self._game, act="choose"), choice),
            not self._streak and reminder,
        ]

    def onward(self) -> Child:
        is_last = bool(self._exam) and all(self.outcome(exercise).tries for exercise in self._exam)
        words = _("See my result") if is_last else _("Next question")
        return button([words, icon("next")], "next", look="primary", data_focus=True)

    def _more(self) -> Child:
        rows = [h("li", self._standing(rule)) for rule in rules(self._game)]
        best = best_exam(self.page.progress, self._game)
        return h(
            ".folds",
            fold(_("How I am doing, rule by rule"), h("ul.sections", rows), key="rules"),
            h(
                ".row",
                button(_("Take the test"), "test"),
                button(_("Skip this one"), "next", look="quiet", data_key="skip"),
                best is not None
                and h("span.note", _("Best test: {n} of {total}").format(n=best, total=EXAM_LENGTH)),
            ),
            data_key="more",
        )

    def _standing(self, rule: str) -> Child:
        results = self._tutor.results[rule]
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
        return [
            h("p.kicker", _(self._game.title)),
            h(
                ".stack",
                h("p.result", _("{n} of {total} right").format(n=right, total=EXAM_LENGTH)),
                h("p", verdict),
                role="status",
            ),
            bool(rows)
            and [h("p.note", _("Tap a rule that you missed to practise it.")), h("ul.sections", rows)],
            h(
                ".row",
                link(_("Play a match"), f"play.ipynb?game={self._game.id}", look="primary"),
                button(_("Another test"), "test"),
                button(_("Back to practice"), "rule"),
            ),
        ]

    def caption(self) -> str:
        return "<Practice>"


def _rule_button(rule: str, mark: Child, count: Child = None) -> Child:
    title = h("span", RULES[rule].title)
    return h("button.line", mark, title, count, type="button", data_act="rule", data_arg=rule)
