"""Getting to a table and away from it: the lobby's taps, the address, and saving."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from mushka import Match
from mushka.chance import fresh_seed
from mushka.coach import Bot
from mushka.engine.errors import MushkaError, quoted
from mushka.engine.games import Game, find_game
from mushka.engine.games.deal import PLAYERS, check_players
from mushka.i18n import _
from mushka.play.opponents import Opponent
from mushka.teaching.progress import SavedMatch
from mushka.teaching.saved_match import Players, company_of, note_name, to_entry

from ...draw.options import players_from
from ...page import Page
from ...screen import Pause, Screen
from .lobby import Lobby
from .review import Reviewed
from .saved_matches import Shelf
from .session import Session

PACE: Final = Pause(0.75)
"""Before each move of a bot."""
_COMPANY = "lobby/play"  # The note with the people who were named for a match that has not begun.


class Seating(Screen):
    def __init__(
        self,
        page: Page,
        game: Game | str | None = None,
        players: int = 4,
        seed: int | None = None,
        bot: Bot | str | None = None,
    ) -> None:
        check_players(players)
        self._seed = _number(str(seed))
        if seed is not None and self._seed is None:
            message = _("A seed is a whole number of at most 15 digits, not “{seed}”.")
            raise MushkaError(message.format(seed=quoted(str(seed))))
        self._has_address = game is None and bot is None
        self._lobby = Lobby(
            find_game("mushka" if game is None else game),
            players,
            Opponent.of("book" if bot is None else bot),
        )
        self._shelf = Shelf(page, self._lobby.choice.game)
        self._session: Session | None = None
        self._real: Session | None = None  # While a decision of it is being tried again.
        self._entry: SavedMatch | None = None
        self._reviewed: Reviewed | None = None
        self._sheet, self._is_checked = "", False
        super().__init__(page)

    # Opening and saving

    def restore(self, *, first: bool) -> None:
        if not first:
            if self._entry and not len(self.page.progress):
                self._entry = self._real = None
                self._sit(None)
            return
        lobby, query = self._lobby, self.page.query if self._has_address else {}
        lobby.choice.follow(query)
        lobby.players = players_from(query, lobby.players)
        lobby.typed = Players.of(self.page.progress.note(_COMPANY), PLAYERS[-1])
        self._seed = self._seed if (seed := _number(query.get("seed", ""))) is None else seed
        if entry := next(filter(self._is_wanted, self._shelf.entries), None):
            self._guarded(lambda: self.do_resume(entry.key))

    def _is_wanted(self, entry: SavedMatch) -> bool:
        """The match that the address names; or else an unfinished one, unless a new one is asked for."""
        lobby, query = self._lobby, self.page.query
        if not self._has_address:
            is_alike = (entry.game, entry.players, entry.bot) == (
                lobby.choice.game.id,
                lobby.players,
                lobby.opponent.key,
            )
            return is_alike and self._seed in (None, entry.seed) and self._shelf.is_unfinished(entry)
        if "match" in query:
            return str(entry.seed) == query["match"] and query.get("game", entry.game) == entry.game
        return "game" not in query and self._shelf.is_unfinished(entry)

    def _sit(self, session: Session | None) -> None:
        self._session, self._reviewed, self._sheet, self.picked = session, None, "", ()
        self.start(None)
        self._write_address()
        if session:
            self._save()
            session.settle_secret()
            self._let_bots_move(session)

    def _write_address(self) -> None:
        if not self._has_address or self._real:
            return
        if session := self._session:
            self.page.set_query(game=session.match.game.id, match=session.match.seed)
        else:
            seed = {} if self._seed is None else {"seed": self._seed}
            self.page.set_query(**self._lobby.choice.query, players=self._lobby.players, **seed)

    def _save(self) -> None:
        if (session := self._session) and not self._real:
            entry = to_entry(session.match, session.opponent.key)
            if not self._entry or entry.moves != self._entry.moves:
                self.page.save(entry, instead_of=self._entry)
                self._entry = entry
            if session.company != company_of(self.page.progress, entry):
                self.page.note(note_name(entry), session.company.dumps())

    def _let_bots_move(self, session: Session) -> None:
        if session.waits_for_bots and not session.is_held:
            self.start(self._bots(session))

    def _bots(self, session: Session, *, is_paced: bool = True, waited: float = 0) -> Iterator[Pause | None]:
        """The seconds that the table has `waited` already count towards the first pause."""
        while session.waits_for_bots and not session.is_held:
            yield Pause(max(PACE.seconds - waited, 0)) if is_paced else None
            waited = 0
            session.bot_moves()
            session.settle_secret()
            if not (is_paced or session.staying or session.position.is_over):
                session.go_on()
        self._save()

    # The lobby

    def do_choose(self, _arg: str) -> None:
        if not self._session:
            lobby, people = self._lobby, self._lobby.typed.people
            lobby.read(self.fields, self._sheet)
            self._is_checked = False
            self._write_address()
            if lobby.typed.people != people:
                self.page.note(_COMPANY, lobby.typed.dumps())

    def do_sheet(self, name: str) -> None:
        """A sheet of the lobby does not close on a fault."""
        self.do_choose("")
        self._is_checked = not (self._session or name) and self._lobby.faulty_part == self._sheet
        self._sheet = self._sheet if self._is_checked else name

    def do_start(self, _arg: str) -> None:
        self.do_choose("")
        lobby = self._lobby
        self._sheet, self._is_checked = lobby.faulty_part, True
        if not self._sheet:
            seed = fresh_seed() if self._seed is None else self._seed
            match = Match.start(lobby.choice.game, lobby.players, seed, house=lobby.choice.house)
            self._entry = self._seed = self._real = None
            if note := self.page.progress.note(_COMPANY):
                self.page.forget(note)
            self._sit(Session(match, lobby.company, lobby.opponent))

    def do_resume(self, key: str) -> None:
        if entry := self._shelf.find(key):
            match, opponents = self._shelf.open(entry), self._lobby.opponents
            self._entry, self._real = entry, None
            company = company_of(self.page.progress, entry)
            self._sit(Session(match, company, opponents.get(entry.bot, opponents["book"])))

    def do_delete(self, key: str) -> None:
        self.do_choose("")
        if entry := self._shelf.find(key):
            self._shelf.delete(entry)

    def do_undelete(self, key: str) -> None:
        self.do_choose("")
        self._shelf.bring_back(key)

    def do_leave(self, _arg: str) -> None:
        if session := self._real or self._session:
            lobby, match = self._lobby, session.match
            lobby.choice.set_to(match.game, match.house)
            lobby.players, lobby.opponent, lobby.typed = match.players, session.opponent, session.company
            self._entry = self._real = None
            self._sit(None)


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 16 else None
