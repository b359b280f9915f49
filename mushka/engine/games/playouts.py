"""Playing a deal to its end, where a function for each seat chooses the moves."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ..cards import Card
from ..moves import Move
from .position import Position

P = TypeVar("P", bound=Position)
Chooser = Callable[[Any, Sequence[Move]], Move]
"""A function of a position and its legal moves that picks one."""


def play_on(position: P, choosers: Sequence[Chooser]) -> P:
    """Play a deal to its end, checking every move."""
    while legal := position._legal:
        position = position.play(choosers[position._turn](position, legal))
    return position


def replay(position: P, *moves: Move) -> P:
    """Make the moves that were seen on a guess at the hidden cards.

    The guess may not have foreseen a variant's duties. Then a card that they would forbid is let through.
    """
    for move in moves:
        position = position.play_unchecked(move) if isinstance(move, Card) else position.play(move)
    return position


def fast_playout(position: P, choosers: Sequence[Chooser], first: Move | None = None) -> tuple[P, int]:
    """Return the end that `play_on` would reach after the `first` move, and how many more moves it took.

    It is all played on one copy and nothing is checked, so it is for choosers that are known to keep to the
    legal moves. The end has its tricks, events and score, but no `line` and no `moves`. A variant that keeps
    a state of its own may look at those, so it is played in the ordinary way.
    """
    if "after" in position.overrides or position._state_names():
        start = position if first is None else position.play(first)
        end = play_on(start, choosers)
        return end, len(end.moves) - len(start.moves)
    end, count = position._copy(), 0
    end._before = end._move = None
    apply = end._apply
    if first is not None:
        apply(first)
    while legal := end._legal:
        apply(legal[0] if type(legal) is tuple and len(legal) == 1 else choosers[end._turn](end, legal))
        count += 1
    end._check_not_stuck()
    return end, count
