"""Things to ask about a position. Each right answer is read off the engine."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from mushka.engine.cards import Card, Hand, Suit
from mushka.engine.games import Position, RunGame, TrickGame
from mushka.engine.games.deal import PLAYERS
from mushka.engine.naming import chips, say
from mushka.engine.rulebook import Rule
from mushka.i18n import _, ngettext
from mushka.words import Voice, explain_event, explain_trick, narrate

from ..scene import Secret


class Fact(ABC):
    """Something to ask about a position."""

    rule: ClassVar[str]
    hides: ClassVar[frozenset[Secret]] = frozenset()

    @abstractmethod
    def question(self, position: Position) -> str: ...

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        """Return each answer with its label. Unless a fact says otherwise, they are the seats."""
        return {str(seat): voice.name(seat) for seat in range(position.players)}

    @abstractmethod
    def truth(self, position: Position) -> object: ...

    @abstractmethod
    def why(self, position: Position, voice: Voice) -> str: ...

    def reminder(self, position: Position, rule: Rule) -> str:
        """Return what is said after a wrong answer."""
        return f"{rule.source} {rule.ruling}".strip()

    def props(self, position: Position) -> dict[str, Any]:
        """Return further fields of the scene."""
        return {}


class Trumps(Fact):
    rule = "turn-up"
    hides = frozenset({"trump"})

    def question(self, position: Position) -> str:
        return _("Which suit is trumps?")

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return {str(suit): f"{suit.sign} " + say("{suit}", suit=suit) for suit in Suit}

    def truth(self, position: Position) -> Suit:
        assert isinstance(position, TrickGame)
        return position.trump

    def why(self, position: Position, voice: Voice) -> str:
        return narrate(None, position.line[0].view(0), voice)[0].text

    def reminder(self, position: Position, rule: Rule) -> str:
        return rule.source or rule.ruling


class NextToMove(Fact):
    rule = "follow-suit"
    hides = frozenset({"turn"})

    def question(self, position: Position) -> str:
        return _("Who is to move now?")

    def truth(self, position: Position) -> int | None:
        return position.to_move

    def why(self, position: Position, voice: Voice) -> str:
        if position.phase == "play" and position.tricks and not position.trick:
            yours, theirs = _("You took the trick, so you lead."), _("{who} took the trick, and so leads.")
            return voice.tell(position.mover, yours, theirs)
        who = voice.tell(position.mover, _("It is your move."), _("{who} is to move."))
        if not position.has_tricks and position.previous and position.events != position.previous.events:
            return explain_event(position.events[-1], voice)  # It says who leads, and why.
        if position.phase == "play" and position.mover and not position.trick:
            return who + " " + _("The first player who has stayed in leads, counting from the dealer's left.")
        return who

    def reminder(self, position: Position, rule: Rule) -> str:
        if rule.id != self.rule or not isinstance(position, TrickGame) or position.trick:
            return super().reminder(position, rule)
        if position.tricks:
            return _("Whoever takes a trick leads to the next one.")
        return _("A player who has passed cannot lead. The next one to the left who has stayed in does.")


class Taker(Fact):
    """Asks who takes the trick that has just been completed."""

    rule = "highest-card"
    hides = frozenset({"taker", "turn", "outcome", "hands"})

    def question(self, position: Position) -> str:
        return _("Who takes this trick?")

    def truth(self, position: Position) -> int:
        return position.tricks[-1].winner

    def why(self, position: Position, voice: Voice) -> str:
        assert isinstance(position, TrickGame)
        return explain_trick(position.view(0), position.tricks[-1], voice)[1]


class Winner(Fact):
    """Asks who has won the match, after a deal of a trick game."""

    rule = "rule-9"
    hides = frozenset({"board"})

    def question(self, position: Position) -> str:
        return _("The deal is over. Has anybody won the match?")

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return super().options(position, voice) | {"None": _("Nobody yet")}

    def truth(self, position: Position) -> int | None:
        return position.winner

    def why(self, position: Position, voice: Voice) -> str:
        if position.winner is None:
            return _("Nobody is at 0 or below, so the match goes on.")
        won = explain_event(position.events[-1], voice)
        scores = [sum(pair) for pair in zip(position.dealt.scores, position.score or (), strict=True)]
        if position.events[-1].rule != "rule-9" or scores.count(min(scores)) == 1:
            return won
        return won + " " + _("A tie goes to the first from the dealer's left.")

    def props(self, position: Position) -> dict[str, Any]:
        return {"lingers": False}


class PackSize(Fact):
    rule = "pack"
    hides = frozenset({"hands", "turn", "trump"})

    def question(self, position: Position) -> str:
        return _("How many cards are in the pack at this table?")

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return numbers(len(position.pack(players)) for players in PLAYERS)

    def truth(self, position: Position) -> int:
        return len(position.pack(position.players))

    def why(self, position: Position, voice: Voice) -> str:
        lowest = min(card.rank for card in position.pack(position.players))
        return say(_("At a table of {n}, the lowest card is the {rank}."), n=position.players, rank=lowest)


class HandSize(Fact):
    rule = "lenturlu-deal"
    hides = frozenset({"hands", "turn"})

    def question(self, position: Position) -> str:
        return _("How many cards does each player get at this table?")

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return numbers(position.hand_size(players) for players in PLAYERS)

    def truth(self, position: Position) -> int:
        return position.hand_size(position.players)

    def why(self, position: Position, voice: Voice) -> str:
        left = position.line[0].stock_size
        return ngettext(
            "That leaves {n} card in the stock.", "That leaves {n} cards in the stock.", left
        ).format(n=left)

    def reminder(self, position: Position, rule: Rule) -> str:
        return _("Count the players. The more there are, the fewer cards each gets: 15, 12, 9, 8 or 7.")


def stakes(position: Position) -> Mapping[Card, int]:
    assert isinstance(position, RunGame)
    return position.stakes


def numbers(counts: Iterable[int]) -> dict[str, str]:
    return {str(count): str(count) for count in sorted(set(counts))}


@dataclass(frozen=True)
class Pool(Fact):
    """Asks how many chips lie on one card of Lenturlu's board."""

    card: Card
    rule = "board"
    hides = frozenset({"board", "hands", "turn"})

    def question(self, position: Position) -> str:
        return say(_("Everybody has staked. How many chips lie on {card}?"), card=self.card)

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return numbers(stake * position.players for stake in stakes(position).values())

    def truth(self, position: Position) -> int:
        return stakes(position)[self.card] * position.players

    def why(self, position: Position, voice: Voice) -> str:
        return say(
            _("Each of the {n} players puts {chips} on it."),
            n=position.players,
            chips=chips(stakes(position)[self.card]),
        )


class QueenGoesTo(Fact):
    """Asks who gets Vertushka's queen, once she has been found in the stock."""

    rule = "queen-search"
    hides = frozenset({"turn", "hands", "outcome"})

    def question(self, position: Position) -> str:
        return _("The queen is still in the stock, which is now dealt out. Who gets her?")

    def truth(self, position: Position) -> int | None:
        return position.events[-1].seat

    def why(self, position: Position, voice: Voice) -> str:
        return explain_event(position.events[-1], voice)

    def props(self, position: Position) -> dict[str, Any]:
        return {"stock": position.events[-1].cards}


@dataclass(frozen=True)
class FirstDealer(Fact):
    """Asks who deals after the draw for seats, with a card for each seat."""

    cards: str
    rule = "seats"
    hides = frozenset({"turn", "hands", "trump"})

    def question(self, position: Position) -> str:
        return _("Everybody has drawn a card. Who deals?")

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return super().options(position, voice) | {"None": _("A tie: draw again")}

    def truth(self, position: Position) -> int | None:
        heights = [position.height(card) for card in Hand(self.cards)]
        return heights.index(min(heights)) if heights.count(min(heights)) == 1 else None

    def why(self, position: Position, voice: Voice) -> str:
        if (seat := self.truth(position)) is None:
            return _("The lowest cards are of one rank, so those who drew them draw again.")
        return say(_("{card} is the lowest card drawn."), card=Hand(self.cards)[seat])

    def props(self, position: Position) -> dict[str, Any]:
        return {"drawn": tuple(enumerate(Hand(self.cards)))}
