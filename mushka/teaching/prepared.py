"""Prepared deals, written with only the cards that matter."""

from collections.abc import Sequence
from typing import Any

from mushka.chance import Chance
from mushka.engine.arguments import expect
from mushka.engine.cards import Hand
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, Position
from mushka.engine.verdict import IllegalMove, Verdict
from mushka.i18n import _


def prepared(
    game: Game,
    hands: str,
    moves: str = "",
    *,
    stock: str = "",
    scores: Sequence[int] | None = None,
    **house: Any,
) -> Position:
    """Return the position after some moves of a deal: `prepared(Mushka, "AD KD / AS / 9D", "keep, keep, keep")`.

    Hands run from seat 0. A short one is filled up at its front, so the dealer's last card stays the
    turn-up, and the stock is filled up at its bottom. The same text always gives the same cards.
    """
    if not (isinstance(game, type) and issubclass(game, Position)):
        raise MushkaError(_("The first argument should be a game, such as Mushka, without quotes."))
    expect("hands", hands, str, '"AD KD / AS / 9D"')
    expect("moves", moves, str, '"keep, keep, keep, AD"')
    given = [Hand(hand) for hand in hands.split("/")]
    top = Hand(stock)
    named = {card for pile in (*given, top) for card in pile}
    rest = Chance(hands, stock).shuffled(card for card in game.pack(len(given)) if card not in named)
    size = game.hand_size(len(given))
    full = [(*(rest.pop() for _card in range(size - len(hand))), *hand) for hand in given]
    position = game(full, (*top, *rest), scores=scores, house=house)
    for number, move in enumerate(split_moves(moves), 1):
        try:
            position = position.play(move)
        except IllegalMove as refusal:
            raise refused_move(number, refusal.verdict) from None
    return position


def refused_move(number: int, verdict: Verdict) -> MushkaError:
    """Return the error for a written move that the cards do not allow, which names that move."""
    message = _("Move {n}, “{move}”, does not fit these cards: {reason}")
    return MushkaError(message.format(n=number, move=verdict.move, reason=verdict))


def split_moves(moves: str) -> list[str]:
    """Return the moves of a text that has commas between them."""
    return [move.strip() for move in moves.split(",") if move.strip()]
