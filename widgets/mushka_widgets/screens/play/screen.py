"""The play page's screen: what each tap at the table does."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from mushka import Match, Position, Record
from mushka.coach import Hint, Review, hinting, reviewing
from mushka.engine.errors import MushkaError
from mushka.engine.moves import Action, Move
from mushka.teaching.remarks import remarking

from ...draw.controls import place_in
from ...draw.moves import tapped_move
from ...html import Child
from .review import Reviewed, review_screen
from .seating import Seating
from .session import Session
from .sheets import over_table
from .table import table_screen


class Play(Seating):
    """A match against bots or among people who share a phone, with a coach. It is saved after every move.

    `game` may be a variant of your own, and `bot` a function `bot(view, chance)` that plays the opponents.
    Without either, the address may hold `game`, `players` and `seed` for a new match, or `match` for a saved one.
    """

    @property
    def match(self) -> Match | None:
        """The match in hand. Unless the seats were changed in the lobby, you are player 0."""
        return self._session.match if self._session else None

    def draw(self) -> Child:
        if not (session := self._session):
            return self._lobby.draw(
                self._sheet, self._shelf.draw(), self.complaint(), is_checked=self._is_checked
            )
        if self._reviewed:
            return review_screen(session, self._reviewed)
        over = over_table(self._sheet, session)
        return table_screen(session, self.picked, problem=self.complaint(), over=over, is_busy=self.is_busy)

    # The match

    def _after_move(
        self, session: Session, before: Position, move: Move, hint: Hint | None
    ) -> Iterator[object]:
        began = time.monotonic()
        with suppress(MushkaError):  # A variant may be beyond the coach, and is played all the same.
            session.turn.remark = yield from remarking(before, move, hint)
        yield from self._bots(session, waited=time.monotonic() - began)

    def do_move(self, arg: str) -> None:
        if not (session := self._session) or not session.may_move:
            return
        before, hint = session.position, session.turn.hint
        lifted = hint.best.move.cards if hint and isinstance(hint.best.move, Action) else ()
        verdict = before.judge(tapped_move(before.view(session.seat), arg, self.picked or lifted))
        if not verdict.is_legal:
            session.turn.refusal = verdict
            return
        session.play(verdict.move)
        self.picked = ()
        self._save()
        self.start(None)
        if session.company.hints and not session.is_shared:
            self.start(self._after_move(session, before, verdict.move, hint))
        else:
            self._let_bots_move(session)

    def do_go(self, arg: str) -> None:
        if arg == "end":
            self.do_skip("")
        elif (session := self._session) and (session.is_held or session.waits_for_bots):
            session.go_on()
            self.start(None)
            self._let_bots_move(session)

    def do_skip(self, _arg: str) -> None:
        """To a person's turn or a taken trick; or to the end of the deal, if every person has passed."""
        if (session := self._session) and session.waits_for_bots:
            if not session.staying:
                session.go_on()
            self.start(self._bots(session, is_paced=False))

    def do_take(self, _arg: str) -> None:
        if self._session:
            self._session.take_phone()

    def do_done(self, _arg: str) -> None:
        if (session := self._session) and session.is_looking:
            session.hand_on()
            self._let_bots_move(session)

    def do_deal(self, _arg: str) -> None:
        if (session := self._session) and not self._real:
            self._sit(session.at(session.match.next_deal()))

    def do_undo(self, _arg: str) -> None:
        if (session := self._session) and (position := session.last_decision):
            self._sit(session.back_at(position))

    def do_download(self, _arg: str) -> None:
        if (session := self._session) and (session.position.is_over or not session.is_shared):
            match = session.match
            record = Record.of(match.position, session.voice().names)
            self.download(f"{match.game.id}-deal-{len(match.deals)}.toml", record.dumps())

    # The coach

    def do_hints(self, _arg: str) -> None:
        if session := self._session:
            session.company = replace(session.company, hints=not session.company.hints)
            session.turn.hint, self._sheet = None, ""
            self._save()

    def do_hint(self, _arg: str) -> None:
        if (session := self._session) and session.may_move and session.company.hints:
            session.turn.thought, session.turn.refusal, self._sheet = 0.0, None, ""
            self.start(self._think(session, hinting(session.position.view(session.seat))))

    def do_review(self, arg: str) -> None:
        if (session := self._session) and session.position.is_over:
            what, _space, who = arg.partition(" ")
            player = next((person for person in session.people if str(person) == who), session.holder)
            match, of_match = session.match, what == "match"
            steps = reviewing(match, player) if of_match else reviewing(match.position, match.seat_of(player))
            session.turn.thought, self._sheet = 0.0, ""
            self.start(self._think(session, steps, player, of_match))

    def _think(
        self,
        session: Session,
        steps: Iterator[float | Hint | Review],
        player: int = 0,
        of_match: bool = False,
    ) -> Iterator[None]:
        turn = session.turn
        try:
            for step in steps:
                if isinstance(step, Hint):
                    turn.hint = step
                elif isinstance(step, Review):
                    self._reviewed = Reviewed(step, player, of_match)
                else:
                    turn.thought = step
                    yield
        finally:
            turn.thought = None

    def do_decision(self, arg: str) -> None:
        if self._reviewed:
            self._reviewed.place = place_in(arg, len(self._reviewed.review))

    def do_again(self, _arg: str) -> None:
        if (session := self._session) and (reviewed := self._reviewed) and reviewed.review:
            self._real = self._real or session
            position = reviewed.review[reviewed.place].position
            self._sit(session.second_try(reviewed.player, reviewed.deal(session), position))

    def do_back(self, _arg: str) -> None:
        if session := self._real or self._session:
            self._real = None
            self._sit(session)
