"""Fill in a number for every player: the new score, or the chips won and lost."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from mushka.engine.games import TrickGame
from mushka.engine.naming import listed, say, signed
from mushka.engine.rulebook import RULES
from mushka.i18n import N_, _, pgettext
from mushka.words import Line, explain_event, explain_score

from ..scene import Scene
from .exercise import Exercise, Feedback, Standing, not_an_answer

_LAYS = N_("You lay {card}."), N_("{who} lays {card}.")
_DEEDS = {
    "announce": (N_("You announce Pamphile."), N_("{who} announces Pamphile.")),
    "flush": (N_("You show five of a suit."), N_("{who} shows five of a suit.")),
    "five-spades": (
        N_("You show five spades with the queen."),
        N_("{who} shows five spades with the queen."),
    ),
    "rule-9": (N_("You win the match."), N_("{who} wins the match.")),
    "first-out": (N_("You go out with {card}."), N_("{who} goes out with {card}.")),
    "first-king": _LAYS,
    "board-card": _LAYS,
}
"""What brings each payment about, without the sum."""


@dataclass(frozen=True, eq=False, repr=False)
class FillScore(Exercise):
    """Asks for every seat's new score after a finished deal. The answer runs from seat 0: `23 30 22`."""

    def _fault(self) -> str:
        return _("Only a finished deal of a trick game has a score.") if self.position.score is None else ""

    @property
    def before(self) -> tuple[int, ...]:
        """The numbers to start from."""
        return self.position.dealt.scores

    @property
    def _truth(self) -> list[int]:
        return [old + change for old, change in zip(self.before, self.position.score or (), strict=True)]

    def scene(self) -> Scene:
        return Scene.of(self.position, self.you, hides=frozenset({"outcome", "hands"}), recap=True)

    def givens(self) -> list[str]:
        position = self.position
        if not isinstance(position, TrickGame) or not (card := position.favourite):
            return []
        holders = [t.seats[t.cards.index(card)] for t in position.tricks if card in t.cards]
        holders += [seat for seat, hand in enumerate(position.hands) if card in hand]  # It was never played.
        if not holders:
            return [say(_("Nobody held {card}."), card=card)]
        return [self.voice.tell(holders[0], _("You held {card}."), _("{who} held {card}."), card=card)]

    def numbers(self, answer: str) -> list[int]:
        words = answer.replace("−", "-").split()
        if len(words) != self.position.players or not all(re.fullmatch(r"[-+]?[0-9]{1,6}", w) for w in words):
            raise not_an_answer()
        return [int(word) for word in words]

    def answers(self) -> Iterator[str]:
        truth = self._truth
        rows = [truth, list(self.before)]
        rows += [
            [*truth[:s], truth[s] + off, *truth[s + 1 :]] for s in range(len(truth)) for off in (-1, 1, 5)
        ]
        return iter(dict.fromkeys(" ".join(map(str, row)) for row in rows))

    def spell(self, answer: str) -> str:
        return "; ".join(
            f"{self.voice.name(s)}: {self._written(n)}" for s, n in enumerate(self.numbers(answer))
        )

    def _written(self, number: int) -> str:
        return str(number).replace("-", "−")

    def _question(self) -> str:
        return _("The deal is over. What is each player's score now?")

    def _hints(self) -> list[str]:
        return [_("Tricks are written off, so they lower a score. A remise raises it.")]

    def _mark(self, answer: str) -> Standing:
        return "right" if self.numbers(answer) == self._truth else "wrong"

    def _reasons(self, seat: int | None = None) -> list[Line]:
        return [
            Line("score", f"{self.voice.name(line.seat)}: {explain_score(line)}", line.rule)
            for line in self.position.score_lines
            if seat in (None, line.seat)
        ]

    def _feedback(self, answer: str, standing: Standing) -> Feedback:
        if standing == "right":
            return Feedback(standing, tuple(self._reasons()), (self.position,))
        pairs = enumerate(zip(self.numbers(answer), self._truth, strict=True))
        wrong = [seat for seat, (given, true) in pairs if given != true]
        names = (
            pgettext("count again for", "yourself") if s == self.you else self.voice.name(s) for s in wrong
        )
        again = Line("event", _("Count again for {names}.").format(names=listed(names)))
        reasons = next(filter(None, map(self._reasons, wrong)), [])
        rules = dict.fromkeys(map(self._rule_behind, reasons)) or [
            Line("event", _("This deal changes nothing there."))
        ]
        return Feedback(standing, (again, *rules))

    def _rule_behind(self, reason: Line) -> Line:
        """State the rule without giving the sum away. The stakes are the same for all, so they may be told."""
        rule = RULES[reason.rule or ""]
        text = self.at_this_table(rule.source or rule.ruling, rule.id)
        return reason if rule.id == "board" else Line("event", text, rule.id)


@dataclass(frozen=True, eq=False, repr=False)
class FillChips(FillScore):
    """Asks for every seat's gain or loss in the deal so far, stakes included: `2 -1 -1`."""

    def _fault(self) -> str:
        return ""

    @property
    def before(self) -> tuple[int, ...]:
        return (0,) * self.position.players

    @property
    def _truth(self) -> list[int]:
        return list(self.position.chips)

    def scene(self) -> Scene:
        return Scene.of(self.position, self.you, face_up=self.face_up, hides=frozenset({"outcome", "board"}))

    def givens(self) -> list[str]:
        facts = []
        for event in self.position.events:
            if event.seat is not None and event.chips and event.rule in _DEEDS:
                yours, theirs = _DEEDS[event.rule]
                facts.append(self.voice.tell(event.seat, _(yours), _(theirs), card=event.cards[-1:]))
            elif event.chips and event.rule != "board":
                facts.append(f"{RULES[event.rule].title}.")
        return facts

    def _written(self, number: int) -> str:
        return signed(number)

    def _question(self) -> str:
        if self.position.unit == "points":
            return _("How many chips has each player won or lost in this deal?")
        return _("How many chips has each player won or lost in this deal, counting the stakes?")

    def _hints(self) -> list[str]:
        return [_("Work out what each of the others pays. A loss has a minus sign.")]

    def _reasons(self, seat: int | None = None) -> list[Line]:
        events = [event for event in self.position.events if event.chips]
        return [Line("event", explain_event(event, self.voice), event.rule) for event in events]
