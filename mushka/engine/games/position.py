"""What all six games share: a position that never changes, and one checked way to move on from it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Sequence, Sized
from typing import Self

from mushka.chance import Chance, fresh_seed
from mushka.i18n import _

from ..arguments import expect
from ..cards import Card, Cards, Suit, by_suit
from ..errors import DealError
from ..house import HouseLike, read_house
from ..moves import Move, read_move
from ..verdict import Event, IllegalMove, Phase, Verdict
from .deal import CardsLike, Deal, read_dealt
from .moment import Moment
from .variant_checks import check_move
from .variants import copy_state


def without(hand: Cards, card: Card) -> Cards:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


class Position(Moment):
    """A moment in a deal. Seats count from 0 at the dealer's left; the dealer sits last.

    `play` copies the position and changes the copy before anybody sees it. So the methods with an
    underscore may assign to `self`, and nothing else does.
    """

    __slots__ = ()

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
        expect("hands", hands, Sized, '["AD KD 7C 8C 9H", …]')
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
    def _from(cls, deal: Deal) -> Self:
        """The start of a deal that is known to be possible."""
        position = object.__new__(cls)
        position._start(deal)
        return position

    def after(self, move: Move) -> None:
        """For a variant to note what it must remember. It is called on each new position, and may assign."""

    # Moving

    def play(self, *moves: Move | str) -> Self:
        """The position after these moves. An illegal one raises `IllegalMove`."""
        position = self
        for move in moves:
            if move not in position._legal:
                move = position._checked(move)
            after = position._copy()
            after._before = position
            after._move = move  # type: ignore[assignment]  # Text is never among the legal moves.
            if position.is_variant:
                copy_state(position, after)
                after._apply(move)  # type: ignore[arg-type]
                after.after(move)  # type: ignore[arg-type]
                check_move(after)
            else:
                after._apply(move)  # type: ignore[arg-type]
            position = after
        return position

    def judge(self, move: Move | str) -> Verdict:
        """The referee's word on a move, without making it."""
        move = read_move(move)
        if move not in self._legal:
            return self._refusal(move)
        advice = self._advice(move)
        return advice[0] if advice else self._permission(move)

    def permission(self, move: Move | str) -> Verdict:
        """The verdict that says which rule allows a legal move, whatever the advice on it."""
        return self._permission(self._checked(move))

    def advice(self, move: Move | str) -> tuple[Verdict, ...]:
        """Every piece of advice that a legal move goes against."""
        return tuple(self._advice(self._checked(move)))

    def _twin(self) -> Self:
        """A whole copy, to be changed before anybody sees it."""
        twin = self._copy()
        twin._before, twin._move, twin._legal = self._before, self._move, self._legal
        if self.is_variant:
            copy_state(self, twin)
        return twin

    def play_unchecked(self, move: Move) -> Self:
        """The position after a foul that nobody noticed, for exercises in finding it."""
        lenient = self._twin()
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

    @abstractmethod
    def _permission(self, move: Move) -> Verdict:
        """What allows a legal move."""

    def _advice(self, move: Move) -> list[Verdict]:
        return []

    @abstractmethod
    def _future(self) -> Hashable:
        """All that our own rules can still turn on."""

    # What it builds on

    def transposition_key(self) -> Hashable:
        """Equal for two positions of one deal that have the same future, however they came about."""
        return self.moves if self.overrides & {"after", "duties", "scoring"} else self._future()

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

    def _repr_svg_(self) -> str:
        from mushka.art.position import position_svg

        return position_svg(self)
