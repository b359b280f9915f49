"""Defines a `Drill`, and the `Dealer` that gives it random deals and random play. Edition 1: frozen."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from mushka.chance import Chance
from mushka.engine.cards import Card, Suit
from mushka.engine.games import Game, Position
from mushka.engine.games.deal import Deal
from mushka.engine.house import House
from mushka.engine.moves import BUY, CONCEAL, KEEP, PASS, Move

from ..exercises import Exercise

T = TypeVar("T")


class Unsuitable(Exception):
    """This deal does not show the rule. Another will be tried."""


def need(condition: object) -> None:
    if not condition:
        raise Unsuitable


@dataclass(frozen=True)
class Dealer:
    game: Game
    house: House
    rule: str
    chance: Chance
    turn: int
    """Drawn once for a seed, so that a kind of question that is hard to find is not crowded out."""

    def kind(self, *kinds: T) -> T:
        return kinds[self.turn % len(kinds)]

    def any(self, *options: T) -> T:
        return self.chance.choice(options)

    def some(self, items: Iterable[T], count: int) -> list[T]:
        return self.chance.shuffled(items)[:count]

    def seat(self, position: Position) -> int:
        return self.chance.below(position.players)

    def deal(
        self,
        players: int,
        *planted: Sequence[Card],
        trump: Suit | None = None,
        stock: Sequence[Card] = (),
        scores: range | None = None,
    ) -> Position:
        """Each group of `planted` cards goes to a seat of its own, and `stock` lies on top of the stock."""
        named = {card for cards in (*planted, stock) for card in cards}
        rest = self.chance.shuffled(card for card in self.game.pack(players) if card not in named)
        groups = self.chance.shuffled([*planted, *[()] * (players - len(planted))])
        size = self.game.hand_size(players)
        turn_up = [card for card in rest if card.suit is trump][:1]
        need(len(groups[-1]) + len(turn_up) <= size)
        groups[-1] = [*groups[-1], *turn_up]
        rest = [card for card in rest if card not in turn_up]
        hands = tuple((*[rest.pop() for _ in range(size - len(cards))], *cards) for cards in groups)
        start = self.house.start
        scores = scores or range(start // 2 + 1, start + 1)
        before = tuple(self.chance.choice(scores) for _ in hands) if "start" in self.game.options else ()
        return self.game.from_deal(Deal(hands, (*stock, *rest), before, self.house))

    def move(
        self, position: Position, eager: Collection[Card] = (), passing: float = 0, buying: float = 0
    ) -> Move:
        """A card of `eager` if one is legal. Else any card, or a pass or Lenturlu's buy with these chances."""
        legal, luck = position.legal_moves, self.chance.random()
        need(legal)
        if position.phase == "announce":
            return CONCEAL
        if position.phase == "buy":
            return PASS if luck < passing and PASS in legal else KEEP
        if BUY in legal and luck < buying:
            return BUY
        return self.chance.choice([m for m in legal if m in eager] or [m for m in legal if m != BUY])

    def play(
        self,
        position: Position,
        until: Callable[[Position], object] = lambda position: position.is_over,
        eager: Collection[Card] = (),
        *,
        passing: float = 0,
        buying: float = 0,
    ) -> Position:
        while not until(position):
            position = position.play(self.move(position, eager, passing, buying))
        return position


Drill = Callable[[Dealer], Exercise]
"""It makes a question, or raises `Unsuitable` if the engine shows that the rule does not decide it."""


def recorded(moves: Iterable[Move]) -> str:
    return ", ".join(map(str, moves))
