"""Where the cards that a seat has not seen can lie, in Lenturlu.

A player must lay what he can. So a pass or a short turn proves that he lacked a rank at that moment,
though he may have bought it since, and a buy proves that he lacked one of two ranks in a row.
"""

from collections.abc import Sequence
from itertools import product
from typing import Final, NamedTuple

from mushka.chance import Chance
from mushka.engine.cards import Card, Rank
from mushka.engine.games import Position, RunGame, RunView
from mushka.engine.games.deal import Deal
from mushka.engine.games.playouts import replay
from mushka.engine.moves import BUY, PASS

from .constrained_deal import Place, Placing

_DEALT: Final = -1
_STOCK: Final = (-1, _DEALT)
Key = tuple[int, int]
"""A seat, and the step of the history at which it got the cards."""


class Lack(NamedTuple):
    """At this step of the history the seat held no card of this height."""

    seat: int
    step: int
    height: int


def _read(view: RunView) -> tuple[list[Lack], list[tuple[Lack, Lack]]]:
    """Return the lacks that are certain, and the pairs of which at least one holds."""
    effects = {card: view.game.effect(card, False, view.house) for e in view.events for card in e.cards}
    ends_run = {card for card, effect in effects.items() if effect and effect.ends}
    ends_run |= {event.cards[0] for event in view.events if event.rule == "dead-end"}
    certain, either = [], []
    wanted = laid = 0
    last: Card | None = None
    next_seats = [*(seen.seat for seen in view.history[1:]), view.mover]
    for step, (seen, next_seat) in enumerate(zip(view.history, next_seats, strict=False)):
        if isinstance(seen.move, Card):
            laid = 1 if last in ends_run else laid + 1
            last, wanted = seen.move, RunGame.height(seen.move) + 1
            barred = wanted == Rank.KING and laid == step + 1 and _bars_opening_king(view)
            if next_seat != seen.seat and laid < view.game.cards_a_turn and not barred:
                certain.append(Lack(seen.seat, step, wanted))
        elif seen.move == PASS:
            certain.append(Lack(seen.seat, step, wanted))
        else:
            either.append((Lack(seen.seat, step, wanted), Lack(seen.seat, step, wanted + 1)))
        if next_seat != seen.seat:
            laid = 0
    return certain, [pair for pair in either if pair[0].seat != view.mover]


def _bars_opening_king(view: RunView) -> bool:
    return "opening-king" in view.game.rules and not view.house.opening_king


class UnseenRuns:
    def __init__(self, view: RunView) -> None:
        self._view = view
        self._laid = {s.move: (s.seat, n) for n, s in enumerate(view.history) if isinstance(s.move, Card)}
        self._buys = [(seen.seat, step) for step, seen in enumerate(view.history) if seen.move == BUY]
        own = [*view.hand, *(card for card, (seat, _) in self._laid.items() if seat == view.mover)]
        self._own = {key: list(view.history[key[1]].drawn) for key in self._buys if key[0] == view.mover}
        self._own[view.mover, _DEALT] = [card for card in own if [card] not in self._own.values()]
        self._cards = [card for card in view.game.pack(view.players) if card not in own]

        certain, either = _read(view)
        places = self._places()
        for lack in certain:
            places = self._with(places, lack)
        open_pairs = [pair for pair in either if all(self._with(places, lack) != places for lack in pair)]
        self._known = places
        self._readings: list[Sequence[Lack]] = list(product(*open_pairs))
        self._placings: dict[Sequence[Lack], Placing[Key]] = {}

    def _places(self) -> dict[Key, Place]:
        view = self._view
        sizes = {(seat, _DEALT): view.game.hand_size(view.players) for seat in range(view.players)}
        sizes |= dict.fromkeys(self._buys, 1) | {_STOCK: view.stock_size}
        return {
            key: Place(size, {card: 1 for card in self._cards if self._may_have_come(card, *key)})
            for key, size in sizes.items()
            if key[0] != view.mover
        }

    def _may_have_come(self, card: Card, seat: int, step: int) -> bool:
        layer, when = self._laid.get(card, (seat, step + 1))
        return layer == seat and when > step

    def _with(self, places: dict[Key, Place], lack: Lack) -> dict[Key, Place]:
        """Return the places without the cards that the seat would have held when it lacked them."""
        barred = {
            card
            for card in self._cards
            if RunGame.height(card) == lack.height and self._may_have_come(card, lack.seat, lack.step)
        }
        return places | {
            (seat, step): Place(size, {card: 1 for card in cards if card not in barred})
            for (seat, step), (size, cards) in places.items()
            if seat == lack.seat and step < lack.step
        }

    def draw(self, chance: Chance) -> Position | None:
        """Draw a deal and replay it up to now. Return `None` if the guess at the buys cannot be true."""
        if not self._readings:
            return None
        view, reading = self._view, chance.choice(self._readings)
        if reading not in self._placings:
            places = self._known
            for lack in reading:
                places = self._with(places, lack)
            self._placings[reading] = Placing(self._cards, places)
        if (piles := self._placings[reading].draw(chance)) is None:
            self._readings.remove(reading)
            return None
        piles |= self._own
        hands = tuple([tuple(piles[seat, _DEALT]) for seat in range(view.players)])
        stock = (*[piles[key][0] for key in self._buys], *chance.shuffled(piles[_STOCK]))
        return replay(
            view.game.from_deal(Deal(hands, stock, (), view.house)), *[seen.move for seen in view.history]
        )
