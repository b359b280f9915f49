"""The bots that can sit at the table: ours, and one of the notebook's own."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from mushka.chance import Chance
from mushka.coach import BOTS, Bot
from mushka.coach.bots import bot_name, find_bot
from mushka.engine.errors import MushkaError, quoted
from mushka.engine.games import Position
from mushka.engine.match import Match
from mushka.engine.moves import Move
from mushka.i18n import N_, _
from mushka.words import Voice

from .controller import Mover

_LEVELS = {
    "book": N_("By the book"),
    "random": N_("At random (easy)"),
    "seasoned": N_("By rules of thumb (harder)"),
    "coach": N_("Like the coach (hardest)"),
}


class Opponent(NamedTuple):
    """A bot, with the names by which a saved match and the lobby know it."""

    key: str
    """What a saved match calls it."""
    bot: Bot

    @classmethod
    def of(cls, bot: Bot | str) -> "Opponent":
        found = find_bot(bot)
        return cls(next((key for key in _LEVELS if BOTS[key] is found), f"own {bot_name(found)}"), found)

    @property
    def label(self) -> str:
        if self.key in _LEVELS:
            return _(_LEVELS[self.key])
        return _("Your bot: {bot}").format(bot=quoted(bot_name(self.bot)))

    def seated(self, match: Match, people: Collection[int]) -> dict[int, Mover]:
        """Return the bots for a controller: this one in the place of every player who is no person."""
        return {player: self.move for player in range(match.players) if player not in people}

    def move(self, position: Position, chance: Chance) -> Move:
        """Return the bot's move, chosen from its seat's view. If it fails or cheats, the error names it."""
        view, name = position.view(position.mover), quoted(bot_name(self.bot))
        try:
            move = self.bot(view, chance)
        except Exception as error:
            message = _("The bot “{bot}” failed: {error}")
            raise MushkaError(message.format(bot=name, error=f"{type(error).__name__}: {error}")) from error
        try:
            return position.play(move).moves[-1]
        except MushkaError as error:
            message = _("The bot “{bot}” chose “{move}”, which is no legal move. It was told: {reason}")
            raise MushkaError(message.format(bot=name, move=quoted(str(move)), reason=error)) from error


def opponents(own: Opponent) -> dict[str, Opponent]:
    """Return our bots and the notebook's own, by key."""
    return {key: Opponent(key, BOTS[key]) for key in _LEVELS} | {own.key: own}


def called(player: int, people: Mapping[int, str], unnamed: str = "") -> str:
    """Return a person's name, or a bot's, which goes with its place at the table whoever else sits there."""
    if player in people:
        return people[player] or unnamed or _("You")
    return Voice(players=7).name(player - 1)
