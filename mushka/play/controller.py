"""The one place where a match in progress moves on."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from mushka.chance import Chance
from mushka.engine.games import Position, View
from mushka.engine.match import Match
from mushka.engine.moves import Move
from mushka.engine.verdict import Verdict

Mover = Callable[[Position, Chance], Move]
"""Chooses the move of a player who is no person: a bot, or a lesson's script."""

_DEAL, _BACK = "deal", "back "


class MoveLog:
    """Keeps the steps of a match by their numbers, in memory.

    Controllers that start from the same match and share a log play one match. To share it between processes,
    override both methods.
    """

    def __init__(self) -> None:
        self._steps: dict[int, str] = {}

    def read(self, number: int) -> str | None:
        return self._steps.get(number)

    def write(self, number: int, step: str) -> bool:
        """Keep the step unless its number is taken, and return whether it was kept."""
        is_free = number not in self._steps
        self._steps.setdefault(number, step)
        return is_free


class Controller:
    """Runs a match for any number of screens.

    A match goes on in numbered steps: a move, a new deal, or a move taken back. Whoever asks for a step gives
    the `number` that he has seen, and is ignored if the match has gone on since. So of two taps at once
    exactly one counts. Number 0 is the start of the deal that was in hand when the controller was made.
    """

    def __init__(
        self, match: Match, bots: Mapping[int, Mover] | None = None, log: MoveLog | None = None
    ) -> None:
        self.bots = dict(bots or {})
        """What moves each player who is no person. It may change during a match."""
        self._log = log or MoveLog()
        self._matches = [*map(match.at, match.position.line[:-1]), match]
        self.refresh()

    @classmethod
    def of_deal(cls, position: Position, bots: Mapping[int, Mover] | None = None) -> Controller:
        """Run a single deal, in which each player's number is his seat."""
        return cls(Match(0, position.players - 1, (position,)), bots)

    @property
    def number(self) -> int:
        """The number of the step that comes next."""
        return len(self._matches) - 1

    @property
    def match(self) -> Match:
        return self._matches[-1]

    @property
    def position(self) -> Position:
        return self.match.position

    @property
    def waits_for_bot(self) -> bool:
        return not self.position.is_over and self.match.player_at(self.position.mover) in self.bots

    def match_at(self, number: int) -> Match:
        """Return the match as it stood before this step."""
        return self._matches[number]

    def view(self, seat: int | None, number: int = -1) -> View:
        """Return what a seat sees, now or before an earlier step. `None` is an onlooker."""
        return self._matches[number].position.view(seat)

    def refresh(self) -> None:
        """Take in the steps that other controllers have written to the log."""
        while (step := self._log.read(self.number)) is not None:
            self._matches.append(self._after(step))

    def play(self, number: int, seat: int, move: Move | str) -> Verdict | None:
        """Make a person's move if it is legal, and return the verdict.

        A move that comes late, or from a seat that is not to move, gets no verdict.
        """
        self.refresh()
        if number != self.number or seat != self.position.to_move or self.waits_for_bot:
            return None
        verdict = self.position.judge(move)
        return verdict if not verdict.is_legal or self._step(number, str(verdict.move)) else None

    def move_bot(self, number: int) -> bool:
        """Make the move of the bot whose turn it is, and return whether that counted.

        A position always gets the same luck, so it does not matter which screen asks, or how often a move is
        taken back.
        """
        match, position = self.match, self.position
        if number != self.number or not self.waits_for_bot:
            return False
        chance = Chance(match.seed, "bot", len(match.deals), len(position.moves))
        return self._step(number, str(self.bots[match.player_at(position.mover)](position, chance)))

    def next_deal(self, number: int) -> bool:
        """Deal again, and return whether that counted."""
        return self._step(number, _DEAL)

    def take_back(self, number: int, position: Position) -> bool:
        """Go back to an earlier position of the deal in hand, and return whether that counted."""
        return self._step(number, f"{_BACK}{len(position.moves)}")

    def _step(self, number: int, step: str) -> bool:
        if number == self.number:
            match = self._after(step)  # A step that fails must not reach the log.
            if self._log.write(number, step):
                self._matches.append(match)
                return True
        self.refresh()
        return False

    def _after(self, step: str) -> Match:
        if step == _DEAL:
            return self.match.next_deal()
        if step.startswith(_BACK):
            return self.match.at(self.position.line[int(step.removeprefix(_BACK))])
        return self.match.play(step)
