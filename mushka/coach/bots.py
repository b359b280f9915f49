"""The bots. A bot is any function of a seat's view and a stream of luck that returns a legal move."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from ..cards import Suit
from ..chance import Chance
from ..errors import MushkaError, quoted
from ..games import RUN_GAMES, Position, RunView, TrickGame, TrickView, View
from ..games.playouts import Chooser, play_on
from ..house import House, did_you_mean
from ..i18n import _
from ..moves import Move
from . import book_runs
from .book_tricks import ADVICE, TrickSense

Bot = Callable[[View, Chance], Move]
Bots = Bot | str | Sequence[Bot | str]
P = TypeVar("P", bound=Position)


def random_bot(view: View, chance: Chance) -> Move:
    """Any legal move, each as likely as another."""
    legal = view.legal_moves
    return legal[0] if len(legal) == 1 else chance.choice(legal)


class Book:
    """A bot that follows the source's advice: "keep-trumps", "rule-6", "rule-7" and "rule-8".

    It plays as if it had never heard the advice that it is `ignoring`, and goes against the advice that
    it is `defying` whenever it can: `Book(defying="rule-7")`.
    """

    def __init__(self, *, ignoring: str | Iterable[str] = (), defying: str | Iterable[str] = ()) -> None:
        self.ignoring, self.defying = _advice(ignoring), _advice(defying)
        self._senses: dict[tuple[type[TrickGame], Suit, House], TrickSense] = {}

    def sense(self, game: type[TrickGame], trump: Suit, house: House) -> TrickSense:
        key = game, trump, house
        if (sense := self._senses.get(key)) is None:
            sense = self._senses[key] = TrickSense(*key, self.ignoring, self.defying)
        return sense

    def __call__(self, view: View, chance: Chance | None = None) -> Move:
        legal = view.legal_moves
        if len(legal) == 1:
            return legal[0]
        if isinstance(view, TrickView):
            return self.sense(view.game, view.trump, view.house).choose(view, view.hand, legal)
        assert isinstance(view, RunView)
        return book_runs.choose(view.game, view, view.hand, legal)

    def chooser(self) -> Chooser:
        """The same choices made from a position, without the cost of a view for each.

        They draw on the mover's hand and on what lies open on the table, and on nothing else.
        """
        sense: TrickSense | None = None

        def choose(table: Any, legal: Sequence[Move]) -> Move:
            nonlocal sense
            if len(legal) == 1:
                return legal[0]
            game, hand = type(table), table._hands[table._turn]
            if game in RUN_GAMES:  # Asking an abstract class for `isinstance` costs as much as a move.
                return book_runs.choose(game, table, hand, legal)
            if not (
                sense and sense.trump is table.trump and sense.house is table.house and sense.game is game
            ):
                sense = self.sense(game, table.trump, table.house)
            return sense.choose(table, hand, legal)

        return choose

    def __repr__(self) -> str:
        habits = {"ignoring": self.ignoring, "defying": self.defying}
        return " ".join(["book", *(f"{how} {', '.join(sorted(ids))}" for how, ids in habits.items() if ids)])


def _advice(ids: str | Iterable[str]) -> frozenset[str]:
    chosen = frozenset([ids] if isinstance(ids, str) else ids)
    for name in chosen.difference(ADVICE):
        message = _("There is no advice “{name}”. Choose from: {known}.")
        raise MushkaError(message.format(name=quoted(str(name)), known=", ".join(ADVICE)))
    return chosen


book = Book()


def coach(view: View, chance: Chance) -> Move:
    """The book's move, unless trying the moves out on possible deals shows a better one."""
    from .racing import considered_move  # It plays deals out with the book, so it imports this module.

    return considered_move(view, chance)


BOTS: dict[str, Bot] = {"random": random_bot, "book": book, "coach": coach}


def find_bot(bot: Bot | str) -> Bot:
    if callable(bot):
        return bot
    name = str(bot).strip().casefold()
    if name not in BOTS:
        message = _("There is no bot “{name}”. Choose from: {known}.")
        raise MushkaError(message.format(name=quoted(name), known=", ".join(BOTS)) + did_you_mean(name, BOTS))
    return BOTS[name]


def bot_name(bot: Bot) -> str:
    return "random" if bot is random_bot else getattr(bot, "__name__", None) or repr(bot)


def seat_bots(bots: Bots, players: int) -> tuple[Bot, ...]:
    """A bot for each seat, from one for all or a list of them."""
    if callable(bots) or isinstance(bots, str):
        return (find_bot(bots),) * players
    if len(bots) != players:
        message = _("Name one bot for all, or one for each of the {players} players, not {n}.")
        raise MushkaError(message.format(players=players, n=len(bots)))
    return tuple(map(find_bot, bots))


def chooser(bot: Bot, chance: Chance) -> Chooser:
    """The bot's move at a position. Making a view costs more than a move, so the simple bots go without."""
    if bot is random_bot:
        luck = chance.random
        return lambda _position, legal: legal[int(luck() * count) if (count := len(legal)) > 1 else 0]
    if type(bot) is Book:
        return bot.chooser()
    return lambda position, _legal: bot(position.view(position.to_move), chance)


def needs_view(bot: Bot) -> bool:
    return bot is not random_bot and type(bot) is not Book


def play_out(position: P, bots: Bots = book, chance: Chance | None = None) -> P:
    """The end of the deal, played by one bot in all seats or by one in each."""
    chance = chance or Chance(0)
    choosers = [chooser(bot, chance) for bot in seat_bots(bots, position.players)]
    return play_on(position, choosers)
