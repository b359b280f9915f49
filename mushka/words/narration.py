"""A deal told move by move."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from mushka.engine.arguments import expect
from mushka.engine.games import Position, TrickView, View
from mushka.engine.naming import say, signed
from mushka.engine.rulebook import RULES
from mushka.engine.verdict import Event, ScoreLine, Verdict
from mushka.i18n import _, ngettext

from .outcomes import explain_event, explain_score, explain_trick
from .voice import Voice

if TYPE_CHECKING:
    from mushka.engine.record import Ruling


class Line(NamedTuple):
    """A sentence or two about a deal, with the rule behind it."""

    kind: Literal["move", "trick", "event", "score"]
    text: str
    rule: str | None = None

    @classmethod
    def of(cls, verdict: Verdict) -> Line:
        return cls("event", str(verdict), verdict.because or verdict.rule)

    @property
    def citation(self) -> str:
        """The rule's title, unless the text has had to use it for want of a variant's own sentence."""
        title = RULES[self.rule].title if self.rule else ""
        return "" if self.rule in RULES.own and title in self.text else title

    def __str__(self) -> str:
        return f"{self.text} ({self.citation})" if self.citation else self.text


def narrate(before: View | None, after: View, voice: Voice) -> list[Line]:
    """Tell what a seat saw between two of its views, one move apart; or at the deal, with no `before`."""
    lines: list[Line] = []
    if before is not None:
        lines += [
            Line("move", voice.did(seen, leads=before.is_lead))
            for seen in after.history[len(before.history) :]
        ]
    elif after.phase == "trump":
        turned = voice.tell(
            after.players - 1,
            _("You deal and turn up Pamphile, so you name trumps."),
            _("{who} deals and turns up Pamphile, and so names trumps."),
        )
        lines.append(Line("event", turned, "name-trumps"))
    elif isinstance(after, TrickView) and after.turn_up:
        turned = voice.tell(
            after.players - 1,
            _("You deal and turn up {card}: {suit} are trumps."),
            _("{who} deals and turns up {card}: {suit} are trumps."),
            card=after.turn_up,
            suit=after.turn_up.suit,
        )
        lines.append(Line("event", turned, "turn-up"))
    elif isinstance(after, TrickView):
        fixed = say(_("No card is turned up: {suit} are trumps."), suit=after.trump)
        lines.append(
            Line("event", fixed, "spades-trump" if "spades-trump" in after.game.rules else "fixed-trump")
        )
    happened = after.events[len(before.events) if before else 0 :]
    if not isinstance(after, TrickView):
        return lines + result_lines(happened, (), voice)
    for trick in after.tricks[len(before.tricks) if before else 0 :]:
        if trick.cards:
            rule, text = explain_trick(after, trick, voice)
            lines.append(Line("trick", text, rule))
    return lines + result_lines(happened, after.score_lines, voice)


def result_lines(events: Iterable[Event], scores: Iterable[ScoreLine], voice: Voice) -> list[Line]:
    """Say what happened and what it scores, with a win of the match last."""
    lines = [Line("event", explain_event(event, voice), event.rule) for event in events]
    lines += [Line("score", f"{voice.name(s.seat)}: {explain_score(s)}", s.rule) for s in scores]
    return sorted(lines, key=lambda line: line.rule == "rule-9")


def told(position: Position, voice: Voice) -> list[Line]:
    """Return the last move and what came of it, with nothing hidden."""
    before = position.previous
    if before is None:
        return narrate(None, position.view(0), voice)
    mover = before.mover
    return narrate(before.view(mover), position.view(mover), voice)


def story(position: Position) -> str:
    """Return the whole deal so far in plain words, a line for each thing that happened."""
    expect("position", position, Position, "Mushka.deal()")
    return "\n".join(str(line) for moment in position.line for line in told(moment, Voice()))


def report(ruling: Ruling, names: tuple[str, ...] = ()) -> list[str]:
    """Return the referee's account of a record: a headline, then what happened and where things stand."""
    position, voice = ruling.position, Voice(names=names)
    if ruling.illegal:
        headline = _("{game}: move {number} is illegal.").format(
            game=_(position.title), number=ruling.illegal[0]
        )
    else:
        count = len(position.moves)
        headline = ngettext(
            "{game}, {n} move, nothing illegal.", "{game}, {n} moves, nothing illegal.", count
        )
        headline = headline.format(game=_(position.title), n=count)
    lines = [headline]
    for number, moment in enumerate(position.line):
        for line in told(moment, voice):
            lines.append(f"{number}. {line}" if line.kind == "move" else str(line))
            if line.kind == "move":
                advice = [Line.of(v) for at, v in ruling.advice if at == number]
                lines += [_("Legal, but against advice: {advice}").format(advice=item) for item in advice]
    if ruling.illegal:
        number, verdict = ruling.illegal
        mover = "" if position.to_move is None else f"{voice.name(position.to_move)}, "
        refusal = _("“{move}” is illegal: {reason}").format(move=verdict.move, reason=Line.of(verdict))
        lines.append(f"{number}. {mover}{refusal}")
    return lines + _standing(position, voice)


def _standing(position: Position, voice: Voice) -> list[str]:
    lines = []
    if position.to_move is not None:
        moves = [str(move) for move in position.legal_moves]
        shown = ", ".join(moves if len(moves) <= 17 else [*moves[:7], "…"])
        lines.append(say(_("{who} is to move: {moves}"), who=voice.name(position.to_move), moves=shown))
    for of_seats, of_names, changes in (
        (_("Change of score, from seat 0: {list}"), _("Change of score: {list}"), position.score or ()),
        (_("Chips, from seat 0: {list}"), _("Chips: {list}"), position.chips if any(position.chips) else ()),
    ):
        if changes and voice.names:
            named = (f"{voice.name(seat)} {signed(change)}" for seat, change in enumerate(changes))
            lines.append(of_names.format(list=", ".join(named)))
        elif changes:
            lines.append(of_seats.format(list=", ".join(map(signed, changes))))
    return lines
