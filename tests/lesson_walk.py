"""The taps with which a learner who knows the answers gets through a step of a lesson."""

from itertools import pairwise

from mushka.teaching.exercises import Decide, Exercise, FillScore, FindFoul, MarkLegal
from mushka.teaching.lesson import Guided
from mushka.teaching.prepared import split_moves


def move_tap(move):
    """As `(act, arg, picked, fields)`."""
    verb, _, cards = str(move).partition(" ")
    if verb == "buy" and cards:
        return "move", "swap", cards, {}
    return "move", cards if verb == "discard" else str(move), "", {}


def taps(content):
    """Without “Play on”, which is tapped whenever it is offered."""
    if isinstance(content, Guided):
        line = pairwise(content.script.line)
        return [move_tap(after.last_move) for now, after in line if now.to_move == content.seat]
    if not isinstance(content, Exercise):
        return []
    answer = content.solution()
    if isinstance(content, Decide):
        return [move_tap(move) for move in split_moves(answer)]
    if isinstance(content, MarkLegal):
        return [("cards", "", str(content.marked(answer)), {})]
    if isinstance(content, FillScore):
        return [("numbers", "", "", {f"seat{seat}": number for seat, number in enumerate(answer.split())})]
    steps = (
        [("step", str(n + 1), "", {}) for n in range(int(answer))] if isinstance(content, FindFoul) else []
    )
    return [*steps, ("answer", answer, "", {})]
