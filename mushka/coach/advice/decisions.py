"""A review: the decisions that cost most, and each in words."""

from dataclasses import dataclass, field

from mushka.engine.games import Position, View
from mushka.engine.moves import PASS, Move
from mushka.engine.rulebook import RULES
from mushka.i18n import _, ngettext
from mushka.words import Voice, move_name

from .move_stats import MoveStats, gap_in_words
from .old_advice import bearing
from .reasons import why
from .values import NOISE


@dataclass(frozen=True, repr=False)
class Decision:
    position: Position
    """Just before the move: try again from here."""
    deal: int
    """Counted from 1, like `number`."""
    move: Move
    better: Move
    gap: float
    """What the move cost against the better one, in points, or in chips in Lenturlu."""
    error: float
    """The standard error of `gap`."""
    _stats: tuple[MoveStats, MoveStats] = field(compare=False)

    @property
    def view(self) -> View:
        return self.position.view(self.position.mover)

    @property
    def number(self) -> int:
        """The move's place in its deal."""
        return len(self.position.moves) + 1

    @property
    def is_mistake(self) -> bool:
        """Whether the gap exceeds the noise."""
        return self.gap > NOISE * self.error

    @property
    def reason(self) -> str:
        """The first sentence of `why`."""
        return why(self.view, *self._stats)[0]

    @property
    def why(self) -> str:
        """The reason in the reader's language, with the source's advice where that applies to these cards."""
        view, sentences = self.view, why(self.view, *self._stats)
        made, better = (bearing(view, self.position.advice(move)) for move in (self.move, self.better))
        if made and not self.position.advice(self.better) and self.better != PASS:
            sentences.append(_("The old advice, “{rule}”, agrees.").format(rule=RULES[made[0].rule].title))
        if better and not self.position.advice(self.move):
            message = _("The old advice, “{rule}”, says otherwise.")
            sentences.append(message.format(rule=RULES[better[0].rule].title))
        return " ".join(sentences)

    @property
    def cost(self) -> str:
        """The gap in words, with its unit."""
        return gap_in_words(self.view, self.gap, self.error, *self._stats)

    def __repr__(self) -> str:
        return " ".join(decision_lines(self))


class Review(tuple[Decision, ...]):
    """Up to three decisions: the mistakes first, and the costliest first among them."""

    examined: int = 0
    """How many decisions there were with a real choice."""

    def __repr__(self) -> str:
        return "\n".join(review_lines(self))


def decision_lines(decision: Decision) -> list[str]:
    """Return the verdict on one decision, and the reason."""
    if decision.is_mistake:
        verdict = _("“{made}” was a mistake: “{better}” is better by {gap}.")
    else:
        verdict = _("“{better}” may be better than “{made}”, but the gap of {gap} could be chance.")
    return [
        verdict.format(made=move_name(decision.move), better=move_name(decision.better), gap=decision.cost),
        decision.why,
    ]


def review_summary(review: Review) -> str:
    """Return one sentence on how many decisions there were, and whether any was a mistake."""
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
                deal=decision.deal, number=decision.number, who=Voice().name(view.mover), hand=view.hand
            )
        )
        lines += [f"  {line}" for line in decision_lines(decision)]
    return lines
