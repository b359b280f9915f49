"""Filling in a rule's sentence. Every blank gets a value, so that no variant's sentence can fail."""

from mushka.engine.cards import Cards
from mushka.engine.naming import chips, points, say
from mushka.engine.rulebook.rule import BLANKS


def filled(sentence: str, cards: Cards = (), *, amount: int = 0, **known: object) -> str:
    """Fill a sentence's blanks from what is `known`, else from the cards and the amount, else with nothing."""
    values: dict[str, object] = dict.fromkeys(BLANKS, ())
    if cards:
        values |= {"card": cards[0], "first": cards[0], "last": cards[-1], "suit": cards[0].suit}
    values |= {"cards": cards, "n": len(cards), "points": points(abs(amount)), "chips": chips(abs(amount))}
    return say(sentence, **values | {name: value for name, value in known.items() if value is not None})
