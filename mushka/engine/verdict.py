"""What the referee says, as data. Words are made from it only when somebody reads it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .cards import Card, Cards, Suit
from .errors import MushkaError
from .moves import Move

Phase = Literal["trump", "announce", "buy", "discard", "play", "lead", "lay", "over"]
Grounds = Literal["lead", "follows", "void", "free", "duty", "fits"]
"""Why a card is allowed: it leads, follows suit, comes from a hand with none of the suit led, is a favourite
that is free to be played, meets a further duty, or fits the run."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a move is illegal, against advice ("unwise") or fine; `str` says why."""

    standing: Literal["illegal", "unwise", "fine"]
    rule: str
    """The id of the rule that forbids the move, advises against it, or allows it."""
    move: Move
    phase: Phase
    cards: Cards = ()
    """The cards that the rule turns on, such as those that could have followed suit."""
    suit: Suit | None = None
    number: int = 0
    because: str | None = field(default=None, repr=False)
    """A further rule that brings this one to bear, as when Pamphile calls for trumps."""
    grounds: Grounds | None = field(default=None, repr=False)
    """Why a card that is fine is allowed."""

    @property
    def is_legal(self) -> bool:
        return self.standing != "illegal"

    def __str__(self) -> str:
        from mushka.words import explain

        return explain(self)


class IllegalMove(MushkaError):
    """A move that the rules forbid. `verdict` names the rule."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict

    def __str__(self) -> str:
        return str(self.verdict)


class Trick(NamedTuple):
    """A finished trick: who played what, in order, and the seat that took it."""

    seats: tuple[int, ...]
    cards: Cards
    winner: int

    @property
    def winning_card(self) -> Card:
        return self.cards[self.seats.index(self.winner)]


class ScoreLine(NamedTuple):
    """One entry on the score sheet. Negative points are written off; positive ones are a remise."""

    seat: int
    points: int
    rule: str
    tricks: int = 0
    cards: Cards = ()
    suit: Suit | None = None


class Event(NamedTuple):
    """Something that a rule brings about for the whole table to see, with each seat's gain in chips."""

    rule: str
    seat: int | None = None
    cards: Cards = ()
    chips: tuple[int, ...] = ()
