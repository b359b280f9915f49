"""Questions that `tools/banks.py` found ahead of time, and the other suits in which each is the same question.

The files in `banks/` are frozen, and so is the way in which a seed picks from them.
"""

import json
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Any

from mushka.engine.cards import FULL_PACK, Card, Suit
from mushka.engine.games import Game, Mushka, Position, TrickGame
from mushka.engine.games.runs import BOARD
from mushka.engine.moves import Move, read_move

from .topics import JUDGEMENTS, PUZZLES

FOLDER = Path(__file__).with_name("banks")
Suits = dict[Suit, Suit]


def banked_skills(game: Game) -> tuple[str, ...]:
    """List the skills that a game's bank holds. The Lenturlus have only puzzles, and a variant has no bank."""
    if game.is_variant:
        return ()
    return (*JUDGEMENTS, *PUZZLES) if game.has_tricks else PUZZLES


@cache
def bank(game: Game) -> dict[str, list[Any]]:
    """Return a game's entries for each skill."""
    return dict(json.loads((FOLDER / f"{game.id}.json").read_bytes()))


def entry(game: Game, skill: str, seed: int) -> tuple[Any, int]:
    """Return a seed's entry, and how often the seeds before it have gone round the bank."""
    entries = bank(game)[skill]
    lap, place = divmod(seed, len(entries))
    return entries[place], lap


def symmetries(position: Position) -> list[Suits]:
    """List the exchanges of suits that change nothing in a deal under the usual house rules."""
    found = [dict(zip(Suit, suits, strict=True)) for suits in permutations(Suit)]
    if isinstance(position, TrickGame) and position.favourite:
        found = [suits for suits in found if suits[position.favourite.suit] is position.favourite.suit]
    if isinstance(position, Mushka):  # Rule 5 spares the trump ace of hearts.
        trump = position.trump
        found = [suits for suits in found if (suits[trump] is Suit.HEARTS) == (trump is Suit.HEARTS)]
    return found


class Recolouring:
    """One of a position's `symmetries`. In Lenturlu, the ranks that are on the board keep their suits."""

    def __init__(self, position: Position, number: int) -> None:
        options = symmetries(position)
        self._suits = options[number % len(options)]
        kept = set() if position.has_tricks else {card.rank for card in BOARD}
        self._cards = {
            card: card if card.rank in kept else Card.of(card.rank, self._suits[card.suit])
            for card in FULL_PACK
        }
        deal = position.dealt
        hands = tuple(tuple(map(self._cards.__getitem__, hand)) for hand in deal.hands)
        start = position.from_deal(
            deal._replace(hands=hands, stock=tuple(self._cards[c] for c in deal.stock))
        )
        self.position = start.play(*map(self.move, position.moves))

    def move(self, move: Move) -> Move:
        """Return the move that stands for this one in the new suits."""
        if isinstance(move, Card):
            return self._cards[move]
        cards = tuple(self._cards[card] for card in move.cards)
        return read_move(move._replace(cards=cards, suit=self._suits[move.suit] if move.suit else None))
