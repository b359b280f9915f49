"""Why a trick was taken, a point was scored, or chips changed hands."""

from mushka.engine.cards import Card, Cards, Rank, Suit
from mushka.engine.games import TrickGame, TrickView
from mushka.engine.house import House
from mushka.engine.naming import chips, points, say
from mushka.engine.rulebook import RULES, Rule
from mushka.engine.verdict import Event, ScoreLine, Trick
from mushka.i18n import N_, _, ngettext

from .blanks import filled
from .voice import Voice

_UNPAID = {
    "rule-9": (N_("You win the match!"), N_("{who} wins the match.")),
    "announce": (N_("You show Pamphile."), N_("{who} shows Pamphile.")),
    "flush": (
        N_("You show five cards of one suit. The deal ends with no score."),
        N_("{who} shows five cards of one suit. The deal ends with no score."),
    ),
}
"""What is said where a table plays with no stake or no bonus."""


def why_taken(game: type[TrickGame], cards: Cards, trump: Suit, house: House) -> tuple[str, str]:
    """Return the id of the rule that decides a trick, and the reason in words."""
    rule, best = game.taking_rule(cards, trump, house), game.taker(cards, trump, house)
    if not (reason := RULES[rule].says()):
        plain = say(_("By this game's rules, {card} takes it."), card=best)
        return rule, plain if rule == "own-rule" else f"{plain} {RULES[rule].ruling}".strip()
    if sum(card.suit is best.suit for card in cards) == 1:
        if rule == "highest-card":
            reason = _("{card} was led, and nobody followed suit or trumped.")
        elif rule == "highest-trump":
            reason = _("{card} is the only trump, and any trump beats the other suits.")
    outranked = tuple(card for card in cards if card.suit is best.suit and card.rank > best.rank)
    return rule, filled(reason, outranked, card=best, suit=best.suit, led=cards[0].suit, trump=trump)


def why_not_taken(game: type[TrickGame], cards: Cards, trump: Suit, house: House) -> tuple[str, str] | None:
    """Say by which rule, and why, the favourite does not take a trick that it lies in."""
    favourite, ace = game.favourite, Card.of(Rank.ACE, trump)
    if not favourite or favourite not in cards or (best := game.taker(cards, trump, house)) is favourite:
        return None
    if "mistigri-top" in game.rules and best.suit is not favourite.suit:
        rule = "mistigri-top"
        if best.suit is trump:
            reason = _("The Mistigri is only the highest of the {suit}, so a trump beats him.")
        else:
            reason = _("The Mistigri is only the highest of the {suit}, and they were not led.")
    elif "rule-5" in game.rules and game.overtaking(cards, trump, house) is None:
        rule = "rule-5"
        if ace not in cards:
            reason = _("The mushka does not take it: it overtakes only the trump ace, and none was played.")
        elif game.freeing_rule((ace,), trump, house):
            reason = _(
                "The mushka does not take it: it was played before {ace}, and overtakes only an ace that already lies in the trick."
            )
        else:
            reason = _(
                "The mushka does not take it: it overtakes the trump ace of diamonds or clubs, but not {ace}."
            )
    elif "vertushka-four" in game.rules:
        rule = "vertushka-four"
        reason = _("{card} beats the vertushka, but her holder still writes off 4 and has no remise.")
    else:
        return None
    return rule, say(reason, suit=favourite.suit, ace=ace, card=best)


def explain_trick(view: TrickView, trick: Trick, voice: Voice) -> tuple[str, str]:
    """Return the rule, and who took a trick and why. If the trump ace has escaped the mushka, it says how."""
    law = view.game, trick.cards, view.trump, view.house
    rule, reason = why_taken(*law)
    if Card.of(Rank.ACE, view.trump) in trick.cards and (escape := why_not_taken(*law)):
        reason += " " + escape[1]
    taking = voice.tell(trick.winner, _("You take the trick."), _("{who} takes the trick."))
    return rule, f"{taking} {reason}"


def explain_score(line: ScoreLine) -> str:
    """Say what a line of the score sheet is for. It does not name the player."""
    rule = RULES[line.rule]
    if line.rule == "rule-1":
        reason = ngettext("{n} trick: {points} off.", "{n} tricks: {points} off.", line.tricks)
    elif line.rule == "rule-2" and line.cards:
        reason = _("No trick, but the mushka spares its holder the remise.")
    elif line.rule == "rule-3" and not line.cards:
        reason = ngettext(
            "{n} trick, doubled because {suit} are trumps: {points} off.",
            "{n} tricks, doubled because {suit} are trumps: {points} off.",
            line.tricks,
        )
    elif not (reason := rule.says()):
        change = _("{points} added.") if line.points > 0 else _("{points} off.")
        return f"{rule.title}: {change.format(points=points(abs(line.points)))}"
    return filled(reason, line.cards, amount=line.points, n=line.tricks, suit=line.suit)


def explain_event(event: Event, voice: Voice) -> str:
    rule, seat = RULES[event.rule], event.seat
    gain = event.chips[seat or 0] if event.chips else 0
    if seat is None:
        return filled(rule.says(), event.cards, amount=gain)
    if event.chips and not any(event.chips) and event.rule in _UNPAID:
        return voice.tell(seat, *map(_, _UNPAID[event.rule]))
    who, sentence = voice.name(seat), rule.says(to_you=seat == voice.you)
    told = filled(sentence, event.cards, amount=gain, who=who) or _by_title(rule, gain)
    # A variant may have given no sentence about a player. Then the name goes before the one that there is.
    return told if "{who}" in rule.says(to_you=False) else f"{who}: {told}"


def _by_title(rule: Rule, gain: int) -> str:
    payment = _("That wins {chips}.") if gain > 0 else _("That costs {chips}.")
    return f"{rule.title}. {payment.format(chips=chips(abs(gain)))}" if gain else f"{rule.title}."
