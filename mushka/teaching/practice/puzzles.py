"""Puzzles with all hands open. A bank holds the seeds of the deals in which only one first card works."""

from mushka.chance import Chance
from mushka.coach.goals import Tricks, Win
from mushka.engine.games import Game, Lenturlu, Position
from mushka.i18n import N_

from ..exercises import Decide, PlayOut
from .bank import Recolouring, entry
from .dealer import Dealer, need
from .topics import ADVICE, PUZZLES


def puzzle(game: Game, skill: str, seed: int) -> Decide:
    """Ask for so many tricks, or for the win. In the first Lenturlu the lead decides all, so it is the answer."""
    (deal, tricks), lap = entry(game, skill, seed)
    position, hints = Recolouring(opening(game, skill, deal), lap).position, (ADVICE[skill],)
    if game.has_tricks:
        return PlayOut(position, Tricks(tricks), hints=hints, face_up=True)
    if game is Lenturlu:
        return Decide(
            position, Win(), prompt=N_("Find the lead that wins you the board."), hints=hints, face_up=True
        )
    return PlayOut(
        position, Win(), prompt=N_("Be the first to lay all your cards."), hints=hints, face_up=True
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
