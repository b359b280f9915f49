"""The questions about a deal: a row of tricks for each player, and then one tap for each answer."""

import json

from mushka import RULES, Card, Suit
from mushka.i18n import _, pgettext
from mushka.scorekeeper.draft import PASSED, Draft
from mushka.scorekeeper.reported_deal import Choices, Question

from ...draw.cards import card, suit
from ...draw.controls import button, icon_button, tick
from ...draw.seats import face
from ...draw.stage import next_button, stage
from ...html import Child, h


def asking(draft: Draft, question: Question, problem: Child) -> Child:
    title = _("Correct deal {n}") if draft.earlier else _("Deal {n}")
    top = [icon_button("back", _("Back"), "back"), h("h2.table-title", title.format(n=draft.number + 1))]
    if not question.choices:
        return _tricks(draft, question, top, problem)
    if question.is_many:
        people = _round_the_table(draft, question.choices)
        ticks = [tick(f"seat{seat}", [face(name), name], False) for seat, name in people]
        said, buttons = [h(".many", ticks), problem], next_button(_("Done"), "many")
    else:
        said, buttons = [_picture(draft, question), h(".answers", _answers(draft, question)), problem], None
    return stage(top=top, question=question.text, said=said, buttons=buttons, key=f"asking {question.key}")


def _tricks(draft: Draft, question: Question, top: Child, problem: Child) -> Child:
    match, size = draft.match, len(draft.possible_counts) - 2
    so_far = _("Tricks: {n} of {size}").format(n=draft.tricks, size=size)
    rows = [_row(draft, player) for player in match.seating(draft.number).order]
    shows = [button(RULES[show.key].title, "show", show.key) for show in draft.shows]
    return stage(
        top=[top, h("span.so-far", so_far, role="status", data_over=draft.tricks > size)],
        question=question.text,
        said=[h(".counts", rows, data_crowded=draft.players > 4), problem],
        buttons=[shows, next_button(_("Next"), "counted")],
        key="tricks",
    )


def _row(draft: Draft, player: int) -> Child:
    """Rows keep their order from deal to deal. They are radio buttons, so no quick tap waits for an answer."""
    name, seat = draft.match.names[player], draft.match.seats(draft.number).index(player)
    counts = [
        h(
            "label",
            h(
                "input",
                type="radio",
                name=f"tricks{player}",
                value=count,
                checked=count == draft.counts[seat],
                data_act="count",
            ),
            h("span", pgettext("move", "Pass") if count == PASSED else count),
        )
        for count in draft.possible_counts
    ]
    return h("", h("b", face(name), name), h("", counts), role="radiogroup", aria_label=name, data_key=player)


def _answers(draft: Draft, question: Question) -> list[Child]:
    """Everybody is offered as the holder: a tap on one who cannot have been says why not."""
    names, key = draft.match.seated(draft.number), question.key
    choices = question.choices
    if key == "holder":
        choices = [*enumerate(names), *(choice for choice in choices if choice[0] is None)]
    if is_of_seats := type(choices[0][0]) is int and choices[0][1] in names:
        choices = _round_the_table(draft, choices)
    drawn: list[Child] = []
    for value, words in choices:
        sign = (
            face(words)
            if is_of_seats and value is not None
            else key == "trump" and h("span.sign", suit(Suit(value)))
        )
        was_told = key in draft.earlier and draft.earlier[key] == value
        drawn.append(
            button(
                [sign, words],
                "answer",
                json.dumps(value),
                look="primary" if was_told else "",
                data_unlikely=not draft.allows(key, value),
            )
        )
    return drawn


def _round_the_table(draft: Draft, seats: Choices) -> Choices:
    """Sort answers as the players sit, with "nobody" last."""
    players, order = draft.match.seats(draft.number), draft.match.seating(draft.number).order
    return sorted(
        seats, key=lambda choice: len(order) if choice[0] is None else order.index(players[choice[0]])
    )


def _picture(draft: Draft, question: Question) -> Child:
    """Draw the card that the question is about."""
    kind, _gap, named = question.key.partition(" ")
    if kind in ("laid", "took"):
        return h(".asked-about", card(Card(named)))
    favourite = getattr(draft.match.game, "favourite", None)
    return kind.startswith(("holder", "favourite", "announce")) and h(".asked-about", card(favourite))
