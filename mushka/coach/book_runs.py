"""How the book plays the two Lenturlus."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb
from typing import Protocol, cast

from ..cards import Card, Cards, Rank, Suit
from ..games import Lenturlu, RunGame
from ..games.runs import BOARD, CARDS_A_TURN
from ..moves import BUY, PASS, Move
from ..verdict import Phase

KING = int(Rank.KING)
_height = RunGame.height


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
    if legal[-1] == BUY and game is Lenturlu and (legal[0] == PASS or _height(hand[-1]) != KING):
        return BUY  # In the second kind a card bought is one more to get rid of.
    return next((move for move in legal if move in BOARD), legal[0])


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
    """The lead that sheds most cards and keeps the lead; failing that, the longest run, from low down."""
    held = {_height(card) for card in hand}
    stoppers = {_height(card) for card in hand if card in BOARD or card.rank is Rank.KING}

    def worth(card: Card) -> tuple[bool, int, bool]:
        if card in BOARD or card.rank is Rank.KING:
            return True, 1, card in BOARD
        height, length = _height(card), 1
        while length < CARDS_A_TURN and height + length in held:
            length += 1
            if height + length - 1 in stoppers:
                return True, length, False
        return False, length, False

    return max(hand, key=worth)
