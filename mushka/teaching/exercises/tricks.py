"""Questions about one trick or turn: which cards may be played, and which card takes it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from ...cards import Card, Cards, Hand
from ...games import TrickGame, TrickView
from ...i18n import _, ngettext
from ...naming import say
from ...verdict import Trick
from ...words import Line, explain_trick
from ..scene import Scene
from .exercise import Exercise, Feedback, Standing, not_an_answer

NONE = "none"


@dataclass(frozen=True, eq=False, repr=False)
class MarkLegal(Exercise):
    """Mark every card that may be played. The answer is those cards, or `none`."""

    @property
    def you(self) -> int:
        return self.position.to_move or 0

    @property
    def _legal(self) -> Cards:
        return tuple(card for card in self.position.hands[self.you] if card in self.position.legal_moves)

    def answers(self) -> Iterator[str]:
        hand, legal = self.position.hands[self.you], self._legal
        if len(hand) <= 5:
            sets = [cards for size in range(len(hand) + 1) for cards in combinations(hand, size)]
        else:
            sets = [legal, *(tuple(c for c in hand if (c in legal) != (c is other)) for other in hand)]
        return (str(Hand(cards)) or NONE for cards in sets)

    def marked(self, answer: str) -> Hand:
        cards = Hand("" if answer == NONE else answer)
        if not set(cards) <= set(self.position.hands[self.you]):
            raise not_an_answer()
        return cards

    def spell(self, answer: str) -> str:
        return say("{cards}", cards=tuple(self.marked(answer))) or _("No card")

    def _question(self) -> str:
        return _("Mark every card that you may play now.")

    def _hints(self) -> list[str]:
        if not (count := len(self._legal)):
            return [_("Perhaps no card may be played at all.")]
        return [ngettext("{n} card may be played.", "{n} cards may be played.", count).format(n=count)]

    def _mark(self, answer: str) -> Standing:
        marked, legal = set(self.marked(answer)), set(self._legal)
        return "right" if marked == legal else "illegal" if marked - legal else "wrong"

    def _feedback(self, answer: str, standing: Standing) -> Feedback:
        marked, legal = self.marked(answer), self._legal
        if standing == "illegal":
            verdict = self.position.judge(next(card for card in marked if card not in legal))
            barred = say(_("{card} may not be played."), card=verdict.move)
            return Feedback(standing, (Line("event", f"{barred} {verdict}", verdict.rule),))
        if standing == "wrong":
            missed = next(card for card in legal if card not in marked)
            return Feedback(standing, (why_allowed(self, missed),))
        reasons = [why_allowed(self, card) for card in legal]
        by_rule = {line.rule: line for line in reversed(reasons)}
        none = Line("event", _("No card of yours fits, so you can only pass or buy."), "next-rank")
        return Feedback(standing, tuple(reversed(by_rule.values())) or (none,))


def why_allowed(exercise: Exercise, card: Card) -> Line:
    """Why the player to move may play this card."""
    position = exercise.position
    if not isinstance(position, TrickGame):
        if position.phase == "lead":
            return Line("event", say(_("You are on lead, so you may lay {card}."), card=card))
        return Line(
            "event", say(_("{card} is one rank higher, and suits do not matter."), card=card), "next-rank"
        )
    if not position.trick:
        return Line("event", say(_("You are on lead, so you may play any card: {card} too."), card=card))
    led = position.suit_led(position.trick[0], position.trump)
    others = [other for other in position.hands[exercise.you] if other is not position.favourite]
    if card is position.favourite and "pamphile-free" in position.rules:
        return Line("event", _("Pamphile may be played to any trick."), "pamphile-free")
    if card.suit is led:
        reason = _("{suit} were led, and {card} follows suit.")
    elif not any(other.suit is led for other in others):
        reason = _("You have no {suit} that you must follow with, so any card will do: {card} too.")
    else:
        return Line("event", _("The trump ace lies in the trick, so the mushka may overtake it."), "rule-5")
    return Line("event", say(reason, suit=led, card=card), "follow-suit")


@dataclass(frozen=True, eq=False, repr=False)
class WhoTakes(Exercise):
    """The position's last move completed a trick. The answer is the card that takes it."""

    @property
    def trick(self) -> Trick:
        return self.position.tricks[-1]

    @property
    def _view(self) -> TrickView:
        assert isinstance(self.position, TrickGame)
        return self.position.view(self.you)

    def scene(self) -> Scene:
        return Scene.of(self.position, self.you, hides=frozenset({"taker", "turn", "outcome", "hands"}))

    def answers(self) -> Iterator[str]:
        return map(str, self.trick.cards)

    def spell(self, answer: str) -> str:
        return say("{card}", card=Card(answer))

    def _question(self) -> str:
        return _("Which card takes this trick?")

    def _hints(self) -> list[str]:
        view = self._view
        led = view.game.suit_led(self.trick.cards[0], view.trump)
        return [say(_("{led} were led, and {trump} are trumps."), led=led, trump=view.trump)]

    def _mark(self, answer: str) -> Standing:
        if Card(answer) not in self.trick.cards:
            raise not_an_answer()
        return "right" if Card(answer) is self.trick.winning_card else "wrong"

    def _feedback(self, answer: str, standing: Standing) -> Feedback:
        self._mark(answer)
        view, card = self._view, Card(answer)
        rule, reason = explain_trick(view, self.trick, self.voice)
        if standing == "right":
            return Feedback(standing, (Line("trick", reason, rule),), (self.position,))
        best = TrickGame.taker(self.trick.cards, view.trump, view.house)  # With no special rule.
        if card.suit not in (self.trick.cards[0].suit, view.trump):
            reason = _("{card} is neither of the suit led nor a trump, so its rank does not help it.")
        elif card is best:
            reason = _("{card} looks strong, but a special rule of this game puts another card above it.")
        elif card.suit is best.suit:
            reason = _("A higher card of the same suit beats {card}.")
        else:
            reason = _("{card} is of the suit led, but somebody has trumped.")
        return Feedback(standing, (Line("trick", say(reason, card=card), rule),))
