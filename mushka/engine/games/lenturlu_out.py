"""Lenturlu's second kind: whoever first lays all his cards takes the board.

A king or a card of the board ends the run, and its player leads. A card of the board also takes the
chips that lie on it, which everybody stakes again. If all pass, the last to lay leads.
"""

from mushka.i18n import N_

from ..cards import Card, Rank
from ..house import House, Options
from .runs import COMMON_RULES, Effect, RunGame


class LenturluOut(RunGame):
    __slots__ = ()
    id = "lenturlu-out"
    title = N_("Lenturlu, second kind")
    emblem = Card("KH")
    options = Options.of(["max_deals", "fee"])
    main_rules = ("first-out", "king-ends-run", "board-card", "dead-end")
    rules = (*COMMON_RULES, *main_rules)

    @classmethod
    def effect(cls, card: Card, is_last: bool, house: House) -> Effect | None:
        if is_last:
            return Effect("first-out", "deal", house.fee)
        if card in cls.stakes:  # Taking the pool and staking it again comes to a payment from the others.
            return Effect("board-card", "run", cls.stakes[card])
        return Effect("king-ends-run", "run") if card.rank is Rank.KING else None
