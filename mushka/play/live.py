"""A round as one page follows it: a controller for each table, kept in step with the store."""

from __future__ import annotations

from mushka.engine.games import Position
from mushka.engine.match import Match

from .controller import Controller
from .opponents import Opponent
from .rounds import Round
from .table_store import StoredLog, TableStore


def needs_ready(position: Position) -> bool:
    """Say whether a hidden hand may be asked to announce, so that nothing may happen until all are ready."""
    return "announce" in position.rules and not position.moves and position.phase != "trump"


class LiveMatch:
    """The match at one table.

    Where Pamphile may be announced, each person first says that he is ready, and the holder does so by giving
    his word. The word becomes a move only when all are ready, so that no pause tells who was asked.
    """

    def __init__(self, store: TableStore, round: Round, table: int) -> None:
        self._store, self.table = store, table
        self._log = StoredLog(store, round.id, table)
        self.opponent = Opponent.of(round.bot)
        self.controller = Controller(round.first_deal(), log=self._log)
        self.refresh(round)

    def refresh(self, round: Round) -> None:
        controller, self.round = self.controller, round
        controller.refresh()
        controller.bots = self.opponent.seated(controller.match, round.people_at(self.table))
        self.words = self._stored_words()
        position, number = controller.position, controller.number
        if needs_ready(position) and position.phase == "announce" and not self.waits_for_ready:
            if controller.waits_for_bot:
                controller.move_bot(number)
            else:
                controller.play(
                    number, position.mover, self.words[controller.match.player_at(position.mover)]
                )

    def _stored_words(self) -> dict[int, str]:
        match = self.controller.match
        return self._store.words(self.round.id, self.table, len(match.deals))

    @property
    def has_news(self) -> bool:
        return self._log.read(self.controller.number) is not None or self._stored_words() != self.words

    @property
    def waits_for_ready(self) -> bool:
        people = self.round.people_at(self.table)
        return needs_ready(self.controller.position) and not self.words.keys() >= set(people)

    def say_ready(self, player: int, word: str = "") -> None:
        """Note that a player has seen his cards. Whoever holds Pamphile gives his move as the word."""
        self._store.add_word(self.round.id, self.table, len(self.controller.match.deals), player, word)
        self.refresh(self.round)

    @property
    def is_done(self) -> bool:
        """Whether the match is over, or nobody is left to play it."""
        return self.controller.match.is_over or not self.round.people_at(self.table)

    def play_out(self) -> None:
        """Have the bots finish a match that every person has left, so that others can be compared with them."""
        controller = self.controller
        while not controller.match.is_over:
            step = controller.next_deal if controller.position.is_over else controller.move_bot
            step(controller.number)

    def played(self) -> Match | None:
        """Return the finished deals as a match that is over, or nothing if no deal was finished."""
        match = self.controller.match
        if match.is_over or not match.sheet:
            return match if match.is_over else None
        short = self.round.first_deal(max_deals=len(match.sheet))
        for number, deal in enumerate(match.deals[: len(match.sheet)]):
            short = (short.next_deal() if number else short).play(*deal.moves)
        return short


class LiveRound:
    """Follows the tables that it has been asked for."""

    def __init__(self, store: TableStore, round: Round) -> None:
        self.store, self.round = store, round
        self._matches: dict[int, LiveMatch] = {}

    def at(self, table: int) -> LiveMatch:
        if table not in self._matches:
            self._matches[table] = LiveMatch(self.store, self.round, table)
        return self._matches[table]

    @property
    def matches(self) -> list[LiveMatch]:
        return [self.at(table) for table in range(self.round.tables)]

    @property
    def has_news(self) -> bool:
        is_changed = self.store.find(self.round.id) not in (self.round, None)
        return is_changed or any(match.has_news for match in self._matches.values())

    def refresh(self) -> None:
        """Take in what other pages have done, and end the round if every table is done."""
        self.round = self.store.find(self.round.id) or self.round
        for match in self._matches.values():
            match.refresh(self.round)
        # A page whose own table is still playing need not follow the others.
        may_be_over = self.round.state == "playing" and all(each.is_done for each in self._matches.values())
        if self._matches and may_be_over and all(match.is_done for match in self.matches):
            for match in self.matches:
                match.play_out()
            self.store.change(self.round.id, Round.ended)
            self.refresh()

    def deals_to_show(self, table: int) -> int:
        """Return how many deals of a table may be shown without giving cards away to a slower table."""
        playing = [match for match in self.matches if not (match.table == table or self.round.is_over)]
        finished = [len(each.controller.match.sheet) for each in playing if not each.controller.match.is_over]
        return min([len(self.at(table).controller.match.deals), *finished])
