"""The coach as a player. It needs only the best move, so it stops trying a move once that falls behind."""

from typing import Final

from mushka.chance import Chance
from mushka.engine.games import TrickView, View
from mushka.engine.moves import PASS, Action, Move

from .sampling import Unimaginable, possible_deals
from .seasoned_bot import seasoned
from .trials import distinct, sample_cost, try_moves
from .worth import Average, worth

_WORK: Final = 12_000
_LAP: Final = 12
"""How many possible deals are tried between two looks at the standings."""
_DOUBT_IN_TRICKS: Final = 1.5
_DOUBT_IN_RUNS: Final = 0.5
"""By how many standard errors a move must beat the seasoned bot's. In a trick game that bot is seldom far wrong,
so a small lead over it is mostly luck."""


def _worth_a_thought(view: View, usual: Move) -> list[Move]:
    """List the seasoned bot's move and its rivals.

    Of the many buys it takes two: swap all but the trumps, or keep the best plain card too.
    """
    moves = view.legal_moves
    if isinstance(view, TrickView) and view.phase == "buy":
        sense = seasoned.sense(view.game, view.trump, view.house)
        ranked = sorted(view.hand, key=sense.ranking.power.__getitem__)
        plain = sum(view.game.suit_led(card, view.trump) is not view.trump for card in ranked)
        swaps = [{*ranked[:count]} for count in (plain, plain - 1) if count >= 0]
        buys = [m for m in moves if isinstance(m, Action) and m != PASS and {*m.cards} in swaps]
        moves = [sense.buy(view.hand, view.stock_size), *buys, *([PASS] if PASS in moves else [])]
    return list(dict.fromkeys([usual, *moves]))


def coach(view: View, chance: Chance) -> Move:
    """Choose the seasoned bot's move, unless another gains on it when both are tried on the same possible deals."""
    usual = seasoned(view)
    try:
        return _raced(view, usual, chance)
    except Unimaginable:
        return usual


def _raced(view: View, usual: Move, chance: Chance) -> Move:
    rivals = distinct(view, _worth_a_thought(view, usual))[1:]
    gains = {move: Average() for move in rivals}
    deals, work = possible_deals(view, chance), 0
    while gains and work < _WORK:
        work += _LAP * sample_cost(view, [usual, *gains])
        for _sample in range(_LAP):
            ends = try_moves(next(deals), [usual, *gains])
            base = worth(ends[usual], view.mover)
            for move, gain in gains.items():
                gain.add(worth(ends[move], view.mover) - base)
        floor = max(0, *(gain.mean - 2 * gain.error for gain in gains.values()))
        gains = {move: gain for move, gain in gains.items() if 0 < gain.mean + 1.5 * gain.error >= floor}
        if floor and len(gains) == 1:
            break
    doubt = _DOUBT_IN_TRICKS if isinstance(view, TrickView) else _DOUBT_IN_RUNS
    cautious = {usual: 0.0} | {move: gain.mean - doubt * gain.error for move, gain in gains.items()}
    return max(cautious, key=cautious.__getitem__)
