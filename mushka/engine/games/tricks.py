"""The trick game that Mushka, Mistigri, Pamphile and Vertushka share.

Each player gets five cards, and the dealer's last card names trumps. In one round everybody passes,
or stays and may swap cards for new ones from the stock. Those who stayed play five tricks: follow
suit if you can; the highest trump takes the trick, or else the highest card of the suit led. Each
trick writes a point off the score, and taking none adds five. The first to reach zero wins.

Every game has one favourite card, whose holder may neither pass nor discard it.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import ClassVar, Final, Self

from ..cards import Card, Cards, Suit, pack
from ..house import House, Options
from ..moves import PASS, Action, Move
from ..verdict import Event, ScoreLine, Trick, Verdict
from .buying import Buys
from .deal import read_scores
from .position import Position, without
from .scoring import Show, TrickDeal
from .trick_law import TrickLaw
from .view import TrickView

REMISE: Final = 5

COMMON_RULES: Final = (
    *("pack", "seats", "buying", "stock-short", "keep-favourite", "keep-trumps", "all-pass", "lone-player"),
    *("follow-suit", "highest-card", "highest-trump"),
    *("rule-1", "rule-2", "rule-4", "rule-9", "score-sheet", "deal-limit"),
)
_VERBS: Final = {"buy": ("pass", "keep", "buy"), "announce": ("announce", "conceal")}
_RULE_OF_PHASE: Final = {
    "trump": "name-trumps",
    "announce": "announce",
    "buy": "buying",
    "discard": "queen-search",
}


class TrickGame(TrickLaw, TrickDeal, Position):
    """The plain game, which lacks only a `favourite`."""

    fixed_trump: ClassVar[Suit | None] = None
    """The trumps of every deal, in a game that turns no card up."""
    options = Options.of(["start", "max_deals", "stake"])
    rules: ClassVar[tuple[str, ...]] = (*COMMON_RULES, "turn-up")

    __slots__ = ("_asked", "_order", "_staying", "_trick", "_tricks", "_trump")
    _trump: Suit
    _asked: int  # How many seats have passed or stayed.
    _staying: tuple[int, ...]
    _order: tuple[int, ...]  # Those who stayed, from the leader of this trick.
    _trick: Cards
    _tricks: tuple[Trick, ...]

    @classmethod
    def pack(cls, players: int) -> Cards:
        return pack(32 if players == 3 else 36 if players == 4 else 52)

    @classmethod
    def hand_size(cls, players: int) -> int:
        return 5

    @classmethod
    def deal_limit(cls, players: int, house: House) -> int:
        return house.max_deals or 100

    @classmethod
    def shows(cls, house: House) -> Iterable[Show]:
        """The hands that end a deal at once."""
        return ()

    @classmethod
    def scoring(cls, deal: TrickDeal, seat: int) -> Iterable[ScoreLine]:
        """The lines on the score sheet of a seat that has stayed in."""
        return cls.usual_score(seat, deal.taken(seat))

    @staticmethod
    def usual_score(seat: int, tricks: int) -> list[ScoreLine]:
        return [ScoreLine(seat, -tricks, "rule-1", tricks) if tricks else ScoreLine(seat, REMISE, "rule-2")]

    # What there is to see

    @property
    def trump(self) -> Suit:
        return self._trump

    @property
    def turn_up(self) -> Card | None:
        """The dealer's last card, which everybody has seen."""
        return None if self.fixed_trump else self._deal.hands[-1][-1]

    @property
    def staying(self) -> tuple[int, ...]:
        return self._staying

    @property
    def trick(self) -> Cards:
        """The cards of the trick in progress."""
        return self._trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self._tricks

    @property
    def _has_tricks(self) -> bool:
        return bool(self._tricks)

    def taken(self, seat: int) -> int:
        count = 0
        for trick in self._tricks:
            if trick.winner == seat:
                count += 1
        return count

    @property
    def holder(self) -> int | None:
        favourite = self.favourite
        for seats, cards, _winner in self._tricks:
            if favourite in cards:
                return seats[cards.index(favourite)]
        return None

    @property
    def favourite_took(self) -> bool:
        return any(trick.winning_card is self.favourite for trick in self._tricks)

    @property
    def favourite_took_first(self) -> bool:
        return any(trick.winning_card is self.favourite for trick in self._tricks[:1])

    def who_took(self, card: Card | str) -> int | None:
        return next((trick.winner for trick in self._tricks if Card(card) in trick.cards), None)

    def who_took_trick(self, number: int) -> int | None:
        return self._tricks[number - 1].winner if 0 < number <= len(self._tricks) else None

    def view(self, seat: int | None) -> TrickView:
        unplayed = len(self._staying) == 1
        return TrickView(
            **self._sight(seat),
            trump=self._trump,
            turn_up=self.turn_up,
            staying=self._staying,
            passed=tuple(other for other in range(self._asked) if other not in self._staying),
            trick=self._trick,
            trick_seats=self._order[: len(self._trick)],
            tricks=tuple(Trick((), (), t.winner) for t in self._tricks) if unplayed else self._tricks,
            scores=self._deal.scores,
            score_lines=self.score_lines,
        )

    # The course of a deal

    @classmethod
    def _starting_scores(cls, scores: Sequence[int] | None, players: int, house: House) -> tuple[int, ...]:
        return (house.start,) * players if scores is None else read_scores(scores, players)

    def _open(self) -> None:
        self._trump = self.fixed_trump or self._deal.hands[-1][-1].suit
        self._asked = 0
        self._staying = self._order = self._trick = self._tricks = ()
        self._before_buying()

    def _before_buying(self) -> None:
        self._go_on_buying()

    def _go_on_buying(self, changed: Sequence[int] | None = None) -> None:
        """Ask the next seat, or close the round, unless a hand that has just been dealt or `changed` is shown."""
        shows = changed != () and self.shows(self._deal.house)
        if shows and (shown := self._shown(shows, changed or range(len(self._hands)))):
            self._end(*shown)
        elif self._asked < len(self._hands):
            hand, favourite = self._hands[self._asked], self.favourite
            spare = without(hand, favourite) if favourite in hand else hand
            self._turn, self._phase = self._asked, "buy"
            self._legal = Buys(spare, self.stock_size, spare is hand)
        elif self._staying:
            self._start_play()
        else:
            self._end(Event("all-pass"))

    def _shown(self, shows: Iterable[Show], seats: Sequence[int]) -> list[Event]:
        shown = []
        for show in shows:
            for seat in seats:
                if show.test(hand := self._hands[seat]):
                    shown.append(show.event(seat, hand, self._deal.scores))
                    if show.wins:
                        return shown[-1:]
        return shown

    def _start_play(self) -> None:
        first = self._staying[0]
        if len(self._staying) > 1:
            self._order = self._staying
            self._ask(first, "play", self._leads(first))
        else:
            cards = sorted(self._hands[first], key=lambda card: card is not self.favourite)
            self._tricks = tuple(Trick((first,), (card,), first) for card in cards)
            self._end(Event("lone-player", first))

    def _leads(self, seat: int) -> Cards:
        """Only a variant can put a duty on a lead."""
        hand = self._hands[seat]
        return self.playable(hand, (), self._trump, self._deal.house) if self.is_variant else hand

    def _act(self, action: Action) -> None:
        seat = self._turn
        if discards := action.cards:
            hand = [*self._hands[seat], *self._draw(len(discards))]
            for card in discards:
                hand.remove(card)
            self._give(seat, hand)
        if discards or action != PASS:
            self._staying += (seat,)
        self._asked += 1
        self._go_on_buying((seat,) if discards else ())

    def _apply(self, move: Move) -> None:
        if not isinstance(move, Card):
            return self._act(move)
        hands, order, seat = [*self._hands], self._order, self._turn
        hand = [*hands[seat]]
        hand.remove(move)
        hands[seat] = tuple(hand)
        self._hands = tuple(hands)
        self._trick = trick = self._trick + (move,)  # noqa: RUF005 - a third faster than unpacking
        if seat != order[-1]:
            self._turn = seat = order[len(trick)]
            held = hands[seat]
            self._legal = self.playable(held, trick, self._trump, self._deal.house) if hand else held
            return
        place = trick.index(self.taker(trick, self._trump, self._deal.house))
        self._turn = seat = order[place]
        self._tricks += (Trick(order, trick, seat),)
        self._order, self._trick, self._legal = order[place:] + order[:place], (), hands[seat]
        if not hand:
            self._end()
        elif self.is_variant:
            self._legal = self._leads(seat)

    def _copy(self) -> Self:
        copy = object.__new__(type(self))
        copy._deal = self._deal
        copy._hands = self._hands
        copy._drawn = self._drawn
        copy._phase = self._phase
        copy._turn = self._turn
        copy._events = self._events
        copy._trump = self._trump
        copy._asked = self._asked
        copy._staying = self._staying
        copy._order = self._order
        copy._trick = self._trick
        copy._tricks = self._tricks
        return copy

    def _future(self) -> Hashable:
        taken = [t if self.favourite in t.cards else t.winner for t in self._tricks]
        table = self._trick, self._turn, self._phase, self._staying, self._trump
        return self._hands, self._drawn, self._events, table, *taken

    # The referee

    def _is_timely(self, move: Move) -> bool:
        if isinstance(move, Card):
            return self._phase == "play"
        return move.verb in _VERBS.get(self._phase, (self._phase,)) and move != Action("buy")

    def _broken_rule(self, move: Move) -> Verdict:
        if isinstance(move, Card):
            return self.forbidding(move, self._hands[self._turn], self._trick, self._trump, self.house)
        if move.verb == "buy" and len(move.cards) > self.stock_size:
            return self._illegal("stock-short", move, number=self.stock_size)
        return self._illegal("rule-4" if move == PASS else "keep-favourite", move, (self.favourite,))

    def _permission(self, move: Move) -> Verdict:
        if isinstance(move, Card):
            return self.allowing(move, self._hands[self._turn], self._trick, self._trump, self.house)
        if move == PASS:
            return Verdict("fine", "rule-4", move, self._phase, (self.favourite,))
        return Verdict("fine", _RULE_OF_PHASE[self._phase], move, self._phase)

    def _advice(self, move: Move) -> list[Verdict]:
        if isinstance(move, Card) or move.verb != "buy":
            return []
        trumps = tuple(card for card in move.cards if card.suit is self._trump)
        return [self._unwise("keep-trumps", move, trumps)] if trumps else []

    def _unwise(self, rule: str, move: Move, cards: Cards) -> Verdict:
        return Verdict("unwise", rule, move, self._phase, cards, self._trump)
