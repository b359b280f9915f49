"""A ruling on one trick, from its cards alone."""

from mushka.engine.cards import Cards, Suit
from mushka.engine.games import TrickGame
from mushka.engine.house import House
from mushka.engine.naming import say
from mushka.engine.rulebook import RULES
from mushka.i18n import _
from mushka.words import Line, why_not_taken, why_taken


def ruling(game: type[TrickGame], trick: Cards, trump: Suit, house: House, held: Cards = ()) -> list[Line]:
    """Say who takes the trick, and what else a table may be arguing about.

    Given what else its last player `held`, it first says whether that card was allowed.
    """
    if held and not is_allowed(game, trick, trump, house, held):
        return [_foul(game, trick, trump, house, held)]
    rule, reason = why_taken(game, trick, trump, house)
    place = trick.index(game.taker(trick, trump, house)) + 1
    lines = [Line("trick", _("Card {n} takes the trick.").format(n=place) + " " + reason, rule)]
    if short := why_not_taken(game, trick, trump, house):
        lines.append(Line("event", short[1], short[0]))
    if held:
        return [_allowed(game, trick, trump, house, held), *lines]
    if _is_called(game, trick) and any(card.suit is not trump for card in trick[1:]):
        call = _("{call} Another suit may be played only by somebody who has no {suit}.")
        lines.append(Line("event", say(call, call=_call(), suit=trump), "pamphile-lead"))
    return lines


def is_allowed(game: type[TrickGame], trick: Cards, trump: Suit, house: House, held: Cards) -> bool:
    return trick[-1] in game.playable((*held, trick[-1]), trick[:-1], trump, house)


def _is_called(game: type[TrickGame], trick: Cards) -> bool:
    return trick[0] is game.favourite and "pamphile-lead" in game.rules


def _call() -> str:
    return _("Pamphile was led, and he calls for trumps.")


def _foul(game: type[TrickGame], trick: Cards, trump: Suit, house: House, held: Cards) -> Line:
    law = (*held, trick[-1]), trick[:-1], trump, house
    verdict = game.forbidding(trick[-1], *law)
    rule = verdict.because or verdict.rule
    if verdict.because:
        reason = _call()
    elif rule == "follow-suit":
        reason = say(_("{suit} were led."), suit=verdict.suit)
    else:
        reason = RULES[rule].ruling or f"{RULES[rule].title}."
    foul = _("{card} was a foul. {reason} The player could have played: {cards}.")
    return Line("event", say(foul, card=trick[-1], reason=reason, cards=game.playable(*law)), rule)


def _allowed(game: type[TrickGame], trick: Cards, trump: Suit, house: House, held: Cards) -> Line:
    verdict = game.allowing(trick[-1], (*held, trick[-1]), trick[:-1], trump, house)
    rule = verdict.because or verdict.rule
    if verdict.grounds == "follows":
        reason = _("It is of the suit that the lead calls for.")
    elif verdict.grounds == "void" and not verdict.cards:
        reason = say(_("The player had no {suit}."), suit=verdict.suit)
    else:
        if verdict.grounds == "void":  # The favourite alone could follow, and is free to stay.
            rule = game.freeing_rule(trick[:-1], trump, house) or "own-rule"
        reason = RULES[rule].source or RULES[rule].ruling
    if rule == "pamphile-lead":
        reason = f"{_call()} {reason}"
    return Line("event", say(_("{card} was allowed."), card=trick[-1]) + " " + reason, rule)
