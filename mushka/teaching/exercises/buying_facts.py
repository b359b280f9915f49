"""Things to ask of the player whose turn it is to pass, keep or buy."""

from dataclasses import dataclass

from mushka.engine.cards import Card
from mushka.engine.games import Position, TrickGame
from mushka.engine.moves import KEEP, PASS, Action
from mushka.engine.naming import say
from mushka.engine.rulebook import Rule
from mushka.i18n import _, pgettext
from mushka.words import Voice, move_name

from .facts import Fact


@dataclass(frozen=True)
class MayDo(Fact):
    """Which of the three moves does what the player wishes."""

    verb: str
    rule = "buying"

    def question(self, position: Position) -> str:
        return {
            "pass": _("Suppose that you want to sit this deal out. What do you do?"),
            "keep": _("Suppose that you want to play with just these cards. What do you do?"),
            "buy": _("Suppose that you want to play, but with some new cards. What do you do?"),
        }[self.verb]

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return {"pass": move_name(PASS), "keep": move_name(KEEP), "buy": pgettext("move", "Swap")}

    def truth(self, position: Position) -> str:
        return self.verb

    def why(self, position: Position, voice: Voice) -> str:
        return {
            "pass": _("After a pass you take no trick and risk no remise."),
            "keep": _("You stay in, and buy nothing."),
            "buy": _("You stay in, discard some cards and buy as many from the stock."),
        }[self.verb]


@dataclass(frozen=True)
class CardsBought(Fact):
    swap: Action
    rule = "buying"

    def question(self, position: Position) -> str:
        return say(_("You stay in and discard {cards}. How many cards do you buy?"), cards=self.swap.cards)

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return {str(count): str(count) for count in range(len(position.mover_hand) + 1)}

    def truth(self, position: Position) -> int:
        return len(self.swap.cards)

    def why(self, position: Position, voice: Voice) -> str:
        return _("You stay in, discard some cards and buy as many from the stock.")


@dataclass(frozen=True)
class WorthKeeping(Fact):
    """Whether a low card should be kept, in a hand without the trump ace: only if it is a trump."""

    card: Card
    advice: str
    """The id of the advice that is put to the test."""
    rule = "keep-trumps"

    def question(self, position: Position) -> str:
        if self.advice == "rule-6":
            return say(_("The old advice says to keep spades. Is {card} worth keeping here?"), card=self.card)
        return say(_("You stay in. Is {card} worth keeping?"), card=self.card)

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return {"keep": _("Keep it"), "swap": _("Swap it")}

    def truth(self, position: Position) -> str:
        assert isinstance(position, TrickGame)
        return "keep" if self.card.suit is position.trump else "swap"

    def why(self, position: Position, voice: Voice) -> str:
        return self._reason(position)

    def reminder(self, position: Position, rule: Rule) -> str:
        return self._reason(position)

    def _reason(self, position: Position) -> str:
        if self.truth(position) == "keep":
            return _("It is a trump, and even a low trump can take a trick.")
        if self.advice == "rule-6":
            return _("The advice guards the trump ace, and you have none. A new card may be a trump.")
        return _("It is low and no trump, so it will hardly take a trick. A new card may be a trump.")
