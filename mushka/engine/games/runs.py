"""The run game that both kinds of Lenturlu share.

Everybody stakes chips on a board of five cards. Seat 0 leads any card, and the players build on it
one rank at a time, whatever the suit, from the ace up to the king. In a turn a player lays all that
he can, up to three cards, or passes. One who is short of a run may first buy from the stock, twice
in a deal. The two kinds differ in what ends a run, and in who wins.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import ClassVar, Final, Literal, NamedTuple, Self

from mushka.i18n import _

from ..cards import FULL_PACK, Card, Cards, Rank, by_suit
from ..errors import DealError
from ..house import House
from ..moves import BUY, PASS, Move
from ..verdict import Event, Verdict
from .duties import Duty, narrowed, shirked
from .position import Position, without
from .scoring import paid_to
from .view import RunView

BOARD: Final = {Card("7D"): 7, Card("KH"): 6, Card("JC"): 5, Card("AS"): 4, Card("QS"): 3}
"""What every player stakes on each card."""
HEIGHTS: Final = {card: 1 if card.rank is Rank.ACE else int(card.rank) for card in FULL_PACK}
_OF_HEIGHT: Final = [frozenset(card for card in FULL_PACK if HEIGHTS[card] == n) for n in range(15)]
_PLACES: Final = {card: 100 * height + by_suit(card) for card, height in HEIGHTS.items()}
CARDS_A_TURN: Final = 3
COMMON_RULES: Final = (
    *("board", "lenturlu-deal", "next-rank", "must-lay", "three-cards"),
    *("lenturlu-buy", "buy-needless", "buy-limit", "buy-closed", "stock-short"),
)


class Effect(NamedTuple):
    """What the laying of a card brings about."""

    rule: str
    ends: Literal["run", "deal"] | None = None
    """Who ends the run leads the next. Who ends the deal wins it, and takes the board."""
    chips: int = 0
    """What every other player pays."""


class RunGame(Position):
    """The run game, which lacks only the `effect` of a card."""

    unit = "chips"
    has_tricks = False
    basic_rules = ("next-rank", "must-lay")
    stakes: ClassVar[Mapping[Card, int]] = BOARD
    cards_a_turn: ClassVar[int] = CARDS_A_TURN
    buys_a_deal: ClassVar[int] = 2

    __slots__ = ("_bought", "_laid", "_passes", "_run", "_run_seats")
    _run: Cards
    _run_seats: tuple[int, ...]
    _laid: int  # In this turn.
    _passes: int  # Since the last card.
    _bought: tuple[int, ...]

    @classmethod
    def hand_size(cls, players: int) -> int:
        return {3: 15, 4: 12, 5: 9, 6: 8, 7: 7}[players]

    @classmethod
    def deal_limit(cls, players: int, house: House) -> int:
        return house.max_deals or players

    @classmethod
    def height(cls, card: Card) -> int:
        return HEIGHTS[card]

    @property
    def run(self) -> Cards:
        """The run on the table. One that has ended stays until the next lead."""
        return self._run

    @property
    def wanted(self) -> int | None:
        """The height of the card that must come next, or `None` when any may be led."""
        return HEIGHTS[self._run[-1]] + 1 if self._phase == "lay" else None

    @property
    def board(self) -> dict[Card, int]:
        """The chips that lie on each card of the board."""
        return {card: 0 if self.is_over else stake * self.players for card, stake in self.stakes.items()}

    @property
    def winner(self) -> int | None:
        return self._events[-1].seat if self.is_over else None

    def view(self, seat: int | None) -> RunView:
        return RunView(
            **self._view_fields(seat),
            run=self._run,
            run_seats=self._run_seats,
            wanted=self.wanted,
            laid=self._laid,
            bought=self._bought,
            board=tuple(self.board.items()),
        )

    # What each kind decides

    @classmethod
    @abstractmethod
    def effect(cls, card: Card, is_last: bool, house: House) -> Effect | None:
        """Return what comes of laying a card, which may be the player's last. With `None` the run just goes on."""

    @classmethod
    def duties(cls, cards: Cards, run: Cards, house: House) -> Iterable[Duty]:
        """List the duties that narrow the choice among the `cards` that fit. On lead the run is empty."""
        return ()

    def _fitting(self, seat: int, wanted: int | None) -> Cards:
        hand = self._hands[seat]
        return hand if wanted is None else tuple(filter(_OF_HEIGHT[wanted].__contains__, hand))

    def _layable(self, seat: int, wanted: int | None) -> Cards:
        cards = self._fitting(seat, wanted)
        if len(cards) < 2:
            return cards
        return narrowed(cards, self.duties(cards, self._run if wanted else (), self._deal.house))

    # The chips

    @classmethod
    def staking(cls, players: int) -> Event:
        """Return the payment of everybody's stakes to the board."""
        return Event("board", None, (), (-sum(cls.stakes.values()),) * players)

    @classmethod
    def voiding(cls, players: int) -> Event:
        """Return the repayment of the stakes after a void deal."""
        return Event("void-deal", None, (), (sum(cls.stakes.values()),) * players)

    @classmethod
    def laying(cls, effect: Effect, seat: int, cards: Cards, players: int) -> Event:
        """Return the payment that a card's effect brings about."""
        chips = list(paid_to(seat, [effect.chips] * players))
        if effect.ends == "deal":
            chips[seat] += sum(cls.stakes.values()) * players
        return Event(effect.rule, seat, cards, tuple(chips) if any(chips) else ())

    # The course of a deal

    @classmethod
    def starting_scores(cls, scores: Sequence[int] | None, players: int, house: House) -> tuple[int, ...]:
        if scores:
            raise DealError(_("Lenturlu is played for chips alone, so it takes no “scores”."))
        return ()

    @staticmethod
    def _sorted(cards: Sequence[Card]) -> Cards:
        return tuple(sorted(cards, key=_PLACES.__getitem__))

    def _open(self) -> None:
        self._run = self._run_seats = ()
        self._bought = (0,) * self.players
        self._events = (self.staking(self.players),)
        self._lead(0)

    def _lead(self, seat: int) -> None:
        """Give the lead to this seat, or to the next one that has a card."""
        seats = [other % self.players for other in range(seat, seat + self.players)]
        if (leader := next((other for other in seats if self._hands[other]), None)) is None:
            return self._end(self.voiding(self.players))
        self._laid = self._passes = 0
        self._ask(leader, "lead", self._layable(leader, None))

    def _start_turn(self, seat: int) -> None:
        self._turn, self._laid = seat, 0
        wanted = HEIGHTS[self._run[-1]] + 1
        fitting = self._layable(seat, wanted)
        moves = fitting or (PASS,)
        self._legal = moves if self._why_not_buy(fitting, wanted) else (*moves, BUY)

    def _go_on(self) -> None:
        if self._laid < self.cards_a_turn and (more := self._layable(self._turn, HEIGHTS[self._run[-1]] + 1)):
            self._legal = more
        else:
            self._start_turn((self._turn + 1) % len(self._hands))

    def _after_laying(self, card: Card) -> None:
        seat = self._turn
        if (effect := self.effect(card, not self._hands[seat], self._deal.house)) is None:
            return self._go_on()
        self._events += (self.laying(effect, seat, (card,), self.players),)
        if effect.ends == "deal":
            self._end()
        elif effect.ends == "run":
            self._lead(seat)
        else:
            self._go_on()

    def _after_all_pass(self) -> None:
        if "dead-end" not in self.rules:
            return self._end(self.voiding(self.players))
        self._events += (Event("dead-end", self._run_seats[-1], self._run[-1:]),)
        self._lead(self._run_seats[-1])

    def _apply(self, move: Move) -> None:
        seat = self._turn
        if isinstance(move, Card):
            if self._phase == "lead":
                self._phase, self._run, self._run_seats = "lay", (), ()
            hands = [*self._hands]
            hands[seat] = without(hands[seat], move)
            self._hands = tuple(hands)
            self._run += (move,)
            self._run_seats += (seat,)
            self._laid += 1
            self._passes = 0
            self._after_laying(move)
        elif move == BUY:
            self._give(seat, self._hands[seat] + self._draw(1))
            self._bought = tuple(count + (other == seat) for other, count in enumerate(self._bought))
            self._start_turn(seat)
        else:
            self._passes += 1
            if self._passes == self.players:
                self._after_all_pass()
            else:
                self._start_turn((seat + 1) % len(self._hands))

    def _copy(self) -> Self:
        copy = super()._copy()
        copy._run, copy._run_seats = self._run, self._run_seats
        copy._laid, copy._passes, copy._bought = self._laid, self._passes, self._bought
        return copy

    def _future(self) -> Hashable:
        table = self.wanted, self._run_seats[-1:], self._turn, self._laid, self._passes
        return self._hands, self._bought, self.chips, table

    # The referee

    def _is_timely(self, move: Move) -> bool:
        if move == BUY:
            return self._phase == "lay" and not self._laid
        return isinstance(move, Card) or move == PASS

    def _why_not_buy(self, fitting: Cards, wanted: int) -> str | None:
        if fitting and self._fitting(self._turn, wanted + 1):
            return "buy-needless"
        if self._bought[self._turn] == self.buys_a_deal:
            return "buy-limit"
        if wanted >= Rank.QUEEN:
            return "buy-closed"
        return None if self.stock_size else "stock-short"

    def _permission(self, move: Move) -> Verdict:
        if not isinstance(move, Card):
            return Verdict("fine", "must-lay" if move == PASS else "lenturlu-buy", move, self._phase)
        if self._phase == "lay":
            return Verdict("fine", "next-rank", move, "lay", number=HEIGHTS[move], grounds="fits")
        barred = tuple(card for card in self._hands[self._turn] if card not in self._legal)
        return Verdict("fine", "next-rank", move, "lead", barred, grounds="lead")

    def _broken_rule(self, move: Move) -> Verdict:
        wanted = self.wanted or 0
        if isinstance(move, Card):
            if self.wanted in (None, HEIGHTS[move]):
                fitting = self._fitting(self._turn, self.wanted)
                duty = shirked(move, fitting, self.duties(fitting, self._run if wanted else (), self.house))
                return self._illegal(duty, move, self._layable(self._turn, self.wanted))
            return self._illegal("next-rank", move, self._run[-1:], number=wanted)
        if move == PASS:
            return self._illegal("must-lay", move, tuple(m for m in self._legal if isinstance(m, Card)))
        rule = self._why_not_buy(self._layable(self._turn, wanted), wanted)
        assert rule is not None
        if rule == "buy-needless":
            return self._illegal(rule, move, tuple(self._layable(self._turn, wanted + n)[0] for n in (0, 1)))
        return self._illegal(rule, move, number=wanted if rule == "buy-closed" else 0)
