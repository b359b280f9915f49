"""Questions of judgement. A bank holds each position with what every move loses, so no bot marks them."""

from mushka.engine.games import Game, Position
from mushka.engine.moves import KEEP, PASS, Move

from ..exercises.judge import Judge, StayOrPass
from ..prepared import split_moves
from .bank import Recolouring, entry
from .topics import ADVICE


def judgement(game: Game, skill: str, seed: int) -> Judge:
    (players, deal, made, tenths), lap = entry(game, skill, seed)
    position = game.deal(players, deal).play(*split_moves(made))
    recoloured = Recolouring(position, lap)
    moves = (str(recoloured.move(move)) for move in candidates(position, skill))
    losses = dict(zip(moves, tenths, strict=True))
    if skill == "judge-stay":
        return StayOrPass(recoloured.position, losses=losses, hints=(ADVICE[skill],))
    return Judge(recoloured.position, losses=losses, offer=("keep", "buy"), hints=(ADVICE[skill],))


def candidates(position: Position, skill: str) -> list[Move]:
    """List the moves that a question is about, in the order in which a bank holds their losses."""
    if skill == "judge-stay":
        return [PASS, KEEP]
    return sorted((move for move in position.legal_moves if move != PASS), key=str)
