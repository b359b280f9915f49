"""How the book plays the two Lenturlus."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb
from typing import Protocol, cast

from ..cards import Card, Cards, Rank, Suit
from ..games import Lenturlu, RunGame
from ..games.runs import BOARD, CARDS_A_TURN, HEIGHTS
from ..moves import BUY, PASS, Move
from ..verdict import Phase

KING = int(Rank.KING)
_height = HEIGHTS.__getitem__


class Table(Protocol):
    """What lies open to every seat. A view has all of it, and so has a position."""

    @property
    def players(self) -> int: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def wanted(self) -> int | None: ...


def choose(game: type[RunGame], table: Table, hand: Cards, legal: Sequence[Move]) -> Move:
    if table.phase == "lead":
        cards = cast(Cards, legal)
        return _lead_for_king(hand, cards, table.players) if game is Lenturlu else _lead_to_go_out(cards)
    if legal[-1] is BUY and (game is Lenturlu or _fills_gap(table, hand, legal)):
        return BUY
    for move in legal:
        if move in BOARD:
            return move
    return legal[0]


def _fills_gap(table: Table, hand: Cards, legal: Sequence[Move]) -> bool:
    """In the second kind a card bought is one more to get rid of, so it must promise to shed another."""
    return legal[0] is PASS and (table.wanted or 0) + 1 in map(_height, hand)


def _lead_for_king(hand: Cards, legal: Cards, players: int) -> Card:
    """The lead from which the run is likeliest to come back when this hand can reach its king."""
    held = Counter(map(_height, hand))
    unseen = len(Lenturlu.pack(players)) - len(hand)
    lacks = [comb(unseen - len(Suit) + held[n], len(hand)) / comb(unseen, len(hand)) for n in range(14)]

    @cache
    def wins(seat: int, wanted: int, laid: int, passes: int) -> float:
        if wanted > KING or passes == players:
            return float(wanted > KING and seat == 0)
        has = 0 if laid == CARDS_A_TURN else 1 - lacks[wanted] if seat else held[wanted] > 0
        lays = wins(seat, wanted + 1, laid + 1, 0) if has else 0
        stops = wins((seat + 1) % players, wanted, 0, passes + (not laid)) if has < 1 else 0
        return has * lays + (1 - has) * stops

    def opening(card: Card) -> float:
        wanted = _height(card) + 1
        if wanted > KING:
            return 2
        ceiling = KING + any(other.rank is Rank.KING for other in legal)  # The house may let a king open.
        last = min(ceiling, wanted + CARDS_A_TURN - 1)
        while wanted < last and held[wanted]:
            wanted += 1
        return wins(1, wanted, 0, 0) if wanted <= KING else 1

    return max(legal, key=opening)


def _lead_to_go_out(hand: Cards) -> Card:
    """The lowest card that keeps the lead, or else the lowest of all. Kings wait: they win the lead back."""
    plain = [card for card in hand if card.rank is not Rank.KING]
    if len(plain) <= 1:
        return hand[-1]
    held = set(map(_height, hand))
    stoppers = {_height(card) for card in hand if card in BOARD or card.rank is Rank.KING}
    for card in plain:
        if card in BOARD:
            return card
        for height in range(_height(card) + 1, _height(card) + CARDS_A_TURN):
            if height in stoppers:
                return card
            if height not in held:
                break
    return plain[0]
