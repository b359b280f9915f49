"""A challenge and its answers as JSON, and as the code in a link. It holds moves, and never a score."""

from collections.abc import Sequence
from typing import Any, Final

from mushka.engine.errors import MushkaError
from mushka.engine.games import GAMES
from mushka.engine.games.deal import PLAYERS
from mushka.engine.house import read_house
from mushka.i18n import _
from mushka.storage.entries import LONGEST_NAME

from ..packing import cut_short, pack, unpack
from .answers import Answer
from .deals import MOST_DEALS, OF_A_MATCH, Challenge

MOST_ANSWERS: Final = 12
"""In one link."""
_PREFIX: Final = "MC2."
_VERSION: Final = 1
_MAX_BYTES: Final = 20_000


def to_dict(challenge: Challenge, answers: Sequence[Answer] = ()) -> dict[str, Any]:
    return {
        "version": _VERSION,
        "game": challenge.game.id,
        "house": challenge.house.changes(),
        "deals": [challenge.players, challenge.seed, challenge.deals, challenge.skipped, challenge.player],
        "answers": [[each.id, each.name, [",".join(moves) for moves in each.moves]] for each in answers],
    }


def code_of(challenge: Challenge, answers: Sequence[Answer]) -> str:
    """Return the code of a challenge with the first few of these finished answers."""
    return pack(to_dict(challenge, answers[:MOST_ANSWERS]), _PREFIX)


def read_code(text: str) -> tuple[Challenge, list[Answer]]:
    """Read a link or a code. Every answer in it is played through, and must be whole."""
    challenge, answers = loads(text)
    if not all(answer.name and answer.finished(challenge) == challenge.deals for answer in answers):
        raise cut_short()
    return challenge, answers


def loads(text: str) -> tuple[Challenge, list[Answer]]:
    """Read a code or its JSON, without trying the moves."""
    match unpack(text, _PREFIX, _MAX_BYTES):
        case {"version": int(version)} if version > _VERSION:
            raise MushkaError(_("It comes from a newer version of the course. Open it there."))
        case {"game": str(game), "house": dict(house), "deals": list(numbers), "answers": list(answers)}:
            if game in GAMES and len(answers) <= MOST_ANSWERS and house.keys().isdisjoint(OF_A_MATCH):
                challenge = _challenge(game, house, numbers)
                return challenge, [_answer(answer, challenge) for answer in answers]
    raise cut_short()


def _challenge(game: str, house: dict[str, Any], numbers: list[Any]) -> Challenge:
    if len(numbers) != 5 or not all(type(number) is int and 0 <= number < 10**16 for number in numbers):
        raise cut_short()
    players, seed, deals, skipped, player = numbers
    if not (players in PLAYERS and 0 < deals <= MOST_DEALS and player < players):
        raise cut_short()
    return Challenge(
        GAMES[game], players, seed, read_house(house, GAMES[game].options), deals, skipped, player
    )


def _answer(value: object, challenge: Challenge) -> Answer:
    match value:
        case [str(id), str(name), list(deals)] if all(isinstance(moves, str) for moves in deals):
            if id.isalnum() and len(id) <= 16 and len(name) <= LONGEST_NAME and len(deals) <= challenge.deals:
                return Answer(name, tuple(tuple(filter(None, moves.split(","))) for moves in deals), id)
    raise cut_short()
