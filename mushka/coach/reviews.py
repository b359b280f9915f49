"""The decisions of a deal or a match that cost most, each judged by what the player could see."""

from collections.abc import Generator, Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple

from mushka.chance import Chance
from mushka.engine.arguments import expect
from mushka.engine.games import Position, View
from mushka.engine.games.deal import check_seat
from mushka.engine.match import Match
from mushka.engine.moves import Move

from .advice import Decision, Hint, Review
from .advice.move_stats import MoveStats
from .hints import check_samples, finish, hinting, samples_a_step
from .trials import WORK, distinct, samples_for, trials
from .worth import Average, worth

SHOWN: Final = 3
_SHORTLIST: Final = 6
_SLIGHT: Final = 0.05
"""A smaller gap is not worth a learner's time, however certain it is."""


class _Choice(NamedTuple):
    deal: int
    position: Position
    view: View
    move: Move


def review(played: Position | Match, who: int | None = None, samples: int | None = None) -> Review:
    """Review one seat of a deal, or one player of a match; or everybody, if `who` is left open."""
    return finish(reviewing(played, who, samples))


def reviewing(
    played: Position | Match, who: int | None = None, samples: int | None = None
) -> Iterator[float | Review]:
    """Work out `review` in steps of some hundredths of a second.

    Yield the share done, and the review last.
    """
    expect("played", played, Position | Match, "play_out(Mushka.deal())")
    check_samples(samples)
    if who is not None:
        check_seat(who, played.players)
    return _reviewing(list(_choices(played, who)), samples)


def _choices(played: Position | Match, who: int | None) -> Iterator[tuple[int, Position, Move]]:
    for index, end in enumerate(played.deals if isinstance(played, Match) else [played]):
        seat = played.seat_of(who, index) if isinstance(played, Match) and who is not None else who
        for before, move in zip(end.line, end.moves, strict=False):
            if seat in (None, before.to_move) and len(before.legal_moves) > 1:
                yield index + 1, before, move


def _reviewing(
    moments: Sequence[tuple[int, Position, Move]], samples: int | None
) -> Iterator[float | Review]:
    """Glance at every choice, take a full hint on the worst, and measure each of those gaps afresh.

    The last step matters: the best of many noisy values is too high, and would make mistakes out of luck.
    """
    choices = []
    for deal, position, move in moments:
        view = position.view(position.mover)
        if len(distinct(view, view.legal_moves)) > 1:
            choices.append(_Choice(deal, position, view, move))
        yield 0.0
    examined, glancing = len(choices), len(choices) / (len(choices) + 10 * _SHORTLIST)
    if examined > _SHORTLIST:
        gaps = []
        for number, choice in enumerate(choices):
            few = samples or samples_for(choice.view, choice.view.legal_moves, WORK // 8, fewest=8)
            glance = yield from _within(hinting(choice.view, few), glancing * number / examined)
            gaps.append(glance.of(choice.move).gap - glance.of(choice.move).gap_error)
        choices = [choices[n] for n in sorted(range(examined), key=lambda n: -gaps[n])[:_SHORTLIST]]
    else:
        glancing = 0
    decisions = []
    for number, choice in enumerate(choices):
        done = glancing + (1 - glancing) * number / len(choices)
        full = yield from _within(hinting(choice.view, samples), done)
        if full.of(choice.move).gap:
            decisions.append((yield from _measured(choice, full.best.move, samples, done)))
    decisions.sort(key=lambda decision: (not decision.is_mistake, -decision.gap))
    result = Review(
        [decision for decision in decisions if decision.gap >= max(_SLIGHT, decision.error)][:SHOWN]
    )
    result.examined = examined
    yield result


def measuring(position: Position, move: Move, better: Move) -> Generator[float, None, Decision]:
    """Measure one move against a hint's best, as a review would."""
    return _measured(_Choice(1, position, position.view(position.mover), move), better, None, 0.0)


def _within(steps: Iterator[float | Hint], done: float) -> Generator[float, None, Hint]:
    while not isinstance(step := next(steps), Hint):
        yield done
    yield done
    return step


def _measured(
    choice: _Choice, better: Move, samples: int | None, done: float
) -> Generator[float, None, Decision]:
    view, moves = choice.view, (choice.move, better)
    gap = Average()
    both = MoveStats.start(choice.position, choice.move), MoveStats.start(choice.position, better)
    step = samples_a_step(view, moves)
    for ends in islice(trials(view, moves, Chance("review")), samples or samples_for(view, moves)):
        mine, its = (worth(end, view.mover, len(view.events)) for end in ends)
        gap.add(its - mine)
        for stats, end in zip(both, ends, strict=True):
            stats.add(view, end)
        if gap.count % step == 0:
            yield done
    return Decision(choice.position, choice.deal, *moves, gap.mean, gap.error, both)
