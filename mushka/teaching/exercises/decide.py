"""Make a move, or play a deal out, so as to reach a goal."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from mushka.coach import book, play_out
from mushka.coach.goals import Goal, Legal, Tricks, result_for
from mushka.coach.search import Search
from mushka.engine.arguments import expect
from mushka.engine.cards import Card, Hand
from mushka.engine.games import Position, TrickGame
from mushka.engine.moves import PASS, Move, read_move
from mushka.engine.naming import short_name
from mushka.i18n import _, ngettext
from mushka.words import Line, move_name

from ..choices import choices
from ..prepared import split_moves
from ..scene import Scene
from .exercise import Exercise, Feedback, Standing, happenings, not_an_answer
from .reasons import achievement


class Replayed(NamedTuple):
    standing: Standing
    before: Position
    """Just before the answer's last move."""
    move: Move
    after: Position


@dataclass(frozen=True, eq=False, repr=False)
class Decide(Exercise):
    """Asks for one move: a card, or pass, keep, buy and the like. Hands lie face up if the goal turns on them."""

    goal: Goal = field(default_factory=Legal)
    offer: tuple[str, ...] = field(default=(), kw_only=True)
    """The verbs to choose from, such as `("buy",)`, where not all are on offer."""

    def _fault(self) -> str:
        expect("goal", self.goal, Goal, "TakeTrick()")
        expect("offer", self.offer, Collection, '["pass", "keep"]')
        return _("The deal is over, so there is no move to make.") if self.position.is_over else ""

    @property
    def you(self) -> int:
        return self.search.seat

    @cached_property
    def search(self) -> Search:
        return Search(self.position, self.goal)

    @cached_property
    def is_face_up(self) -> bool:
        return self.face_up or self.search.needs_hidden_cards()

    def scene(self) -> Scene:
        return Scene.of(self.position, self.you, face_up=self.is_face_up, lingers=False)

    def givens(self) -> list[str]:
        """List the cards of earlier tricks, where the other hands are hidden and the best move may turn on them."""
        gone = Hand(card for trick in self.position.tricks for card in trick.cards)
        if not gone or self.goal == Legal() or self.is_face_up:
            return []
        return [_("Gone: {cards}.").format(cards=" ".join(map(short_name, gone)))]

    def answers(self) -> Iterator[str]:
        return map(str, self._choices(self.position))

    def spell(self, answer: str) -> str:
        return "; ".join(move_name(read_move(move)) for move in split_moves(answer))

    def _choices(self, position: Position) -> list[Move]:
        return [move for move in choices(position.view(self.you)) if self._is_offered(move)]

    def _is_offered(self, move: Move) -> bool:
        return not self.offer or isinstance(move, Card) or move.verb in self.offer

    def _good_moves(self, position: Position) -> list[Move]:
        return [move for move in self.search.good_moves(position) if self._is_offered(move)]

    def _question(self) -> str:
        if self.goal != Legal() or self.position.phase != "play":
            return self.goal.wording()
        return _("Play a card that the rules allow.")

    def _hints(self) -> list[str]:
        good = self._good_moves(self.position)
        poor = [move for move in self._choices(self.position) if move not in good]
        if len(poor) < 2:
            return []
        return [_("This move does not work: “{move}”.").format(move=move_name(poor[0]))]

    def replay(self, answer: str) -> Replayed:
        """Play the answer's moves, with the others' replies between them, up to the first that fails."""
        moves = [read_move(move) for move in split_moves(answer)]
        if not moves or not all(map(self._is_offered, moves)):
            raise not_an_answer()
        position = self.position
        for number, move in enumerate(moves, 1):
            if move not in position.legal_moves:
                return Replayed("illegal", position, move, position)
            if not self.search.succeeds(after := position.play(move)):
                return Replayed("unwise", position, move, after)
            before, (position, is_done) = position, self._answered(after)
            if is_done and number < len(moves):
                raise not_an_answer()
        return Replayed("right" if is_done else "unfinished", before, move, position)

    def _answered(self, position: Position) -> tuple[Position, bool]:
        """Return where things stand after a good move, and whether that completes the answer."""
        return position, True

    def _mark(self, answer: str) -> Standing:
        return self.replay(answer).standing

    def _feedback(self, answer: str, standing: Standing) -> Feedback:
        _standing, before, move, after = self.replay(answer)
        if standing == "illegal":
            return Feedback(standing, (Line.of(before.judge(move)),))
        if standing == "unfinished":
            return Feedback(standing, sequel=tuple(_stops(before, after)))
        end = self._played_on(after, to_the_end=standing == "unwise" and not self.goal.looks_ahead)
        sequel = tuple(_stops(before, end))
        if not isinstance(move, Card):  # What comes of it at once is shown before any trick.
            sequel = tuple(dict.fromkeys((before.play(move), *sequel)))
        lines = [line for line in happenings(before, sequel[0], self.voice) if line.kind != "score"]
        news = [line for line in lines if line.kind != "move"]
        lines = news or lines[:1]
        if standing == "right":
            reason = achievement(self.goal, self.position, read_move(split_moves(answer)[0]), end, self.you)
            lines = reason + (news if reason and (isinstance(move, Card) or move == PASS) else lines)
        elif self.goal.looks_ahead:
            if missed := self.goal.shortfall(self.position, end, self.you):
                lines.append(Line("event", missed))
            elif len(sequel) > 1 or not news:
                lines.append(Line("event", _("After that, the others can stop you.")))
        else:
            lines = [*map(Line.of, before.advice(move)), Line("event", self._cost(end))]
        return Feedback(standing, tuple(lines), sequel)

    def _obstacle(self) -> list[Line]:
        """Tell what comes of the likeliest move that is refused, and of the move that the book would make."""
        position, lines = self.position, [_("With these cards, no move does it.")]
        favourite = position.favourite if isinstance(position, TrickGame) else None
        moves = sorted(self._choices(position), key=lambda move: move is not favourite)
        refused = [move for move in moves if move not in position.legal_moves]
        natural = book(position.view(self.you))
        for move in [*refused[:1], natural]:
            after = position.play(move) if move in position.legal_moves else None
            if after is None:
                reasons = [Line.of(position.judge(move))]
            elif not self.goal.looks_ahead:
                reasons = [Line.of(verdict) for verdict in position.advice(move)]
            elif missed := self.goal.shortfall(
                position, end := self._played_on(after, to_the_end=False), self.you
            ):
                reasons = [Line("event", missed)]
            else:
                reasons = happenings(position, end, self.voice)[-1:]
            lines += [f"“{move_name(move)}”: {reason}" for reason in reasons]
        return [Line("event", text) for text in lines]

    def _played_on(self, position: Position, *, to_the_end: bool) -> Position:
        """Play on, with best play while the goal is open, and then by the book to the end of the trick or the deal."""
        while self.search.is_met(position) is None:
            if position.to_move == self.you:
                good = self.search.good_moves(position)
                natural = book(position.view(self.you))
                position = position.play(natural if natural in good or not good else good[0])
            position = self.search.defended(position)
        if to_the_end:
            return play_out(position)
        if isinstance(self.goal, Tricks) and not self.search.is_met(position):
            return _held_to(position, self.you)
        while position.trick and position.to_move is not None:
            position = position.play(book(position.view(position.to_move)))
        return position

    def best_advised(self) -> tuple[Move, Position]:
        """Return the advised move that fares best when the book plays the deal out, and that end."""
        ends = {m: play_out(self.position.play(m)) for m in self._good_moves(self.position)}
        better = min(ends, key=lambda good: (ends[good].score or (0,) * self.position.players)[self.you])
        return better, ends[better]

    def _cost(self, end: Position) -> str:
        better, better_end = self.best_advised()
        yours, theirs = result_for(end, self.you), result_for(better_end, self.you)
        if end.score and better_end.score and end.score[self.you] > better_end.score[self.you]:
            cost = _("Played out, {result}. After “{move}”, {better}.")
            return cost.format(result=yours, move=move_name(better), better=theirs)
        return _("Played out, {result}: with these very cards it happens to cost nothing.").format(
            result=yours
        )


@dataclass(frozen=True, eq=False, repr=False)
class PlayOut(Decide):
    """Asks for move after move against the best defence, until the goal is reached. A lucky line does not pass."""

    def _answered(self, position: Position) -> tuple[Position, bool]:
        position = self.search.defended(position)
        return position, self.search.is_met(position) is not None

    def answers(self, so_far: str = "") -> Iterator[str]:
        position = self.replay(so_far).after if so_far else self.position
        for move in self._choices(position):
            answer = f"{so_far}, {move}" if so_far else str(move)
            yield from self.answers(answer) if self.mark(answer) == "unfinished" else [answer]

    def hint_steps(self) -> list[str]:
        first = move_name(self._good_moves(self.position)[0])
        return [*super().hint_steps(), _("Begin like this: {moves}.").format(moves=first)]

    def _hints(self) -> list[str]:
        count = len(self._good_moves(self.position))
        return [ngettext("{n} first move works.", "{n} first moves work.", count).format(n=count)]


def _held_to(position: Position, seat: int) -> Position:
    """Return the end of a deal in which a seat takes as many tricks as it can against the best defence."""
    while position.to_move is not None:
        if position.to_move == seat:
            searches = (Search(position, Tricks(count)) for count in range(5, -1, -1))
            position = position.play(next(filter(None, (s.good_moves(position) for s in searches)))[0])
        else:
            position = min(map(position.play, position.legal_moves), key=lambda p: _most_tricks(p, seat))
    return position


def _most_tricks(position: Position, seat: int) -> int:
    return max(count for count in range(6) if Search(position, Tricks(count), seat).succeeds(position))


def _stops(start: Position, end: Position) -> Iterator[Position]:
    """Yield the moments worth a look between two positions: each finished trick, each ended run, and the end."""
    line = end.line[len(start.line) - 1 :]
    for before, after in pairwise(line):
        if after is end or len(after.tricks) > len(before.tricks) or after.events != before.events:
            yield after
