"""What a player sets out to do. The engine decides which moves do it, so no answer key can drift."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from mushka.engine.cards import Card, Suit
from mushka.engine.games import Position, TrickGame
from mushka.engine.naming import chips, points
from mushka.i18n import _, ngettext, pgettext


class Goal(ABC):
    looks_ahead: ClassVar[bool] = True
    """Whether it is about what comes of a move, rather than about the move itself."""

    @abstractmethod
    def is_met(self, start: Position, now: Position, seat: int) -> bool | None:
        """Tell whether the goal is met, or `None` while it is open. `now` is a move or more past `start`."""

    @abstractmethod
    def wording(self) -> str:
        """Return the goal as a command."""

    def shortfall(self, start: Position, end: Position, seat: int) -> str:
        """Say what the player got instead."""
        return ""


@dataclass(frozen=True)
class Legal(Goal):
    looks_ahead = False

    def is_met(self, start: Position, now: Position, seat: int) -> bool:
        return True

    def wording(self) -> str:
        return _("Make a move that the rules allow.")


@dataclass(frozen=True)
class Advised(Goal):
    """A move that goes against none of the source's advice."""

    looks_ahead = False

    def is_met(self, start: Position, now: Position, seat: int) -> bool:
        return not start.advice(now.moves[len(start.moves)])

    def wording(self) -> str:
        return _("Make a move that follows the old advice.")


@dataclass(frozen=True)
class TakeTrick(Goal):
    """Take the trick in progress."""

    def is_met(self, start: Position, now: Position, seat: int) -> bool | None:
        if finished := now.tricks[len(start.tricks) :]:
            return finished[0].winner == seat
        return False if now.is_over else None

    def wording(self) -> str:
        return _("Take this trick.")


def _taken(position: Position, seat: int) -> int:
    return sum(trick.winner == seat for trick in position.tricks)


@dataclass(frozen=True)
class Tricks(Goal):
    """End the deal with at least this many tricks, counting those already taken."""

    count: int

    def is_met(self, start: Position, now: Position, seat: int) -> bool | None:
        taken = _taken(now, seat)
        if taken >= self.count:
            return True
        to_come = 0 if now.is_over else now.hand_size(now.players) - len(now.tricks)
        return None if taken + to_come >= self.count else False

    def wording(self) -> str:
        goal = ngettext("End the deal with {n} trick.", "End the deal with {n} tricks.", self.count)
        return goal.format(n=self.count)

    def shortfall(self, start: Position, end: Position, seat: int) -> str:
        if not (taken := _taken(end, seat)):
            return _("Against the best defence you end with no trick.")
        return ngettext(
            "Against the best defence you end with {n} trick.",
            "Against the best defence you end with {n} tricks.",
            taken,
        ).format(n=taken)


@dataclass(frozen=True)
class WriteOff(Goal):
    """Write off at least this many points in the deal. With 0, escape the remise."""

    count: int

    def is_met(self, start: Position, now: Position, seat: int) -> bool | None:
        return None if (score := now.score) is None else -score[seat] >= self.count

    def wording(self) -> str:
        if not self.count:
            return _("Escape the remise.")
        return _("Write off {points} or more in this deal.").format(points=points(self.count))

    def shortfall(self, start: Position, end: Position, seat: int) -> str:
        return _("Against the best defence, {result}.").format(result=result_for(end, seat))


@dataclass(frozen=True)
class Collect(Goal):
    """Be at least this many chips up on the start, at any moment of the deal."""

    count: int = 1

    def is_met(self, start: Position, now: Position, seat: int) -> bool | None:
        if now.chips[seat] - start.chips[seat] >= self.count:
            return True
        return False if now.is_over else None

    def wording(self) -> str:
        if self.count == 1:
            return _("Collect chips from the others.")
        return _("Collect {chips} or more.").format(chips=chips(self.count))


@dataclass(frozen=True)
class CollectNow(Collect):
    """As `Collect`, but before any other player has moved."""

    def is_met(self, start: Position, now: Position, seat: int) -> bool | None:
        met = super().is_met(start, now, seat)
        return False if met is None and now.to_move != seat else met

    def wording(self) -> str:
        if self.count == 1:
            return _("Collect chips in this turn.")
        return _("Collect {chips} or more in this turn.").format(chips=chips(self.count))

    def shortfall(self, start: Position, end: Position, seat: int) -> str:
        if (gain := end.chips[seat] - start.chips[seat]) <= 0:
            return _("This turn brings you no chips.")
        return _("That brings you only {chips}.").format(chips=chips(gain))


@dataclass(frozen=True)
class MostTrumps(Goal):
    """In Pamphile, name a suit that is as long as any in the hand. Pamphile wins anyway, so he is left out."""

    @staticmethod
    def _length(start: Position, suit: Suit, seat: int) -> int:
        assert isinstance(start, TrickGame)
        return sum(card.suit is suit and card is not start.favourite for card in start.hands[seat])

    def is_met(self, start: Position, now: Position, seat: int) -> bool:
        assert isinstance(now, TrickGame)
        return self._length(start, now.trump, seat) == max(self._length(start, suit, seat) for suit in Suit)

    def wording(self) -> str:
        return _("Name the suit that gives you the most trumps beside Pamphile.")

    def shortfall(self, start: Position, end: Position, seat: int) -> str:
        assert isinstance(end, TrickGame)
        if not (count := self._length(start, end.trump, seat)):
            return _("That leaves you no trump beside Pamphile.")
        return ngettext(
            "That leaves you only {n} trump beside Pamphile.",
            "That leaves you only {n} trumps beside Pamphile.",
            count,
        ).format(n=count)


@dataclass(frozen=True)
class Win(Goal):
    """Win the match with this deal; in Lenturlu, the deal."""

    def is_met(self, start: Position, now: Position, seat: int) -> bool | None:
        return now.winner == seat if now.is_over else None

    def wording(self) -> str:
        return pgettext("goal", "Win with this deal.")


@dataclass(frozen=True)
class Lay(Goal):
    """In Lenturlu, lay at least this many cards before any other player moves."""

    count: int

    def is_met(self, start: Position, now: Position, seat: int) -> bool | None:
        if self._laid(start, now, seat) >= self.count:
            return True
        return None if now.to_move == seat else False

    @staticmethod
    def _laid(start: Position, now: Position, seat: int) -> int:
        laid = 0
        for position in now.line[len(start.line) :]:
            laid += isinstance(position.last_move, Card)
            if position.to_move != seat:
                break
        return laid

    def wording(self) -> str:
        return ngettext(
            "Lay {n} card before anybody else moves.", "Lay {n} cards before anybody else moves.", self.count
        ).format(n=self.count)

    def shortfall(self, start: Position, end: Position, seat: int) -> str:
        laid = self._laid(start, end, seat)
        return ngettext(
            "That way you can lay only {n} card in all.", "That way you can lay only {n} cards in all.", laid
        ).format(n=laid)


def result_for(end: Position, seat: int) -> str:
    """Say how a finished deal of a trick game went for a player, as a clause: "you write off 2 points"."""
    change = (end.score or (0,) * end.players)[seat]
    if change > 0:
        return _("you get a remise of {n}").format(n=change)
    return _("you write off {points}").format(points=points(-change)) if change else _("you score nothing")
