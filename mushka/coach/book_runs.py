"""How the book plays the two Lenturlus."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb
from typing import cast

from mushka.engine.cards import Card, Cards, Rank, Suit
from mushka.engine.games import RunGame, RunView
from mushka.engine.games.runs import HEIGHTS
from mushka.engine.moves import BUY, PASS, Move

KING = int(Rank.KING)
_height = HEIGHTS.__getitem__


def choose(game: type[RunGame], table: RunView | RunGame, hand: Cards, legal: Sequence[Move]) -> Move:
    is_for_king = "first-king" in game.rules
    if table.phase == "lead":
        cards = cast(Cards, legal)
        return (
            _lead_for_king(game, hand, cards, table.players) if is_for_king else _lead_to_go_out(game, cards)
        )
    if legal[-1] is BUY and (is_for_king or _fills_gap(table, hand, legal)):
        return BUY
    for move in legal:
        if move in game.stakes:
            return move
    return legal[0]


def _fills_gap(table: RunView | RunGame, hand: Cards, legal: Sequence[Move]) -> bool:
    """Tell whether a bought card could help to shed another, as it must in the second kind."""
    return legal[0] is PASS and (table.wanted or 0) + 1 in map(_height, hand)


def _lead_for_king(game: type[RunGame], hand: Cards, legal: Cards, players: int) -> Card:
    """Return the lead from which the run is likeliest to come back when this hand can reach its king."""
    held = Counter(map(_height, hand))
    unseen = len(game.pack(players)) - len(hand)
    lacks = [comb(unseen - len(Suit) + held[n], len(hand)) / comb(unseen, len(hand)) for n in range(14)]

    @cache
    def wins(seat: int, wanted: int, laid: int, passes: int) -> float:
        if wanted > KING or passes == players:
            return float(wanted > KING and seat == 0)
        has = 0 if laid == game.cards_a_turn else 1 - lacks[wanted] if seat else held[wanted] > 0
        lays = wins(seat, wanted + 1, laid + 1, 0) if has else 0
        stops = wins((seat + 1) % players, wanted, 0, passes + (not laid)) if has < 1 else 0
        return has * lays + (1 - has) * stops

    def opening(card: Card) -> float:
        wanted = _height(card) + 1
        if wanted > KING:
            return 2
        ceiling = KING + any(other.rank is Rank.KING for other in legal)  # The house may let a king open.
        last = min(ceiling, wanted + game.cards_a_turn - 1)
        while wanted < last and held[wanted]:
            wanted += 1
        return wins(1, wanted, 0, 0) if wanted <= KING else 1

    return max(legal, key=opening)


def _lead_to_go_out(game: type[RunGame], hand: Cards) -> Card:
    """Return the lowest card that keeps the lead, or else the lowest of all.

    Kings wait: they win the lead back.
    """
    plain = [card for card in hand if card.rank is not Rank.KING]
    if len(plain) <= 1:
        return hand[-1]
    held = set(map(_height, hand))
    stoppers = {_height(card) for card in hand if card in game.stakes or card.rank is Rank.KING}
    for card in plain:
        if card in game.stakes:
            return card
        for height in range(_height(card) + 1, _height(card) + game.cards_a_turn):
            if height in stoppers:
                return card
            if height not in held:
                break
    return plain[0]
