"""The table during a match: what each tap on it does."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Final, TypeVar

from mushka import Position, Record
from mushka.coach import Hint, Review, hinting, reviewing
from mushka.engine.errors import MushkaError
from mushka.engine.moves import Move
from mushka.teaching.remarks import remarking

from ...draw.controls import place_in
from ...draw.moves import swapped, tapped_move
from ...html import Child
from ...screen import Pause, Screen
from .drawing import cards_or_play, table_stage
from .meter import Meter
from .review import Reviewed, review_stage
from .session import Session
from .sheets import over_table

T = TypeVar("T")

PACE: Final = Pause(0.75)
"""The pause before each move of a bot."""


class MatchTable:
    """Shows a session on a screen, and takes the taps on it. It knows no lobby and no store.

    The screen names it among its `parts`, and calls `resume` once it has. `on_change` is called when there is
    something new to save, and `on_leave` when the people leave the table. Where others move the controller
    too, the screen sets `every`, and the table then follows them. A `meter` measures what a lone player gives away.
    """

    def __init__(
        self,
        screen: Screen,
        session: Session,
        *,
        on_change: Callable[[], None],
        on_leave: Callable[[], None],
        meter: Meter | None = None,
    ) -> None:
        self._screen, self._on_change, self._on_leave = screen, on_change, on_leave
        self.real = session
        """The match itself."""
        self.session = session
        """What is on show: the match, or a second try at one of its decisions."""
        self._reviewed: Reviewed | None = None
        self._sheet = ""
        self._is_remarking = False
        self._meter = meter

    def draw(self) -> Child:
        screen, session = self._screen, self.session
        if self._reviewed:
            return review_stage(session, self._reviewed)
        over = over_table(self._sheet, session)
        has_ended = session.match.is_over and not session.is_held
        account = None
        if has_ended and (meter := self._live_meter):
            account = cards_or_play(session, meter.given_away(session.match), is_busy=screen.is_busy)
        return table_stage(
            session,
            screen.picked,
            problem=screen.complaint(),
            over=over,
            is_busy=screen.is_busy,
            account=account,
        )

    @property
    def _live_meter(self) -> Meter | None:
        """The meter, unless a second try is on show."""
        return self._meter if self.session is self.real else None

    def resume(self) -> None:
        """Put away whatever covers the table, and let the others move."""
        self._reviewed, self._sheet, self._screen.picked = None, "", ()
        self._screen.start(None)
        self._on_change()
        self.session.settle_secret()
        self._let_others_move()

    def _let_others_move(self) -> None:
        session = self.session
        self._screen.start(
            self._others() if session.can_advance and not session.is_held else self._measuring()
        )

    def _measuring(self) -> Iterator[object] | None:
        """Return the work that measures the player's moves while he thinks, if there is any."""
        meter = self._live_meter
        return meter.catching_up(self.real.match) if meter and meter.is_behind(self.real.match) else None

    def _others(self, *, is_paced: bool = True, waited: float = 0) -> Iterator[object]:
        """Show the others' moves one at a time. Seconds `waited` already count towards the first pause."""
        session = self.session
        while session.can_advance and not session.is_held:
            yield Pause(max(PACE.seconds - waited, 0)) if is_paced else None
            waited = 0
            session.advance()
            if not (is_paced or session.staying or session.position.is_over):
                session.go_on()
        self._on_change()
        yield from self._measuring() or ()

    # The match

    def do_move(self, arg: str) -> None:
        session = self.session
        if not session.may_move:
            return
        before, hint = session.position, session.turn.hint
        move = tapped_move(session.view, arg, self._screen.picked)
        if not session.play(move):
            return
        self._screen.picked = ()
        self._on_change()
        if meter := self._live_meter:
            meter.take_move(session.match, is_helped=hint is not None)
        if session.players.hints and not session.is_shared:
            self._screen.start(self._remark_and_reply(before, move, hint))
        else:
            self._let_others_move()

    def _remark_and_reply(self, before: Position, move: Move, hint: Hint | None) -> Iterator[object]:
        began = time.monotonic()
        self._is_remarking = True
        try:
            with suppress(MushkaError):  # A variant may be beyond the coach, and is played all the same.
                remark = self.session.turn.remark = yield from remarking(before, move, hint)
                if meter := self._live_meter:
                    meter.take_remark(self.real.match, before, remark.weighed)
        finally:
            self._is_remarking = False
        yield from self._others(waited=time.monotonic() - began)

    def do_go(self, _arg: str) -> None:
        if self.session.is_held or self.session.can_advance:
            self.session.go_on()
            self._let_others_move()

    def do_skip(self, _arg: str) -> None:
        """Hurry to a person's turn or a taken trick; or to the end of the deal, if every person has passed."""
        if self.session.can_advance:
            if not self.session.staying:
                self.session.go_on()
            self._screen.start(self._others(is_paced=False))

    def do_tick(self, _arg: str) -> None:
        """Follow the moves that were made elsewhere, unless that would interrupt the coach."""
        self.real.cursor.controller.refresh()
        if not self._is_remarking and self.session.turn.coach_progress is None:
            self.session.catch_up()
            self._let_others_move()

    def do_take(self, _arg: str) -> None:
        self.session.take_phone()

    def do_done(self, _arg: str) -> None:
        if self.session.is_looking:
            self.session.hand_on()
            self._let_others_move()

    def do_deal(self, _arg: str) -> None:
        if self.session is self.real and self.session.position.is_over and self.session.has_next_deal:
            self.session.next_deal()
            self.resume()

    def do_undo(self, _arg: str) -> None:
        if position := self.session.last_decision:
            self.session.take_back(position)
            self.resume()

    def do_sheet(self, name: str) -> None:
        self._sheet = name

    def do_download(self, _arg: str) -> None:
        if self.session.may_download:
            match = self.session.match
            record = Record.of(match.position, self.session.voice().names)
            self._screen.download(f"{match.game.id}-deal-{len(match.deals)}.toml", record.dumps())

    def do_leave(self, _arg: str) -> None:
        self._on_leave()

    # The coach

    def do_hints(self, _arg: str) -> None:
        if not self.real.may_switch_hints:
            return
        players = self.real.players
        self.real.players = self.session.players = replace(players, hints=not players.hints)
        self.session.turn.hint, self._sheet = None, ""
        self._on_change()

    def do_hint(self, _arg: str) -> None:
        if self.session.may_move and self.session.players.hints:
            self.session.turn.refusal = None
            self._ask_coach(hinting(self.session.view), self._show_hint)

    def _show_hint(self, hint: Hint) -> None:
        self.session.turn.hint, self._screen.picked = hint, swapped(hint.best.move)
        self._screen.redraw()  # Only a new turn replaces the marks that the browser holds.

    def do_review(self, arg: str) -> None:
        session = self.session
        if not session.may_review:
            return
        what, _space, who = arg.partition(" ")
        player = next((person for person in session.people if str(person) == who), session.holder)
        match, of_match = session.match, what == "match"

        def show(review: Review) -> None:
            self._reviewed = Reviewed(review, player, of_match)

        steps = reviewing(match, player) if of_match else reviewing(match.position, match.seat_of(player))
        self._ask_coach(steps, show)

    def _ask_coach(self, steps: Iterator[float | T], show: Callable[[T], None]) -> None:
        """Show the coach's progress until its last step, which is the answer."""
        turn = self.session.turn
        turn.coach_progress, self._sheet = 0.0, ""

        def think() -> Iterator[None]:
            try:
                while isinstance(step := next(steps), float):
                    turn.coach_progress = step
                    yield
            finally:
                turn.coach_progress = None
            show(step)

        self._screen.start(think())

    def do_measure(self, _arg: str) -> None:
        if meter := self._live_meter:
            meter.is_on = True
            self._let_others_move()

    def do_decision(self, arg: str) -> None:
        if self._reviewed:
            self._reviewed.place = place_in(arg, len(self._reviewed.review))

    def do_again(self, _arg: str) -> None:
        if (reviewed := self._reviewed) and reviewed.review:
            position = reviewed.review[reviewed.place].position
            self.session = self.session.second_try(reviewed.player, reviewed.deal(self.session), position)
            self.resume()

    def do_back(self, _arg: str) -> None:
        self.session = self.real
        self.resume()
