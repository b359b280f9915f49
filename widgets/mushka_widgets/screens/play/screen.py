"""The play page: a lobby, the saved matches, and the table of the match that is open."""

from __future__ import annotations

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
from ...html import Child
from ...page import Page
from ...screen import Screen
from .lobby import Lobby
from .match_table import MatchTable
from .saved_matches import Shelf
from .session import Session

_LOBBY_NOTE: Final = "lobby/play"
"""The note with the people who were named for a match that has not begun."""


class Play(Screen):
    """A match against bots or among people who share a phone, with a coach. It is saved after every move.

    `game` may be a variant of your own, and `bot` a function `bot(view, chance)` that plays the opponents.
    Without either, the address may hold `game`, `players` and `seed` for a new match, or `match` for a saved one.
    """

    def __init__(
        self,
        page: Page,
        game: Game | str | None = None,
        players: int = 4,
        seed: int | None = None,
        bot: Bot | str | None = None,
    ) -> None:
        check_players(players)
        self._seed = _read_seed(str(seed))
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
        self._table: MatchTable | None = None
        self._entry: SavedMatch | None = None
        super().__init__(page)

    @property
    def match(self) -> Match | None:
        """The match on show. Unless the seats were changed in the lobby, you are player 0."""
        return self._table.session.match if self._table else None

    @property
    def parts(self) -> list[object]:
        return [self._table or self]

    def draw(self) -> Child:
        return self._table.draw() if self._table else self._lobby.draw(self._shelf.draw(), self.complaint())

    # Opening and saving

    def restore(self, *, first: bool) -> None:
        if not first:
            if self._entry and not len(self.page.progress):
                self._leave()
            return
        lobby, query = self._lobby, self.page.query if self._has_address else {}
        lobby.choice.follow(query)
        lobby.players = players_from(query, lobby.players)
        lobby.typed = Players.of(self.page.progress.note(_LOBBY_NOTE), PLAYERS[-1])
        self._seed = self._seed if (seed := _read_seed(query.get("seed", ""))) is None else seed
        if entry := next(filter(self._is_wanted, self._shelf.entries), None):
            self._guarded(lambda: self.do_resume(entry.key))

    def _is_wanted(self, entry: SavedMatch) -> bool:
        """Whether the address names this match; or else whether it is unfinished, unless a new one is asked for."""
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

    def _sit_down(self, match: Match, players: Players, opponent: Opponent) -> None:
        session = Session.of(match, players, opponent)
        self._table = MatchTable(self, session, on_change=lambda: self._save(session), on_leave=self._leave)
        self._write_address()
        self._table.resume()

    def _leave(self) -> None:
        """Go back to the lobby, filled in for another match like this one."""
        if self._table:
            lobby, session = self._lobby, self._table.real
            lobby.choice.set_to(session.match.game, session.match.house)
            lobby.players, lobby.opponent, lobby.typed = (
                session.match.players,
                session.opponent,
                session.players,
            )
        self._table = self._entry = None
        self.start(None)
        self._write_address()

    def _write_address(self) -> None:
        if not self._has_address:
            return
        if match := self.match:
            self.page.set_query(game=match.game.id, match=match.seed)
        else:
            seed = {} if self._seed is None else {"seed": self._seed}
            self.page.set_query(**self._lobby.choice.query, players=self._lobby.players, **seed)

    def _save(self, session: Session) -> None:
        entry = to_entry(session.match, session.opponent.key)
        if not self._entry or entry.moves != self._entry.moves:
            self.page.save(entry, instead_of=self._entry)
            self._entry = entry
        if session.players != company_of(self.page.progress, entry):
            self.page.note(note_name(entry), session.players.dumps())

    # Taps in the lobby

    def do_choose(self, _arg: str) -> None:
        lobby, people = self._lobby, self._lobby.typed.people
        lobby.read(self.fields)
        self._write_address()
        if lobby.typed.people != people:
            self.page.note(_LOBBY_NOTE, lobby.typed.dumps())

    def do_sheet(self, name: str) -> None:
        self.do_choose("")
        self._lobby.open(name)

    def do_start(self, _arg: str) -> None:
        self.do_choose("")
        lobby = self._lobby
        if lobby.check():
            seed = fresh_seed() if self._seed is None else self._seed
            match = Match.start(lobby.choice.game, lobby.players, seed, house=lobby.choice.house)
            self._entry = self._seed = None
            if note := self.page.progress.note(_LOBBY_NOTE):
                self.page.forget(note)
            self._sit_down(match, lobby.seated, lobby.opponent)

    def do_resume(self, key: str) -> None:
        if entry := self._shelf.find(key):
            match, opponents = self._shelf.open(entry), self._lobby.opponents
            self._entry = entry
            players = company_of(self.page.progress, entry)
            self._sit_down(match, players, opponents.get(entry.bot, opponents["book"]))

    def do_delete(self, key: str) -> None:
        self.do_choose("")
        if entry := self._shelf.find(key):
            self._shelf.delete(entry)

    def do_undelete(self, key: str) -> None:
        self.do_choose("")
        self._shelf.bring_back(key)


def _read_seed(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 16 else None
