"""Trying moves out: each on the same possible deals, which the seasoned bot then plays on for every seat."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from mushka.chance import Chance
from mushka.engine.cards import Card, Rank
from mushka.engine.games import Position, RunView, TrickView, View
from mushka.engine.games.playouts import fast_playout
from mushka.engine.games.variant_checks import PLAYING_HOOKS
from mushka.engine.moves import Action, Move

from .sampling import possible_deals
from .seasoned_bot import seasoned

WORK: Final = 46_000
"""About how many moves the coach makes in its head for one hint."""
FEWEST_SAMPLES: Final = 32
MOST_SAMPLES: Final = 400
_AT_WORST: Final = 8


def _equivalent(view: View, move: Move) -> Move:
    """Return the first legal move that comes to the same thing: in a run, suits matter only on the board."""
    if (
        not isinstance(view, RunView)
        or not isinstance(move, Card)
        or view.game.overrides & {"duties", "after"}
    ):
        return move
    alike = (m for m in view.legal_moves if isinstance(m, Card) and m.rank is move.rank)
    effect = view.game.effect(move, False, view.house)
    return next(card for card in alike if view.game.effect(card, False, view.house) == effect)


def distinct(view: View, moves: Sequence[Move]) -> list[Move]:
    return list(dict.fromkeys(_equivalent(view, move) for move in moves))


def sample_cost(view: View, moves: Sequence[Move]) -> int:
    """Estimate the work of one sample, in moves. It is counted, not timed, so that answers repeat."""
    if isinstance(view, TrickView):
        asked = len(view.staying) + len(view.passed)
        cards = sum(size for seat, size in enumerate(view.hand_sizes) if seat not in view.passed)
        ahead = 4 + cards + 3 * (view.players - asked)
    elif isinstance(view, RunView) and "first-king" in view.game.rules:
        ahead = 6 + (2 + view.players // 3) * (Rank.KING + 1 - (view.wanted or 5))
    else:
        ahead = 6 + 2 * sum(view.hand_sizes)
    cost = 20 + 4 * view.players + len(view.history) + len(distinct(view, moves)) * ahead
    if view.game.house_rule(view.house, "must_beat"):  # Each card that might beat is tried against the trick.
        cost *= 2
    elif view.game.house_rule(view.house, "must_trump"):
        cost += cost // 2
    hooks = view.game.overrides  # The answers of each are checked, and what `after` notes is copied.
    return cost + cost * len(hooks & PLAYING_HOOKS) // 3 + (cost if "after" in hooks else 0)


def samples_for(view: View, moves: Sequence[Move], work: int = WORK, fewest: int = FEWEST_SAMPLES) -> int:
    """Return how many samples the work allows.

    To reach the `fewest` it may spend half as much again. That is enough for our games, if not for every variant.
    """
    affordable = work // sample_cost(view, moves)
    return max(min(affordable, MOST_SAMPLES), min(affordable * 3 // 2, fewest), _AT_WORST)


def _buying_apart(position: Position, count: int) -> Position:
    """Return the same position with the stock's last cards moved to its top.

    One order of the stock is as likely as another. This one gives the later players the same cards however
    many this seat buys, so that buys differ by their own merit and less by luck.
    """
    deal, left = position.dealt, position.stock_size
    drawn, stock = deal.stock[:-left], deal.stock[-left:]
    return position.with_stock((*drawn, *stock[: -count - 1 : -1], *stock[:-count]))


def trials(view: View, moves: Sequence[Move], chance: Chance) -> Iterator[list[Position]]:
    """Yield, for one possible deal after another, the end to which each of the moves leads."""
    equivalents = [_equivalent(view, move) for move in moves]
    for position in possible_deals(view, chance):
        ends = try_moves(position, equivalents)
        yield [ends[move] for move in equivalents]


def try_moves(position: Position, moves: Iterable[Move]) -> dict[Move, Position]:
    choosers, is_buying = [seasoned.chooser()] * position.players, position.phase == "buy"
    counts = {move: len(move.cards) if is_buying and isinstance(move, Action) else 0 for move in moves}
    starts = {n: _buying_apart(position, n) if n else position for n in set(counts.values())}
    return {move: fast_playout(starts[count], choosers, move)[0] for move, count in counts.items()}
