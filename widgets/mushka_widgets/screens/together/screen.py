"""The page of the live table: it follows the server's latest round, and shows each person his part in it."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.play import Controller
from mushka.play.live import LiveRound
from mushka.play.rounds import Round, Seat, new_token
from mushka.play.saved_match import Players, to_entry
from mushka.play.table_store import TableStore
from mushka.storage.entries import LONGEST_NAME, Note
from mushka.storage.keys import LEARNER_SINCE, SAVED_TABLES, TABLE_TOKEN

from ...draw.controls import button, field, link, place_in, waiting
from ...draw.names import name_fault
from ...draw.stage import next_button, stage
from ...html import Child, h
from ...page import Page
from ...screen import Screen
from ..play.match_table import MatchTable
from . import drawing
from .onlooker import SECONDS_A_STEP, Onlooker
from .session import LiveSession

if TYPE_CHECKING:
    from .host import Host

_SECONDS_A_TICK = 3  # Only for what a phone missed while it was locked. A move shows at once.


class LiveTable(Screen):
    """The table of `mushka serve --friends`, or the tournament of `mushka serve --class`."""

    def __init__(self, page: Page) -> None:
        folder = page.venue.tables_folder
        self._store = TableStore(folder) if folder else None
        self._host: Host | None = None
        self._live: LiveRound | None = None
        self._latest = ""  # The id of the server's latest round, which may be later than the one on show.
        self._table: MatchTable | None = None
        self._onlooker: Onlooker | None = None
        self._is_at_table = False
        self._saved_as: dict[str, str] = {}  # The key of each match that this page has saved, by its id.
        super().__init__(page)

    @property
    def _token(self) -> str:
        """A pupil's comes in the address, since pupils share devices. A guest's stays in his browser."""
        note = self.page.device.entries.note(TABLE_TOKEN)
        return self.page.query.get("seat") or (note.value if note else "")

    @property
    def _seat(self) -> Seat | None:
        return self._live.round.seat_of(self._token) if self._live else None

    @property
    def parts(self) -> list[object]:
        return [self, self._table if self._is_at_table else self._onlooker or self._host]

    # Following the store

    def restore(self, *, first: bool) -> None:
        if self._store and self.page.is_loaded:
            self._guarded(self._open if first else self._refresh)
            if set(self._refused) & set(self._noted):  # The next visit tries again.
                self.page.device.forget(*self.page.device.entries.about(Note, SAVED_TABLES))

    def _open(self) -> None:
        assert self._store
        if self.page.venue.is_host and not self._host:
            from .host import Host  # A guest's page does without the classroom's code.

            self._host = Host(self, self._store)
            self._host.follow_address()
        self._refresh()
        for round in self._own_rounds():
            self._save(round)

    def _own_rounds(self) -> list[Round]:
        """List the server's rounds, but for those from before "New learner" was tapped on this phone."""
        assert self._store
        since = self.page.device.texts.get(LEARNER_SINCE, "")
        return [round for round in self._store.rounds() if not since.isdecimal() or round.time > int(since)]

    def has_news(self) -> bool:
        with suppress(MushkaError):  # The next tick reports it.
            if self._store and self._store.has_changed():
                latest = self._store.latest()
                return bool((latest and latest.id != self._latest) or (self._live and self._live.has_news))
        return False

    def _act(self, act: str, arg: str) -> None:
        """Take each tap on the round as it is now, and show what the tap has made of it."""
        if self._store and self.page.is_loaded:
            self._guarded(self._refresh)
            super()._act(act, arg)
            if act != "tick":
                self._guarded(self._refresh)

    def do_tick(self, _arg: str) -> None:
        if self._onlooker:
            self._onlooker.advance()
        elif self._table and self._is_at_table:
            session = self._table.real
            was_to_move, number = session.position.to_move == session.seat, session.cursor.number
            self._table.do_tick("")
            if was_to_move and session.cursor.number != number:
                self.redraw()  # Another tab has made this move, so a tap on its way must not make the next.

    def _refresh(self) -> None:
        assert self._store
        self.every = SECONDS_A_STEP if self._onlooker else _SECONDS_A_TICK
        self.is_watching = not self._onlooker
        latest = self._store.latest()
        if self._live:
            was_over = self._live.round.is_over
            self._live.refresh()
            if self._live.round.is_over and not was_over:
                self._finish(self._live)
        self._latest = latest.id if latest else ""
        if self._live and self._latest != self._live.round.id and not self._live.round.is_tournament:
            self._onlooker = None
            if self._table and isinstance(self._table.real, LiveSession):
                self._table.real.has_sequel = True
        is_in_use = self._is_at_table or self._onlooker
        if latest and not is_in_use and not (self._live and self._live.round.id == latest.id):
            self._live, self._table = LiveRound(self._store, latest), None
        if self._host and latest and not latest.is_over:
            self._host.is_setting_up = False
        if self._live and not self._table and (seat := self._seat) and self._live.round.state != "seating":
            self._sit_down(self._live, seat)

    def _sit_down(self, live: LiveRound, seat: Seat) -> None:
        match = live.at(seat.table)
        if not live.round.is_over:
            controller = match.controller
        elif played := match.played():
            controller = Controller(played)
        else:
            return
        session = LiveSession(match, seat.player, controller)
        self._table = MatchTable(self, session, on_change=self._refresh, on_leave=self._step_back)
        if not live.round.is_over:
            self.do_cards("")

    def _finish(self, live: LiveRound) -> None:
        """Save the match. If it was cut short, leave its table for the results."""
        self._save(live.round)
        if (seat := self._seat) and not live.at(seat.table).controller.match.is_over:
            self._step_back()
            self._table = None

    def _save(self, round: Round) -> None:
        """Put a match into the learner's progress, once. It holds the seed, so it waits for the round's end."""
        assert self._store
        seat = round.seat_of(self._token)
        if not (seat and round.is_over) or (id := f"{round.id}{seat.table:02}") in self._noted:
            return
        if match := LiveRound(self._store, round).at(seat.table).played():
            entry = to_entry(match, round.bot, Players(round.names_at(seat.table), round.hints), id=id)
            self._saved_as[id] = entry.key
            self.page.save(entry)
            self.page.device.note(SAVED_TABLES, " ".join([*self._noted[-50:], id]))

    @property
    def _noted(self) -> list[str]:
        """The matches that have been saved, and so must not come back if their owner deletes them."""
        note = self.page.device.entries.note(SAVED_TABLES)
        return note.value.split() if note else []

    @property
    def _refused(self) -> list[str]:
        """The matches for which the browser had no room."""
        return [id for id, key in self._saved_as.items() if key in self.page.learner.refused]

    # Taps

    def do_sit(self, _arg: str) -> None:
        name = " ".join(self.fields.get("name", "").split())
        if fault := name_fault(name, ()) if name else _("Write your name."):
            raise MushkaError(fault)
        if self._live and not self._live.round.is_tournament:
            if not self._token:
                self.page.device.note(TABLE_TOKEN, new_token())
            self._live.store.change(self._live.round.id, lambda round: round.with_guest(name, self._token))

    def do_stand(self, _arg: str) -> None:
        if self._live and (seat := self._seat):
            self._live.store.change(self._live.round.id, lambda round: round.without(seat))

    def do_cards(self, _arg: str) -> None:
        if self._table:
            self._is_at_table, self._onlooker = True, None
            self._table.resume()

    def do_own_review(self, _arg: str) -> None:
        if self._table and self._table.real.may_review:
            self.do_cards("")
            self._table.do_review("match")

    def do_watch(self, arg: str) -> None:
        if self._live and self._may_watch(self._live.round):
            self._onlooker = Onlooker(self._live, place_in(arg, self._live.round.tables), self._step_back)

    def _may_watch(self, round: Round) -> bool:
        if round.state == "seating" or self._is_at_table:
            return False
        return bool(self._host) if round.is_tournament else not self._seat

    def _step_back(self) -> None:
        self._is_at_table, self._onlooker = False, None
        self.start(None)

    # Drawing

    def draw(self) -> Child:
        if not self._store:
            return drawing.no_server()
        if not self.page.is_loaded:
            return stage(said=waiting())
        if self._table and self._is_at_table:
            return self._table.draw()
        if self._onlooker:
            return self._onlooker.draw()
        live, host = self._live, self._host
        if not live or (
            live.round.is_over and not live.at(0).controller.number and not live.round.is_tournament
        ):
            return host.draw_form() if host else self._draw_no_table()
        if live.round.is_over and live.round.is_tournament and not (host or self._seat):
            return self._draw_no_table()
        if live.round.is_over:
            return host.draw_form() if host and host.is_setting_up else self._draw_results(live)
        return self._draw_seating(live.round) if live.round.state == "seating" else self._draw_tables(live)

    def _draw_no_table(self) -> Child:
        if self.page.venue.class_folder:
            return stage(
                said=[h("p", _("No tournament is on just now.")), self._way_to_seat(), self.complaint()]
            )
        words = _("The host has not opened the table yet. It will appear here.")
        return stage(
            said=[h("p", words), h(".row", link(_("Go to the lessons"), "start.ipynb")), self.complaint()]
        )

    def _way_to_seat(self) -> Child:
        words = _("If your teacher has seated you, the way to your table is on the page of your class work.")
        return [h("p", words), h(".row", link(_("Go to the class work"), "assignment.ipynb"))]

    def _seat_button(self, seat: Seat) -> Child:
        assert self._live
        round = self._live.round
        if seat == self._seat and round.state == "seating":
            return button(_("Stand up"), "stand", look="quiet")
        return self._host.seat_button(round, seat) if self._host else None

    def _draw_seating(self, round: Round) -> Child:
        host, seat = self._host, self._seat
        return stage(
            top=drawing.title(round),
            said=[
                host is not None and host.draw_invitation(),
                self.complaint() if seat else self._ask_name(),
                seat is not None
                and not host
                and h("p", _("You have a seat. The host will deal when all are here.")),
                drawing.seats(round, 0, seat, self._seat_button),
                drawing.house_note(round),
                host is not None and host.draw_ending(round),
            ],
            buttons=host is not None and next_button(_("Deal the cards"), "start", round.id),
            key="seating",
        )

    def _ask_name(self) -> Child:
        earlier = (seat.name for round in self._own_rounds() if (seat := round.seat_of(self._token)))
        name = self.fields.get("name", next(earlier, ""))
        box = h(
            "input", name="name", value=name, maxlength=LONGEST_NAME, autocomplete="off", data_enter="sit"
        )
        sit = button(_("Take a seat"), "sit", look="" if self._host else "primary")
        return [h(".live-name", field(_("Your name"), box), sit, data_key="name"), self.complaint()]

    def _draw_tables(self, live: LiveRound) -> Child:
        round, host, seat = live.round, self._host, self._seat
        if round.is_tournament and not (host or seat):
            return stage(top=drawing.title(round), said=self._way_to_seat())
        is_done = seat is not None and live.at(seat.table).is_done
        matches = [live.at(seat.table)] if seat and not is_done else live.matches
        may_watch = self._may_watch(round)
        return stage(
            top=drawing.title(round),
            said=[
                is_done and h("p", _("The ranking and your review come when every table has finished.")),
                not (seat or host)
                and h("p", _("There is no free seat now. You can watch, and play the next match.")),
                h(
                    ".live-tables",
                    [
                        drawing.table_in_play(each, seat, self._seat_button, may_watch=may_watch)
                        for each in matches
                    ],
                ),
                self.complaint(),
                host is not None and host.draw_ending(round),
            ],
            buttons=seat is not None and not is_done and next_button(_("Back to my cards"), "cards"),
            key="tables",
        )

    def _draw_results(self, live: LiveRound) -> Child:
        round = live.round
        shown = [
            button(_("Table {n}").format(n=table + 1), "watch", table)
            for table in range(round.tables)
            if round.is_tournament and self._host
        ]
        return stage(
            top=drawing.title(round),
            said=[
                drawing.results(live, self._seat),
                self._table is not None
                and not self._refused
                and h("p.note", _("The match is among your saved matches on the Play page.")),
                not (self._host or round.is_tournament)
                and h("p.note", _("The next match will appear here when the host opens it.")),
                bool(shown) and [h("h3", _("Show on the projector")), h(".row", shown)],
                self.complaint(),
            ],
            buttons=[
                self._table is not None
                and button(_("Review"), "own_review", look="" if self._host else "primary"),
                self._host is not None
                and next_button(_("New tournament") if round.is_tournament else _("New match"), "new"),
            ],
            key="results",
        )

    def caption(self) -> str:
        return "<LiveTable>"
