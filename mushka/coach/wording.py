"""Hints and reviews in plain words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..i18n import _, ngettext
from ..moves import PASS
from ..rulebook import RULES
from ..words import Line, Voice, move_name
from .figures import amount, decimal

if TYPE_CHECKING:
    from .hints import Hint
    from .reviews import Decision, Review


def hint_lines(hint: Hint) -> list[str]:
    """The best move, how sure that is, and where the source's advice and the numbers part."""
    best, view = hint.best, hint.view
    opening = _("The best move: {move}.") if len(hint.moves) > 1 else _("There is one legal move: {move}.")
    lines = [f"{opening.format(move=move_name(best.move))} {_prospect(hint)}"]
    if len(hint.moves) == 1:
        return lines
    close = [valued for valued in hint.moves[1:] if not valued.is_worse]
    if len(close) == len(hint.moves) - 1:
        lines.append(_("The numbers cannot tell it from any other move."))
    elif close:
        others = "; ".join([move_name(valued.move) for valued in close[:2]])
        lines.append(_("About as good: {moves}.").format(moves=others))
        if (more := len(close) - 2) > 0:
            lines[-1] += " " + ngettext("So is {n} more move.", "So are {n} more moves.", more).format(n=more)
    else:
        second = hint.moves[1]
        gap = amount(view, second.gap, second.gap_error)
        lines.append(
            _("The next best is “{move}”, worse by {gap}.").format(move=move_name(second.move), gap=gap)
        )
    return lines + _disagreement(hint)


def _prospect(hint: Hint) -> str:
    gains = hint.best.value >= 0
    if hint.unit == "chips":
        message = (
            _("On average you gain {value} in this deal.")
            if gains
            else _("On average you lose {value} in this deal.")
        )
    elif hint.best.move == PASS:
        message = _("Your score stays as it is.")
    elif gains:
        message = _("On average you write off {value} in this deal.")
    else:
        message = _("On average this deal adds {value} to your score.")
    return message.format(value=amount(hint.view, abs(hint.best.value), hint.best.error))


def _disagreement(hint: Hint) -> list[str]:
    usual = hint.of(hint.book)
    lines = [
        _("The source advises otherwise: {advice}").format(advice=Line.of(verdict))
        for verdict in hint.best.advice
    ]
    if usual.is_worse:
        choice = _("The book's move is “{move}”, which comes out worse by {gap}.")
    elif lines:
        choice = _("The book's move is “{move}”. It is behind by only {gap}, which may be chance.")
    else:
        return []
    gap = amount(hint.view, usual.gap, usual.gap_error)
    return [*lines, choice.format(move=move_name(usual.move), gap=gap)]


def hint_table(hint: Hint) -> list[str]:
    """A line for each move as a deal file spells it, with its value and what the source says of it."""
    rows = [
        (str(valued.move), decimal(valued.value, signed=True), decimal(valued.error)) for valued in hint.moves
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for valued, (move, value, error) in zip(hint.moves, rows, strict=True):
        notes = [_("the book's move")] if valued.move == hint.book else []
        notes += [
            _("against the advice “{rule}”").format(rule=RULES[v.rule].title) for v in valued.advice if v.rule
        ]
        lines.append(
            f"{move:<{widths[0]}}  {value:>{widths[1]}} ± {error:<{widths[2]}}  {', '.join(notes)}".rstrip()
        )
    heading = ngettext(
        "Each move was tried on the same {n} possible deal. Higher is better.",
        "Each move was tried on the same {n} possible deals. Higher is better.",
        hint.samples,
    )
    return [heading.format(n=hint.samples), *lines]


def decision_lines(decision: Decision) -> list[str]:
    """The verdict on one decision, and the reason."""
    if decision.is_mistake:
        verdict = _("“{made}” was a mistake: “{better}” is better by {gap}.")
    else:
        verdict = _("“{better}” may be better than “{made}”, but the gap of {gap} could be chance.")
    gap = amount(decision.view, decision.gap, decision.error)
    return [
        verdict.format(made=move_name(decision.move), better=move_name(decision.better), gap=gap),
        decision.why,
    ]


def review_summary(review: Review) -> str:
    """One sentence on how many decisions there were, and whether any was a mistake."""
    if not review.examined:
        return _("There was no choice to make, so there is nothing to review.")
    if any(decision.is_mistake for decision in review):
        summary = ngettext(
            "The coach weighed {n} decision. This is what cost most.",
            "The coach weighed {n} decisions. This is what cost most.",
            review.examined,
        )
    else:
        summary = ngettext(
            "The coach weighed {n} decision and found no clear mistake.",
            "The coach weighed {n} decisions and found no clear mistake.",
            review.examined,
        )
    return summary.format(n=review.examined)


def review_lines(review: Review) -> list[str]:
    lines = [review_summary(review)]
    several_deals = any(decision.deal > 1 for decision in review)
    for decision in review:
        if several_deals:
            place = _("Deal {deal}, move {number}. {who}, holding {hand}:")
        else:
            place = _("Move {number}. {who}, holding {hand}:")
        view = decision.view
        lines.append(
            place.format(
                deal=decision.deal, number=decision.number, who=Voice().name(view.seat), hand=view.hand
            )
        )
        lines += [f"  {line}" for line in decision_lines(decision)]
    return lines
