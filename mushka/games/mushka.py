"""Mushka: the trick game with the ace of spades, the mushka, as its favourite.

Its holder never has a remise (rule 2). When spades are trumps every trick counts double, and the
first counts 10 if the mushka takes it (rule 3). It may be played on the trump ace of diamonds or
clubs, and then takes the trick (rule 5). Rules 6 to 8 are advice that follows from rule 5.
"""

from collections.abc import Iterator

from ..cards import Card, Cards, Rank, Suit
from ..house import House
from ..i18n import N_
from ..moves import Move
from ..verdict import ScoreLine, Trick, Verdict
from .tricks import COMMON_RULES, TrickGame

MUSHKA = Card("AS")
_MINOR_ACES = {Suit.DIAMONDS: Card("AD"), Suit.CLUBS: Card("AC")}
_ALL_ACES = _MINOR_ACES | {Suit.HEARTS: Card("AH")}


def _may_overtake(trick: Cards, trump: Suit, house: House) -> bool:
    """Whether a trump ace that rule 5 covers lies among these cards."""
    return (_MINOR_ACES if house.mushka_power == "minor-aces" else _ALL_ACES).get(trump) in trick


class Mushka(TrickGame):
    __slots__ = ()
    id = "mushka"
    title = N_("Mushka")
    favourite = MUSHKA
    options = ("mushka_power", *TrickGame.options)
    rules = (*COMMON_RULES, "turn-up", "rule-3", "rule-5", "rule-6", "rule-7", "rule-8")

    @classmethod
    def playable(cls, hand: Cards, trick: Cards, trump: Suit, house: House) -> Cards:
        usual = TrickGame.playable(hand, trick, trump, house)  # `super()` would cost a tenth of a move.
        if MUSHKA in hand and MUSHKA not in usual and _may_overtake(trick, trump, house):
            return (MUSHKA, *usual)
        return usual

    @classmethod
    def taker(cls, trick: Cards, trump: Suit, house: House) -> Card:
        if MUSHKA in trick and (
            house.mushka_power == "top" or _may_overtake(trick[: trick.index(MUSHKA)], trump, house)
        ):
            return MUSHKA
        return TrickGame.taker(trick, trump, house)

    @classmethod
    def taking_rule(cls, trick: Cards, trump: Suit, house: House) -> str:
        if cls.taker(trick, trump, house) is super().taker(trick, trump, house):
            return super().taking_rule(trick, trump, house)
        return "rule-5" if _may_overtake(trick[: trick.index(MUSHKA)], trump, house) else "mushka-top"

    def _trick_points(self, seat: int, tricks: int) -> list[ScoreLine]:
        if tricks and self._trump is MUSHKA.suit:
            return [ScoreLine(seat, -2 * tricks, "rule-3", tricks)]
        return super()._trick_points(seat, tricks)

    def _holder_scores(self, seat: int, taken: list[Trick]) -> Iterator[ScoreLine]:
        if not taken:
            yield ScoreLine(seat, 0, "rule-2", 0, (MUSHKA,))
        elif self._trump is MUSHKA.suit and MUSHKA in self._tricks[0].cards:
            yield ScoreLine(seat, -10, "rule-3", 1, (MUSHKA,))
            yield from self._trick_points(seat, len(taken) - 1)
        else:
            yield from self._trick_points(seat, len(taken))

    def _advice(self, move: Move) -> list[Verdict]:
        if not isinstance(move, Card):
            spades = tuple(card for card in move.cards if card.suit is MUSHKA.suit)
            return super()._advice(move) + ([self._unwise("rule-6", move, spades)] if spades else [])
        king, ace = Card.of(Rank.KING, self._trump), Card.of(Rank.ACE, self._trump)
        plays_for_ten = move is ace is MUSHKA and not self._tricks
        if king not in self._legal or move is king or plays_for_ten:
            return []
        if move is ace:
            return [self._unwise("rule-8", move, (ace, king))]
        return [] if self._trick else [self._unwise("rule-7", move, (king,))]
