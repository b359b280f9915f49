"""Questions of judgement. A bank holds each position with what every move loses, so no bot marks them."""

from mushka.engine.games import Game, Position
from mushka.engine.moves import KEEP, PASS, Move

from ..exercises.judge import Judge, Sound, StayOrPass
from ..prepared import split_moves
from .bank import Recolouring, entry
from .topics import ADVICE


def judgement(game: Game, skill: str, seed: int) -> Judge:
    (players, deal, moves, losses), lap = entry(game, skill, seed)
    position = game.deal(players, deal).play(*split_moves(moves))
    recoloured = Recolouring(position, lap)
    goal = Sound(dict(zip(map(recoloured.move, candidates(position, skill)), losses, strict=True)))
    if skill == "judge-stay":
        return StayOrPass(recoloured.position, goal, hints=(ADVICE[skill],))
    return Judge(recoloured.position, goal, offer=("keep", "buy"), hints=(ADVICE[skill],))


def candidates(position: Position, skill: str) -> list[Move]:
    """List the moves that a question is about, in the order in which a bank holds their losses."""
    if skill == "judge-stay":
        return [PASS, KEEP]
    return sorted((move for move in position.legal_moves if move != PASS), key=str)
