"""Things to ask about points, chips and cards to buy, beside those in `facts`."""

from dataclasses import dataclass
from typing import Any

from mushka.engine.games import Position
from mushka.engine.match import Match
from mushka.engine.moves import BUY, Action
from mushka.engine.naming import chips
from mushka.i18n import _
from mushka.words import Voice, explain_event, explain_score

from .facts import Fact, numbers


@dataclass(frozen=True)
class TotalAfterDeal(Fact):
    """Asks what a seat has after a deal that an event ended: its points or, given a `purse`, its chips."""

    seat: int
    errors: tuple[int, ...]
    """How far off the wrong options are."""
    purse: int = 0
    rule = "all-pass"
    hides = frozenset({"outcome", "board"})

    def question(self, position: Position) -> str:
        if not self.purse:
            return _("The deal is over. What is your score now?")
        return _("The deal is over. Before staking, you had {chips}. How many have you now?").format(
            chips=chips(self.purse)
        )

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return numbers(self.truth(position) + error for error in (0, *self.errors))

    def truth(self, position: Position) -> int:
        if position.score is None:
            return self.purse + position.chips[self.seat]
        return position.dealt.scores[self.seat] + position.score[self.seat]

    def why(self, position: Position, voice: Voice) -> str:
        return explain_event(position.events[-1], voice)


@dataclass(frozen=True)
class SheetEntry(Fact):
    """Asks what goes on a seat's score sheet. The answer is its change of score."""

    seat: int
    rule = "score-sheet"
    hides = frozenset({"outcome", "hands"})

    def question(self, position: Position) -> str:
        return _("The deal is over. What do you write on your sheet, and on which side of the stem?")

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        sizes = sorted({1, 5, abs(self.truth(position))})
        left = {str(-n): _("{n} on the left").format(n=n) for n in sizes}
        right = {str(n): _("{n} on the right").format(n=n) for n in sizes}
        return left | right | ({"0": _("Nothing")} if 0 in sizes else {})

    def truth(self, position: Position) -> int:
        assert position.score
        return position.score[self.seat]

    def why(self, position: Position, voice: Voice) -> str:
        return " ".join(explain_score(line) for line in position.score_lines if line.seat == self.seat)

    def props(self, position: Position) -> dict[str, Any]:
        return {"recap": True}


class WinnerAtTheLimit(Fact):
    rule = "deal-limit"
    hides = frozenset({"hands"})

    def question(self, position: Position) -> str:
        return _("That was the last deal that the table agreed to play. Who has won the match?")

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return super().options(position, voice) | {"None": _("Nobody")}

    def truth(self, position: Position) -> int:
        match = Match(0, 0, (position,) * position.deal_limit(position.players, position.house))
        assert match.winner is not None
        return match.seat_of(match.winner)

    def why(self, position: Position, voice: Voice) -> str:
        return voice.tell(
            self.truth(position), _("Your score is the lowest."), _("{who} has the lowest score.")
        )

    def props(self, position: Position) -> dict[str, Any]:
        return {"lingers": False}


class MostToBuy(Fact):
    """Asks how many cards the player to move may buy, in any game."""

    rule = "stock-short"

    def question(self, position: Position) -> str:
        if "buying" in position.rules:
            return _("How many cards may you buy, at most?")
        return _("If none that you buy fits, how many cards may you buy now, at most?")

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return numbers(range(6 if "buying" in position.rules else 4))

    @staticmethod
    def bought_up(position: Position) -> Position:
        """Return the position of Lenturlu in which the player may buy no more."""
        while BUY in position.legal_moves:
            position = position.play(BUY)
        return position

    def truth(self, position: Position) -> int:
        if "buying" in position.rules:
            return max(len(move.cards) for move in position.legal_moves if isinstance(move, Action))
        return position.stock_size - self.bought_up(position).stock_size

    def why(self, position: Position, voice: Voice) -> str:
        if "buying" in position.rules:
            return str(position.judge(Action("buy", position.hands[position.mover])))
        refusal = str(self.bought_up(position).judge(BUY))
        return (
            _("After that, the referee says: “{reason}”").format(reason=refusal)
            if self.truth(position)
            else refusal
        )
