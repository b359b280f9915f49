"""The law of a trick. It needs no position, so a view or a dispute at a real table can ask it too."""

from collections.abc import Iterable
from functools import cache
from typing import ClassVar, Final

from ..cards import Card, Cards, Rank, Suit
from ..house import House
from ..verdict import Verdict
from .duties import Duty, narrowed, shirked

Order = dict[Rank, int]


@cache
def order_of(ranks: str) -> Order:
    """How high each rank stands, when those named are the highest and the rest follow as usual."""
    named = [Card(f"{rank}S").rank for rank in ranks.split()]
    from_the_top = dict.fromkeys([*named, *reversed(Rank)])
    return {rank: len(Rank) - place for place, rank in enumerate(from_the_top)}


FRENCH: Final = "K Q J A"


class TrickLaw:
    __slots__ = ()

    is_variant: ClassVar[bool]
    favourite: ClassVar[Card]
    """The card whose holder may neither pass nor discard it."""
    ranks: ClassVar[str] = "A K Q J"
    """The highest ranks of a suit, from the top. The rest follow as usual."""

    # Hooks

    @classmethod
    def order(cls, house: House) -> Order:
        """How high each rank stands in its suit."""
        return order_of(cls.ranks)

    @classmethod
    def duties(cls, cards: Cards, trick: Cards, trump: Suit, house: House) -> Iterable[Duty]:
        """Duties beyond following suit, which has left these `cards`. On lead the trick is empty."""
        return ()

    @classmethod
    def overtaking(cls, trick: Cards, trump: Suit, house: House) -> tuple[str, Card] | None:
        """A card that takes this trick by a rule of its own, after the id of that rule."""
        return None

    @classmethod
    def suit_led(cls, lead: Card, trump: Suit) -> Suit:
        return lead.suit

    @classmethod
    def freeing_rule(cls, trick: Cards, trump: Suit, house: House) -> str | None:
        """The rule, if any, by which the favourite may be played to this trick whatever the duties."""
        return None

    # What follows from them

    @classmethod
    def following(cls, hand: Cards, trick: Cards, trump: Suit) -> Cards:
        """What the duty to follow suit leaves of a hand."""
        if not trick:
            return hand
        led = cls.suit_led(trick[0], trump)
        return tuple([card for card in hand if card.suit is led]) or hand

    @classmethod
    def playable(cls, hand: Cards, trick: Cards, trump: Suit, house: House) -> Cards:
        """The cards of a hand that may be played to a trick."""
        favourite = cls.favourite
        if cls.is_variant or not trick or trick[0] is favourite:
            cards = cls.following(hand, trick, trump)
            cards = narrowed(cards, cls.duties(cards, trick, trump, house))
        else:  # In our own games that comes to this, which spares every move three calls.
            cards, led = (), trick[0].suit
            for card in hand:
                if card.suit is led:
                    cards += (card,)
            cards = cards or hand
        if favourite in hand and favourite not in cards and cls.freeing_rule(trick, trump, house):
            return (favourite, *cards)
        return cards

    @classmethod
    def forbidding(cls, card: Card, hand: Cards, trick: Cards, trump: Suit, house: House) -> Verdict:
        """The verdict on a card of the hand that is not among those."""
        cards = cls.following(hand, trick, trump)
        if card not in cards:
            return Verdict("illegal", "follow-suit", card, "play", cards, cls.suit_led(trick[0], trump))
        rule = shirked(card, cards, cls.duties(cards, trick, trump, house))
        return Verdict("illegal", rule, card, "play", cls.playable(hand, trick, trump, house), trump)

    @classmethod
    def allowing(cls, card: Card, hand: Cards, trick: Cards, trump: Suit, house: House) -> Verdict:
        """The verdict on a card that is playable.

        Its `cards` are those that may not be led, those that follow suit, those that meet the duty, or the
        favourite where it alone could have followed.
        """
        playable = cls.playable(hand, trick, trump, house)
        if not trick:
            barred = tuple(other for other in hand if other not in playable)
            return Verdict("fine", "follow-suit", card, "play", barred, grounds="lead")
        led = cls.suit_led(trick[0], trump)
        held = tuple(other for other in hand if other.suit is led)
        if card.suit is led:
            return Verdict("fine", "follow-suit", card, "play", held, led, grounds="follows")
        if len(playable) == len(hand) and not held:
            return Verdict("fine", "follow-suit", card, "play", (), led, grounds="void")
        freeing = cls.freeing_rule(trick, trump, house)
        if card is cls.favourite and freeing:
            return Verdict("fine", freeing, card, "play", (card,), trump, grounds="free")
        if len(playable) == len(hand) and held == (cls.favourite,):
            return Verdict("fine", "follow-suit", card, "play", held, led, grounds="void")
        cards = cls.following(hand, trick, trump)
        duties = cls.duties(cards, trick, trump, house)
        rule = next((rule for rule, meeting in duties if card in meeting), "own-rule")
        return Verdict("fine", rule, card, "play", playable, trump, grounds="duty")

    @classmethod
    def highest(cls, trick: Cards, trump: Suit, house: House) -> Card:
        """The highest trump, or else the highest card of the suit led."""
        order = cls.order(house)
        best = trick[0]
        for card in trick[1:]:
            if order[card.rank] > order[best.rank] if card.suit is best.suit else card.suit is trump:
                best = card
        return best

    @classmethod
    def taker(cls, trick: Cards, trump: Suit, house: House) -> Card:
        """The card that takes a trick, or that is taking it so far."""
        special = cls.overtaking(trick, trump, house)
        return special[1] if special else cls.highest(trick, trump, house)

    @classmethod
    def taking_rule(cls, trick: Cards, trump: Suit, house: House) -> str:
        """The id of the rule by which that card takes it."""
        best = cls.taker(trick, trump, house)
        if (special := cls.overtaking(trick, trump, house)) and special[1] is best:
            return special[0]
        if best is not cls.highest(trick, trump, house):
            return "own-rule"
        if any(card.suit is best.suit and card.rank > best.rank for card in trick):
            return "french-order" if cls.order(house) == order_of(FRENCH) else "own-order"
        return "highest-trump" if best.suit is trump else "highest-card"
