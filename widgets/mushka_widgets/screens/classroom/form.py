"""The form on which work is set."""

from collections.abc import Mapping, Sequence

from mushka import GAMES, RULES
from mushka.classroom import Assignment
from mushka.classroom.assignment import MAX_QUESTIONS, MAX_TITLE
from mushka.classroom.own_deal import OwnDeal
from mushka.games import Game
from mushka.i18n import _
from mushka.record import MAX_BYTES
from mushka.teaching.practice import main_rules

from ...draw.controls import button, field, fold, select, tick, upload
from ...draw.felt import felt
from ...draw.options import EXAMPLE_DEAL, typed_house_fields
from ...html import Child, h

ALL_OPTIONS = ("mushka_power", "french_order", "opening_king", "start", "bonus", "fee")
"""The house rules that can change a question."""


def filled(work: Assignment) -> dict[str, str]:
    """The form's fields as they stand for this work."""
    ticked = [f"{game}/{rule}" for game, rule in work.skills]
    ticked += ["hints"] * work.hints + ["solutions"] * work.solutions
    house = {option: str(value) for option, value in work.house.changes().items()}
    return {"title": work.title, "count": str(work.count or 10), **house, **dict.fromkeys(ticked, "on")}


def work_form(form: Mapping[str, str], deals: Sequence[OwnDeal], *, in_class: bool) -> Child:
    title = h("input", name="title", value=form.get("title", ""), maxlength=MAX_TITLE)
    count = h("input", type="number", name="count", value=form.get("count", ""), min=1, max=MAX_QUESTIONS)
    return [
        h(".fields", field(_("Title, if you like"), title), field(_("Questions"), count)),
        h("p.note", _("Open a game and tick its rules. Each ticked rule gets at least one question.")),
        h(
            ".folds",
            [_rules(game, form) for game in GAMES.values()],
            fold(_("House rules"), typed_house_fields(ALL_OPTIONS, form), key="house"),
            _own_deals(form, deals),
        ),
        h(
            "",
            tick("hints", _("Pupils may ask for hints"), "hints" in form),
            tick("solutions", _("Pupils may look at solutions"), "solutions" in form),
            data_key="help",
        ),
        h(
            ".row",
            button(_("Set it for the room") if in_class else _("Make the link"), "make", look="primary"),
        ),
    ]


def _rules(game: Game, form: Mapping[str, str]) -> Child:
    def ticks(rules: Sequence[str]) -> Child:
        return h(".ticks", [tick(f"{game.id}/{r}", RULES[r].title, f"{game.id}/{r}" in form) for r in rules])

    main = main_rules(game)
    others = [rule for rule in game.rules if rule not in main]
    more = bool(others) and fold(
        _("Its other rules"), ticks(others), key="others", open=_has(form, game, others)
    )
    return fold(_(game.title), ticks(main), more, key=game.id, open=_has(form, game, game.rules))


def _has(form: Mapping[str, str], game: Game, rules: Sequence[str]) -> bool:
    return any(f"{game.id}/{rule}" in form for rule in rules)


def _own_deals(form: Mapping[str, str], deals: Sequence[OwnDeal]) -> Child:
    text = h(
        "textarea.code",
        form.get("deal", ""),
        name="deal",
        rows=7,
        placeholder=EXAMPLE_DEAL,
        spellcheck="false",
    )
    return fold(
        _("A deal of your own"),
        [_own_deal(place, deal) for place, deal in enumerate(deals)],
        h(
            "p.note",
            _(
                "Write the hands from the dealer’s left, and the moves up to the moment of your question. The play page saves any deal as such a file."
            ),
        ),
        field(_("The deal"), text),
        h(".row", button(_("Add this deal"), "add")),
        upload(_("Or choose or drop a deal file"), "add", MAX_BYTES),
        key="deals",
        open=bool(deals),
    )


def _own_deal(place: int, deal: OwnDeal) -> Child:
    questions = {ask: exercise.question() for ask, exercise in deal.choices.items()}
    label = _("The teacher’s deal {n}").format(n=place + 1)
    return h(
        ".stack",
        felt(deal.exercise.scene()),
        field(label, select(f"ask{place}", questions, deal.ask)),
        h(".row", button(_("Remove it"), "remove", place, look="quiet")),
        data_key=f"deal{place}",
    )
