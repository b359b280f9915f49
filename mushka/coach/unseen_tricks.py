"""Where the cards that a seat has not seen can lie, in a trick game.

What the rules prove is certain: the turn-up, an announcement, a suit not followed, that nobody passes
with the favourite or discards it. What a choice merely suggests, such as that a player who kept three
cards kept good ones, only makes some cards likelier than others.
"""

from collections.abc import Callable, Iterable
from typing import Final

from mushka.chance import Chance
from mushka.engine.cards import Card, Cards, by_suit
from mushka.engine.games import Position, TrickView
from mushka.engine.games.deal import Deal
from mushka.engine.games.playouts import replay
from mushka.engine.moves import ANNOUNCE, CONCEAL, Action, Move

from .by_the_book import book
from .constrained_deal import Place, Placing
from .seasoned_bot import seasoned

_UNLIKELY: Final = 0.06
"""The weight of a card that a sound player would not have kept, discarded, passed with or kept quiet about."""
_A_MATTER_OF_TASTE: Final = 0.4
"""The weight of having kept a card that the book keeps and the seasoned bot swaps, such as a plain king."""
_STOCK: Final = (-1, "stock")
Key = tuple[int, str]


class UnseenTricks:
    """An opponent was dealt what he "kept" and "discarded", and holds or has played "kept" and "bought"."""

    def __init__(self, view: TrickView) -> None:
        self._view = view
        self._sense = book.sense(view.game, view.trump, view.house)
        self._always_kept = seasoned.sense(view.game, view.trump, view.house).keepers
        search = next((event for event in view.events if event.rule == "queen-search"), None)
        self._turned = search.cards if search else ()
        self._finder = search.seat if search else None
        own = [seen for seen in view.history if seen.seat == view.seat]
        parted = [c for s in own for c in ((s.move,) if isinstance(s.move, Card) else s.move.cards)]
        self._own_buy = tuple(card for seen in own for card in seen.drawn)
        self._own_deal = [c for c in (*view.hand, *parted) if c not in (*self._own_buy, *self._turned)]
        known = {*self._own_deal, *self._own_buy, *self._turned}
        self._cards = [card for card in view.game.pack(view.players) if card not in known]
        self._played_by = {s.move: s.seat for s in view.history if isinstance(s.move, Card)}
        self._dealt_to = {e.cards[0]: e.seat for e in view.events if e.rule == "announce"}
        if view.turn_up:
            self._dealt_to[view.turn_up] = view.players - 1
        self._trusts_plays = True
        self._placing = Placing(self._cards, self._places())

    def _places(self) -> dict[Key, Place]:
        view, favourite = self._view, self._view.game.favourite
        bought = {s.seat: s.bought for s in view.history if s.bought}
        places: dict[Key, Place] = {}
        stock = view.stock_size + len(self._turned) + sum(bought.values())
        for seat in range(view.players):
            count = bought.get(seat, 0)
            stock -= count
            if seat != view.seat:
                places |= self._places_of(seat, count, could_buy_more=stock > 0)
        is_searched_for = "queen-search" in view.game.rules and view.phase == "play"
        idle = (c for c in self._unplayed() if not (c is favourite and is_searched_for))
        return places | {_STOCK: Place(view.stock_size, self._weights(None, idle))}

    def _places_of(self, seat: int, bought: int, could_buy_more: bool) -> dict[Key, Place]:
        view, sense, favourite = self._view, self._sense, self._view.game.favourite
        size, promise = view.game.hand_size(view.players), sense.ranking.promise
        needs = sense.hopeless_below[view.players - 1 - sum(other < seat for other in view.passed)]
        spare = [card for card in self._unplayed() if card is not favourite]

        def passed(card: Card) -> float:
            return 0.6 ** promise[card] if promise[card] < max(needs, 1) else _UNLIKELY

        def kept(card: Card) -> float:
            weight = 1 + promise[card] * needs / 10
            if card in self._always_kept or not could_buy_more:
                return weight
            return weight * (_A_MATTER_OF_TASTE if card in sense.keepers else _UNLIKELY)

        def discarded(card: Card) -> float:
            return _UNLIKELY if card in self._always_kept else 1

        if seat in view.passed:
            return {(seat, "kept"): Place(size, self._weights(seat, spare, passed))}
        if seat not in view.staying:
            return {(seat, "kept"): Place(size, self._weights(seat, self._cards))}
        held = self._may_have_held(seat)
        dead = int(seat == self._finder)  # What he gave up for the queen: a bought card, if he has one.
        return {
            (seat, "kept"): Place(size - bought - (0 if bought else dead), self._weights(seat, held, kept)),
            (seat, "discarded"): Place(bought, self._weights(seat, spare, discarded)),
            (seat, "bought"): Place(bought - (dead if bought else 0), self._weights(None, held)),
            (seat, "dead"): Place(dead, self._weights(None, spare, discarded)),
        }

    def _unplayed(self) -> list[Card]:
        return [card for card in self._cards if card not in self._played_by]

    def _may_have_held(self, seat: int) -> list[Card]:
        """List what a seat has played, and each card beside which those plays would have been legal."""
        view = self._view
        tricks = [*((t.seats, t.cards) for t in view.tricks), (view.trick_seats, view.trick)]
        plays = [
            (cards[: seats.index(seat)], cards[seats.index(seat)]) for seats, cards in tricks if seat in seats
        ]
        return [card for card in self._cards if self._played_by.get(card) == seat] + [
            card
            for card in self._unplayed()
            if not self._trusts_plays
            or all(
                play in view.game.playable((play, card), trick, view.trump, view.house)
                for trick, play in plays
            )
        ]

    def _weights(
        self, dealt_to: int | None, cards: Iterable[Card], weight: Callable[[Card], float] = lambda _: 1
    ) -> dict[Card, float]:
        """Leave out the cards that are known to have been dealt elsewhere."""
        weights = {card: weight(card) for card in cards if self._dealt_to.get(card, dealt_to) == dealt_to}
        game = self._view.game
        if "announce" in game.rules and dealt_to is not None and game.favourite and game.favourite in weights:
            weights[game.favourite] *= _UNLIKELY
        return weights

    def draw(self, chance: Chance) -> Position | None:
        """Return a deal replayed up to now, or `None` if a flush or five spades would have ended it before."""
        view, piles = self._view, self._placing.draw(chance)
        if piles is None:  # A variant's duty may turn on more of a hand than two cards.
            self._trusts_plays = False
            self._placing = Placing(self._cards, self._places())
            return None
        hands: list[Cards] = []
        stock: list[Card] = []
        for seat in range(view.players):
            if seat == view.seat:
                hand, bought = self._own_deal, list(self._own_buy)
            else:
                hand = piles[seat, "kept"] + piles.get((seat, "discarded"), [])
                bought = piles.get((seat, "bought"), [])
                if seat == self._finder:
                    (bought if piles[seat, "discarded"] else hand).extend(piles[seat, "dead"])
            hands.append(tuple(hand))
            stock += bought
        if view.turn_up:
            hands[-1] = (*[card for card in hands[-1] if card is not view.turn_up], view.turn_up)
        stock += (*self._turned, *chance.shuffled(piles[_STOCK]))
        return self._replay(
            view.game.from_deal(Deal(tuple(hands), tuple(stock), view.scores, view.house)), piles
        )

    def _replay(self, position: Position, piles: dict[Key, list[Card]]) -> Position | None:
        view = self._view
        for seat, move, _bought, _drawn in view.history:
            if position.phase == "announce" and move not in (ANNOUNCE, CONCEAL):
                position = position.play(CONCEAL)
            if position.is_over:
                return None
            position = replay(position, move if seat == view.seat else _in_full(seat, move, piles))
        if position.phase == "announce" != view.phase:
            position = position.play(CONCEAL)
        return None if position.is_over else position


def _in_full(seat: int, move: Move, piles: dict[Key, list[Card]]) -> Move:
    """Return an opponent's move with the cards that the seat did not see."""
    if isinstance(move, Card) or move.verb not in ("buy", "discard"):
        return move
    cards = piles[seat, "discarded" if move.verb == "buy" else "dead"]
    return Action(move.verb, tuple(sorted(cards, key=by_suit)))
