"""Puzzles with all hands open. A bank holds the seeds of the deals in which only one first card works."""

from mushka.chance import Chance
from mushka.coach.goals import Tricks, Win
from mushka.engine.games import Game, Lenturlu, Position

from ..exercises import Decide, PlayOut
from .bank import Recolouring, entry
from .dealer import Dealer, need
from .topics import ADVICE, PUZZLES


def puzzle(game: Game, skill: str, seed: int) -> Decide:
    (deal, tricks), lap = entry(game, skill, seed)
    return posed(Recolouring(opening(game, skill, deal), lap).position, skill, tricks)


def posed(position: Position, skill: str, tricks: int) -> Decide:
    """Ask for so many tricks, or for the win. In the first Lenturlu the lead decides all, so it is the answer."""
    kind = Decide if position.game is Lenturlu else PlayOut
    return kind(
        position, Tricks(tricks) if position.has_tricks else Win(), hints=(ADVICE[skill],), face_up=True
    )


def opening(game: Game, skill: str, deal: int) -> Position:
    """Deal, and play at random until the player to move has 3, 4 or 5 cards, by the grade. This is frozen."""
    dealer = Dealer(game, game.usual_house, skill, Chance("puzzle", game.id, skill, deal), turn=0)
    cards = 3 + PUZZLES.index(skill)
    if game is Lenturlu:
        return dealer.deal(dealer.any(5, 6))
    if game.has_tricks:
        start, played = dealer.deal(3 if cards == 5 else dealer.any(3, 3, 4)), dealer.any(0, 0, 0, 1, 2)
        return dealer.play(start, lambda p: _holds(p, "play", cards) and len(p.trick) == played)
    position = dealer.play(dealer.deal(dealer.any(4, 5, 6)), lambda p: _holds(p, "lead", cards), buying=0.7)
    need(position.stock_size < 3)
    return position


def _holds(position: Position, phase: str, cards: int) -> bool:
    return position.phase == phase and len(position.mover_hand) == cards
