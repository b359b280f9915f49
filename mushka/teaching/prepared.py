"""Prepared deals, written with only the cards that matter."""

from collections.abc import Sequence
from typing import Any

from mushka.chance import Chance
from mushka.engine.cards import Hand
from mushka.engine.games import Game, Position


def prepared(
    game: Game,
    hands: str,
    moves: str = "",
    *,
    stock: str = "",
    scores: Sequence[int] | None = None,
    **house: Any,
) -> Position:
    """The position after some moves of a deal: `prepared(Mushka, "AD KD / AS / 9D", "keep, keep, keep")`.

    Hands run from seat 0. A short one is filled up at its front, so the dealer's last card stays the
    turn-up, and the stock is filled up at its bottom. The same text always gives the same cards.
    """
    given = [Hand(hand) for hand in hands.split("/")]
    top = Hand(stock)
    named = {card for pile in (*given, top) for card in pile}
    rest = Chance(hands, stock).shuffled(card for card in game.pack(len(given)) if card not in named)
    size = game.hand_size(len(given))
    full = [(*(rest.pop() for _ in range(size - len(hand))), *hand) for hand in given]
    return game(full, (*top, *rest), scores=scores, house=house).play(*split_moves(moves))


def split_moves(moves: str) -> list[str]:
    """Moves are written with commas between them."""
    return [move.strip() for move in moves.split(",") if move.strip()]
