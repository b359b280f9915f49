"""How the book plays the trick games: the source's advice, and plain card sense where it is silent."""

from collections.abc import Sequence
from typing import Final, Protocol, cast

from ..cards import Card, Cards, Rank, Suit
from ..games import TrickGame
from ..house import House
from ..moves import ANNOUNCE, KEEP, PASS, Action, Move
from ..verdict import Phase, Trick
from .ranking import Ranking, ranking

ADVICE: Final = ("keep-trumps", "rule-6", "rule-7", "rule-8")
HOPELESS_BELOW: Final = (0, 1, 2, 3, 4, 4, 5)
"""The promise that a hand needs, by the number of opponents who have not passed."""


class OpenTricks(Protocol):
    """What lies open to every seat. A view has all of it, and so has a position."""

    @property
    def house(self) -> House: ...
    @property
    def players(self) -> int: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def to_move(self) -> int | None: ...
    @property
    def stock_size(self) -> int: ...
    @property
    def trump(self) -> Suit: ...
    @property
    def staying(self) -> tuple[int, ...]: ...
    @property
    def trick(self) -> Cards: ...
    @property
    def tricks(self) -> tuple[Trick, ...]: ...


class TrickSense:
    """The book's choices under one game, trump suit and set of house rules."""

    def __init__(
        self,
        game: type[TrickGame],
        trump: Suit,
        house: House,
        ignoring: frozenset[str] = frozenset(),
        defying: frozenset[str] = frozenset(),
    ) -> None:
        self.game, self.trump, self.house = game, trump, house
        self.ranking: Ranking = ranking(game, trump, house)
        self._power = self.ranking.power.__getitem__
        self._rules = frozenset(game.rules)
        self._follows = self._rules.intersection(ADVICE) - ignoring - defying
        self._defies = defying.intersection(game.rules)
        self._king, self._ace = Card.of(Rank.KING, trump), Card.of(Rank.ACE, trump)
        self._plays_for_ten = "rule-3" in self._rules and self._ace is game.favourite
        self.keepers = frozenset(filter(self._is_worth_keeping, self.ranking.power))

    def choose(self, table: OpenTricks, hand: Cards, legal: Sequence[Move]) -> Move:
        match table.phase:
            case "play":
                return self._play(table, cast(Cards, legal))
            case "buy":
                return PASS if PASS in legal and self._is_hopeless(table, hand) else self.buy(table, hand)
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

    def _is_hopeless(self, table: OpenTricks, hand: Cards) -> bool:
        rivals = len(table.staying) + table.players - 1 - (table.to_move or 0)
        return sum(map(self.ranking.promise.__getitem__, hand)) < HOPELESS_BELOW[rivals]

    def _advice_on(self, card: Card) -> str | None:
        if card.suit is self.trump:
            return "keep-trumps"
        return "rule-6" if card.suit is self.game.favourite.suit else None

    def _is_worth_keeping(self, card: Card) -> bool:
        advice = self._advice_on(card)
        if card is self.game.favourite or advice in self._follows:
            return True
        return advice not in self._defies and len(self.ranking.above[card]) < 2

    def buy(self, table: OpenTricks, hand: Cards) -> Move:
        """What to swap, having chosen to stay."""
        discards = self._odd_ones(hand) or [card for card in hand if card not in self.keepers]
        if len(discards) > (stock := table.stock_size):
            lowest = sorted(discards, key=self._power)[:stock]
            discards = [card for card in discards if card in lowest]
        return Action("buy", tuple(discards)) if discards else KEEP

    def _odd_ones(self, hand: Cards) -> list[Card]:
        """The few cards that stand between this hand and a flush or five spades."""
        favourite = self.game.favourite
        if "five-spades" in self._rules and favourite in hand:
            odd = [card for card in hand if card.suit is not favourite.suit]
            return odd if len(odd) <= 2 else []
        if "flush" in self._rules and self.house.bonus:
            odd = [
                card for card in hand if card.suit is not hand[len(hand) // 2].suit
            ]  # Hands are sorted by suit.
            if len(odd) == 1 and odd[0].suit is not self.trump and odd[0] is not favourite:
                return odd
        return []

    # Playing

    def _play(self, table: OpenTricks, legal: Cards) -> Card:
        if self._plays_for_ten and self._ace in legal and not table.tricks:
            return self._ace  # Rule 3's ten points.
        if self._king not in legal or "rule-7" not in self._rules:
            return self._follow(table, legal) if table.trick else self._lead(table, legal)
        if table.trick:
            card = self._follow(table, legal)
        elif "rule-7" in self._follows:
            card = max({self._king, self._ace}.intersection(legal), key=self._power)
        elif "rule-7" in self._defies:
            card = self._lead(table, tuple(c for c in legal if c not in (self._king, self._ace)) or legal)
        else:
            card = self._lead(table, legal)
        if card is self._ace and "rule-8" in self._follows:
            return self._king
        return self._ace if card is self._king and "rule-8" in self._defies and self._ace in legal else card

    def _gone(self, table: OpenTricks, cards: Cards) -> set[Card]:
        """The cards that no opponent can still hold."""
        return set(cards).union(*[trick.cards for trick in table.tricks])

    def _lead(self, table: OpenTricks, legal: Cards) -> Card:
        """A card that is now the top of its suit; else the best plain card; else the lowest trump."""
        gone, above = self._gone(table, legal), self.ranking.above
        cards = sorted(legal, key=self._power, reverse=True)
        for card in cards:
            if above[card] <= gone and self.game.suit_led(card, self.trump) is card.suit:
                return card
        for card in cards:
            if self.game.suit_led(card, self.trump) is not self.trump:
                return card
        return cards[-1]

    def _follow(self, table: OpenTricks, legal: Cards) -> Card:
        """Take the trick, as cheaply as is safe, or else throw the lowest card."""
        trick, taker, trump, house = table.trick, self.game.taker, self.trump, self.house
        cards = sorted(legal, key=self._power)
        if len(trick) + 1 < len(table.staying):
            top = cards[-1]
            follows = top.suit is trick[0].suit and top is not self.game.favourite
            if follows and taker((*trick, top), trump, house) is top:
                return top
        for card in cards:
            if taker((*trick, card), trump, house) is card:
                return card
        return cards[0]
