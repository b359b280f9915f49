"""Lenturlu's second kind: whoever first lays all his cards takes the board.

A king or a card of the board ends the run, and its player leads. A card of the board also takes the
chips that lie on it, which everybody stakes again. If all pass, the last to lay leads.
"""

from ..cards import Card, Rank
from ..i18n import N_
from ..verdict import Event
from .runs import BOARD, COMMON_RULES, RunGame


class LenturluOut(RunGame):
    __slots__ = ()
    id = "lenturlu-out"
    title = N_("Lenturlu, second kind")
    options = ("max_deals", "fee")
    rules = (*COMMON_RULES, "first-out", "king-ends-run", "board-card", "dead-end")

    def _after_laying(self, card: Card) -> None:
        seat = self._turn
        if not self._hands[seat]:
            self._win("first-out", card)
        elif card in BOARD:  # Taking the pool and staking it again comes to a payment from the others.
            self._end_run(Event("board-card", seat, (card,), self._collect(seat, lambda _: BOARD[card])))
        elif card.rank is Rank.KING:
            self._end_run(Event("king-ends-run", seat, (card,)))
        else:
            self._go_on()

    def _after_all_pass(self) -> None:
        self._end_run(Event("dead-end", self._run_seats[-1], self._run[-1:]))

    def _end_run(self, event: Event) -> None:
        self._events += (event,)
        self._lead(self._run_seats[-1])
