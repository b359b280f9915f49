"""Mushka: the trick game with the ace of spades, the mushka, as its favourite.

Its holder never has a remise (rule 2). When spades are trumps every trick counts double, and the
first counts 10 if the mushka takes it (rule 3). It may be played on the trump ace of diamonds or
clubs, and then takes the trick (rule 5). Rules 6 to 8 are advice that follows from rule 5.
"""

from collections.abc import Iterable

from mushka.i18n import N_

from ..cards import Card, Cards, Rank, Suit
from ..house import House, Options
from ..moves import Move
from ..verdict import ScoreLine, Verdict
from .scoring import TrickDeal
from .tricks import TrickGame

_MINOR_ACES = {Suit.DIAMONDS: Card("AD"), Suit.CLUBS: Card("AC")}
_ALL_ACES = _MINOR_ACES | {Suit.HEARTS: Card("AH"), Suit.SPADES: Card("AS")}


class Mushka(TrickGame):
    __slots__ = ()
    id = "mushka"
    title = N_("Mushka")
    favourite = emblem = Card("AS")
    options = Options.of(["mushka_power", *TrickGame.options])
    rules = (*TrickGame.rules, "rule-3", "rule-5", "rule-6", "rule-7", "rule-8")
    main_rules = ("follow-suit", *(f"rule-{number}" for number in range(1, 10)))

    @classmethod
    def freeing_rule(cls, trick: Cards, trump: Suit, house: House) -> str | None:
        aces = _MINOR_ACES if house.mushka_power == "minor-aces" else _ALL_ACES
        return "rule-5" if aces.get(trump) in trick else None

    @classmethod
    def overtaking(cls, trick: Cards, trump: Suit, house: House) -> tuple[str, Card] | None:
        if (mushka := cls.favourite) not in trick:
            return None
        if cls.freeing_rule(trick[: trick.index(mushka)], trump, house):
            return "rule-5", mushka
        if house.mushka_power == "top" and cls.highest(trick, trump, house) is not mushka:
            return "mushka-top", mushka
        return None

    @classmethod
    def scoring(cls, deal: TrickDeal, seat: int) -> Iterable[ScoreLine]:
        mushka, trump, tricks = cls.favourite, deal.trump, deal.taken(seat)
        if not tricks and deal.holder == seat:
            return [ScoreLine(seat, 0, "rule-2", 0, (mushka,))]
        if not tricks or not mushka or trump is not mushka.suit:
            return cls.usual_score(seat, tricks, deal.house)
        lines = []
        if deal.holder == seat and deal.favourite_took_first:
            lines, tricks = [ScoreLine(seat, -10, "rule-3", 1, (mushka,))], tricks - 1
        return [*lines, ScoreLine(seat, -2 * tricks, "rule-3", tricks, suit=mushka.suit)] if tricks else lines

    def _advice(self, move: Move) -> list[Verdict]:
        if not self.favourite:  # A variant may have none, and rules 6 to 8 are about the mushka.
            return super()._advice(move)
        if not isinstance(move, Card):
            guards = tuple(card for card in move.cards if card.suit is self.favourite.suit)
            return super()._advice(move) + ([self._unwise("rule-6", move, guards)] if guards else [])
        king, ace = Card.of(Rank.KING, self._trump), Card.of(Rank.ACE, self._trump)
        plays_for_ten = move is self.favourite and move.suit is self._trump and not self._tricks
        if king not in self._legal or move is king or plays_for_ten:
            return []
        if move is ace:
            return [self._unwise("rule-8", move, (ace, king))]
        return [] if self._trick else [self._unwise("rule-7", move, (king,))]
