"""Lenturlu: whoever lays a king takes the board.

No king may be laid in the opening turn. If everybody passes, the deal is void.
"""

from ..cards import Card, Cards, Rank
from ..i18n import N_
from ..moves import Move
from ..verdict import Event, Verdict
from .runs import COMMON_RULES, STAKE, RunGame


class Lenturlu(RunGame):
    __slots__ = ()
    id = "lenturlu"
    title = N_("Lenturlu")
    options = ("opening_king", "max_deals", "fee")
    rules = (*COMMON_RULES, "opening-king", "first-king", "void-deal")

    def _layable(self, seat: int, wanted: int | None) -> Cards:
        cards = super()._layable(seat, wanted)
        if seat == 0 and len(self._run) == self._laid and not self.house.opening_king:
            return tuple([card for card in cards if card.rank is not Rank.KING])
        return cards

    def _after_laying(self, card: Card) -> None:
        if card.rank is Rank.KING:
            self._win("first-king", card)
        else:
            self._go_on()

    def _after_all_pass(self) -> None:
        self._end(Event("void-deal", None, (), (STAKE,) * self.players))

    def _broken_rule(self, move: Move) -> Verdict:
        if isinstance(move, Card) and self._phase == "lead":
            return self._illegal("opening-king", move, (move,))
        return super()._broken_rule(move)
