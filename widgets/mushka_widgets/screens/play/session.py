"""What one phone shows of a match: whose cards are in view, and what must be seen before play goes on."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from mushka import Match, Position, Verdict, View
from mushka.chance import Chance
from mushka.coach import Hint
from mushka.coach.sampling import possible_deals
from mushka.engine.match import Draw
from mushka.engine.moves import CONCEAL, Action, Move
from mushka.i18n import _
from mushka.play import Controller, Cursor
from mushka.play.opponents import Opponent, called
from mushka.play.saved_match import Players
from mushka.teaching.remarks import Remark
from mushka.words import Voice


@dataclass
class Turn:
    """What has been said since somebody last moved, or went on from a finished trick."""

    since: Position
    remark: Remark | None = None
    refusal: Verdict | None = None
    hint: Hint | None = None
    coach_progress: float | None = None
    """How far the coach has got with a hint or a review, while it is thinking."""


class Exits(NamedTuple):
    """The words with which people leave the table."""

    in_menu: str
    at_end: str
    note: str
    """Where the match is kept."""


class Session:
    """Shows a controller's match to the people who use this phone.

    They are all the people among `players`, unless `here` names some of them. The others then move the
    controller from elsewhere, and their moves are shown one at a time, as a bot's are.
    """

    has_undo = True

    def __init__(
        self,
        controller: Controller,
        players: Players,
        opponent: Opponent,
        here: Iterable[int] | None = None,
        *,
        is_second_try: bool = False,
    ) -> None:
        self.cursor, self.players, self.opponent = Cursor(controller), players, opponent
        self.is_second_try = is_second_try
        self.people = list(players.people if here is None else here)
        self.challenge_link = ""
        """The page that makes a challenge of this match's deals, if there is one."""
        self._open_deal()

    @classmethod
    def of(cls, match: Match, players: Players, opponent: Opponent) -> Session:
        """Seat all the people at this phone, and bots in the other places."""
        return cls(Controller(match, opponent.seated(match, players.people)), players, opponent)

    def _open_deal(self) -> None:
        position = self.position
        self.people.sort(key=self.match.seat_of)
        self.turn = Turn(position.previous or position)
        self.yet_to_look = self.people[1:] + self.people[:1] if self._must_all_look else []
        """The people who have still to see their cards before the buying."""
        self.holder = self.people[0] if self.next_person is None else self.next_person
        """The person from whose side the table is seen."""
        self.is_covered = self.is_shared
        """Whether every hand is face down."""
        self.is_held = self._must_hold and not position.is_over
        """Whether a taken trick or an ended run must be dismissed before anything else happens."""
        self._is_looking = self._may_take_back = False

    @property
    def match(self) -> Match:
        return self.cursor.match

    @property
    def position(self) -> Position:
        return self.cursor.position

    @property
    def deal_number(self) -> int:
        return len(self.match.deals)

    @property
    def draw_for_seats(self) -> Draw:
        """The cards that were drawn for the deal in hand, if it is the first."""
        return self.match.draw if self.deal_number == 1 else ()

    @property
    def seat(self) -> int:
        return self.match.seat_of(self.holder)

    @property
    def is_shared(self) -> bool:
        """Whether several people pass this phone round."""
        return len(self.people) > 1

    @property
    def is_alone(self) -> bool:
        """Whether all the other hands of the match belong to bots."""
        return len(self.players.people) == 1

    # Names, and what can be seen

    def name(self, player: int) -> str:
        return called(player, self.players.people, _("Player"))

    def voice(self, deal: int = -1) -> Voice:
        """Return the voice that names the seats of one deal."""
        names = tuple(self.name(self.match.player_at(seat, deal)) for seat in range(self.match.players))
        return Voice(None if self.is_shared else self.match.seat_of(self.holder, deal), len(names), names)

    @property
    def voice_of_players(self) -> Voice:
        names = tuple(map(self.name, range(self.match.players)))
        return Voice(None if self.is_shared else self.holder, len(names), names)

    @property
    def viewer(self) -> int | None:
        """The seat whose knowledge is on the screen. Under the cover it is `None`, an onlooker."""
        return None if self.is_covered else self.seat

    @property
    def view(self) -> View:
        """What the viewer sees. Covering the cards does not turn the table away from the holder."""
        return replace(self.cursor.view(self.viewer), seat=self.seat)

    @property
    def may_download(self) -> bool:
        """Whether a deal file may be given out. It holds every hand, so among people the match must be over."""
        return self.is_alone or (self.match.is_over and not self.is_second_try)

    @property
    def has_next_deal(self) -> bool:
        return not self.match.is_over

    @property
    def may_review(self) -> bool:
        return self.position.is_over

    @property
    def may_switch_hints(self) -> bool:
        return True

    @property
    def notice(self) -> str:
        """What stands above the table in place of whose turn it is, if anything."""
        return ""

    @property
    def exits(self) -> Exits:
        kept = _("The match is saved in this browser, and will wait for you.")
        return Exits(_("Leave the table"), _("New match"), kept)

    # Whose turn it is

    @property
    def next_person(self) -> int | None:
        """Who must have this phone before the deal can go on."""
        if self.yet_to_look:
            return self.yet_to_look[0]
        if self.position.is_over or self.cursor.can_advance:
            return None
        player = self.match.player_at(self.position.mover)
        return player if player in self.people else None

    @property
    def is_looking(self) -> bool:
        """Whether the holder is looking at cards that are new to him, with nothing to decide."""
        return self._is_looking

    @property
    def may_move(self) -> bool:
        is_holders_turn = self.position.to_move == self.seat and not self.cursor.can_advance
        return is_holders_turn and not (self.is_covered or self.is_looking)

    @property
    def can_advance(self) -> bool:
        """Whether there is a move to show that nobody at this phone has to make."""
        return self.cursor.can_advance and not (self.is_looking or self.yet_to_look)

    @property
    def staying(self) -> list[int]:
        """The people at this phone who have not passed out of this deal."""
        passed = self.cursor.view(None).passed
        return [player for player in self.people if self.match.seat_of(player) not in passed]

    @property
    def last_decision(self) -> Position | None:
        """The position before the holder's last move in this deal, if he may take that move back.

        On a shared phone he may until another takes the phone or the deal ends; but never a buy, which showed
        him new cards, nor a word about Pamphile, since the offer would give him away. Nobody may once a person
        elsewhere can have seen the move.
        """
        if not self.has_undo:
            return None
        is_too_late = self.is_shared and (self.position.is_over or not self._may_take_back)
        if is_too_late or len(self.people) + len(self.cursor.controller.bots) < self.match.players:
            return None
        return next((p for p in reversed(self.position.line[:-1]) if p.to_move == self.seat), None)

    @property
    def _must_hold(self) -> bool:
        return (self.cursor.has_ended_trick or self.cursor.has_ended_run) and self.next_person is None

    @property
    def _must_all_look(self) -> bool:
        """Whether everybody gets the phone once, so that nobody can tell who was asked to announce."""
        position = self.position
        may_hold_a_secret = "announce" in position.rules and all(move == CONCEAL for move in position.moves)
        return self.is_shared and may_hold_a_secret

    # Moving on

    def take_phone(self) -> None:
        """Uncover the cards of the person who is next."""
        if self.is_covered and (person := self.next_person) is not None:
            self._may_take_back &= person == self.holder
            self.holder, self.is_covered = person, False
            is_asked = self.position.phase == "announce" and self.position.to_move == self.seat
            self._is_looking = bool(self.yet_to_look) and not is_asked

    def play(self, move: Move) -> bool:
        """Make the holder's move, and return whether it counted. A refusal is kept in the turn."""
        before = self.position
        verdict = self.cursor.play(self.seat, move)
        if not (verdict and verdict.is_legal):
            self.turn.refusal = verdict
            return False
        self.turn, self.is_held = Turn(before), self._must_hold
        is_buy = isinstance(move, Action) and move.verb == "buy"
        self._is_looking = self.is_shared and is_buy and before.phase == "buy" and not self.position.is_over
        self._may_take_back = not (is_buy or before.phase == "announce")
        if not self.is_looking:
            self.hand_on()
        return True

    def hand_on(self) -> None:
        """End the holder's turn. His cards stay in view only if no other person is to have the phone first."""
        self.yet_to_look, self._is_looking = self.yet_to_look[1:] if self._must_all_look else [], False
        keeps_phone = self.next_person == self.holder or (
            not self.yet_to_look and self.staying == [self.holder]
        )
        self.is_covered = self.is_shared and (self.position.is_over or not keeps_phone)

    def go_on(self) -> None:
        """Dismiss what is held on the table."""
        self.is_held = False
        self.turn = Turn((self.position.is_over and self.position.previous) or self.position)

    def advance(self) -> None:
        """Show the next move that is not made at this phone."""
        self.cursor.advance()
        self.settle_secret()
        self.is_held = self._must_hold
        if self.position.is_over:
            self.is_covered = self.is_shared  # Everybody leans over the result.

    def catch_up(self) -> None:
        """Show the next move that was made elsewhere. A taken trick stays until a person has played on."""
        if self.is_held and self.cursor.is_behind_a_person:
            self.go_on()
        if self.cursor.is_behind and self.can_advance and not self.is_held:
            self.advance()

    def settle_secret(self) -> None:
        """Let a bot that is asked to announce answer at once, since a pause would give it away."""
        if self.position.phase == "announce" and self.cursor.can_advance:
            self.cursor.advance()
            self.yet_to_look = self.yet_to_look if self._must_all_look else []

    def next_deal(self) -> None:
        self.cursor.next_deal()
        self._open_deal()

    def take_back(self, position: Position) -> None:
        """Undo the holder's move. The table comes back covered, since anybody may have tapped."""
        self.cursor.take_back(position)
        self.is_covered, self._is_looking, self._may_take_back = self.is_shared, False, False
        self.go_on()

    def second_try(self, player: int, deal: int, position: Position) -> Session:
        """Return a session in which one person plays on against bots from a position of a deal, counted from 1.

        Among people the cards that he could not see are dealt afresh, so that no bot plays out another's hand.
        """
        if not self.is_alone:
            position = next(possible_deals(position.view(position.mover), Chance("second try")))
        match = replace(self.match, deals=(*self.match.deals[: deal - 1], position))
        controller = Controller(match, self.opponent.seated(match, [player]))
        session = Session(controller, self.players, self.opponent, [player], is_second_try=True)
        session.go_on()
        return session
