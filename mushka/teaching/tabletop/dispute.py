"""A ruling on one trick, from its cards alone."""

from ...cards import Cards, Suit
from ...games import TrickGame
from ...house import House
from ...i18n import _
from ...naming import say
from ...words import Line, why_taken


def ruling(game: type[TrickGame], trick: Cards, trump: Suit, house: House, held: Cards = ()) -> list[Line]:
    """Who takes the trick. Given what else its last player `held`, first whether that card was allowed."""
    rule, reason = why_taken(game, trick, trump, house)
    place = trick.index(game.taker(trick, trump, house)) + 1
    taking = Line("trick", _("Card {n} takes the trick.").format(n=place) + " " + reason, rule)
    if not held:
        return [taking]
    if not is_allowed(game, trick, trump, house, held):
        allowed = game.playable((*held, trick[-1]), trick[:-1], trump, house)
        foul = say(
            _("{card} was a foul. The lead called for {suit}, so the choice was among: {cards}."),
            card=trick[-1],
            suit=game.suit_led(trick[0], trump),
            cards=allowed,
        )
        return [Line("event", foul, "follow-suit")]
    if trick[-1] in TrickGame.playable((*held, trick[-1]), trick[:-1], trump, house):
        because = "follow-suit"
    elif trick[-1] is game.favourite and "rule-5" in game.rules:
        because = "rule-5"
    else:
        because = "pamphile-lead" if trick[0] is game.favourite else "pamphile-free"
    return [Line("event", say(_("{card} was allowed."), card=trick[-1]), because), taking]


def is_allowed(game: type[TrickGame], trick: Cards, trump: Suit, house: House, held: Cards) -> bool:
    return trick[-1] in game.playable((*held, trick[-1]), trick[:-1], trump, house)
