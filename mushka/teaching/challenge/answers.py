"""What each person played in a challenge, and where they parted."""

from __future__ import annotations

import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mushka.chance import Chance
from mushka.engine.games import Position
from mushka.engine.match import Match
from mushka.engine.moves import Move, read_move

from .deals import OPPONENT, Challenge, Moves


@dataclass(frozen=True)
class Answer:
    """One person's own moves in each deal that she has begun. Namesakes differ by `id`."""

    name: str = ""
    moves: tuple[Moves, ...] = ()
    id: str = field(default_factory=lambda: secrets.token_hex(4))

    @classmethod
    def in_match(cls, challenge: Challenge, match: Match) -> Answer | None:
        """Return the moves made in the match that a challenge is of, unless its opponents played otherwise."""
        numbers = range(challenge.skipped, challenge.skipped + challenge.deals)
        for number in numbers:
            end, seat = match.deals[number], match.seat_of(challenge.player, number)
            for before, move in zip(end.line, end.moves, strict=False):
                if before.to_move != seat and OPPONENT.move(before, Chance(0)) != move:
                    return None
        return cls(moves=tuple(challenge.moves_in(match, number) for number in numbers))

    def finished(self, challenge: Challenge) -> int:
        """Count the deals that are played to their end."""
        return sum(challenge.played(deal, moves).position.is_over for deal, moves in enumerate(self.moves))

    def with_deal(self, deal: int, moves: Moves) -> Answer:
        return replace(self, moves=(*self.moves[:deal], moves, *self.moves[deal + 1 :]))


class Fork(NamedTuple):
    """A position that several people reached, and in which they chose differently."""

    position: Position
    made: int
    """How many moves of her own each had made in this deal."""
    choices: dict[Move, list[Answer]]


def forks(challenge: Challenge, deal: int, answers: Sequence[Answer]) -> Iterator[Fork]:
    """Yield the forks of a deal that all have finished, the earliest first."""
    for made in range(max(len(answer.moves[deal]) for answer in answers)):
        paths: dict[Moves, dict[Move, list[Answer]]] = defaultdict(dict)
        for answer in answers:
            if len(moves := answer.moves[deal]) > made:
                paths[moves[:made]].setdefault(read_move(moves[made]), []).append(answer)
        for path, choices in paths.items():
            if len(choices) > 1:
                yield Fork(challenge.played(deal, path).position, made, choices)
