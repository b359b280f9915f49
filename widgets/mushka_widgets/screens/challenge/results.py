"""A challenge between its deals: who has played, and how each did in the deals that this person has finished."""

from collections import Counter
from collections.abc import Sequence

from mushka.engine.naming import listed, signed
from mushka.i18n import _, ngettext
from mushka.storage.entries import LONGEST_NAME
from mushka.teaching.challenge import Answer, Challenge

from ...draw.controls import button, data_table, field, icon, icon_button
from ...draw.stage import next_button, stage
from ...html import Child, h


def names_of(own: Answer, others: Sequence[Answer]) -> dict[str, str]:
    """Return what to call each answer, by its id. Namesakes are numbered."""
    names, seen = {own.id: _("You")}, Counter([_("You")])
    for other in reversed(others):  # Whoever came first keeps her plain name.
        seen[other.name] += 1
        names[other.id] = other.name if seen[other.name] == 1 else f"{other.name} ({seen[other.name]})"
    return names


def results_stage(
    challenge: Challenge,
    own: Answer,
    others: Sequence[Answer],
    *,
    typed_name: str,
    problem: Child,
    over: Child,
) -> Child:
    finished, names = own.finished(challenge), names_of(own, others)
    gains = {
        each.id: [challenge.gain(deal, each.moves[deal]) for deal in range(finished)]
        for each in (own, *others)
    }
    table: Child = bool(finished) and _table(challenge, gains, names)
    compare = bool(finished and others) and button(
        _("Compare"), "step", 0 if finished == challenge.deals else "latest"
    )
    said: Child
    buttons: Child
    if finished < challenge.deals:
        who = listed(names[other.id] for other in others)
        question = _("A challenge from {who}").format(who=who) if others else _("Your challenge")
        said = [problem, table or _invitation(challenge, has_others=bool(others))]
        buttons = [compare, next_button(_("Play deal {n}").format(n=finished + 1), "deal")]
    elif not own.name:
        question = _verdict(gains, names, own) if others else _("Your deals are ready to send.")
        box = h("input", name="name", value=typed_name, maxlength=LONGEST_NAME, data_enter="sign")
        said = [field(_("Your name, for the link"), box), problem, table]
        buttons = [compare, next_button(_("Make the link"), "sign")]
    else:
        question = _verdict(gains, names, own) if others else _("Nobody has answered yet.")
        waiting = _("When a link comes back, open it in this browser, and the answer joins this table.")
        said = [problem, table, h("p.note", waiting)]
        buttons = [compare, next_button(_("Send the link"), "sheet", "link")]
    top = [
        button(
            [icon("back"), h("span", _(challenge.game.title))],
            "lobby",
            look="quiet.title",
            title=_("Your challenges"),
        ),
        icon_button("menu", _("Menu"), "sheet", "menu"),
    ]
    return stage(
        top=not over and top,
        question=question,
        said=said,
        buttons=buttons,
        over=over,
        key=f"results {finished}",
    )


def terms(challenge: Challenge) -> Child:
    """Draw the game, the table's size and the house rules."""
    text = ngettext(
        "{game}: {n} deal at a table of {players}, against bots.",
        "{game}: {n} deals at a table of {players}, against bots.",
        challenge.deals,
    ).format(game=_(challenge.game.title), n=challenge.deals, players=challenge.players)
    phrases = challenge.house.phrases()
    rules = [_("House rules"), ": ", "; ".join(phrases)] if phrases else _("The standard rules are in force.")
    return [h("p", h("b", text)), h("p", rules)]


def _invitation(challenge: Challenge, *, has_others: bool) -> Child:
    same = _(
        "You get the same cards, seat and opponents. After each deal you can see how the others played it."
    )
    return [
        terms(challenge),
        has_others and h("p", same),
        h("p.note", _("There are no hints, and a move cannot be taken back.")),
    ]


def _table(challenge: Challenge, gains: dict[str, list[int]], names: dict[str, str]) -> Child:
    def row(id: str) -> Child:
        cells = [*map(signed, gains[id]), *["·"] * (challenge.deals - len(gains[id]))]
        total = h("td", h("b", signed(sum(gains[id]))))
        return [h("th", names[id], scope="row"), [h("td", cell) for cell in cells], total]

    unit = (
        _("Points written off in each deal. More is better.")
        if challenge.game.unit == "points"
        else _("Chips won in each deal.")
    )
    headings = [_("Deal"), *range(1, challenge.deals + 1), _("Total")]
    rows = map(row, sorted(gains, key=lambda id: -sum(gains[id])))
    return [data_table(unit, headings, rows, "challenge-results"), h("p.note", unit)]


def _verdict(gains: dict[str, list[int]], names: dict[str, str], own: Answer) -> str:
    best = max(map(sum, gains.values()))
    leaders = [id for id in gains if sum(gains[id]) == best]
    if len(leaders) > 1:
        return _("Level at the top: {who}.").format(who=listed(names[id] for id in leaders))
    return _("You are ahead!") if leaders == [own.id] else _("{who} is ahead.").format(who=names[leaders[0]])
