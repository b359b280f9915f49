"""Marking one pupil: the cards are dealt again from the name, and the answers are replayed on them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from time import localtime, strftime

from mushka.i18n import _
from mushka.teaching.progress import Outcome

from ..assignment.assignment import Assignment
from ..assignment.hand_in import HandIn
from ..assignment.name_folding import folded
from ..intake.sources import Source

_LAST_SECOND = 2**34  # Some systems cannot name a later day.


@dataclass(frozen=True)
class Paper:
    """A hand-in, and how each of its questions went."""

    work: HandIn
    outcomes: tuple[Outcome, ...]
    sources: tuple[Source, ...] = ()
    halves: tuple[HandIn, ...] = ()
    """Of a `joined` paper, the hand-in that counts for each question."""

    @classmethod
    def of(cls, work: HandIn, earlier: Paper | None = None) -> Paper:
        """Mark a hand-in. With an `earlier` paper of the same pupil, only what has changed is replayed."""

        def outcome(place: int) -> Outcome:
            if earlier and earlier.work.at(place) == work.at(place):
                return earlier.outcomes[place]
            return _outcome(work, place)

        return cls(work, tuple(map(outcome, range(len(work.assignment)))))

    def work_at(self, place: int) -> HandIn:
        """Return the hand-in whose name dealt this question, and which holds the answers to it."""
        return self.halves[place] if self.halves else self.work

    def joined(self, other: Paper) -> Paper:
        """Join two halves of one pupil's work, under this one's name. The earlier try stays the first.

        Where the names dealt other cards, a question counts from the half that tried it first.
        """
        halves, outcomes = [], []
        for place in range(len(self.outcomes)):
            first, second = sorted(
                (self.work_at(place), other.work_at(place)),
                key=lambda work: min((attempt.time for attempt in work.at(place)), default=float("inf")),
            )
            if folded(first.name) == folded(second.name):
                attempts = sorted({*first.at(place), *second.at(place)}, key=lambda attempt: attempt.time)
                first = replace(first, attempts=tuple(attempts))
            halves.append(first)
            outcomes.append(_outcome(first, place))
        return Paper(self.work, tuple(outcomes), (*self.sources, *other.sources), tuple(halves))

    @property
    def told(self) -> str:
        """What tells it from a namesake's: when it was done, how far, and where it came from."""
        times = [self.work.began, *(a.time for work in self.halves or [self.work] for a in work.attempts)]
        began, ended = moment(min(times)), moment(max(times))
        text = _("{began} to {ended}, {tried} of {total} tried").format(
            began=began,
            ended=ended.removeprefix(began[:11]),
            tried=sum(map(is_tried, self.outcomes)),
            total=len(self.outcomes),
        )
        return "; ".join([text, *dict.fromkeys(map(str, self.sources))])


def _outcome(work: HandIn, place: int) -> Outcome:
    attempts = work.at(place)
    return Outcome.of(work.assignment.question(work.name, place), attempts) if attempts else Outcome()


def is_earned(outcome: Outcome) -> bool:
    """Return whether it was right in the end, without a look at the solution."""
    return outcome.solved and not outcome.shown


def is_tried(outcome: Outcome) -> bool:
    return bool(outcome.tries or outcome.shown)


def moment(time: int) -> str:
    """Format milliseconds since 1970 as a date and time in this computer's zone."""
    return strftime("%Y-%m-%d %H:%M", localtime(min(time // 1000, _LAST_SECOND)))


def day_of(assignment: Assignment, works: Iterable[HandIn]) -> str:
    """Return the day on which it was set, or else on which it was first begun."""
    return assignment.date or min((moment(work.began)[:10] for work in works), default="")


def dated(assignment: Assignment, works: Iterable[HandIn]) -> str:
    return assignment.title or " · ".join(filter(None, (assignment.heading, day_of(assignment, works))))
