"""The six games. Each is a class whose objects are its positions."""

from ..errors import DealError
from ..house import did_you_mean
from ..i18n import _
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

_UKRAINIAN = dict(zip(["мушка", "містігрі", "памфіл", "вертушка", "лентюрлю"], GAMES, strict=False))


def find_game(game: Game | str) -> Game:
    """The game with this id."""
    if isinstance(game, type) and issubclass(game, Position):
        return game
    name = "-".join(str(game).casefold().replace("_", " ").split())
    if found := GAMES.get(_UKRAINIAN.get(name, name)):
        return found
    message = _("There is no game “{game}”. The games are: {known}.")
    raise DealError(message.format(game=str(game)[:40], known=", ".join(GAMES)) + did_you_mean(name, GAMES))
