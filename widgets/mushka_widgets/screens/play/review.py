"""A review on the stage: one decision at a time, with the table as it was."""

from dataclasses import dataclass

from mushka import Card
from mushka.coach import Decision, Review, review_summary
from mushka.i18n import _
from mushka.teaching.scene import Scene
from mushka.words import Line, Voice

from ...draw.advice import short_move, starred
from ...draw.cards import Touch, hand
from ...draw.controls import button, fold, status
from ...draw.felt import felt
from ...draw.stage import next_button, stage
from ...html import Child, h
from .session import Session


@dataclass
class Reviewed:
    """A review that is on show, open at the decision in this `place`."""

    review: Review
    player: int
    of_match: bool
    place: int = 0

    def deal(self, session: Session) -> int:
        """Return the deal of the decision on show, counted from 1."""
        return self.review[self.place].deal if self.of_match else len(session.match.deals)


def review_stage(session: Session, reviewed: Reviewed) -> Child:
    """Draw a review from what its player saw, whoever had the phone last."""
    review, place = reviewed.review, reviewed.place
    title = [_("Review"), session.name(reviewed.player)] if session.is_shared else [_("Review")]
    summary = Line("event", review_summary(review))
    if not review:
        dealt = session.position.line[0].view(session.match.seat_of(reviewed.player)).hand
        return stage(
            top=h("p.kicker", " · ".join(title)),
            question=_("Well played!") if review.examined else None,
            table=h(".felt.plain", hand(dealt)),
            said=status([summary]),
            buttons=next_button(_("Back to the match"), "back"),
            key="review",
            steady=True,
        )
    decision, deal = review[place], reviewed.deal(session)
    view = decision.view
    voice = Voice(view.seat, view.players, session.voice(deal - 1).names)
    made = {decision.move: "refused"} if isinstance(decision.move, Card) else {}
    tabs = [
        button(
            n + 1,
            "decision",
            n,
            aria_current=n == place and "step",
            aria_label=_("Decision {n}").format(n=n + 1),
        )
        for n in range(len(review))
    ]
    cost = _("On average it costs {gap}.") if decision.is_mistake else _("The gap of {gap} could be chance.")
    numbers = h(
        "p",
        decision.why.removeprefix(decision.reason),
        " ",
        cost.format(gap=decision.cost),
        " ",
        summary.text,
    )
    if reviewed.of_match:
        title.append(_("Deal {n}").format(n=deal))
    return stage(
        top=[h("p.kicker", " · ".join(title)), len(tabs) > 1 and h(".levels", tabs)],
        question=_headline(decision),
        table=felt(Scene(view, voice, lingers=False), Touch(marks=made | starred(decision.better))),
        said=status([Line("event", decision.reason)], "", fold(_("The numbers"), numbers, key="numbers")),
        buttons=[button(_("Back to the match"), "back"), button(_("Try it again"), "again", look="primary")],
        key=f"review {place}",
        steady=True,
    )


def _headline(decision: Decision) -> str:
    if decision.is_mistake:
        message = _("Your move: {made}. Better: {better}.")
    else:
        message = _("Your move: {made}. Perhaps better: {better}.")
    return message.format(made=short_move(decision.move), better=short_move(decision.better))
