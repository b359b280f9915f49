"""What all six games share: a position that never changes, and one checked way to move on from it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, ClassVar, Self

from ..cards import Card, Cards, Hand, Suit, by_suit, pack
from ..chance import Chance, fresh_seed
from ..errors import DealError
from ..house import House, HouseLike, Options, read_house
from ..i18n import _
from ..moves import Action, Move, read_move
from ..options import Option
from ..rulebook import Rule
from ..verdict import Event, IllegalMove, Phase, Trick, Verdict
from .deal import CardsLike, Deal, check_players, check_seat, read_dealt
from .laws import check_move, check_table
from .scoring import sum_chips
from .variants import adopt, copy_state
from .view import Seen, View


@cache
def _undealt(game: Any, players: int) -> int:
    return int(len(game.pack(players)) - players * game.hand_size(players))


def without(hand: Cards, card: Card) -> Cards:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


class Position(ABC):
    """A moment in a deal. Seats count from 0 at the dealer's left; the dealer sits last.

    `play` copies the position and changes the copy before anybody sees it. So the methods with an
    underscore may assign to `self`, and nothing else does.
    """

    id: ClassVar[str]
    """The game's name in deal files and links."""
    title: ClassVar[str]
    """Its name for people, to be passed through `_`."""
    emblem: ClassVar[Card]
    """The card that stands for it."""
    options: ClassVar[Options]
    usual_house: ClassVar[House]
    rules: ClassVar[tuple[str, ...]]
    """The ids in the rulebook that apply."""
    main_rules: ClassVar[tuple[str, ...]]
    """Those that set it apart."""
    new_rules: ClassVar[Sequence[Rule]] = ()
    new_options: ClassVar[Sequence[Option]] = ()
    is_variant: ClassVar[bool] = False
    """Whether it was defined outside this package."""
    overrides: ClassVar[frozenset[str]] = frozenset()
    """The names that a variant, or one that it builds on, has defined."""
    _own_state: ClassVar[
        tuple[str, ...]
    ] = ()  # A variant's slots, and the lists and such that it starts from.

    __slots__ = ("_before", "_deal", "_drawn", "_events", "_hands", "_legal", "_move", "_phase", "_turn")
    _deal: Deal
    _before: Self | None
    _move: Move | None
    _hands: tuple[Cards, ...]
    _drawn: int
    _phase: Phase
    _turn: int
    _events: tuple[Event, ...]
    _legal: Sequence[Move]

    def __init_subclass__(cls) -> None:
        if not cls.__module__.startswith(f"{__package__}."):
            adopt(cls)
        if hasattr(cls, "options"):
            cls.usual_house = cls.options.usual

    def __init__(
        self,
        hands: Sequence[CardsLike],
        stock: CardsLike = (),
        *,
        scores: Sequence[int] | None = None,
        house: HouseLike = None,
    ) -> None:
        """The start of a deal with these hands, from seat 0, and as much of the stock as is known."""
        if isinstance(hands, str):
            hands = hands.split("/")
        players = len(hands)
        self._check_table(players)
        rules = read_house(house, self.options)
        dealt = read_dealt(hands, stock, self.pack(players), self.hand_size(players))
        self._start(Deal(*dealt, self._starting_scores(scores, players, rules), rules))

    @classmethod
    def deal(
        cls,
        players: int = 4,
        seed: int | str | Chance | None = None,
        *,
        scores: Sequence[int] | None = None,
        house: HouseLike = None,
    ) -> Self:
        """Shuffle, cut and deal. A seed gives the same cards in every release."""
        cls._check_table(players)
        rules = read_house(house, cls.options)
        chance = seed if isinstance(seed, Chance) else Chance(fresh_seed() if seed is None else seed)
        shuffled = chance.shuffled(cls.pack(players))
        cut = 1 + chance.below(len(shuffled) - 1)
        cards = (*shuffled[cut:], *shuffled[:cut])
        dealt = players * cls.hand_size(players)
        hands = tuple([cards[seat:dealt:players] for seat in range(players)])
        return cls._from(Deal(hands, cards[dealt:], cls._starting_scores(scores, players, rules), rules))

    @classmethod
    def _check_table(cls, players: int) -> None:
        check_players(players)
        if cls.is_variant:
            check_table(cls, players)

    @classmethod
    def _from(cls, deal: Deal) -> Self:
        """The start of a deal that is known to be possible."""
        position = object.__new__(cls)
        position._start(deal)
        return position

    @classmethod
    def pack(cls, players: int) -> Cards:
        return pack(52)

    @classmethod
    @abstractmethod
    def hand_size(cls, players: int) -> int: ...

    @classmethod
    @abstractmethod
    def deal_limit(cls, players: int, house: House) -> int:
        """After how many deals a match ends at the latest."""

    @classmethod
    def height(cls, card: Card) -> int:
        """How high a card stands in the draw for seats."""
        return int(card.rank)

    def after(self, move: Move) -> None:  # noqa: B027
        """For a variant to note what it must remember. It is called on each new position, and may assign."""

    # What there is to see

    @property
    def game(self) -> type[Self]:
        return type(self)

    @property
    def dealt(self) -> Deal:
        return self._deal

    @property
    def house(self) -> House:
        return self._deal.house

    @property
    def scores_before(self) -> tuple[int, ...]:
        return self._deal.scores

    @property
    def players(self) -> int:
        return len(self._hands)

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def is_over(self) -> bool:
        return self._phase == "over"

    @property
    def to_move(self) -> int | None:
        return None if self._phase == "over" else self._turn

    @property
    def legal_moves(self) -> Sequence[Move]:
        return self._legal

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple(map(Hand, self._hands))

    @property
    def stock(self) -> Hand:
        """What is known of the cards still in the stock, from the top."""
        return Hand(self._deal.stock[self._drawn :])

    @property
    def stock_size(self) -> int:
        return _undealt(type(self), len(self._hands)) - self._drawn

    @property
    def previous(self) -> Self | None:
        """The position before the last move: undo."""
        return self._before

    @property
    def last_move(self) -> Move | None:
        return self._move

    @property
    def line(self) -> tuple[Self, ...]:
        """Every position from the deal to this one."""
        line = [self]
        while (before := line[-1]._before) is not None:
            line.append(before)
        return tuple(reversed(line))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(position._move for position in self.line if position._move is not None)

    @property
    def events(self) -> tuple[Event, ...]:
        return self._events

    @property
    def chips(self) -> tuple[int, ...]:
        """Each seat's gain or loss so far."""
        return sum_chips(self.events, len(self._hands))

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return ()

    @property
    def score(self) -> tuple[int, ...] | None:
        """Each seat's change of score once a deal of a trick game is over. Negative is written off."""
        return None

    @property
    def ending(self) -> str | None:
        """The rule that has ended the deal, or "played" if it has run to its last trick."""
        if not self.is_over:
            return None
        return "played" if self.tricks and len(self.tricks[0].seats) > 1 else self._events[-1].rule

    @property
    @abstractmethod
    def winner(self) -> int | None:
        """The seat that has won the match with this deal; in Lenturlu, the deal."""

    @abstractmethod
    def view(self, seat: int) -> View:
        """What this seat can see, and nothing more."""

    # Moving

    def play(self, *moves: Move | str) -> Self:
        """The position after these moves. An illegal one raises `IllegalMove`."""
        position = self
        for move in moves:
            if type(move) is not Card:
                move = move if move in position._legal else position._checked(move)
            elif move not in position._legal:
                move = position._checked(move)
            after = position._copy()
            after._before = position
            after._move = move  # type: ignore[assignment]  # Text is never among the legal moves.
            if position.is_variant:
                copy_state(position, after)
                after._apply_watched(move)  # type: ignore[arg-type]
            else:
                after._apply(move)  # type: ignore[arg-type]
            position = after
        return position

    def judge(self, move: Move | str) -> Verdict:
        """The referee's word on a move, without making it."""
        move = read_move(move)
        if move not in self._legal:
            return self._refusal(move)
        return next(iter(self._advice(move)), Verdict("fine", None, move, self._phase))

    def advice(self, move: Move | str) -> tuple[Verdict, ...]:
        """Every piece of advice that a legal move goes against."""
        return tuple(self._advice(self._checked(move)))

    def _overlooking(self, move: Move) -> Self:
        """The position after a foul that nobody noticed, for exercises in finding it."""
        lenient = self._copy()
        copy_state(self, lenient)
        lenient._before, lenient._move = self._before, self._move
        lenient._legal = (move,)
        after = lenient.play(move)
        after._before = self
        return after

    def _checked(self, move: Move | str) -> Move:
        move = read_move(move)
        if move not in self._legal:
            raise IllegalMove(self._refusal(move))
        return move

    def _refusal(self, move: Move) -> Verdict:
        """Why a move is not among the legal ones."""
        if self._phase == "over":
            return self._illegal("deal-over", move)
        if not self._is_timely(move):
            return self._illegal("wrong-phase", move)
        named = (move,) if isinstance(move, Card) else move.cards
        if missing := tuple(card for card in named if card not in self._hands[self._turn]):
            return self._illegal("not-in-hand", move, missing)
        return self._broken_rule(move)

    def _illegal(
        self, rule: str, move: Move, cards: Cards = (), suit: Suit | None = None, number: int = 0
    ) -> Verdict:
        return Verdict("illegal", rule, move, self._phase, cards, suit, number)

    # What a family of games supplies

    @classmethod
    @abstractmethod
    def _starting_scores(
        cls, scores: Sequence[int] | None, players: int, house: House
    ) -> tuple[int, ...]: ...

    @abstractmethod
    def _open(self) -> None:
        """Set up whatever comes before the first move."""

    @abstractmethod
    def _copy(self) -> Self: ...

    @abstractmethod
    def _apply(self, move: Move) -> None:
        """Make a legal move, and say whose turn is next and what he may do."""

    @abstractmethod
    def _is_timely(self, move: Move) -> bool:
        """Whether this kind of move belongs to this phase."""

    @abstractmethod
    def _broken_rule(self, move: Move) -> Verdict:
        """What forbids a timely move with cards that the player does hold."""

    def _advice(self, move: Move) -> list[Verdict]:
        return []

    @abstractmethod
    def _future(self) -> Hashable:
        """All that our own rules can still turn on."""

    # What it builds on

    def _essence(self) -> Hashable:
        """Equal for two positions of one deal that have the same future, however they came about."""
        return self.moves if self.overrides & {"after", "duties", "scoring"} else self._future()

    def _apply_watched(self, move: Move) -> None:
        self._apply(move)
        self.after(move)
        check_move(self)

    def _start(self, deal: Deal) -> None:
        self._deal = deal
        self._before = self._move = None
        self._hands = tuple(map(self._sorted, deal.hands))
        self._drawn = self._turn = 0
        self._events = ()
        self._open()
        if self.is_variant:
            check_move(self)

    @staticmethod
    def _sorted(cards: Sequence[Card]) -> Cards:
        return tuple(sorted(cards, key=by_suit))

    def _ask(self, seat: int, phase: Phase, moves: Sequence[Move]) -> None:
        self._turn, self._phase, self._legal = seat, phase, moves

    def _end(self, *events: Event) -> None:
        self._events += events
        self._phase, self._legal = "over", ()

    def _give(self, seat: int, hand: Sequence[Card]) -> None:
        hands = list(self._hands)
        hands[seat] = self._sorted(hand)
        self._hands = tuple(hands)

    def _draw(self, count: int) -> Cards:
        cards = self._deal.stock[self._drawn : self._drawn + count]
        if len(cards) < count:
            raise DealError(
                _("This needs card {n} of the stock, which is not known. Add it to “stock”.").format(
                    n=len(self._deal.stock) + 1
                )
            )
        self._drawn += count
        return cards

    def _sight(self, seat: int) -> dict[str, Any]:
        """The fields that every kind of view has."""
        check_seat(seat, self.players)
        steps = (before._seen(after, seat) for before, after in pairwise(self.line))
        return {
            "game": type(self),
            "house": self.house,
            "seat": seat,
            "hand": Hand(self._hands[seat]),
            "hand_sizes": tuple(map(len, self._hands)),
            "stock_size": self.stock_size,
            "phase": self._phase,
            "to_move": self.to_move,
            "legal_moves": self._legal if seat == self._turn else (),
            "history": tuple(filter(None, steps)),
            "events": self.events,
            "chips": self.chips,
            "winner": self.winner,
        }

    def _seen(self, after: Self, seat: int) -> Seen | None:
        """The move from here to `after`, as a seat saw it."""
        move = after._move
        assert move is not None
        if isinstance(move, Card):
            return Seen(self._turn, move)
        bought = (len(move.cards) or 1) if move.verb == "buy" else 0
        if seat == self._turn:
            return Seen(seat, move, bought, self._deal.stock[self._drawn : self._drawn + bought])
        return Seen(self._turn, Action(move.verb, (), move.suit), bought)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (type(self), self._deal, self.moves) == (type(other), other._deal, other.moves)

    def __hash__(self) -> int:
        return hash((self._deal, self.moves))

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"seat {self._turn} to move"
        return f"<{type(self).__name__}: {' / '.join(map(str, self.hands))}, {state}>"

    def _repr_svg_(self) -> str:
        from ..art.position import position_svg

        return position_svg(self)
