"""Many deals or matches between bots: as a table, as a totals, or as a comparison of two bots."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from mushka.chance import Chance
from mushka.engine.games import Game, Position, find_game
from mushka.engine.games.deal import check_players
from mushka.engine.games.playouts import fast_playout, play_on
from mushka.engine.house import HouseLike, read_house
from mushka.engine.match import Match

from .bots import Bot, Bots, bot_name, chooser, needs_view, play_out, seat_bots
from .counts import check_count
from .rows import Row, deal_rows, match_rows
from .watching import Watcher, counting
from .worth import Average, worth, worths

if TYPE_CHECKING:
    import pandas as pd

MAX_DEALS: Final = 100_000_000


class Played(NamedTuple):
    deal: int
    rotation: int
    bots: tuple[Bot, ...]
    """By seat."""
    end: Position


def _counting(name: str, total: int, progress: Watcher | None) -> Iterator[int]:
    """Yield the numbers from 1 to `total`, and report the progress."""
    check_count(name, total, 1, MAX_DEALS)
    return counting(total, progress)


def _starts(
    game: Game | str, players: int, deals: int, seed: int | str, house: HouseLike, progress: Watcher | None
) -> Iterator[Position]:
    game = find_game(game)
    check_players(players)
    rules, cards = read_house(house or None, game.options), Chance(seed, "cards")
    return (game.deal(players, cards, house=rules) for _number in _counting("deals", deals, progress))


def play_deals(
    game: Game | str = "mushka",
    players: int = 4,
    deals: int = 1000,
    bots: Bots = "book",
    seed: int | str = 0,
    *,
    house: HouseLike = None,
    rotate: bool = False,
    progress: Watcher | None = None,
) -> Iterator[Played]:
    """Yield finished deals, one at a time. A seed gives the same cards whoever plays them.

    With `rotate`, each deal is played once for every seat, and the bots move one seat on each time.
    """
    starts = _starts(game, players, deals, seed, house, progress)
    seated, luck = seat_bots(bots, players), Chance(seed, "bots")
    seatings = [seated[-turn:] + seated[:-turn] for turn in range(players if rotate else 1)]
    choosers = [[chooser(bot, luck) for bot in seating] for seating in seatings]
    return (
        Played(number, rotation, seating, play_on(start, choosers[rotation]))
        for number, start in enumerate(starts, 1)
        for rotation, seating in enumerate(seatings)
    )


def _frame(rows: Iterator[Row]) -> pd.DataFrame:
    import pandas as pd

    columns: dict[str, list[Any]] = {}
    for row in rows:
        for name, value in row.items():
            columns.setdefault(name, []).append(value)
    return pd.DataFrame(columns)


def simulate(
    game: Game | str = "mushka",
    players: int = 4,
    deals: int = 1000,
    bots: Bots = "book",
    seed: int | str = 0,
    *,
    house: HouseLike = None,
    rotate: bool = False,
    progress: Watcher | None = None,
) -> pd.DataFrame:
    """Return a row for each seat in each deal. `DEAL_COLUMNS` says what the columns hold."""
    played = play_deals(game, players, deals, bots, seed, house=house, rotate=rotate, progress=progress)
    return _frame(row for deal in played for row in deal_rows(*deal))


def play_match(match: Match, bots: Sequence[Bot], chance: Chance | None = None) -> Match:
    """Return the end of the match, with a bot for each player."""
    while True:
        by_seat = [bots[match.player_at(seat)] for seat in range(match.players)]
        match = match.at(play_out(match.position, by_seat, chance))
        if match.is_over:
            return match
        match = match.next_deal()


def simulate_matches(
    game: Game | str = "mushka",
    players: int = 4,
    matches: int = 100,
    bots: Bots = "book",
    seed: int | str = 0,
    *,
    house: HouseLike = None,
    progress: Watcher | None = None,
) -> pd.DataFrame:
    """Return a row for each player in each whole match. `MATCH_COLUMNS` says what the columns hold."""
    check_players(players)
    seated, luck = seat_bots(bots, players), Chance(seed, "bots")

    def played(number: int) -> Match:
        return play_match(Match.start(game, players, f"{seed}/{number}", house=house), seated, luck)

    numbers = _counting("matches", matches, progress)
    return _frame(row for number in numbers for row in match_rows(number, seated, played(number)))


class Totals:
    """Running totals over finished deals. It holds on to none of them."""

    def __init__(self, players: int) -> None:
        self.deals = self.decisions = 0
        self._values = [Counter[int]() for _seat in range(players)]

    def add(self, end: Position, decisions: int) -> None:
        self.deals += 1
        self.decisions += decisions
        for counts, value in zip(self._values, worths(end), strict=True):
            counts[value] += 1

    @property
    def values(self) -> list[tuple[float, float]]:
        """Each seat's mean `value` in a deal, with its standard error."""
        averages = [Average(counts.elements()) for counts in self._values]
        return [(average.mean, average.error) for average in averages]


def summarize(
    game: Game | str = "mushka",
    players: int = 4,
    deals: int = 1000,
    bots: Bots = "book",
    seed: int | str = 0,
    *,
    house: HouseLike = None,
    progress: Watcher | None = None,
) -> Totals:
    """Return the totals of the deals that `simulate` would list, faster and in constant memory."""
    starts = _starts(game, players, deals, seed, house, progress)
    seated, luck = seat_bots(bots, players), Chance(seed, "bots")
    choosers, totals = [chooser(bot, luck) for bot in seated], Totals(players)
    keeps_line = any(map(needs_view, seated))
    for start in starts:
        if keeps_line:
            end = play_on(start, choosers)
            totals.add(end, len(end.moves))
        else:
            totals.add(*fast_playout(start, choosers))
    return totals


@dataclass(frozen=True, slots=True)
class Comparison:
    """What one bot gains over another in a deal: points written off, or chips in Lenturlu."""

    bot: str
    against: str
    deals: int
    gain: float
    error: float

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of `gain`."""
        return self.gain - 1.96 * self.error, self.gain + 1.96 * self.error


def compare(
    bot: Bot | str,
    against: Bot | str = "book",
    game: Game | str = "mushka",
    players: int = 4,
    deals: int = 1000,
    seed: int | str = 0,
    *,
    house: HouseLike = None,
    progress: Watcher | None = None,
) -> Comparison:
    """Play each deal with `against` in all seats, then again with `bot` in each seat in turn.

    The gain is what `bot` makes of a seat's cards beyond what `against` made of the same cards. Its error is
    taken over deals, since the seats of one deal are not independent.
    """
    challenger, field = seat_bots([bot, against], 2)
    gains, luck = Average(), Chance(seed, "challenger")
    for *_place, seated, end in play_deals(game, players, deals, field, seed, house=house, progress=progress):
        start, gain = end.line[0], 0
        for seat in range(players):
            again = play_out(start, [*seated[:seat], challenger, *seated[seat + 1 :]], luck)
            gain += worth(again, seat) - worth(end, seat)
        gains.add(gain)
    return Comparison(
        bot_name(challenger), bot_name(field), deals, gains.mean / players, gains.error / players
    )
