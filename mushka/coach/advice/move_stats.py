"""How the possible deals went for a seat after one move. Every reason is drawn from this."""

from collections import Counter
from dataclasses import dataclass, field

from mushka.engine.cards import Card, Cards
from mushka.engine.games import Position, View
from mushka.engine.moves import Move
from mushka.i18n import _

from ..figures import decimal
from ..worth import bonus


@dataclass
class MoveStats:
    move: Move
    follows: Card | None = None
    """A card that the seat can play straight after this one, in the same run."""
    deals: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    """`tricks`, `this trick`, `remise`, `chips` and `wins`."""
    events: Counter[str] = field(default_factory=Counter)
    """The rules by which chips came to the seat."""
    prizes: Counter[tuple[Cards, int]] = field(default_factory=Counter)
    """Cards that wrote off points of their own, with those points."""

    @classmethod
    def start(cls, position: Position, move: Move) -> "MoveStats":
        """Start counting for a move, from any position that gives the seat its view."""
        if not isinstance(move, Card) or (after := position.play(move)).phase != "lay":
            return cls(move)
        own = after.legal_moves if after.to_move == position.to_move else ()
        return cls(move, next((card for card in own if isinstance(card, Card)), None))

    def add(self, view: View, end: Position) -> None:
        counts, seat = self.counts, view.mover
        self.deals += 1
        gains = [event for event in end.events[len(view.events) :] if event.chips and event.chips[seat] > 0]
        self.events.update({event.rule for event in gains if event.seat == seat})
        counts["wins"] += end.winner == seat
        if end.has_tricks:
            taken = [trick.winner == seat for trick in end.tricks]
            lines = [line for line in end.score_lines if line.seat == seat]
            counts["tricks"] += sum(taken)
            counts["this trick"] += sum(taken[len(view.tricks) :][:1])
            counts["remise"] += not any(taken) and any(line.points > 0 for line in lines)
            counts["chips"] += bonus(end, seat, len(view.events))
            self.prizes.update((line.cards, -line.points) for line in lines if line.cards and line.points < 0)

    def mean(self, name: str) -> float:
        return self.counts[name] / self.deals


def gap_in_words(view: View, gap: float, error: float, one: MoveStats, other: MoveStats) -> str:
    """Say what lies between two moves, with its unit. In a trick game some of it may be chips, or all."""
    figure = f"{decimal(gap)} ± {decimal(error)}" if round(error, 2) else decimal(gap)
    chips = abs(one.mean("chips") - other.mean("chips"))
    if view.game.unit == "chips" or (chips and abs(chips - gap) < 0.005):
        return _("{figure} chips").format(figure=figure)
    unit = _("{figure} points") if chips < 0.005 else _("{figure} in points and chips together")
    return unit.format(figure=figure)
