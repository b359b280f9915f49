"""Exact search: can a seat reach its goal against every defence, with all cards face up?"""

from collections.abc import Hashable

from mushka.engine.errors import MushkaError
from mushka.engine.games import Position
from mushka.engine.moves import Move
from mushka.i18n import _

from .goals import Goal

MAX_POSITIONS = 200_000


class Search:
    """The seat, by default the one to move, needs one move that works; the others may try them all."""

    def __init__(self, start: Position, goal: Goal, seat: int | None = None) -> None:
        self.start, self.goal = start, goal
        self.seat = start.mover if seat is None else seat
        self._known: dict[Hashable, bool] = {}
        self._defences: dict[tuple[Move, ...], Position] = {}

    def is_met(self, position: Position) -> bool | None:
        if position is self.start and not position.is_over:
            return None
        return self.goal.is_met(self.start, position, self.seat)

    def succeeds(self, position: Position) -> bool:
        if (met := self.is_met(position)) is not None:
            return met
        essence = position.transposition_key()
        if (known := self._known.get(essence)) is None:
            if len(self._known) > MAX_POSITIONS:
                raise MushkaError(_("Too much of this deal is still open to work it out exactly."))
            outcomes = (self.succeeds(position.play(move)) for move in position.legal_moves)
            known = self._known[essence] = any(outcomes) if position.to_move == self.seat else all(outcomes)
        return known

    def good_moves(self, position: Position) -> list[Move]:
        return [move for move in position.legal_moves if self.succeeds(position.play(move))]

    def defended(self, position: Position) -> Position:
        """Play the others' best replies, up to the seat's next turn or until the goal is settled.

        They refute a mistake; where there is none, they leave the fewest good moves to find. Saved answers
        hold only the seat's own moves, so this choice must never change.
        """
        if position.to_move == self.seat or self.is_met(position) is not None:
            return position
        if (moves := position.moves) not in self._defences:
            self._defences[moves] = self._best_defence(position)
        return self._defences[moves]

    def _best_defence(self, position: Position) -> Position:
        replies = [position.play(move) for move in position.legal_moves]
        if refutation := next((reply for reply in replies if not self.succeeds(reply)), None):
            return self.defended(refutation)
        return min(map(self.defended, replies), key=self._ease)

    def _ease(self, position: Position) -> float:
        if self.is_met(position):
            return 2
        return len(self.good_moves(position)) / len(position.legal_moves)

    def needs_hidden_cards(self, position: Position | None = None) -> bool:
        """Tell whether reaching the goal can turn on the others' cards, or on the stock."""
        position = position or self.start
        if not self.goal.looks_ahead:
            return False
        if position.stock_size != self.start.stock_size:
            return True
        if self.is_met(position) is not None:
            return False
        if position.to_move != self.seat:
            return True
        return any(self.needs_hidden_cards(position.play(move)) for move in position.legal_moves)
