"""The six games. Each is a class whose objects are its positions."""

from itertools import product

from mushka.i18n import LANGUAGES, _, speaking

from ..errors import DealError, quoted
from ..house import did_you_mean
from .lenturlu import Lenturlu
from .lenturlu_out import LenturluOut
from .mistigri import Mistigri
from .mushka import Mushka
from .pamphile import Pamphile
from .position import Position
from .runs import Effect, RunGame
from .scoring import Show
from .tricks import TrickGame
from .variants import VARIANTS, spelt
from .vertushka import Vertushka
from .view import RunView, TrickView, View

__all__ = [
    "GAMES",
    "RUN_GAMES",
    "TRICK_GAMES",
    "Effect",
    "Game",
    "Lenturlu",
    "LenturluOut",
    "Mistigri",
    "Mushka",
    "Pamphile",
    "Position",
    "RunGame",
    "RunView",
    "Show",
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


def find_game(game: Game | str) -> Game:
    """Return the game with this id, or with this title in any of our languages.

    A variant is found once the program has defined it. No name ever loads code.
    """
    if isinstance(game, type) and issubclass(game, Position):
        return game
    name, games = spelt(str(game)), GAMES | VARIANTS
    if name in games:
        return games[name]
    for code, known in product(LANGUAGES, games.values()):
        with speaking(code):
            if name == spelt(_(known.title)):
                return known
    message = _("There is no game “{game}”. The games are: {known}.")
    advice = did_you_mean(name, games) or " " + _("If it is a variant, first run the code that defines it.")
    raise DealError(message.format(game=quoted(str(game)), known=", ".join(games)) + advice)
