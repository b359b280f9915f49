"""Playing a deal to its end, where a function for each seat chooses the moves."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ..cards import Card
from ..moves import Move
from .position import Position
from .variant_checks import check_move
from .variants import keeps_state

P = TypeVar("P", bound=Position)
Chooser = Callable[[Any, Sequence[Move]], Move]
"""A function of a position and its legal moves that picks one."""


def play_on(position: P, choosers: Sequence[Chooser]) -> P:
    while legal := position._legal:
        position = position.play(choosers[position._turn](position, legal))
    return position


def replay(position: P, *moves: Move) -> P:
    """The moves that were seen, made on a guess at the hidden cards.

    The guess may not have foreseen a variant's duties. Then a card that they would forbid is let through.
    """
    if not position.is_variant:
        return position.play(*moves)
    for move in moves:
        is_foul = isinstance(move, Card) and move not in position.legal_moves
        position = position.play_unchecked(move) if is_foul else position.play(move)
    return position


def fast_playout(position: P, choosers: Sequence[Chooser], first: Move | None = None) -> tuple[P, int]:
    """The end that `play_on` would reach after the `first` move, and how many more moves it took.

    It is all played on one copy and nothing is checked, so it is for choosers that are known to keep to the
    legal moves. The end has its tricks, events and score, but no `line` and no `moves`. A variant that keeps
    a state of its own may look at those, so it is played in the ordinary way.
    """
    if position.is_variant and keeps_state(position):
        start = position if first is None else position.play(first)
        end = play_on(start, choosers)
        return end, len(end.moves) - len(start.moves)
    end, count = position._copy(), 0
    end._before, end._move, end._legal = None, None, position._legal
    apply = end._apply
    if first is not None:
        apply(first)
    while legal := end._legal:
        apply(legal[0] if type(legal) is tuple and len(legal) == 1 else choosers[end._turn](end, legal))
        count += 1
    if end.is_variant:
        check_move(end)
    return end, count
