"""The play page: a lobby, the saved matches, and the table of the match that is open."""

from __future__ import annotations

from mushka import GAMES, Match
from mushka.chance import fresh_seed
from mushka.coach import Bot
from mushka.engine.errors import MushkaError, quoted
from mushka.engine.games import Game, find_game
from mushka.engine.games.deal import PLAYERS, check_players
from mushka.i18n import _
from mushka.play.opponents import Opponent
from mushka.play.saved_match import Players
from mushka.storage.entries import SavedMatch
from mushka.storage.keys import PLAY_LOBBY
from mushka.teaching.our_rules import OurRules

from ...draw.options import players_from
from ...html import Child
from ...page import Page
from ...screen import Screen
from .lobby import Lobby
from .match_table import MatchTable
from .meter import Meter
from .saved_matches import SavedMatches
from .session import Session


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
        self._saved = SavedMatches(page, self._lobby.choice.game)
        self._table: MatchTable | None = None
        self._entry: SavedMatch | None = None
        self._is_following = False  # While another tab plays the match, this one writes nothing.
        super().__init__(page)

    @property
    def match(self) -> Match | None:
        """The match on show. Unless the seats were changed in the lobby, you are player 0."""
        return self._table.session.match if self._table else None

    @property
    def parts(self) -> list[object]:
        return [self._table or self]

    def draw(self) -> Child:
        return self._table.draw() if self._table else self._lobby.draw(self._saved.draw(), self.complaint())

    # Opening and saving

    def restore(self, *, first: bool) -> None:
        if not first:
            self._lobby.choice.renew(OurRules.stored(self.page.progress))
            self._follow_other_tab()
            return
        lobby, query = self._lobby, self.page.query if self._has_address else {}
        self._table = self._entry = None
        self.start(None)
        lobby.choice.open(query, OurRules.stored(self.page.progress))
        lobby.players = players_from(query, lobby.players)
        typed = self.page.progress.note(PLAY_LOBBY)
        lobby.typed = Players.loads(typed.value if typed else "", PLAYERS[-1])
        self._seed = self._seed if (seed := _read_seed(query.get("seed", ""))) is None else seed
        if entry := self._wanted():
            self._guarded(lambda: self._resume(entry))

    def _wanted(self) -> SavedMatch | None:
        """Return the match that the address names; or else the last one played here, if it is unfinished."""
        lobby, query = self._lobby, self.page.query
        named = self._saved.copies.find(query["match"]) or self._by_seed(query) if "match" in query else None
        if self._has_address:
            if query.keys() & {"match", "game"}:
                return named
            candidates = (entry for entry in self._saved.copies if entry.game in GAMES)
        elif named and named.game == lobby.choice.game.id:
            return named
        else:
            table = (lobby.choice.game.id, lobby.players, lobby.opponent.key)
            candidates = (
                entry
                for entry in self._saved.copies
                if (entry.game, entry.players, entry.bot) == table and self._seed in (None, entry.seed)
            )
        last = next(candidates, None)
        return last if last and self._saved.is_unfinished(last) else None

    def _by_seed(self, query: dict[str, str]) -> SavedMatch | None:
        """Return the match that an address names by its seed."""
        alike = (entry for entry in self._saved.copies if query.get("game", entry.game) == entry.game)
        return next((entry for entry in alike if str(entry.seed) == query["match"]), None)

    def _follow_other_tab(self) -> None:
        if not (old := self._entry) or old.key in self.page.learner.refused:
            return
        if not (new := self._saved.copies.successor(old)):
            self._leave()
        elif (new.moves, new.people) == (old.moves, old.people):
            self._entry = new
            self._write_address()  # It must say which copy this is, if another has come.
        else:
            self._is_following = True
            self._guarded(lambda: self._resume(new))

    def _act(self, act: str, arg: str) -> None:
        self._is_following = False
        super()._act(act, arg)

    def _resume(self, entry: SavedMatch) -> None:
        match, opponents = self._saved.open(entry), self._lobby.opponents
        self._entry = entry
        self._sit_down(match, self._saved.players(entry), opponents.get(entry.bot, opponents["book"]))

    def _sit_down(self, match: Match, players: Players, opponent: Opponent) -> None:
        session = Session.of(match, players, opponent)
        meter = None
        if session.is_alone and match.game in GAMES.values():
            meter = Meter(self.page.learner, match.game.id, self._match_id, session.holder)
        self._table = MatchTable(
            self, session, on_change=lambda: self._save(session), on_leave=self._leave, meter=meter
        )
        self._table.resume()
        self._write_address()

    def _match_id(self) -> str:
        assert self._entry  # A match is saved as its table opens.
        return self._entry.about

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
        if entry := self._entry:
            name = self._saved.copies.name_of(entry)
            self.page.set_query(game=entry.game, match=name)
            if self._table and self._table.real.is_alone and entry.game in GAMES:
                self._table.real.challenge_link = f"challenge.ipynb?match={name}"
        else:
            seed = {} if self._seed is None else {"seed": self._seed}
            self.page.set_query(**self._lobby.choice.query, players=self._lobby.players, **seed)

    def _save(self, session: Session) -> None:
        if not self._is_following:
            self._entry = self._saved.save(session.match, session.opponent.key, session.players, self._entry)
            if self.page.query.get("match") != self._saved.copies.name_of(self._entry):
                self._write_address()

    # Taps in the lobby

    def do_choose(self, rules: str) -> None:
        lobby, people = self._lobby, self._lobby.typed.people
        lobby.read(self.fields)
        lobby.choice.switch(rules)
        self._write_address()
        if lobby.typed.people != people:
            self.page.note(PLAY_LOBBY, lobby.typed.dumps())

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
            if note := self.page.progress.note(PLAY_LOBBY):
                self.page.forget(note)
            self._sit_down(match, lobby.seated, lobby.opponent)

    def do_resume(self, name: str) -> None:
        if entry := self._saved.copies.find(name):
            self._resume(entry)

    def do_older(self, _arg: str) -> None:
        self.do_choose("")
        self._saved.list_more()

    def do_delete(self, name: str) -> None:
        self.do_choose("")
        if entry := self._saved.copies.find(name):
            self._saved.delete(entry)

    def do_undelete(self, key: str) -> None:
        self.do_choose("")
        self._saved.bring_back(key)


def _read_seed(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 16 else None
