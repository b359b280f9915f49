"""A round: one match for friends, or the same deals at each table of a class. It says who sits where."""

from __future__ import annotations

import math
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from mushka.engine.errors import MushkaError
from mushka.engine.match import Match
from mushka.i18n import _
from mushka.storage.entries import now

from .opponents import called

_SCHOOL_DAY = 10 * 3_600_000  # Milliseconds.


def new_token() -> str:
    return secrets.token_urlsafe(16)


@dataclass(frozen=True)
class Seat:
    """A person's place. It belongs to whoever has the token."""

    table: int
    player: int
    name: str
    token: str = field(repr=False)
    pupil: str = ""
    """In a class, the id by which the page of class work knows its pupil."""
    has_bot: bool = False
    """Whether a bot is playing for this person."""


@dataclass(frozen=True)
class Round:
    """Bots take the places that have no seat. Like a match it never changes: its methods return a new one."""

    game: str
    players: int
    house: dict[str, Any]
    """The options that differ from the defaults."""
    bot: str = "book"
    hints: bool = False
    tables: int = 1
    seats: tuple[Seat, ...] = ()
    state: Literal["seating", "playing", "over"] = "seating"
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    time: int = field(default_factory=now)
    seed: int = field(default_factory=lambda: secrets.randbits(53), repr=False)
    """As long as a saved match allows, since a short one could be found by trying each against one's own hand."""

    @property
    def is_tournament(self) -> bool:
        return self.tables > 1

    @property
    def is_over(self) -> bool:
        return self.state == "over"

    def first_deal(self, **house: Any) -> Match:
        return Match.start(self.game, self.players, self.seed, house=self.house | house)

    def seats_at(self, table: int) -> list[Seat]:
        return sorted((seat for seat in self.seats if seat.table == table), key=lambda seat: seat.player)

    def names_at(self, table: int) -> dict[int, str]:
        """Return the people's names by player, whether or not a bot is playing for them."""
        return {seat.player: seat.name for seat in self.seats_at(table)}

    def people_at(self, table: int) -> list[int]:
        """Return the players for whom no bot plays."""
        return [seat.player for seat in self.seats_at(table) if not seat.has_bot]

    def seat_of(self, token: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.token == token), None)

    # Among friends

    def with_guest(self, name: str, token: str) -> Round:
        """Seat somebody in the first free place."""
        if self.seat_of(token):
            return self
        names = self.names_at(0)
        free = [player for player in range(self.players) if player not in names]
        if self.state != "seating" or not free:
            raise MushkaError(_("There is no free seat now. You can watch, and play the next match."))
        taken = [called(player, names) for player in range(self.players) if player != free[0]]
        if name.casefold() in map(str.casefold, [_("You"), *taken]):
            raise MushkaError(_("Somebody at the table has this name already."))
        return replace(self, seats=(*self.seats, Seat(0, free[0], name, token)))

    def without(self, seat: Seat) -> Round:
        """Free a seat, if the cards have not been dealt."""
        others = tuple(other for other in self.seats if other != seat)
        return replace(self, seats=others) if self.state == "seating" else self

    def started(self) -> Round:
        if not self.seats:
            raise MushkaError(_("At least one seat needs a person."))
        return replace(self, state="playing") if self.state == "seating" else self

    # In a class

    def with_class(self, pupils: Mapping[str, str]) -> Round:
        """Seat pupils, given as names by id, at random and start.

        There are at least two tables, and bots get the same places at each, so that pupils hold the same cards.
        """
        if len(pupils) < 2:
            raise MushkaError(_("A tournament needs at least two pupils."))
        tables = max(math.ceil(len(pupils) / self.players), 2)
        drawn = secrets.SystemRandom().sample(list(pupils), len(pupils))
        seats = (Seat(n % tables, n // tables, pupils[id], new_token(), id) for n, id in enumerate(drawn))
        return replace(self, tables=tables, seats=tuple(seats), state="playing")

    def seat_of_pupil(self, pupil: str) -> Seat | None:
        """Return a pupil's seat, unless the tournament belongs to an earlier day."""
        is_recent = now() - self.time < _SCHOOL_DAY
        return next((seat for seat in self.seats if seat.pupil == pupil and is_recent), None)

    # During the match

    def with_bot(self, seat: Seat, has_bot: bool) -> Round:
        """Give a seat to a bot, or back to its person."""
        seats = (replace(each, has_bot=has_bot) if each.token == seat.token else each for each in self.seats)
        return replace(self, seats=tuple(seats)) if self.state == "playing" else self

    def ended(self) -> Round:
        return replace(self, state="over")
