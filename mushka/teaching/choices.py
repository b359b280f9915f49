"""The moves that a learner is offered. Illegal ones are among them, so that he can learn why they are."""

from itertools import combinations

from mushka.engine.games import View
from mushka.engine.moves import BUY, KEEP, PASS, Action, Move


def choices(view: View) -> list[Move]:
    if view.seat is None or view.to_move != view.seat:
        return []
    match view.phase:
        case "buy":
            sizes = range(1, len(view.hand) + 1)
            return [
                PASS,
                KEEP,
                *(Action("buy", cards) for n in sizes for cards in combinations(view.hand, n)),
            ]
        case "discard":
            return [Action("discard", (card,)) for card in view.hand]
        case "play":
            return list(view.hand)
        case "lead" | "lay":
            return [*view.hand, PASS, BUY]
    return list(view.legal_moves)
