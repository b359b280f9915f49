"""The form on which work is set."""

from collections.abc import Mapping, Sequence

from mushka import GAMES
from mushka.classroom import Assignment, Skill
from mushka.classroom.assignment.assignment import MAX_QUESTIONS, MAX_TITLE, whole_number
from mushka.classroom.assignment.name_folding import tidy
from mushka.classroom.assignment.own_deal import OwnDeal, deal_code
from mushka.engine.games import Game
from mushka.engine.rulebook import HOUSE_DUTIES
from mushka.i18n import _
from mushka.teaching.practice import JUDGEMENTS, main_rules, skills, topic

from ...draw.controls import button, field, fold, link, select, tick
from ...draw.felt import felt
from ...draw.options import house_from, typed_house_fields
from ...html import Child, h
from .composing import deal_fields

ALL_OPTIONS = (
    "mushka_power",
    "french_order",
    "opening_king",
    "start",
    "bonus",
    "fee",
    "remise",
    "must_trump",
    "must_beat",
)
"""The house rules that can change a question."""


def filled(work: Assignment) -> dict[str, str]:
    """Return the form's fields as they stand for this work."""
    ticked = [f"{game}/{rule}" for game, rule in work.skills]
    ticked += [kind for kind in ("hints", "solutions") if getattr(work, kind)]
    house = {option: str(value) for option, value in work.house.changes().items()}
    return {"title": work.title, "count": str(work.count or 10), **house, **dict.fromkeys(ticked, "on")}


def work_form(
    form: Mapping[str, str], deals: Sequence[OwnDeal], deal_problem: Child, *, has_added: bool
) -> Child:
    title = h("input", name="title", value=form.get("title", ""), maxlength=MAX_TITLE)
    count = h("input", type="number", name="count", value=form.get("count", ""), min=1, max=MAX_QUESTIONS)
    return [
        h(".fields", field(_("Title, if you like"), title), field(_("Questions"), count)),
        h("p.note", _("Open a game and tick its rules. Each ticked rule gets at least one question.")),
        h(
            ".folds",
            [_rules(game, form) for game in GAMES.values()],
            fold(_("House rules"), typed_house_fields(ALL_OPTIONS, form), key="house"),
            _own_deals(form, deals, deal_problem, has_added),
        ),
        h(
            "",
            tick("hints", _("Pupils may ask for hints"), "hints" in form),
            tick("solutions", _("Pupils may look at solutions"), "solutions" in form),
            data_key="help",
        ),
    ]


def _rules(game: Game, form: Mapping[str, str]) -> Child:
    def ticks(rules: Sequence[str]) -> Child:
        return h(".ticks", [tick(f"{game.id}/{r}", topic(r).title, f"{game.id}/{r}" in form) for r in rules])

    main = main_rules(game)
    others = [rule for rule in _on_offer(game) if rule not in main]
    more = bool(others) and fold(
        _("Its other rules"), ticks(others), key="others", open=_has(form, game, others)
    )
    kinds = [skill for skill in skills(game) if skill in JUDGEMENTS]
    judgement = bool(kinds) and fold(
        _("Playing well"), ticks(kinds), key="judgement", open=_has(form, game, kinds)
    )
    is_open = _has(form, game, (*_on_offer(game), *kinds))
    return fold(_(game.title), ticks(main), more, judgement, key=game.id, open=is_open)


def _on_offer(game: Game) -> tuple[str, ...]:
    """Return a game's rules, and the duties that a house rule can add to it."""
    return (*game.rules, *HOUSE_DUTIES) if game.has_tricks else game.rules


def _has(form: Mapping[str, str], game: Game, rules: Sequence[str]) -> bool:
    return any(f"{game.id}/{rule}" in form for rule in rules)


def _own_deals(form: Mapping[str, str], deals: Sequence[OwnDeal], problem: Child, has_added: bool) -> Child:
    return fold(
        _("A deal of your own"),
        [_own_deal(place, deal, has_added and deal is deals[-1]) for place, deal in enumerate(deals)],
        deal_fields(form, _("Add this deal"), problem),
        key=f"deals {bool(deals or problem)}",
        open=bool(deals or problem),
    )


def _own_deal(place: int, deal: OwnDeal, is_new: bool) -> Child:
    questions = {ask: exercise.question() for ask, exercise in deal.choices.items()}
    label = _("The teacher’s deal {n}").format(n=place + 1)
    projector = f"projector.ipynb?own={deal_code(deal.record)}"
    return h(
        ".stack.own-deal",
        felt(deal.exercise.scene()),
        field(label, select(f"ask{place}", questions, deal.ask)),
        h(
            ".row",
            link(_("Show it on the projector"), projector, target="_blank"),
            button(_("Remove it"), "remove", place, look="quiet"),
        ),
        data_key=f"deal{place}",
        data_reveal=is_new,
    )


def read_form(form: Mapping[str, str], deals: Sequence[OwnDeal], order: Sequence[Skill]) -> Assignment:
    """Read the form as work. Rules that are in `order` keep it, so that an unchanged form asks the same."""
    as_listed = (
        Skill(n, r) for n, game in GAMES.items() for r in (*main_rules(game), *_on_offer(game), *JUDGEMENTS)
    )
    ticked = tuple(skill for skill in dict.fromkeys([*order, *as_listed]) if "/".join(skill) in form)
    return Assignment(
        ticked,
        max(whole_number(form.get("count", ""), MAX_QUESTIONS), len(ticked)) if ticked else 0,
        title=tidy(form.get("title", "")),
        house=house_from(form, ALL_OPTIONS),
        hints="hints" in form,
        solutions="solutions" in form,
        deals=tuple(deals),
    )
