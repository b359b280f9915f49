"""The book bot, on which the rest of the coach stands."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..cards import Suit
from ..chance import Chance
from ..errors import MushkaError, quoted
from ..games import RunGame, RunView, TrickGame, TrickView, View
from ..games.playouts import Chooser
from ..house import House
from ..i18n import _
from ..moves import Move
from . import book_runs
from .book_tricks import ADVICE, TrickSense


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
            if RunGame in game.__mro__:  # Asking an abstract class for `isinstance` costs as much as a move.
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
