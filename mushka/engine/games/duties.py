"""Duties, such as one to trump. Each narrows a player's choice, unless he has no card that meets it."""

from collections.abc import Collection, Iterable

from ..cards import Card, Cards

Duty = tuple[str, Collection[Card]]
"""The id of a rule, and the cards that meet it."""


def narrowed(cards: Cards, duties: Iterable[Duty]) -> Cards:
    """Return the cards that each duty in turn leaves."""
    for _rule, meeting in duties:
        cards = tuple([card for card in cards if card in meeting]) or cards
    return cards


def shirked(card: Card, cards: Cards, duties: Iterable[Duty]) -> str:
    """Return the rule of the first duty that leaves this card out. If none does, a variant's code did."""
    for duty in duties:
        if card not in (cards := narrowed(cards, [duty])):
            return duty[0]
    return "own-rule"


def deciding(cards: Cards, duties: Iterable[Duty]) -> str:
    """Return the rule of the last duty that narrows the choice. If none does, a variant's code did."""
    rule = "own-rule"
    for duty in duties:
        if (left := narrowed(cards, [duty])) != cards:
            rule, cards = duty[0], left
    return rule
