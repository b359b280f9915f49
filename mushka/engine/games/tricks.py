"""The trick game that Mushka, Mistigri, Pamphile and Vertushka share.

Each player gets five cards, and the dealer's last card names trumps. In one round everybody passes,
or stays and may swap cards for new ones from the stock. Those who stayed play five tricks: follow
suit if you can; the highest trump takes the trick, or else the highest card of the suit led. Each
trick writes a point off the score, and taking none adds five. Once a score reaches zero, the lowest wins.

Each of the four has one favourite card, whose holder may neither pass nor discard it.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from typing import Any, ClassVar, Final, Self

from ..cards import Card, Cards, Rank, Suit, pack
from ..house import House, Options
from ..moves import PASS, Action, Move
from ..verdict import Event, ScoreLine, Trick, Verdict
from . import scoring
from .buying import Buys
from .deal import read_scores
from .duties import Duty, deciding, narrowed, shirked
from .position import Position, without
from .scoring import Show, TrickDeal
from .view import TrickView

Order = dict[Rank, int]
FRENCH: Final = "K Q J A"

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


@cache
def order_of(ranks: str) -> Order:
    """Return how high each rank stands, when those named are the highest and the rest follow as usual."""
    named = [Card(f"{rank}S").rank for rank in ranks.split()]
    from_the_top = dict.fromkeys([*named, *reversed(Rank)])
    return {rank: len(Rank) - place for place, rank in enumerate(from_the_top)}


class TrickGame(Position):
    """The plain trick game.

    The law of a trick is in class methods, so that a view or a dispute at a real table can ask it too.
    """

    unit = "points"
    has_tricks = True
    basic_rules = ("follow-suit", "rule-2", "rule-4")
    emblem = Card("AH")
    favourite: ClassVar[Card | None] = None
    """The card whose holder may neither pass nor discard it."""
    ranks: ClassVar[str] = "A K Q J"
    """The highest ranks of a suit, from the top. The rest follow as usual."""
    fixed_trump: ClassVar[Suit | None] = None
    """The trumps of every deal, in a game that turns no card up."""
    options = Options.of(["start", "max_deals", "stake", "remise", "must_trump", "must_beat"])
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
    def starting_scores(cls, scores: Sequence[int] | None, players: int, house: House) -> tuple[int, ...]:
        return (house.start,) * players if scores is None else read_scores(scores, players)

    # The hooks, which each game and variant overrides

    @classmethod
    def order(cls, house: House) -> Order:
        """Return how high each rank stands in its suit."""
        return order_of(cls.ranks)

    @classmethod
    def suit_led(cls, lead: Card, trump: Suit) -> Suit:
        """Return the suit that a lead calls for."""
        return lead.suit

    @classmethod
    def duties(cls, cards: Cards, trick: Cards, trump: Suit, house: House) -> Iterable[Duty]:
        """List the duties beyond following suit, which has left these `cards`. On lead the trick is empty."""
        return ()

    @classmethod
    def freeing_rule(cls, trick: Cards, trump: Suit, house: House) -> str | None:
        """Return the rule, if any, by which the favourite may be played to this trick whatever the duties."""
        return None

    @classmethod
    def overtaking(cls, trick: Cards, trump: Suit, house: House) -> tuple[str, Card] | None:
        """Return a rule and the card that takes this trick by it, if the usual law does not decide."""
        return None

    @classmethod
    def shows(cls, house: House) -> Iterable[Show]:
        """List the hands that end a deal at once."""
        return ()

    @classmethod
    def scoring(cls, deal: TrickDeal, seat: int) -> Iterable[ScoreLine]:
        """List the lines on the score sheet of a seat that has stayed in."""
        return cls.usual_score(seat, deal.taken(seat), deal.house)

    @classmethod
    def usual_score(cls, seat: int, tricks: int, house: House) -> list[ScoreLine]:
        """List a point off for each trick, or else the remise."""
        if tricks:
            return [ScoreLine(seat, -tricks, "rule-1", tricks)]
        return [ScoreLine(seat, cls.house_rule(house, "remise"), "rule-2")]

    # The law of a trick

    @classmethod
    def following(cls, hand: Cards, trick: Cards, trump: Suit) -> Cards:
        """Return what the duty to follow suit leaves of a hand."""
        if not trick:
            return hand
        led = cls.suit_led(trick[0], trump)
        cards: Cards = ()
        for (
            card
        ) in hand:  # Faster than a comprehension, and the coach comes here for every card that it tries.
            if card.suit is led:
                cards += (card,)
        return cards or hand

    @classmethod
    def _all_duties(cls, cards: Cards, trick: Cards, trump: Suit, house: House) -> Iterable[Duty]:
        """List the game's own duties, and then those of the house rules."""
        duties = cls.duties(cards, trick, trump, house)
        if not (trick and (house.must_trump or house.must_beat)):
            return duties
        duties = [*duties]
        if cls.favourite in cards and cls.freeing_rule(trick, trump, house):  # It is never forced.
            cards = tuple([card for card in cards if card is not cls.favourite])
        if cls.house_rule(house, "must_trump"):
            duties.append(("must-trump", [card for card in cards if card.suit is trump]))
        if cls.house_rule(house, "must_beat"):
            beating = [card for card in cards if cls.taker((*trick, card), trump, house) is card]
            duties.append(("must-beat", beating))
        return duties

    @classmethod
    def playable(cls, hand: Cards, trick: Cards, trump: Suit, house: House) -> Cards:
        """Return the cards of a hand that may be played to a trick."""
        cards = cls.following(hand, trick, trump)
        if len(cards) > 1 and (duties := cls._all_duties(cards, trick, trump, house)):
            cards = narrowed(cards, duties)
        favourite = cls.favourite
        if (
            favourite
            and favourite in hand
            and favourite not in cards
            and cls.freeing_rule(trick, trump, house)
        ):
            return (favourite, *cards)
        return cards

    @classmethod
    def forbidding(cls, card: Card, hand: Cards, trick: Cards, trump: Suit, house: House) -> Verdict:
        """Say which rule forbids a card of the hand that is not playable."""
        cards = cls.following(hand, trick, trump)
        if card not in cards:
            return Verdict("illegal", "follow-suit", card, "play", cards, cls.suit_led(trick[0], trump))
        rule = shirked(card, cards, cls._all_duties(cards, trick, trump, house))
        return Verdict("illegal", rule, card, "play", cls.playable(hand, trick, trump, house), trump)

    @classmethod
    def allowing(cls, card: Card, hand: Cards, trick: Cards, trump: Suit, house: House) -> Verdict:
        """Say which rule allows a playable card.

        The verdict's `cards` are those that may not be led, those that follow suit, or those that meet the duty.
        """
        playable = cls.playable(hand, trick, trump, house)
        if not trick:
            barred = tuple(other for other in hand if other not in playable)
            return Verdict("fine", "follow-suit", card, "play", barred, grounds="lead")
        cards, led = cls.following(hand, trick, trump), cls.suit_led(trick[0], trump)
        barred = tuple(other for other in cards if other not in playable)
        is_plain = card in cards and not barred
        if is_plain and card.suit is led:
            return Verdict("fine", "follow-suit", card, "play", cards, led, grounds="follows")
        if is_plain:
            return Verdict("fine", "follow-suit", card, "play", (), led, grounds="void")
        if card is cls.favourite and (freeing := cls.freeing_rule(trick, trump, house)):
            return Verdict("fine", freeing, card, "play", (card,), trump, grounds="free")
        duties = cls._all_duties(cards, trick, trump, house)
        return Verdict("fine", deciding(cards, duties), card, "play", playable, trump, grounds="duty")

    @classmethod
    def highest(cls, trick: Cards, trump: Suit, house: House) -> Card:
        """Return the highest trump, or else the highest card of the suit led."""
        order = cls.order(house)
        best = trick[0]
        for card in trick[1:]:
            if order[card.rank] > order[best.rank] if card.suit is best.suit else card.suit is trump:
                best = card
        return best

    @classmethod
    def taker(cls, trick: Cards, trump: Suit, house: House) -> Card:
        """Return the card that takes a trick, or that is taking it so far."""
        special = cls.overtaking(trick, trump, house)
        return special[1] if special else cls.highest(trick, trump, house)

    @classmethod
    def taking_rule(cls, trick: Cards, trump: Suit, house: House) -> str:
        """Return the id of the rule by which the `taker` takes a trick."""
        best = cls.taker(trick, trump, house)
        if (special := cls.overtaking(trick, trump, house)) and special[1] is best:
            return special[0]
        if best is not cls.highest(trick, trump, house):
            return "own-rule"
        if any(card.suit is best.suit and card.rank > best.rank for card in trick):
            return "french-order" if cls.order(house) == order_of(FRENCH) else "own-order"
        return "highest-trump" if best.suit is trump else "highest-card"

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
        """The seats that have chosen to stay in."""
        return self._staying

    @property
    def trick(self) -> Cards:
        return self._trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self._tricks

    @property
    def holder(self) -> int | None:
        favourite = self.favourite
        for seats, cards, _winner in self._tricks:
            if favourite and favourite in cards:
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

    # The result

    @property
    def score_lines(self) -> tuple[ScoreLine, ...]:
        return scoring.score_lines(self) if self._phase == "over" and self._tricks else ()

    @property
    def score(self) -> tuple[int, ...] | None:
        return scoring.sum_points(self.score_lines, len(self._hands)) if self._phase == "over" else None

    @property
    def outright(self) -> Event | None:
        """The showing of a hand that has won the match."""
        return scoring.outright(self, self._events)

    @property
    def winner(self) -> int | None:
        return scoring.winner(self, self._events)

    @property
    def events(self) -> tuple[Event, ...]:
        return scoring.with_stake(self, self._events)

    # Views

    def view(self, seat: int | None) -> TrickView:
        return TrickView(**self._view_fields(seat))

    def _view_fields(self, seat: int | None) -> dict[str, Any]:
        is_alone = len(self._staying) == 1  # His tricks are not played, so nobody sees his cards.
        return super()._view_fields(seat) | {
            "trump": self._trump,
            "turn_up": self.turn_up,
            "staying": self._staying,
            "passed": tuple(other for other in range(self._asked) if other not in self._staying),
            "trick_seats": self._order[: len(self._trick)],
            "tricks": tuple(Trick((), (), t.winner) for t in self._tricks) if is_alone else self._tricks,
            "scores": self._deal.scores,
        }

    # The course of a deal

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
            spare = without(hand, favourite) if favourite and favourite in hand else hand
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
            self._lead(first)
        else:
            cards = sorted(self._hands[first], key=lambda card: card is not self.favourite)
            self._tricks = tuple(Trick((first,), (card,), first) for card in cards)
            self._end(Event("lone-player", first))

    def _lead(self, seat: int) -> None:
        self._turn, self._phase = seat, "play"
        self._legal = self.playable(self._hands[seat], (), self._trump, self._deal.house)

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
        left = [*hands[seat]]
        left.remove(move)
        hands[seat] = tuple(left)
        self._hands = tuple(hands)
        self._trick = trick = self._trick + (move,)  # noqa: RUF005 - a third faster than unpacking
        if seat == order[-1]:
            return self._close_trick()
        self._turn = seat = order[len(trick)]
        # The last trick leaves nobody a choice.
        self._legal = (
            self.playable(hands[seat], trick, self._trump, self._deal.house) if left else hands[seat]
        )

    def _close_trick(self) -> None:
        order, trick = self._order, self._trick
        place = trick.index(self.taker(trick, self._trump, self._deal.house))
        winner = order[place]
        self._tricks += (Trick(order, trick, winner),)
        self._order, self._trick = order[place:] + order[:place], ()
        if self._hands[winner]:
            self._lead(winner)
        else:
            self._end()

    def _copy(self) -> Self:
        copy = super()._copy()
        copy._trump, copy._asked, copy._staying = self._trump, self._asked, self._staying
        copy._order, copy._trick, copy._tricks = self._order, self._trick, self._tricks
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
        assert self.favourite  # Nothing else forbids a pass or a discard.
        return self._illegal("rule-4" if move == PASS else "keep-favourite", move, (self.favourite,))

    def _permission(self, move: Move) -> Verdict:
        if isinstance(move, Card):
            return self.allowing(move, self._hands[self._turn], self._trick, self._trump, self.house)
        if move == PASS and self.favourite:
            return Verdict("fine", "rule-4", move, self._phase, (self.favourite,))
        return Verdict("fine", _RULE_OF_PHASE[self._phase], move, self._phase)

    def _advice(self, move: Move) -> list[Verdict]:
        if isinstance(move, Card) or move.verb != "buy":
            return []
        trumps = tuple(card for card in move.cards if card.suit is self._trump)
        return [self._unwise("keep-trumps", move, trumps)] if trumps else []

    def _unwise(self, rule: str, move: Move, cards: Cards) -> Verdict:
        return Verdict("unwise", rule, move, self._phase, cards, self._trump)
