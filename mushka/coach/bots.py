"""The bots. A bot is any function of a seat's view and a stream of luck that returns a legal move."""

from __future__ import annotations

from collections.abc import Callable, Sequence, Sized
from inspect import signature
from random import Random
from typing import TypeVar

from mushka.chance import Chance
from mushka.engine.arguments import expect
from mushka.engine.errors import MushkaError, quoted
from mushka.engine.games import Position, View
from mushka.engine.games.playouts import Chooser, play_on
from mushka.engine.house import did_you_mean
from mushka.engine.moves import Move
from mushka.i18n import _

from .by_the_book import Book, book
from .coach_bot import coach
from .seasoned_bot import Seasoned, seasoned

Bot = Callable[[View, Chance], Move]
Bots = Bot | str | Sequence[Bot | str]
P = TypeVar("P", bound=Position)


def random_bot(view: View, chance: Chance) -> Move:
    """Choose any legal move, each as likely as another."""
    legal = view.legal_moves
    return legal[0] if len(legal) == 1 else chance.choice(legal)


BOTS: dict[str, Bot] = {"random": random_bot, "book": book, "seasoned": seasoned, "coach": coach}


def find_bot(bot: Bot | str) -> Bot:
    if callable(bot):
        if needs_view(bot):
            _check_arguments(bot)
        return bot
    name = str(bot).strip().casefold()
    if name not in BOTS:
        message = _("There is no bot “{name}”. Choose from: {known}.")
        raise MushkaError(message.format(name=quoted(name), known=", ".join(BOTS)) + did_you_mean(name, BOTS))
    return BOTS[name]


def _check_arguments(bot: Bot) -> None:
    try:
        signature(bot, follow_wrapped=False).bind("view", "chance")
    except TypeError:
        message = _("A bot is a function of a view and a chance, and “{bot}” does not take those two.")
        raise MushkaError(message.format(bot=quoted(bot_name(bot)))) from None


def bot_name(bot: Bot) -> str:
    return "random" if bot is random_bot else getattr(bot, "__name__", None) or repr(bot)


def seat_bots(bots: Bots, players: int) -> tuple[Bot, ...]:
    """Return a bot for each seat, from one for all or a list of them."""
    if callable(bots) or isinstance(bots, str):
        return (find_bot(bots),) * players
    expect("bots", bots, Sized, '["book", my_bot, "random"]')
    if len(bots) != players:
        message = _("Name one bot for all, or one for each of the {players} players, not {n}.")
        raise MushkaError(message.format(players=players, n=len(bots)))
    return tuple(map(find_bot, bots))


def chooser(bot: Bot, chance: Chance) -> Chooser:
    """Turn a bot into a function of a position. The simple bots go without a view, which is slow to make."""
    if bot is random_bot:
        luck = chance.random
        return lambda _position, legal: legal[int(luck() * count) if (count := len(legal)) > 1 else 0]
    if type(bot) is Book or type(bot) is Seasoned:
        return bot.chooser()
    return lambda position, _legal: bot(position.view(position.to_move), chance)


def needs_view(bot: Bot) -> bool:
    return bot is not random_bot and type(bot) not in (Book, Seasoned)


def play_out(position: P, bots: Bots = book, chance: Chance | None = None) -> P:
    """Return the end of the deal, played by one bot in all seats or by one in each."""
    expect("position", position, Position, "Mushka.deal()")
    chance = chance or Chance(0)
    expect("chance", chance, Chance | Random, "Chance(1)")
    choosers = [chooser(bot, chance) for bot in seat_bots(bots, position.players)]
    return play_on(position, choosers)
