"""What a learner's decisions cost, by the coach's measure. Each is measured once, and kept in his progress."""

from __future__ import annotations

import json
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final, NamedTuple
from zlib import crc32

from mushka.coach import Decision, Hint, hinting
from mushka.coach.reviews import measuring
from mushka.coach.trials import distinct
from mushka.engine.games import Position
from mushka.engine.match import Match
from mushka.engine.moves import BUY, Move
from mushka.storage.entries import Entries, Note
from mushka.storage.keys import COSTS

_MOST: Final = 10**7
"""In hundredths. A stored cost that is larger is damaged."""


class Weighed(NamedTuple):
    """As much as the coach has worked out about one move."""

    hint: Hint | None = None
    decision: Decision | None = None
    """The move against the hint's best, on fresh deals."""

    @property
    def cost(self) -> float:
        return self.decision.gap if self.decision else 0.0


def weighing(
    before: Position, move: Move, hint: Hint | None = None, decision: Decision | None = None
) -> Generator[float, None, Weighed]:
    """Work out in short steps what a move cost, doing only what has not been done yet.

    The best of a hint's many noisy values is too high, so the hint only names the rival, and the gap is measured
    on fresh deals. Noise can then make a cost negative. It must stay so, or the noise would not cancel in a sum.
    """
    hint = hint or (yield from hint_in_steps(before))
    if not decision and hint.of(move).gap:
        decision = yield from measuring(before, move, hint.best.move)
    return Weighed(hint, decision)


def hint_in_steps(position: Position) -> Generator[float, None, Hint]:
    steps = hinting(position.view(position.mover))
    while not isinstance(step := next(steps), Hint):
        yield step
    return step


class OwnMove(NamedTuple):
    """A move that a player made where he had a choice."""

    deal: int
    """Counted from 1."""
    turn: int
    """How many moves he had made in the deal before it."""
    before: Position
    move: Move

    @property
    def line(self) -> int:
        """A checksum of the deal's moves up to this one, which tells it from a move that was taken back."""
        return crc32(",".join(map(str, (*self.before.moves, self.move))).encode()) % 100_000

    @property
    def is_buying(self) -> bool:
        """Whether it is about what to hold, as passing, swapping and naming trumps are, and not what to play."""
        return self.before.phase not in ("play", "lead", "lay") or BUY in self.before.legal_moves


def choices_in(match: Match, player: int, deal: int) -> Iterator[OwnMove]:
    end, seat = match.deals[deal - 1], match.seat_of(player, deal - 1)
    own = (pair for pair in zip(end.line, end.moves, strict=False) if pair[0].to_move == seat)
    for turn, (before, move) in enumerate(own):
        if len(before.legal_moves) > 1 and len(distinct(before.view(seat), before.legal_moves)) > 1:
            yield OwnMove(deal, turn, before, move)


class Split(NamedTuple):
    """Points given away, or chips in Lenturlu."""

    buying: float
    play: float

    @property
    def total(self) -> float:
        return self.buying + self.play


@dataclass
class DealCosts:
    tries: dict[tuple[int, int], tuple[bool, int]] = field(default_factory=dict)
    """By a choice's turn and line, in the order made: whether it was buying, and its cost in hundredths."""
    is_whole: bool = False
    """Whether the deal has ended, and all its choices are measured."""
    is_helped: bool = False
    """Whether a move was made after a hint."""

    def first_tries(self) -> dict[int, tuple[bool, int]]:
        """Return the first move that was made at each turn, so that taking a mistake back does not hide it."""
        return {turn: cost for (turn, _line), cost in reversed(self.tries.items())}


@dataclass
class MatchCosts:
    """The measured choices of one person in one match. They are stored as a note of their own."""

    name: str
    deals: dict[int, DealCosts] = field(default_factory=dict)
    time: int = 0
    """When they were last stored."""

    @classmethod
    def of(cls, entries: Entries, game: str, match_id: str) -> MatchCosts:
        return cls.read(entries, f"{COSTS}{game}/{match_id}")

    @classmethod
    def read(cls, entries: Entries, name: str) -> MatchCosts:
        """Merge the notes of this name, of which two devices may each have written one."""
        costs = cls(name)
        for note in entries.about(Note, name):
            with suppress(ValueError, TypeError, OverflowError, RecursionError):  # A file may hold any text.
                for number, is_whole, is_helped, tries in json.loads(note.value):
                    deal = costs.deal(int(number))
                    for turn, line, is_buying, cost in tries:
                        if abs(cost) < _MOST:
                            deal.tries.setdefault((int(turn), int(line)), (bool(is_buying), cost))
                    deal.is_whole |= bool(is_whole)
                    deal.is_helped |= bool(is_helped)
            costs.time = note.time
        return costs

    def dumps(self) -> str:
        rows = [
            [
                number,
                int(deal.is_whole),
                int(deal.is_helped),
                [[*key, int(is_buying), cost] for key, (is_buying, cost) in deal.tries.items()],
            ]
            for number, deal in sorted(self.deals.items())
        ]
        return json.dumps(rows, separators=(",", ":"))

    def deal(self, number: int) -> DealCosts:
        return self.deals.setdefault(number, DealCosts())

    def __contains__(self, choice: OwnMove) -> bool:
        return choice.deal in self.deals and (choice.turn, choice.line) in self.deals[choice.deal].tries

    def add(self, choice: OwnMove, cost: float) -> None:
        self.deal(choice.deal).tries[choice.turn, choice.line] = choice.is_buying, round(cost * 100)

    def given_away(self, match: Match, player: int) -> float | None:
        """Return what the moves that stand in a match cost, or nothing while some are not measured."""
        choices = [each for n in range(len(match.deals)) for each in choices_in(match, player, n + 1)]
        if not all(choice in self for choice in choices):
            return None
        return max(sum(self.deals[c.deal].tries[c.turn, c.line][1] for c in choices) / 100, 0)


def lead_over_table(match: Match, player: int) -> float:
    """Return how many more points a player has written off than the table's average, or chips won in Lenturlu."""
    lead = sum(row[player] - sum(row) / len(row) for row in match.sheet)
    return -lead if match.scores else lead
