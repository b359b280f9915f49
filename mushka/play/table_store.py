"""The live tables of one server, in an SQLite file that all its pages share."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from mushka.engine.errors import MushkaError
from mushka.i18n import _

from .controller import MoveLog
from .rounds import Round, Seat

if TYPE_CHECKING:
    from sqlite3 import Connection

FILE = "tables.sqlite3"
ROUNDS_KEPT = 10

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS rounds (id TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS steps (
    round TEXT REFERENCES rounds ON DELETE CASCADE, at_table INTEGER, number INTEGER, step TEXT NOT NULL,
    PRIMARY KEY (round, at_table, number)
);
CREATE TABLE IF NOT EXISTS ready (
    round TEXT REFERENCES rounds ON DELETE CASCADE, at_table INTEGER, deal INTEGER, player INTEGER, word TEXT NOT NULL,
    PRIMARY KEY (round, at_table, deal, player)
);
"""


class TableStore:
    """Keeps the last few rounds, with every step of their matches. The file is made with the first round."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self._connection: Connection | None = None
        self._version: tuple[int] | None = None

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        import sqlite3  # The static site has none, and no tables either.

        try:
            if not self._connection:
                connection = sqlite3.connect(self.path, isolation_level=None)
                connection.executescript(_SCHEMA)
                self._connection = connection
            with self._connection:
                yield self._connection
        except sqlite3.Error as error:
            message = _("The server cannot keep its tables in {file}: {cause}.")
            raise MushkaError(message.format(file=FILE, cause=error)) from error

    def has_changed(self) -> bool:
        """Say whether another page has written since this was last asked."""
        if not (self._connection or self.path.exists()):
            return False
        with self._transaction() as db:
            before, self._version = self._version, db.execute("PRAGMA data_version").fetchone()
        return bool(before != self._version)

    # Rounds

    def rounds(self, most: int = ROUNDS_KEPT) -> list[Round]:
        """Return the rounds that are kept, the latest first."""
        if not self.path.exists():
            return []
        with self._transaction() as db:
            rows = db.execute("SELECT json FROM rounds ORDER BY rowid DESC LIMIT ?", [most])
            return [_read(text) for (text,) in rows]

    def latest(self) -> Round | None:
        return next(iter(self.rounds(1)), None)

    def find(self, id: str) -> Round | None:
        with self._transaction() as db:
            row = db.execute("SELECT json FROM rounds WHERE id = ?", [id]).fetchone()
        return _read(row[0]) if row else None

    def add(self, round: Round) -> None:
        """Keep a new round, unless one is still going on, and forget the oldest."""
        with self._transaction() as db:
            db.execute("BEGIN IMMEDIATE")
            if not db.execute(
                "SELECT 1 FROM rounds WHERE json_extract(json, '$.state') != 'over'"
            ).fetchone():
                db.execute("INSERT INTO rounds VALUES (?, ?)", [round.id, _written(round)])
                db.execute("DELETE FROM rounds WHERE rowid <= last_insert_rowid() - ?", [ROUNDS_KEPT])

    def change(self, id: str, change: Callable[[Round], Round]) -> None:
        """Change a round as it is now. No other page can change it meanwhile."""
        with self._transaction() as db:
            db.execute("BEGIN IMMEDIATE")
            for (text,) in db.execute("SELECT json FROM rounds WHERE id = ?", [id]).fetchall():
                db.execute("UPDATE rounds SET json = ? WHERE id = ?", [_written(change(_read(text))), id])

    # The match at one table

    def step(self, id: str, table: int, number: int) -> str | None:
        with self._transaction() as db:
            query = "SELECT step FROM steps WHERE round = ? AND at_table = ? AND number = ?"
            row = db.execute(query, [id, table, number]).fetchone()
        return str(row[0]) if row else None

    def add_step(self, id: str, table: int, number: int, step: str) -> bool:
        """Keep a step unless its number is taken or the round is over, and return whether it was kept."""
        with self._transaction() as db:
            query = """INSERT OR IGNORE INTO steps SELECT id, ?, ?, ? FROM rounds
                WHERE id = ? AND json_extract(json, '$.state') = 'playing'"""
            return db.execute(query, [table, number, step, id]).rowcount == 1

    def words(self, id: str, table: int, deal: int) -> dict[int, str]:
        """Return what each player who is ready for this deal has said about Pamphile."""
        with self._transaction() as db:
            query = "SELECT player, word FROM ready WHERE round = ? AND at_table = ? AND deal = ?"
            return dict(db.execute(query, [id, table, deal]))

    def add_word(self, id: str, table: int, deal: int, player: int, word: str) -> None:
        with self._transaction() as db:
            db.execute("INSERT OR IGNORE INTO ready VALUES (?, ?, ?, ?, ?)", [id, table, deal, player, word])


class StoredLog(MoveLog):
    """The steps of one table of a round."""

    def __init__(self, store: TableStore, id: str, table: int) -> None:
        self._store, self._id, self._table = store, id, table

    def read(self, number: int) -> str | None:
        return self._store.step(self._id, self._table, number)

    def write(self, number: int, step: str) -> bool:
        return self._store.add_step(self._id, self._table, number, step)


def _written(round: Round) -> str:
    return json.dumps(asdict(round))


@lru_cache(maxsize=2 * ROUNDS_KEPT)
def _read(text: str) -> Round:
    values = json.loads(text)
    return Round(**values | {"seats": tuple(Seat(**seat) for seat in values["seats"])})
