"""What only the host or the teacher can do: set up a round, deal, give a seat to a bot, and end it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from mushka import Mushka
from mushka.classroom.assignment.links import caveat
from mushka.classroom.assignment.pupil_store import pupil_id
from mushka.classroom.room.class_folder import ClassFolder
from mushka.classroom.room.overview import Attendee, Room
from mushka.engine.errors import MushkaError
from mushka.i18n import _, ngettext
from mushka.play.opponents import Opponent
from mushka.play.rounds import Round, Seat
from mushka.play.table_store import TableStore
from mushka.storage.entries import now
from mushka.teaching.our_rules import OurRules

from ...draw.controls import button, field, fold, select, tick
from ...draw.options import players_from
from ...draw.qr import qr_picture
from ...draw.stage import next_button, stage
from ...html import Child, h
from ...screen import Screen
from ..play.lobby import Lobby

_USUAL_DEALS = 4
_PRESENT_FOR = 2 * 3_600_000  # Milliseconds after a pupil's last answer.


class Host:
    """Takes the host's taps. A guest's screen has no such part."""

    def __init__(self, screen: Screen, store: TableStore) -> None:
        self._screen, self._store = screen, store
        folder = screen.page.venue.class_folder
        self._room = Room(ClassFolder(folder)) if folder else None
        self._lobby = lobby = Lobby(Mushka, 4, Opponent.of("book"))
        self._ticks: dict[str, bool] = {}  # What the teacher has changed in who is present, by pupil.
        self._shown: dict[str, bool] = {}  # The ticks as they were last drawn.
        self._is_choosing_rules = self._is_ending = False
        self.is_setting_up = False
        """Whether the form is wanted in place of the last round's results."""
        if last := store.latest():
            match = last.first_deal()
            lobby.choice.set_to(match.game, match.house)
            lobby.players, lobby.opponent = last.players, Opponent.of(last.bot)
            lobby.typed = replace(lobby.typed, hints=last.hints)

    def follow_address(self) -> None:
        query, choice = self._screen.page.query, self._lobby.choice
        choice.ours = OurRules.stored(self._screen.page.progress)
        if choice.ours and not self._room:  # A class gets the teacher's own rules only if she asks.
            choice.open(query, choice.ours)
        else:
            choice.follow(query)
        self._lobby.players = players_from(query, self._lobby.players)
        self.is_setting_up = "game" in query

    # Setting up

    def do_new(self, _arg: str) -> None:
        self.is_setting_up = True

    def do_choose(self, rules: str) -> None:
        fields = self._screen.fields
        self._lobby.read(fields)
        self._lobby.choice.switch(rules)
        if "players" in fields:  # The form is on show, and not the sheet of house rules.
            self._ticks |= {id: id in fields for id, was in self._shown.items() if was != (id in fields)}

    def do_sheet(self, name: str) -> None:
        self.do_choose("")
        self._is_choosing_rules = bool(name) or not self._lobby.choice.house
        self._lobby.open("rules" if self._is_choosing_rules else "")

    def do_open(self, _arg: str) -> None:
        self.do_choose("")
        lobby = self._lobby
        if not (house := lobby.choice.house):
            return self.do_sheet("rules")
        game, changes = lobby.choice.game.id, house.changes()
        if self._room:
            pupils = {_id(each): each.name for each in self._attendance() if self._is_present(each)}
            unpaid = dict.fromkeys(lobby.choice.options.keys() & {"stake", "bonus"}, 0)
            round = Round(game, lobby.players, unpaid | changes | {"max_deals": self._deals}).with_class(
                pupils
            )
        else:
            round = Round(game, lobby.players, changes, lobby.opponent.key, lobby.typed.hints)
        self._store.add(round)
        self._screen.page.set_query()
        self.is_setting_up = False

    @property
    def _deals(self) -> int:
        house = self._lobby.choice.house
        return (house and house.max_deals) or _USUAL_DEALS

    def _attendance(self) -> list[Attendee]:
        if not self._room:
            return []
        with suppress(MushkaError):  # The teacher's page says what is wrong with the work that is set.
            list(self._room.look())
        return self._room.attendance()

    def _is_present(self, attendee: Attendee) -> bool:
        work = attendee.paper.work
        last = max([work.began, *(attempt.time for attempt in work.attempts)])
        return self._ticks.get(_id(attendee), now() - last < _PRESENT_FOR)

    def draw_form(self) -> Child:
        lobby = self._lobby
        rules = [h(".row", button(_("House rules"), "sheet", "rules")), lobby.house_note()]
        if self._room:
            counts = {str(n): str(n) for n in sorted({*range(1, 13), self._deals})}
            deals = field(_("Deals"), select("max_deals", counts, self._deals, data_act="choose"))
            title, onward = _("A tournament"), _("Seat the pupils and deal")
            about = _("Every table gets the same deals. No mark changes.")
            form = [h(".play-fields", lobby.table_fields(), deals), rules, self._draw_pupils()]
        else:
            title, onward = _("A table for friends"), _("Open the table")
            about = _("Each person plays on a phone of their own, and bots take the other seats.")
            form = [h(".play-fields", lobby.table_fields(), lobby.help_fields()), rules]
        over = self._is_choosing_rules and lobby.choice.house_sheet()
        return stage(
            top=not over and h("h2.table-title", title),
            said=not over and [h("p", about), form, self._screen.complaint()],
            buttons=next_button(onward, "open"),
            over=over,
            key="form",
        )

    def _draw_pupils(self) -> Child:
        pupils = self._attendance()
        self._shown = {_id(each): self._is_present(each) for each in pupils}
        count = sum(self._shown.values())
        present = ngettext("{n} pupil is present", "{n} pupils are present", count).format(n=count)
        ticks = [tick(_id(each), each.name, self._shown[_id(each)], data_act="choose") for each in pupils]
        how = _("Pupils appear here once they have given their names for the work that you have set.")
        return [fold(present, ticks, key="pupils"), h("p.note", how)]

    def draw_invitation(self) -> Child:
        link = self._screen.page.venue.entrance
        words = caveat(link) or _("The others scan this code, on the same Wi-Fi, or type the address.")
        return h(".live-invitation", qr_picture(link), h("", h("p", h("b", link)), h("p.note", words)))

    # During a round

    def _change(self, id: str, change: Callable[[Round], Round]) -> None:
        self._is_ending = False
        self._store.change(id, change)

    def _change_seat(self, arg: str, change: Callable[[Round, Seat], Round]) -> None:
        round = self._store.latest()
        if round and (seat := next((each for each in round.seats if _name_of(round, each) == arg), None)):
            self._change(round.id, lambda latest: change(latest, seat))

    def do_start(self, id: str) -> None:
        self._change(id, Round.started)

    def do_remove(self, arg: str) -> None:
        self._change_seat(arg, Round.without)

    def do_bot(self, arg: str) -> None:
        self._change_seat(arg, lambda round, seat: round.with_bot(seat, True))

    def do_person(self, arg: str) -> None:
        self._change_seat(arg, lambda round, seat: round.with_bot(seat, False))

    def do_ask_end(self, arg: str) -> None:
        self._is_ending = bool(arg)

    def do_end(self, id: str) -> None:
        self._change(id, Round.ended)

    def seat_button(self, round: Round, seat: Seat) -> Child:
        if round.state == "seating":
            act, label = "remove", _("Free the seat")
        elif seat.has_bot:
            act, label = "person", _("Give it back")
        elif sum(not other.has_bot for other in round.seats) > 1:
            act, label = "bot", _("Give to a bot")
        else:
            return None
        return button(label, act, _name_of(round, seat), look="quiet", aria_label=f"{label}: {seat.name}")

    def draw_ending(self, round: Round) -> Child:
        if round.state == "seating":
            return h(".row", button(_("Choose another game"), "end", round.id))
        label = _("End the tournament") if round.is_tournament else _("End the match")
        if not self._is_ending:
            return h(".row", button(label, "ask_end", "yes"))
        return h(
            ".stack.warning",
            h("p", _("Nobody can play on afterwards. Only the deals that are finished will count.")),
            h(
                ".row",
                button(_("Cancel"), "ask_end", "", look="primary", data_focus=True),
                button(label, "end", round.id),
            ),
            role="alert",
            data_reveal=True,
        )


def _id(attendee: Attendee) -> str:
    return pupil_id(attendee.paper.work)


def _name_of(round: Round, seat: Seat) -> str:
    """Return what a button calls a seat. Its token must reach no other browser."""
    return f"{round.id} {seat.table} {seat.player}"
