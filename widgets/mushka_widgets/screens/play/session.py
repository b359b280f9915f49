"""A match as those at the table live it: who has the phone, what lies in view, and when the bots may move."""

from dataclasses import dataclass, replace

from mushka import Card, Hand, Match, Position, Verdict, View
from mushka.chance import Chance
from mushka.coach import Hint
from mushka.engine.games.view import Seen
from mushka.engine.moves import CONCEAL, Action, Move
from mushka.i18n import _
from mushka.play.opponents import Opponent, called
from mushka.teaching.remarks import Remark
from mushka.teaching.saved_match import Players
from mushka.words import Voice


@dataclass
class Turn:
    """What has been said since somebody last moved, or went on from a finished trick."""

    since: Position
    remark: Remark | None = None
    refusal: Verdict | None = None
    hint: Hint | None = None
    thought: float | None = None
    """How far the coach has got with a hint or a review."""


class Session:
    """With `only`, it is that player's second try at a deal, and bots stand in for the other people."""

    def __init__(self, match: Match, company: Players, opponent: Opponent, only: int | None = None) -> None:
        self.match, self.company, self.opponent, self.only = match, company, opponent, only
        self.people = sorted(company.people if only is None else [only], key=match.seat_of)
        self.turn = Turn(match.position.previous or match.position)
        self.looks = self.people[1:] + self.people[:1] if self.is_shared and self._may_hold_a_secret else []
        """Those who have still to see their cards before the buying."""
        self.holder = self.people[0] if self.next_person is None else self.next_person
        """The person from whose side the table is seen."""
        self.is_covered = self.is_shared
        self.is_held = self._stops
        """Whether a taken trick or an ended run must be dismissed before anything else happens."""
        self.is_looking = False
        """Whether the holder is looking at cards that are new to him, with nothing to decide."""
        self._may_take_back = False

    @property
    def position(self) -> Position:
        return self.match.position

    @property
    def seat(self) -> int:
        return self.match.seat_of(self.holder)

    @property
    def is_shared(self) -> bool:
        return len(self.people) > 1

    # Names, and what can be seen

    def name(self, player: int) -> str:
        return called(player, self.company.people, _("Player"))

    def voice(self, deal: int = -1) -> Voice:
        """Of the seats in one of the match's deals."""
        names = tuple(self.name(self.match.player_at(seat, deal)) for seat in range(self.match.players))
        return Voice(None if self.is_shared else self.match.seat_of(self.holder, deal), len(names), names)

    @property
    def voice_of_players(self) -> Voice:
        names = tuple(map(self.name, range(self.match.players)))
        return Voice(None if self.is_shared else self.holder, len(names), names)

    def view(self, position: Position) -> View:
        """The holder's, or under the cover what anybody in the room may know."""
        if not self.is_covered:
            return position.view(self.seat)
        view = position.view(
            0 if position.is_over else (position.mover + 1) % position.players
        )  # The mover knows more.
        history = tuple(_in_public(seen) for seen in view.history if seen.move != CONCEAL)
        return replace(view, seat=self.seat, hand=Hand(()), history=history)

    # Whose turn it is

    @property
    def next_person(self) -> int | None:
        """Who must have the phone before the deal can go on."""
        if self.looks:
            return self.looks[0]
        seat = self.position.to_move
        return player if seat is not None and (player := self.match.player_at(seat)) in self.people else None

    @property
    def may_move(self) -> bool:
        return self.position.to_move == self.seat and not (self.is_covered or self.is_looking)

    @property
    def waits_for_bots(self) -> bool:
        return not (self.position.is_over or self.is_looking) and self.next_person is None

    @property
    def staying(self) -> list[int]:
        """The people who have not passed out of this deal."""
        passed = getattr(self.position.view(self.seat), "passed", ())
        return [player for player in self.people if self.match.seat_of(player) not in passed]

    @property
    def last_decision(self) -> Position | None:
        """The position before the holder's last move in this deal, if he may take that move back.

        Among people he may until another takes the phone or the deal ends; but never a buy, which showed him
        new cards, nor a word about Pamphile, since the offer would give him away.
        """
        is_open = not self.is_shared or (self._may_take_back and not self.position.is_over)
        earlier = self.position.line[:-1] if is_open else ()
        return next((p for p in reversed(earlier) if p.to_move == self.seat), None)

    @property
    def has_news(self) -> bool:
        """Whether the last move took a trick or ended a run."""
        now, before = self.position, self.position.previous
        if before is None or not isinstance(now.last_move, Card):
            return before is not None and before.phase == "lay" and now.phase == "lead"
        return len(now.tricks) > len(before.tricks) or now.phase == "lead"

    @property
    def _stops(self) -> bool:
        return self.has_news and self.next_person is None

    @property
    def _may_hold_a_secret(self) -> bool:
        """Everybody then gets the phone once, so that nobody can tell who was asked to announce."""
        position = self.position
        return "announce" in position.rules and all(move == CONCEAL for move in position.moves)

    # Moving on

    def take_phone(self) -> None:
        if self.is_covered and (person := self.next_person) is not None:
            self._may_take_back &= person == self.holder
            self.holder, self.is_covered = person, False
            is_asked = self.position.phase == "announce" and self.position.to_move == self.seat
            self.is_looking = bool(self.looks) and not is_asked

    def play(self, move: Move) -> None:
        before = self.position
        self.match, self.turn = self.match.play(move), Turn(before)
        self.is_held = self._stops
        has_drawn = before.phase == "buy" and isinstance(move, Action) and bool(move.cards)
        self.is_looking = self.is_shared and has_drawn and not self.position.is_over
        is_secret = before.phase == "announce" or (isinstance(move, Action) and move.verb == "buy")
        self._may_take_back = not is_secret
        if not self.is_looking:
            self.hand_on()

    def hand_on(self) -> None:
        """The holder is done. His cards stay in view only if no other person is to have the phone first."""
        self.looks, self.is_looking = self.looks[1:] if self._may_hold_a_secret else [], False
        stays = self.next_person == self.holder or (not self.looks and self.staying == [self.holder])
        self.is_covered = self.is_shared and not stays

    def go_on(self) -> None:
        self.is_held = False
        self.turn = Turn((self.position.is_over and self.position.previous) or self.position)

    def bot_moves(self) -> None:
        """The same position always gets the same reply, so taking a move back does not change the luck."""
        chance = Chance(self.match.seed, "bot", len(self.match.deals), len(self.position.moves))
        self.match = self.match.at(self.opponent.move(self.position, chance))
        self.is_held = self._stops

    def settle_secret(self) -> None:
        """A bot that is asked to announce answers at once, since a pause would give it away."""
        position = self.position
        if position.phase == "announce" and self.match.player_at(position.mover) not in self.people:
            self.bot_moves()
            self.looks = self.looks if self._may_hold_a_secret else []

    def at(self, match: Match) -> "Session":
        session = Session(match, self.company, self.opponent, self.only)
        session.go_on()
        return session

    def back_at(self, position: Position) -> "Session":
        """It comes back covered, since anybody may have tapped. Everybody has seen his cards already."""
        session = self.at(self.match.at(position))
        session.looks, session.holder = [], self.holder
        return session

    def second_try(self, player: int, deal: int, position: Position) -> "Session":
        """Deals are counted from 1."""
        match = replace(self.match, deals=(*self.match.deals[: deal - 1], position))
        return Session(match, self.company, self.opponent, player).at(match)


def _in_public(seen: Seen) -> Seen:
    move = seen.move if isinstance(seen.move, Card) else seen.move._replace(cards=())
    return Seen(seen.seat, move, seen.bought)
