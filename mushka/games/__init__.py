"""The six games. Each is a class whose objects are its positions."""

import re
import unicodedata
from itertools import product

from ..errors import DealError, quoted
from ..house import did_you_mean
from ..i18n import LANGUAGES, _, speaking
from .lenturlu import Lenturlu
from .lenturlu_out import LenturluOut
from .mistigri import Mistigri
from .mushka import Mushka
from .pamphile import Pamphile
from .position import Position
from .runs import RunGame
from .tricks import TrickGame
from .vertushka import Vertushka
from .view import RunView, TrickView, View

__all__ = [
    "GAMES",
    "RUN_GAMES",
    "TRICK_GAMES",
    "Game",
    "Lenturlu",
    "LenturluOut",
    "Mistigri",
    "Mushka",
    "Pamphile",
    "Position",
    "RunGame",
    "RunView",
    "TrickGame",
    "TrickView",
    "Vertushka",
    "View",
    "find_game",
]

Game = type[Position]
TRICK_GAMES: tuple[type[TrickGame], ...] = (Mushka, Mistigri, Pamphile, Vertushka)
RUN_GAMES: tuple[type[RunGame], ...] = (Lenturlu, LenturluOut)
_ALL: tuple[Game, ...] = (*TRICK_GAMES, *RUN_GAMES)
GAMES: dict[str, Game] = {game.id: game for game in _ALL}


def _spelt(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


def find_game(game: Game | str) -> Game:
    """The game with this id, or with this title in any of our languages."""
    if isinstance(game, type) and issubclass(game, Position):
        return game
    name = _spelt(str(game))
    if name in GAMES:
        return GAMES[name]
    for code, known in product(LANGUAGES, _ALL):
        with speaking(code):
            if name == _spelt(_(known.title)):
                return known
    message = _("There is no game “{game}”. The games are: {known}.")
    raise DealError(
        message.format(game=quoted(str(game)), known=", ".join(GAMES)) + did_you_mean(name, GAMES)
    )
