"""The book bot, on which the rest of the coach stands."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from mushka.chance import Chance
from mushka.engine.cards import Suit
from mushka.engine.errors import MushkaError, quoted
from mushka.engine.games import RunView, TrickGame, TrickView, View
from mushka.engine.games.playouts import Chooser
from mushka.engine.house import House
from mushka.engine.moves import Move
from mushka.i18n import _

from . import book_runs
from .book_tricks import ADVICE, TrickSense

_senses = lru_cache(maxsize=64)(TrickSense)


class Book:
    """A bot that follows the source's advice: "keep-trumps", "rule-6", "rule-7" and "rule-8".

    It plays as if it had never heard the advice that it is `ignoring`, and goes against the advice that
    it is `defying` whenever it can: `Book(defying="rule-7")`.
    """

    def __init__(self, *, ignoring: str | Iterable[str] = (), defying: str | Iterable[str] = ()) -> None:
        self.ignoring, self.defying = _advice(ignoring), _advice(defying)

    def sense(self, game: type[TrickGame], trump: Suit, house: House) -> TrickSense:
        return _senses(game, trump, house, self.ignoring, self.defying)

    def __call__(self, view: View, chance: Chance | None = None) -> Move:
        legal = view.legal_moves
        if len(legal) == 1:
            return legal[0]
        if isinstance(view, TrickView):
            return self.sense(view.game, view.trump, view.house).choose(view, view.hand, legal)
        assert isinstance(view, RunView)
        return book_runs.choose(view.game, view, view.hand, legal)

    def chooser(self) -> Chooser:
        """Return a function that makes the same choices from a position, without the cost of a view.

        They draw on the mover's hand and on what lies open on the table, and on nothing else. A chooser
        serves one game and one set of house rules.
        """
        sense: TrickSense | None = None

        def choose(table: Any, legal: Any) -> Any:
            nonlocal sense
            if len(legal) == 1:
                return legal[0]
            if not table.has_tricks:
                return book_runs.choose(table.game, table, table.mover_hand, legal)
            if sense is None or sense.trump is not table.trump:
                sense = self.sense(table.game, table.trump, table.house)
            if table.phase == "play":
                return sense.play(legal, table.trick, table.tricks, len(table.staying))
            return sense.choose(table, table.mover_hand, legal)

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
