"""A match from the learner's chair. He is player 0, and the bots move until he has something to see or do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from mushka import Match, Position, Verdict
from mushka.chance import Chance
from mushka.coach import BOTS, Hint
from mushka.words import Line, Voice


@dataclass
class Turn:
    """What has been said since the learner last moved, or went on from a finished trick."""

    since: Position
    remarks: Sequence[Line] = ()
    standing: str = ""
    refusal: Verdict | None = None
    hint: Hint | None = None
    thought: float | None = None
    """How far the coach has got with a hint or a review."""


@dataclass
class Session:
    match: Match
    bot: str

    @property
    def position(self) -> Position:
        return self.match.position

    @property
    def seat(self) -> int:
        return self.match.seat_of(0)

    @property
    def voice(self) -> Voice:
        return Voice(self.seat, self.match.players)

    @property
    def waits_for_bots(self) -> bool:
        return self.position.to_move not in (None, self.seat)

    @property
    def last_decision(self) -> Position | None:
        """The position before the learner's last move in this deal."""
        return next((p for p in reversed(self.position.line[:-1]) if p.to_move == self.seat), None)

    @property
    def has_news(self) -> bool:
        """Whether the last move took a trick or ended a run, which must stay in view until dismissed."""
        now, before = self.position, self.position.previous
        if before is None:
            return False
        stops = [event for event in now.events[len(before.events) :] if event.rule != "announce"]
        return len(now.tricks) > len(before.tricks) or bool(stops)

    def bot_moves(self, *, stop_at_news: bool = True) -> Iterator[None]:
        """The same position always gets the same reply, so taking a move back does not change the luck."""
        while self.waits_for_bots:
            position = self.position
            chance = Chance(self.match.seed, "bot", len(self.match.deals), len(position.moves))
            self.match = self.match.play(BOTS[self.bot](position.view(position.to_move or 0), chance))
            if stop_at_news and self.has_news:
                return
            yield

    def from_(self, deal: int, position: Position) -> "Session":
        """A second go at one of the match's deals, counted from 1."""
        return Session(replace(self.match, deals=(*self.match.deals[: deal - 1], position)), self.bot)
