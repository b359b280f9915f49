"""The base class of every game: a position that never changes, and one checked way to move on from it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence, Sized
from copy import deepcopy
from functools import cache
from itertools import pairwise
from typing import Any, ClassVar, Literal, Self

from mushka.chance import Chance, fresh_seed
from mushka.i18n import _

from ..arguments import expect
from ..cards import Card, Cards, Hand, by_suit, pack
from ..errors import DealError
from ..house import DEFAULT, House, HouseLike, Options, read_house
from ..moves import Action, Move, read_move
from ..options import Option
from ..rulebook import Rule
from ..verdict import Event, IllegalMove, Phase, ScoreLine, Trick, Verdict
from .deal import CardsLike, Deal, check_players, check_seat, read_dealt
from .scoring import sum_chips
from .variant_checks import broken_law, check_pack
from .variants import adopt
from .view import Seen, View, seat_to_move


def without(hand: Cards, card: Card) -> Cards:
    """Return the hand less one card that it holds."""
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


@cache
def _undealt(game: Any, players: int) -> int:
    return int(len(game.pack(players)) - players * game.hand_size(players))


class Position(ABC):
    """A moment in a deal. The class is the game, and declares the game's facts.

    Seats count from 0 at the dealer's left, so the dealer sits last.

    `play` copies the position and changes the copy before anybody sees it. So the methods with an
    underscore may assign to `self`, and nothing else does.
    """

    id: ClassVar[str]
    """The game's name in deal files and links."""
    title: ClassVar[str]
    """Its name for people, to be passed through `_`."""
    emblem: ClassVar[Card]
    """The card that stands for it."""
    unit: ClassVar[Literal["points", "chips"]]
    """What decides a match."""
    has_tricks: ClassVar[bool]
    """Whether it is played in tricks, with trumps."""
    options: ClassVar[Options]
    """The house rules that it offers."""
    usual_house: ClassVar[House]
    """The defaults of those."""
    rules: ClassVar[tuple[str, ...]]
    """The ids in the rulebook that apply under the usual house rules."""
    main_rules: ClassVar[tuple[str, ...]]
    """Those that set it apart."""
    basic_rules: ClassVar[tuple[str, ...]]
    """Those that every game of its family rests on."""

    new_rules: ClassVar[Sequence[Rule]] = ()
    """The rules that a variant adds."""
    new_options: ClassVar[Sequence[Option]] = ()
    """The house rules that a variant adds."""
    is_variant: ClassVar[bool] = False
    """Whether it was defined outside this package."""
    overrides: ClassVar[frozenset[str]] = frozenset()
    """The names that a variant, or one that it builds on, has defined."""
    redefined: ClassVar[frozenset[str]] = frozenset()
    """The house rules of ours to which a variant gives a meaning of its own."""
    _own_state: ClassVar[tuple[str, ...]] = ()
    """A variant's slots, and the lists and such that it starts from."""

    __slots__ = ("_before", "_deal", "_drawn", "_events", "_hands", "_legal", "_move", "_phase", "_turn")
    _deal: Deal
    _before: Self | None
    _move: Move | None
    _hands: tuple[Cards, ...]
    _drawn: int  # How many cards have left the stock.
    _phase: Phase
    _turn: int
    _events: tuple[Event, ...]
    _legal: Sequence[Move]

    def __init_subclass__(cls) -> None:
        if not cls.__module__.startswith(f"{__package__}."):
            adopt(cls)
        if hasattr(cls, "options"):
            cls.usual_house = cls.options.usual

    # The game

    @classmethod
    def pack(cls, players: int) -> Cards:
        """Return the cards that this many players use."""
        return pack(52)

    @classmethod
    @abstractmethod
    def hand_size(cls, players: int) -> int:
        """Return how many cards each player is dealt."""

    @classmethod
    @abstractmethod
    def deal_limit(cls, players: int, house: House) -> int:
        """Return the number of deals after which a match ends at the latest."""

    @classmethod
    def height(cls, card: Card) -> int:
        """Return how high a card stands in the draw for seats."""
        return int(card.rank)

    @classmethod
    @abstractmethod
    def starting_scores(cls, scores: Sequence[int] | None, players: int, house: House) -> tuple[int, ...]:
        """Check the scores before a deal, or give those that a match starts with."""

    @classmethod
    def house_rule(cls, house: House, name: str) -> Any:
        """Return what one of our house rules is set to: its default, if a variant has redefined the name."""
        return getattr(DEFAULT if name in cls.redefined else house, name)

    @classmethod
    def rules_in_force(cls, house: House) -> tuple[str, ...]:
        """Return the game's `rules` without those that these house rules lift, and with those that they add."""
        has_remise = cls.house_rule(house, "remise")
        switched = {
            "opening-king": not house.opening_king,
            "flush": house.bonus,
            "announce": house.bonus,
            "rule-2": has_remise,
            "mistigri-remise": has_remise,
        }
        added = {
            "french-order": house.french_order,
            "must-trump": cls.house_rule(house, "must_trump"),
            "must-beat": cls.house_rule(house, "must_beat"),
        }
        kept = [rule for rule in cls.rules if switched.get(rule, True)]
        return (*kept, *(rule for rule, is_on in added.items() if is_on))

    @classmethod
    def check_table(cls, players: int) -> None:
        """Raise `MushkaError` unless this many players can play the game."""
        check_players(players)
        check_pack(cls, players)

    # Dealing

    def __init__(
        self,
        hands: Sequence[CardsLike],
        stock: CardsLike = (),
        *,
        scores: Sequence[int] | None = None,
        house: HouseLike = None,
    ) -> None:
        """Start a deal with these hands, from seat 0, and as much of the stock as is known."""
        if isinstance(hands, str):
            hands = hands.split("/")
        expect("hands", hands, Sized, '["AD KD 7C 8C 9H", …]')
        players = len(hands)
        self.check_table(players)
        rules = read_house(house, self.options)
        dealt = read_dealt(hands, stock, self.pack(players), self.hand_size(players))
        self._start(Deal(*dealt, self.starting_scores(scores, players, rules), rules))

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
        cls.check_table(players)
        rules = read_house(house, cls.options)
        chance = seed if isinstance(seed, Chance) else Chance(fresh_seed() if seed is None else seed)
        shuffled = chance.shuffled(cls.pack(players))
        cut = 1 + chance.below(len(shuffled) - 1)
        cards = (*shuffled[cut:], *shuffled[:cut])
        dealt = players * cls.hand_size(players)
        hands = tuple([cards[seat:dealt:players] for seat in range(players)])
        return cls.from_deal(Deal(hands, cards[dealt:], cls.starting_scores(scores, players, rules), rules))

    @classmethod
    def from_deal(cls, deal: Deal) -> Self:
        """Start a deal that is known to be possible, without checking it."""
        position = object.__new__(cls)
        position._start(deal)
        return position

    # What there is to see

    @property
    def game(self) -> type[Self]:
        return type(self)

    @property
    def dealt(self) -> Deal:
        """Everything that was fixed before the first move."""
        return self._deal

    @property
    def house(self) -> House:
        return self._deal.house

    @property
    def scores_before(self) -> tuple[int, ...]:
        """Each seat's score before this deal; empty in a game for chips."""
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
        """The seat to move, or `None` once the deal is over."""
        return None if self._phase == "over" else self._turn

    @property
    def mover(self) -> int:
        """The seat to move. Unlike `to_move`, it raises `MushkaError` once the deal is over."""
        return seat_to_move(self.to_move)

    @property
    def mover_hand(self) -> Cards:
        """The cards of the seat to move."""
        return self._hands[self.mover]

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
        """The position before the last move."""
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
    def trick(self) -> Cards:
        """The cards of the trick in progress; empty in a game without tricks."""
        return ()

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks; empty in a game without tricks."""
        return ()

    def taken(self, seat: int) -> int:
        """Count the tricks that a seat has taken."""
        return [trick.winner for trick in self.tricks].count(seat)

    # The result

    @property
    def events(self) -> tuple[Event, ...]:
        """What the rules have brought about so far, the payment for a won match included."""
        return self._events

    @property
    def deal_events(self) -> tuple[Event, ...]:
        """The `events` without the stake that is paid for a won match."""
        return self._events

    @property
    def chips(self) -> tuple[int, ...]:
        """Each seat's gain or loss of chips so far."""
        return sum_chips(self.events, len(self._hands))

    @property
    def score_lines(self) -> tuple[ScoreLine, ...]:
        """Every point of a finished deal, with the rule that scores it; empty in a game for chips."""
        return ()

    @property
    def score(self) -> tuple[int, ...] | None:
        """Each seat's change of score once a deal for points is over. Negative is written off."""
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

    # Moving

    def play(self, *moves: Move | str) -> Self:
        """Return the position after these moves. An illegal one raises `IllegalMove`."""
        position = self
        for move in moves:
            # Text is never among the legal moves.
            position = position.play_unchecked(move if move in position._legal else position._checked(move))  # type: ignore[arg-type]
        return position

    def play_unchecked(self, move: Move) -> Self:
        """Return the position after a move that may be a foul, as if nobody had noticed."""
        after = self._copy()
        after._before, after._move = self, move
        after._apply(move)
        after.after(move)
        after._check_not_stuck()
        return after

    def after(self, move: Move) -> None:  # noqa: B027 - a hook that our games do not need
        """Note what a variant must remember. It is called on each new position, and may assign to it."""

    def with_stock(self, stock: Cards) -> Self:
        """Return this position as it would be if the deal had had this stock."""
        copy = self._copy()
        copy._deal = self._deal._replace(stock=stock)
        return copy

    def transposition_key(self) -> Hashable:
        """Return a key that is equal for two positions of one deal with the same future."""
        return self.moves if self.overrides & {"after", "duties", "scoring"} else self._future()

    # The referee

    def judge(self, move: Move | str) -> Verdict:
        """Say whether a move is illegal, unwise or fine, and by which rule, without making it."""
        move = read_move(move)
        if move not in self._legal:
            return self._refusal(move)
        advice = self._advice(move)
        return advice[0] if advice else self._permission(move)

    def permission(self, move: Move | str) -> Verdict:
        """Say which rule allows a legal move, whatever the advice on it."""
        return self._permission(self._checked(move))

    def advice(self, move: Move | str) -> tuple[Verdict, ...]:
        """List every piece of advice that a legal move goes against."""
        return tuple(self._advice(self._checked(move)))

    def _checked(self, move: Move | str) -> Move:
        move = read_move(move)
        if move not in self._legal:
            raise IllegalMove(self._refusal(move))
        return move

    def _refusal(self, move: Move) -> Verdict:
        """Say why a move is not among the legal ones."""
        if self._phase == "over":
            return self._illegal("deal-over", move)
        if not self._is_timely(move):
            return self._illegal("wrong-phase", move)
        named = (move,) if isinstance(move, Card) else move.cards
        if missing := tuple(card for card in named if card not in self._hands[self._turn]):
            return self._illegal("not-in-hand", move, missing)
        return self._broken_rule(move)

    def _illegal(self, rule: str, move: Move, cards: Cards = (), number: int = 0) -> Verdict:
        return Verdict("illegal", rule, move, self._phase, cards, None, number)

    # Views

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """Return what this seat can see, and nothing more. With `None`, what an onlooker can see."""

    def _view_fields(self, seat: int | None) -> dict[str, Any]:
        """Return the fields that every kind of view has."""
        if seat is not None:
            check_seat(seat, self.players)
        steps = (before._seen(after, seat) for before, after in pairwise(self.line))
        return {
            "game": type(self),
            "house": self.house,
            "seat": seat,
            "hand": Hand(() if seat is None else self._hands[seat]),
            "hand_sizes": tuple(map(len, self._hands)),
            "stock_size": self.stock_size,
            "phase": self._phase,
            "to_move": self.to_move,
            "legal_moves": self._legal if seat == self._turn else (),
            "history": tuple(filter(None, steps)),
            "events": self.events,
            "chips": self.chips,
            "winner": self.winner,
            "passed": (),
            "trick": self.trick,
            "tricks": self.tricks,
            "score_lines": self.score_lines,
        }

    def _seen(self, after: Self, seat: int | None) -> Seen | None:
        """Return the move from here to `after` as a seat saw it."""
        move = after._move
        assert move is not None
        if isinstance(move, Card):
            return Seen(self._turn, move)
        bought = (len(move.cards) or 1) if move.verb == "buy" else 0
        if seat == self._turn:
            return Seen(self._turn, move, bought, self._deal.stock[self._drawn : self._drawn + bought])
        return Seen(self._turn, Action(move.verb, (), move.suit), bought)

    # What a family of games supplies

    @abstractmethod
    def _open(self) -> None:
        """Set up whatever comes before the first move."""

    @abstractmethod
    def _apply(self, move: Move) -> None:
        """Make a legal move, and say whose turn is next and what he may do."""

    @abstractmethod
    def _is_timely(self, move: Move) -> bool:
        """Tell whether this kind of move belongs to this phase."""

    @abstractmethod
    def _broken_rule(self, move: Move) -> Verdict:
        """Say what forbids a timely move with cards that the player does hold."""

    @abstractmethod
    def _permission(self, move: Move) -> Verdict:
        """Say what allows a legal move."""

    def _advice(self, move: Move) -> list[Verdict]:
        return []

    @abstractmethod
    def _future(self) -> Hashable:
        """Return all that our own rules can still turn on."""

    # What a family of games builds on

    def _start(self, deal: Deal) -> None:
        self._deal = deal
        self._before = self._move = None
        self._hands = tuple(map(self._sorted, deal.hands))
        self._drawn = self._turn = 0
        self._events = ()
        self._open()
        self._check_not_stuck()

    def _copy(self) -> Self:
        """Return a copy to change. A family adds its own slots."""
        copy = object.__new__(type(self))
        copy._deal, copy._before, copy._move = self._deal, self._before, self._move
        copy._hands, copy._drawn, copy._events = self._hands, self._drawn, self._events
        copy._phase, copy._turn, copy._legal = self._phase, self._turn, self._legal
        for name in self._state_names():
            if hasattr(self, name):  # Deeply, or a list that the copy adds to would be this position's too.
                setattr(copy, name, deepcopy(getattr(self, name)))
        return copy

    def _state_names(self) -> tuple[str, ...]:
        """Return the names under which a variant may keep something of its own."""
        return (*self._own_state, *getattr(self, "__dict__", ()))

    def _check_not_stuck(self) -> None:
        if not self._legal and self._phase != "over":
            raise broken_law(type(self), "move")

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
            message = _("This needs card {n} of the stock, which is not known. Add it to “stock”.")
            raise DealError(message.format(n=len(self._deal.stock) + 1))
        self._drawn += count
        return cards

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
        from mushka.art.position import position_svg

        return position_svg(self)
