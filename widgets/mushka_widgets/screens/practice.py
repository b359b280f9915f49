"""The practice page: Today, fresh questions without end, and each game's test."""

from collections.abc import Iterator
from dataclasses import replace

from mushka import GAMES, House, Mushka
from mushka.chance import Chance, fresh_seed
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, find_game
from mushka.i18n import _
from mushka.storage.entries import Attempt
from mushka.storage.keys import TODAY
from mushka.teaching.days import DayPlan, is_returning
from mushka.teaching.exercises import Exercise
from mushka.teaching.our_rules import OurRules
from mushka.teaching.practice import (
    EDITION,
    EXAM_LENGTH,
    PASS_MARK,
    PUZZLES,
    Planner,
    Tutor,
    best_exam,
    exam,
    question,
    read_edition,
    read_seed,
    rules,
    skills,
    topic,
    unfinished_exam,
)
from mushka.teaching.practice.questions import house_question
from mushka.teaching.progress import Progress
from mushka.teaching.trend import Trend, last_measured_game

from ..draw.controls import button, icon, link, waiting
from ..draw.options import game_field
from ..draw.stage import next_button, progress_bar, sheet, skip_button, stage
from ..draw.today import DayEnding
from ..draw.trend import trend_box, trend_title
from ..html import Child, h
from ..page import Page
from .choice import GameChoice, query_of
from .solving import Solving


class Practice(Solving):
    """The address holds `?today=1`, the question in hand, as `?game=&rule=&seed=`, or a test, as `?game=&test=`.

    With none of them, a learner who has been here before gets Today. A `rule` with no `seed` keeps to that rule, and
    `test=new` begins a test or goes on with a half-done one. `edition` names the drills that a seed was dealt with;
    without it they are the first. It may hold house rules. One with none gets our rules, unless it has a seed.
    """

    def __init__(self, page: Page, game: Game | str | None = None, rule: str = "") -> None:
        self._game, self._only = find_game(game or Mushka), rule
        self._choice = GameChoice(self._game, GAMES.values())
        self._reads_address = game is None
        self._exam: list[Exercise] = []
        self._plan: DayPlan | None = None
        self._ending: DayEnding | None = None
        self._sheet = ""
        self._best: int | None = None
        self._is_summing_up = self._has_unfinished_exam = False
        self.page, self._tutor = page, Tutor(self._game, Progress())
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
        elif self._plan and (stored := DayPlan.stored(self.page.progress, self._plan.day)):
            is_solved_elsewhere = self.outcome().solved and not self.is_done
            if stored != self._plan or is_solved_elsewhere:
                self._follow_plan(stored)

    def _follow(self, query: dict[str, str]) -> None:
        self._game = find_game(query.get("game", self._game))
        self._choice.open(query, OurRules.stored(self.page.progress))
        if "seed" in query and query.keys().isdisjoint(self._game.options):
            self._choice.switch("standard")
        edition = read_edition(query.get("edition", "1"))
        is_left_open = self._reads_address and not (self._only or query.keys() & {"game", "rule", "test"})
        if "today" in query or (is_left_open and is_returning(self.page.progress)):
            self.do_today("")
        elif query.get("test") == "new":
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

    def _house(self) -> House:
        """Bring the choice of rules to the game in hand, and return its house rules. A variant keeps its own."""
        self._choice.read_game({"game": self._game.id})
        return (not self._game.is_variant and self._choice.house) or self._game.usual_house

    def _new_tutor(self) -> Tutor:
        return Tutor(self._game, self.page.progress, self.page.utc_offset, self._house())

    def _next(self) -> None:
        tutor = self._new_tutor()
        rule = self._only or tutor.next_rule(self.page.today(), Chance(fresh_seed()), self.exercise.rule)
        self._ask(rule, fresh_seed(), EDITION, tutor)

    def _ask(self, rule: str, seed: int, edition: int, tutor: Tutor | None = None) -> None:
        self._show_question(house_question(self._game, rule, seed, house := self._house(), edition), tutor)
        self._plan = None
        self.page.set_query(
            **query_of(self._game, house, self._choice.ours),
            rule=rule,
            seed=seed,
            edition=edition,
            **{"only": 1} if self._only else {},
        )

    def _show_question(self, exercise: Exercise, tutor: Tutor | None = None) -> None:
        self.present(exercise)
        self._exam, self._is_summing_up, self._ending = [], False, None
        self._has_unfinished_exam = bool(unfinished_exam(self.page.progress, self._game))
        self._tutor = tutor or self._new_tutor()

    @property
    def _streak(self) -> int:
        """As it stood when the question was asked: the tutor is not told of later answers."""
        return self._tutor.streak(self.exercise.rule)

    @property
    def _shows_rule(self) -> bool:
        return bool(self.exercise.rule) and not (self._exam or self._streak)

    def do_next(self, _arg: str) -> None:
        if self._exam:
            self._go_on()
        elif self._plan:
            self._follow_plan(self._plan._replace(passed=self._plan.passed + 1))
            self._keep_plan()
        else:
            self._next()

    def do_choose(self, rules: str) -> None:
        if rules:
            self._choice.switch(rules)
        else:
            self._game = find_game(self.fields.get("game", ""))
        self._only = ""
        self._next()
        self.do_menu(self._sheet)

    def do_rule(self, rule: str) -> None:
        self._only, self._sheet = rule if rule in self._skills() else "", ""
        self._next()

    def _skills(self) -> list[str]:
        """Return the rules in force, and then the judgement and the puzzles, which keep the standard rules."""
        standard = rules(self._game)
        return [
            *rules(self._game, self._house()),
            *(skill for skill in skills(self._game) if skill not in standard),
        ]

    def record(self, attempt: Attempt) -> None:
        self._keep_plan()
        super().record(
            replace(attempt, standing=self.exercise.mark(attempt.answer) if attempt.answer else "")
        )

    def hint_steps(self) -> list[str]:
        """The first hint is the rule itself. It is on show unasked at first, and in the end there are none."""
        if self._exam or self._tutor.is_sure(self.exercise.rule):
            return []
        return self.exercise.hint_steps()[1 if self._shows_rule else 0 :]

    def may_see_solution(self) -> bool:
        return not self._exam and (bool(self.hint_steps()) or self.outcome().tries > 0)

    # Today

    def do_today(self, _arg: str) -> None:
        self._only = self._sheet = ""
        self._follow_plan(Planner(self.page.progress, self.page.utc_offset).plan(self.page.today()))
        self.page.set_query(today=1)

    def _follow_plan(self, plan: DayPlan) -> None:
        """Show the plan's next question that can still be found, or else the day's end."""
        planner = Planner(self.page.progress, self.page.utc_offset)
        for place in range(plan.passed, len(plan.questions)):
            if exercise := planner.exercise(plan.questions[place]):
                self._plan, self._game = plan._replace(passed=place), exercise.position.game
                self._show_question(exercise)
                return
        self._plan, self._exam, self._is_summing_up = plan._replace(passed=len(plan.questions)), [], False
        self._game = last_measured_game(self.page.progress) or self._game
        self._tutor = self._new_tutor()
        self._has_unfinished_exam = bool(unfinished_exam(self.page.progress, self._game))
        self._ending = DayEnding(plan.day, planner.next_day(plan.day), self._trend())

    def _keep_plan(self) -> None:
        """Store the plan, unless another tab has begun the next day's since midnight."""
        plan, progress = self._plan, self.page.progress
        stored = DayPlan.stored(progress, self.page.today())
        if plan and plan != stored and not (stored and stored.day != plan.day):
            self.page.note(TODAY, plan.dumps())

    def _trend(self) -> Child:
        return trend_box(Trend.of(self.page.progress, self._game), self.page.utc_offset)

    # The test

    def do_test(self, _arg: str) -> None:
        self._sit(*unfinished_exam(self.page.progress, self._game) or (fresh_seed(), EDITION))

    def _sit(self, seed: int, edition: int) -> None:
        self._exam, self._sheet = exam(self._game, seed, edition), ""
        self._plan = self._ending = None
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
        self._sheet, self._best = arg, None
        self.start(self._filling_menu() if arg == "open" else None)

    def _filling_menu(self) -> Iterator[object]:
        """Work out the menu's figures once it is on show, since answers that were stored unmarked are slow to mark."""
        yield from map(self._tutor.results, self._skills())
        self._best = best_exam(self.page.progress, self._game)

    def draw(self) -> Child:
        if not self.page.is_loaded:
            return stage(said=waiting())
        if self._ending:
            return self._ending.draw(self._game, top=self.heading(), over=self.cover())
        return self._result() if self._is_summing_up else super().draw()

    def heading(self) -> Child:
        if self._exam:
            words = _("{game} test: question {n} of {total}")
            place = self._exam.index(self.exercise)
            label = words.format(game=_(self._game.title), n=place + 1, total=EXAM_LENGTH)
            count = h("p.kicker", _("Test"), f" {place + 1}/{EXAM_LENGTH}")
            return [count, progress_bar(place + self.is_done, EXAM_LENGTH, label)]
        choice = button([icon("menu"), h("span", self._title())], "menu", "open", look="quiet.title")
        if self._has_unfinished_exam:
            return [choice, button(_("Finish the test"), "test", look="quiet")]
        return [choice, button(_("Test"), "test", look="quiet", aria_label=_("Take the test"))]

    def _title(self) -> str:
        game = _(self._game.title)
        if (house := self.exercise.position.house).changes() and house == self._choice.ours.house_for(
            self._game
        ):
            game = f"{game} · {self._choice.ours.name}"
        if not (plan := self._plan):
            return f"{game} · {topic(self._only).title if self._only else _('A mix of rules')}"
        return (
            _("Today") if plan.is_done else f"{_('Today')} {plan.passed + 1}/{len(plan.questions)} · {game}"
        )

    def aside(self) -> Child:
        if not self._shows_rule:
            return None
        rule = topic(self.exercise.rule)
        title = _("The day’s puzzle") if self._plan and rule.id in PUZZLES else rule.title
        text = self.exercise.at_this_table(f"{rule.source} {rule.ruling}".strip(), rule.id)
        return h("p.note", h("b", title), ". ", text, data_key="reminder")

    def onward(self) -> Child:
        if self._plan and self._plan.passed + 1 == len(self._plan.questions):
            return next_button(_("Finish for today"), "next")
        is_last = bool(self._exam) and all(self.outcome(exercise).tries for exercise in self._exam)
        return next_button(_("See my result") if is_last else _("Next question"), "next")

    def skip(self) -> Child:
        return not self._exam and skip_button("next")

    def cover(self) -> Child:
        if self._sheet == "trend":
            return sheet(
                trend_title(self._game), h("p.kicker", _(self._game.title)), self._trend(), close="menu"
            )
        if self._sheet != "open":
            return None
        ways = [
            _line(icon("star"), _("Today"), "today"),
            not self._game.is_variant and _line(icon("sheet"), trend_title(self._game), "menu", "trend"),
            _line(icon("turn"), _("A mix of rules"), "rule"),
        ]
        rows = [h("li", row) for row in (*ways, *map(self._standing, self._skills())) if row]
        best = self._best
        return sheet(
            _("What to practise"),
            game_field(self._game, act="choose"),
            self._choice.house_note(),
            bool(self._house().changes())
            and h("p.note", _("Tests, puzzles and judgement keep the standard rules.")),
            h(
                "p.note",
                "\u00a0"
                if best is None
                else _("Best test: {n} of {total}").format(n=best, total=EXAM_LENGTH),
            ),
            h("ul.sections", rows),
            close="menu",
        )

    def _standing(self, rule: str) -> Child:
        if self.is_busy and self._tutor.needs_dealing(rule):
            return _rule_button(rule, icon("open"))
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
    return _line(mark, topic(rule).title, "rule", rule, count)


def _line(mark: Child, title: str, act: str, arg: str | None = None, count: Child = None) -> Child:
    return h("button.line", mark, h("span", title), count, type="button", data_act=act, data_arg=arg)
