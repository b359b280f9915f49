"""Lenturlu: whoever lays a king takes the board.

No king may be laid in the opening turn. If everybody passes, the deal is void.
"""

from mushka.i18n import N_

from ..cards import Card, Cards, Rank
from ..house import House, Options
from ..moves import Move
from ..verdict import Verdict
from .runs import COMMON_RULES, Effect, RunGame


class Lenturlu(RunGame):
    __slots__ = ()
    id = "lenturlu"
    title = N_("Lenturlu")
    emblem = Card("7D")
    options = Options.of(["opening_king", "max_deals", "fee"])
    rules = (*COMMON_RULES, "opening-king", "first-king", "void-deal")
    main_rules = tuple(rule for rule in rules if rule != "stock-short")

    @classmethod
    def effect(cls, card: Card, is_last: bool, house: House) -> Effect | None:
        return Effect("first-king", "deal", house.fee) if card.rank is Rank.KING else None

    def _bars_kings(self, seat: int) -> bool:
        is_opening = seat == 0 and len(self._run) == self._laid and not self._bought[0]
        has_laid_no_more = is_opening and len(self._hands[0]) + self._laid == len(self._deal.hands[0])
        return has_laid_no_more and not self.house.opening_king

    def _fitting(self, seat: int, wanted: int | None) -> Cards:
        cards = super()._fitting(seat, wanted)
        if self._bars_kings(seat):
            return tuple([card for card in cards if card.rank is not Rank.KING])
        return cards

    def _broken_rule(self, move: Move) -> Verdict:
        is_opening_lead = self._phase == "lead" and self._bars_kings(self._turn)
        if is_opening_lead and isinstance(move, Card) and move.rank is Rank.KING:
            return self._illegal("opening-king", move, (move,))
        return super()._broken_rule(move)
