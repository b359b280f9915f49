"""The bots that can sit at the table: ours, and one of the notebook's own."""

from collections.abc import Mapping
from typing import NamedTuple

from mushka import Position
from mushka.chance import Chance
from mushka.coach import BOTS, Bot
from mushka.coach.bots import bot_name, find_bot
from mushka.engine.errors import MushkaError, quoted
from mushka.i18n import N_, _
from mushka.words import Voice

_LEVELS = {
    "book": N_("By the book"),
    "random": N_("At random (easy)"),
    "coach": N_("Like the coach (hard)"),
}


class Opponent(NamedTuple):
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

    def move(self, position: Position, chance: Chance) -> Position:
        """Whatever goes wrong in a bot is told to its author, and the table stays as it was."""
        view, name = position.view(position.mover), quoted(bot_name(self.bot))
        try:
            move = self.bot(view, chance)
        except Exception as error:
            message = _("The bot “{bot}” failed: {error}")
            raise MushkaError(message.format(bot=name, error=f"{type(error).__name__}: {error}")) from error
        try:
            return position.play(move)
        except MushkaError as error:
            message = _("The bot “{bot}” chose “{move}”, which is no legal move. It was told: {reason}")
            raise MushkaError(message.format(bot=name, move=quoted(str(move)), reason=error)) from error


def opponents(own: Opponent) -> dict[str, Opponent]:
    return {key: Opponent(key, BOTS[key]) for key in _LEVELS} | {own.key: own}


def called(player: int, people: Mapping[int, str], unnamed: str = "") -> str:
    """A person's name, or a bot's, which goes with its place at the table whoever else sits there."""
    if player in people:
        return people[player] or unnamed or _("You")
    return Voice(players=7).name(player - 1)
