"""The play page's widget."""

from __future__ import annotations

from collections.abc import Iterator

from mushka import GAMES, Match, Record
from mushka.chance import fresh_seed
from mushka.coach import Hint, Review, hinting, reviewing
from mushka.games import Game, find_game
from mushka.house import DEFAULT
from mushka.teaching.progress import SavedMatch
from mushka.teaching.remarks import remark
from mushka.teaching.saved_match import from_entry, saved_matches, to_entry

from ...draw.controls import place_in
from ...draw.moves import tapped_move
from ...draw.options import house_from
from ...html import Child
from ...page import Page
from ...screen import Screen
from .lobby import OPPONENTS, lobby
from .session import Session, Turn
from .views import review_screen, table_screen


class Play(Screen):
    """A match against bots, with a coach. It is saved in the browser after every move.

    The page's address may hold `game`, `players` and `seed` for a new match, or `match` for a saved one.
    """

    def __init__(
        self, page: Page, game: Game | str = "mushka", players: int = 4, seed: int | None = None
    ) -> None:
        self._game, self._players, self._seed = find_game(game), players, seed
        self._bot, self._house = "book", DEFAULT
        self._session: Session | None = None
        self._real: Session | None = None  # While a decision of it is being tried again.
        self._entry: SavedMatch | None = None
        self._review: Review | None = None
        self._place, self._reviews_match = 0, False
        super().__init__(page)

    @property
    def match(self) -> Match | None:
        """The match in hand. You are player 0."""
        return self._session.match if self._session else None

    # Opening and saving

    def restore(self, *, first: bool) -> None:
        query, saved = self.page.query, saved_matches(self.page.progress)
        if not first:
            if self._entry and not len(self.page.progress):
                self._session = self._real = self._entry = self._review = None
            return
        self._game = GAMES.get(query.get("game", ""), self._game)
        self._players = _number(query.get("players", "")) or self._players
        self._seed = _number(query.get("seed", "")) or self._seed
        wanted = [entry for entry in saved if str(entry.seed) == query.get("match")]
        if resumed := wanted or ([] if "game" in query else saved):
            self._guarded(lambda: self.do_resume(resumed[0].key))

    def _sit(self, session: Session, *, recalling: bool = False) -> None:
        """Somebody who comes back to the table is `recalling` the last move."""
        self._session, self._review = session, None
        self._turned(Turn((recalling and session.position.previous) or session.position))

    def _turned(self, turn: Turn) -> None:
        self._turn, self.picked = turn, ()
        self.start(None)

    def _save(self) -> None:
        if self._session and not self._real:
            entry = to_entry(self._session.match, self._session.bot)
            self.page.save(entry, instead_of=self._entry)
            self._entry = entry

    def _let_bots_move(self, *, stop_at_news: bool = True) -> None:
        session = self._session
        assert session

        def job() -> Iterator[None]:
            yield from session.bot_moves(stop_at_news=stop_at_news)
            self._save()

        if session.bot == "coach":  # It takes long enough to be watched.
            self._save()
            self.start(job())
        else:
            list(job())

    # The lobby

    def do_choose(self, _arg: str) -> None:
        self._game, self._house = find_game(self.fields.get("game", self._game.id)), DEFAULT

    def do_start(self, _arg: str) -> None:
        self.do_choose("")
        self._players = _number(self.fields.get("players", "")) or self._players
        self._bot = bot if (bot := self.fields.get("bot", "")) in OPPONENTS else self._bot
        self._house = house_from(self.fields, self._game.options)
        match = Match.start(self._game, self._players, self._seed or fresh_seed(), house=self._house)
        self._entry = self._seed = self._real = None
        self._sit(Session(match, self._bot))
        self.page.set_query(game=match.game.id, match=match.seed)
        self._let_bots_move()

    def do_resume(self, key: str) -> None:
        for entry in saved_matches(self.page.progress):
            if entry.key == key:
                session = Session(from_entry(entry), entry.bot if entry.bot in OPPONENTS else "book")
                self._sit(session, recalling=True)
                self._entry, self._real = entry, None
                self.page.set_query(game=entry.game, match=entry.seed)
                if not session.has_news and session.waits_for_bots:
                    self._let_bots_move()

    def do_delete(self, key: str) -> None:
        entries = self.page.progress.of_kind(SavedMatch)
        for doomed in [entry for entry in entries if entry.key == key]:
            self.page.forget(
                *(e for e in entries if e.seed == doomed.seed and doomed.moves.startswith(e.moves))
            )

    def do_leave(self, _arg: str) -> None:
        if session := self._real or self._session:
            if session.match.is_over and self._entry:
                self.page.forget(self._entry)
            self._game, self._players, self._house = (
                session.match.game,
                session.match.players,
                session.match.house,
            )
            self._session = self._real = self._entry = self._review = None
            self.start(None)
            self.page.set_query(game=self._game.id)

    # The match

    def do_move(self, arg: str) -> None:
        if not (session := self._session) or session.position.to_move != session.seat:
            return
        before = session.position
        verdict = before.judge(tapped_move(before.view(session.seat), arg, self.picked))
        if not verdict.is_legal:
            self._turn.refusal = verdict
            return
        self._turned(Turn(before, remark(before, verdict.move), verdict.standing))
        session.match = session.match.play(verdict.move)
        if session.has_news:
            self._save()
        else:
            self._let_bots_move()

    def do_go(self, arg: str) -> None:
        if self._session and self._session.waits_for_bots:
            self._turned(Turn(self._session.position))
            self._let_bots_move(stop_at_news=arg != "end")

    def do_deal(self, _arg: str) -> None:
        if self._session and not self._real:
            self._sit(Session(self._session.match.next_deal(), self._session.bot))
            self._let_bots_move()

    def do_undo(self, _arg: str) -> None:
        if self._session and (position := self._session.last_decision):
            self._sit(Session(self._session.match.at(position), self._session.bot))
            self._save()

    def do_download(self, _arg: str) -> None:
        if match := self.match:
            self.download(f"{match.game.id}-deal-{len(match.deals)}.toml", Record.of(match.position).dumps())

    # The coach

    def _think(self, steps: Iterator[float | Hint | Review]) -> Iterator[None]:
        for step in steps:
            self._turn.thought = step if isinstance(step, float) else None
            if isinstance(step, Hint):
                self._turn.hint = step
            elif isinstance(step, Review):
                self._review, self._place = step, 0
            yield

    def do_hint(self, _arg: str) -> None:
        if self._session and self._session.position.to_move == self._session.seat:
            self._turn.thought = 0.0
            self.start(self._think(hinting(self._session.position.view(self._session.seat))))

    def do_review(self, what: str) -> None:
        if (session := self._session) and session.position.is_over:
            self._turn.thought, self._reviews_match = 0.0, what == "match"
            steps = (
                reviewing(session.match, 0) if what == "match" else reviewing(session.position, session.seat)
            )
            self.start(self._think(steps))

    def do_decision(self, arg: str) -> None:
        self._place = place_in(arg, len(self._review or ()))

    def do_again(self, _arg: str) -> None:
        if (session := self._session) and self._review:
            decision = self._review[self._place]
            deal = decision.deal if self._reviews_match else len(session.match.deals)
            self._real = self._real or session
            self._sit(session.from_(deal, decision.position))

    def do_back(self, _arg: str) -> None:
        if session := self._real or self._session:
            self._real = None
            self._sit(session, recalling=True)

    def draw(self) -> Child:
        if not (session := self._session):
            return lobby(self._game, self._players, self._bot, self._house, saved_matches(self.page.progress))
        if self._review is not None:
            return review_screen(self._review, self._place, of_match=self._reviews_match)
        return table_screen(session, self._turn, self.picked, is_busy=self.is_busy, counts=not self._real)


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 13 else None
