"""Questions about one trick or turn: which cards may be played, and which card takes it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from mushka.engine.cards import Card, Cards, Hand
from mushka.engine.games import TrickGame, TrickView
from mushka.engine.naming import say
from mushka.engine.verdict import Trick
from mushka.i18n import _, ngettext
from mushka.words import Line, explain_trick

from ..scene import Scene
from .exercise import Exercise, Feedback, Standing, not_an_answer
from .reasons import why_allowed, why_no_card

NONE = "none"


@dataclass(frozen=True, eq=False, repr=False)
class MarkLegal(Exercise):
    """Asks for every card that may be played. The answer is those cards, or `none`."""

    def _fault(self) -> str:
        return _("The deal is over, so there is no move to make.") if self.position.is_over else ""

    @property
    def you(self) -> int:
        return self.position.mover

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
            missed = [card for card in legal if card not in marked]
            left = ngettext("{n} card was left unmarked.", "{n} cards were left unmarked.", len(missed))
            return Feedback(
                standing, (Line("event", left.format(n=len(missed))), why_allowed(self.position, missed[0]))
            )
        by_rule: dict[str | None, list[Card]] = {}
        for card in legal:
            by_rule.setdefault(why_allowed(self.position, card).rule, []).append(card)
        lines = [why_allowed(self.position, *cards) for cards in by_rule.values()]
        return Feedback(standing, tuple(lines or why_no_card(self.position)))


@dataclass(frozen=True, eq=False, repr=False)
class WhoTakes(Exercise):
    """Asks which card takes the trick that the position's last move completed."""

    def _fault(self) -> str:
        position = self.position
        is_complete = position.tricks and not position.trick
        return "" if is_complete and self.trick.cards else _("The last move must complete a trick.")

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
        return [say(_("{card} was led, and {trump} are trumps."), card=self.trick.cards[0], trump=view.trump)]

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
        cards, trump = self.trick.cards, view.trump
        led = view.game.suit_led(cards[0], trump)
        seniors = [other for other in cards if other.suit is card.suit and other.rank > card.rank]
        if card.suit not in (cards[0].suit, led, trump):
            reason = _("{card} is neither of the suit led nor a trump, so its rank does not help it.")
        elif card.suit is led and led is not trump and any(other.suit is trump for other in cards):
            rule, reason = "highest-trump", _("{card} is of the suit led, but somebody has trumped.")
        elif any(view.game.taker((card, other), trump, view.house) is other for other in seniors):
            rule = "highest-trump" if card.suit is trump else "highest-card"
            reason = _("A higher card of the same suit beats {card}.")
        else:
            reason = _("A special rule of this game puts another card above {card}.")
        return Feedback(standing, (Line("trick", say(reason, card=card), rule),))
