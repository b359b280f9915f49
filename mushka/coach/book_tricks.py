"""How the book plays the trick games: the source's advice, and plain card sense where it is silent."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import Final, cast

from mushka.engine.cards import Card, Cards, Rank, Suit
from mushka.engine.games import TrickGame, TrickView
from mushka.engine.house import DEFAULT, House
from mushka.engine.moves import ANNOUNCE, KEEP, PASS, Action, Move
from mushka.engine.verdict import Trick

from .ranking import Ranking, ranking

ADVICE: Final = ("keep-trumps", "rule-6", "rule-7", "rule-8")
_HOPELESS_BELOW: Final = (0, 1, 2, 3, 4, 4, 5)
"""The promise that a hand needs under the usual remise, by the number of opponents who have not passed."""
_REMEMBERED: Final = 512
"""A hint tries every move on the same deal, so the other seats meet the same choices again and again."""


class TrickSense:
    """The book's choices under one game, trump suit and set of house rules."""

    def __init__(
        self,
        game: type[TrickGame],
        trump: Suit,
        house: House,
        ignoring: frozenset[str],
        defying: frozenset[str],
    ) -> None:
        self.game, self.trump, self.house = game, trump, house
        self.ranking: Ranking = ranking(game, trump, house)
        self._power = self.ranking.power.__getitem__
        self._rules = frozenset(game.rules)
        self._follows = self._rules.intersection(ADVICE) - ignoring - defying
        self._defies = defying.intersection(game.rules)
        self._king, self._ace = Card.of(Rank.KING, trump), Card.of(Rank.ACE, trump)
        self.plays_for_ten = "rule-3" in self._rules and self._ace is game.favourite
        self.risk = sqrt(game.house_rule(house, "remise") / DEFAULT.remise)
        self.hopeless_below = [round(promise * self.risk) for promise in _HOPELESS_BELOW]
        self.keepers = frozenset(filter(self._is_worth_keeping, self.ranking.power))
        self._stay_or_pass = lru_cache(_REMEMBERED)(self._weigh_hand)
        self._follow = lru_cache(_REMEMBERED)(self._weigh_trick)

    def choose(self, table: TrickView | TrickGame, hand: Cards, legal: Sequence[Move]) -> Move:
        """Choose a move, reading only what lies open to every seat."""
        match table.phase:
            case "play":
                return self.play(cast(Cards, legal), table.trick, table.tricks, len(table.staying))
            case "buy":
                rivals = len(table.staying) + table.players - 1 - table.mover
                return self._stay_or_pass(tuple(hand), rivals, table.stock_size)
            case "discard":
                spare = [card for card in hand if card is not self.game.favourite]
                return Action("discard", (min(spare, key=self._power),))
            case "trump":
                return Action("trump", suit=max(Suit, key=lambda suit: self._length(hand, suit)))
        return ANNOUNCE

    def _length(self, hand: Cards, suit: Suit) -> tuple[int, int]:
        ranks = [card.rank for card in hand if card.suit is suit and card is not self.game.favourite]
        return len(ranks), sum(ranks)

    # Buying

    def _weigh_hand(self, hand: Cards, rivals: int, stock: int) -> Move:
        is_hopeless = sum(map(self.ranking.promise.__getitem__, hand)) < self.hopeless_below[rivals]
        return PASS if is_hopeless and self.game.favourite not in hand else self.buy(hand, stock)

    def _advice_on(self, card: Card) -> str | None:
        if card.suit is self.trump:
            return "keep-trumps"
        favourite = self.game.favourite
        return "rule-6" if favourite and card.suit is favourite.suit else None

    def _is_worth_keeping(self, card: Card) -> bool:
        advice = self._advice_on(card)
        if card is self.game.favourite or advice in self._follows:
            return True
        return advice not in self._defies and len(self.ranking.above[card]) < 2

    def buy(self, hand: Cards, stock: int) -> Move:
        """Choose what to swap, having chosen to stay."""
        discards = self.odd_ones(hand) or [card for card in hand if card not in self.keepers]
        if len(discards) > stock:
            lowest = sorted(discards, key=self._power)[:stock]
            discards = [card for card in discards if card in lowest]
        return Action("buy", tuple(discards)) if discards else KEEP

    def odd_ones(self, hand: Cards) -> list[Card]:
        """Return the few cards that stand between this hand and a flush or five spades."""
        favourite = self.game.favourite
        if "five-spades" in self._rules and favourite and favourite in hand:
            odd = [card for card in hand if card.suit is not favourite.suit]
            return odd if len(odd) <= 2 else []
        if "flush" in self._rules and self.house.bonus:
            longest = hand[len(hand) // 2].suit  # Hands are sorted by suit.
            odd = [card for card in hand if card.suit is not longest]
            if len(odd) == 1 and odd[0].suit is not self.trump and odd[0] is not favourite:
                return odd
        return []

    # Playing

    def play(self, legal: Cards, trick: Cards, tricks: Sequence[Trick], staying: int) -> Card:
        if self.plays_for_ten and self._ace in legal and not tricks:
            return self._ace  # Rule 3's ten points.
        if trick:
            card = self._follow(legal, trick, len(trick) + 1 == staying)
        elif self._king not in legal:
            card = self._lead(tricks, legal)
        elif "rule-7" in self._follows:
            card = max({self._king, self._ace}.intersection(legal), key=self._power)
        elif "rule-7" in self._defies:
            card = self._lead(tricks, tuple(c for c in legal if c not in (self._king, self._ace)) or legal)
        else:
            card = self._lead(tricks, legal)
        if card is self._ace and "rule-8" in self._follows and self._king in legal:
            return self._king
        return self._ace if card is self._king and "rule-8" in self._defies and self._ace in legal else card

    def _lead(self, tricks: Sequence[Trick], legal: Cards) -> Card:
        """Return a card that is now the top of its suit; else the best plain card; else the lowest trump."""
        gone, above = set(legal), self.ranking.above
        for trick in tricks:
            gone.update(trick.cards)
        cards = sorted(legal, key=self._power, reverse=True)
        for card in cards:
            if above[card] <= gone and self.game.suit_led(card, self.trump) is card.suit:
                return card
        for card in cards:
            if self.game.suit_led(card, self.trump) is not self.trump:
                return card
        return cards[-1]

    def _weigh_trick(self, legal: Cards, trick: Cards, is_last: bool) -> Card:
        """Take the trick, as cheaply as is safe, or else throw the lowest card."""
        taker, trump, house = self.game.taker, self.trump, self.house
        cards = sorted(legal, key=self._power)
        if not is_last:
            top = cards[-1]
            follows = top.suit is trick[0].suit and top is not self.game.favourite
            if follows and taker((*trick, top), trump, house) is top:
                return top
        for card in cards:
            if taker((*trick, card), trump, house) is card:
                return card
        return cards[0]
