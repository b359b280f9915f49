"""Why one move is better than another: what happens more often after it, on the same possible deals."""

from mushka.engine.cards import Card
from mushka.engine.games import RunView, TrickView, View
from mushka.engine.moves import ANNOUNCE, BUY, PASS, Action
from mushka.engine.naming import points, say
from mushka.engine.rulebook import RULES
from mushka.i18n import _

from ..figures import decimal, percent
from .move_stats import MoveStats
from .purpose import announcing, run_reason, trumps_in

_CLEAR = 0.1
"""A difference between two shares that is worth a sentence."""


def why(view: View, made: MoveStats, better: MoveStats) -> list[str]:
    """Return the reason in terms of the cards, and then in figures.

    Both speak only of what the seat could see.
    """
    if isinstance(view, RunView):
        sentences = [_in_run(view, made, better), _winnings(made, better)]
    else:
        assert isinstance(view, TrickView)
        sentences = _in_tricks(view, made, better)
    return list(filter(None, sentences)) or [_("The better move works out best over the whole deal.")]


def _in_tricks(view: TrickView, made: MoveStats, better: MoveStats) -> list[str]:
    if better.move == PASS:
        message = _("Staying in like this ends in a remise in {share} of deals, and a pass risks none.")
        return [message.format(share=percent(made.mean("remise")))] if made.mean("remise") else []
    if made.move == PASS:
        message = _("A pass writes nothing off, and this hand takes {tricks} tricks on average.")
        tricks = message.format(tricks=decimal(better.mean("tricks"), places=1))
        return [tricks, _("The risk of a remise is {share}.").format(share=percent(better.mean("remise")))]
    if view.phase == "announce":
        return [announcing(view)] if better.move == ANNOUNCE else []
    if isinstance(made.move, Action) and isinstance(better.move, Action):
        first = _on_cards_kept(view, made.move, better.move)
    else:
        first = _on_this_trick(view, made, better)
    return [first, _prize(made, better) or _outcome(view, made, better)]


def _on_cards_kept(view: TrickView, made: Action, better: Action) -> str:
    if better.suit:
        trumps = [card for card in view.hand if view.game.suit_led(card, better.suit) is better.suit]
        message = _("With {suit} as trumps, your trumps are {cards}.")
        return say(message, suit=better.suit, cards=trumps) if len(trumps) > 1 else ""
    keep = tuple(card for card in made.cards if card not in better.cards)
    drop = tuple(card for card in better.cards if card not in made.cards)
    if keep and drop:
        return say(_("You gave up {keep}, but you can better spare {drop}."), keep=keep, drop=drop)
    if drop:
        return say(_("You kept {drop}, but new cards from the stock are worth more."), drop=drop)
    if trumps_in(view, keep) == keep:
        return say(_("You gave up {keep}, and {trump} are trumps."), keep=keep, trump=view.trump)
    return say(_("You gave up {keep}, but new cards from the stock are worth less."), keep=keep)


def _on_this_trick(view: TrickView, made: MoveStats, better: MoveStats) -> str:
    mine, its = made.mean("this trick"), better.mean("this trick")
    if its > mine + _CLEAR and not mine:
        message = _("{better} takes this trick in {its} of deals, and {made} in none.")
    elif its > mine + _CLEAR:
        message = _("{better} takes this trick in {its} of deals, and {made} in {mine}.")
    elif mine > its + _CLEAR:
        message = _("{made} is likelier to take this trick, but does more for you later.")
    elif not mine and not its:
        message = _("Neither card is likely to take this trick, so give up {better} and keep {made}.")
    elif view.trick:
        message = _("{better} does about as well in this trick, and leaves you {made} for a later one.")
    else:
        message = _(
            "Either lead takes this trick about as often, but it pays to lead {better} before {made}."
        )
    return say(message, better=better.move, made=made.move, its=percent(its), mine=percent(mine))


def _prize(made: MoveStats, better: MoveStats) -> str:
    """Return a payment, or a card's own points, that the better move brings clearly more often."""

    def shares(its: int, mine: int) -> dict[str, str]:
        return {"better": percent(its / better.deals), "made": percent(mine / made.deals)}

    clear = _CLEAR / 4 * better.deals
    for rule, gained in (better.events - made.events).most_common():
        if gained > clear and rule != "rule-9":
            message = _("The better move is paid for “{rule}” in {better} of deals, and yours in {made}.")
            return message.format(rule=RULES[rule].title, **shares(better.events[rule], made.events[rule]))
    prize = max(better.prizes, key=lambda prize: prize[1], default=None)
    if prize and better.prizes[prize] - made.prizes[prize] > clear:
        message = _(
            "With the better move {card} earns {points} in {better} of deals, and with yours in {made}."
        )
        often = shares(better.prizes[prize], made.prizes[prize])
        return say(message, card=prize[0][0], points=points(prize[1]), **often)
    return ""


def _outcome(view: View, made: MoveStats, better: MoveStats) -> str:
    spared = made.mean("remise") - better.mean("remise")
    gained = better.mean("tricks") - made.mean("tricks")
    if spared > 0.01 and view.game.house_rule(view.house, "remise") * spared > gained:
        message = _("The better move ends in a remise in {better} of deals, and yours in {made}.")
        return message.format(better=percent(better.mean("remise")), made=percent(made.mean("remise")))
    message = _("The better move brings {better} tricks on average, and yours {made}.")
    tricks = {"better": decimal(better.mean("tricks")), "made": decimal(made.mean("tricks"))}
    return message.format(**tricks) if gained > 0.01 else ""


def _in_run(view: RunView, made: MoveStats, better: MoveStats) -> str:
    if better.move == BUY:
        return _("A card from the stock is free, and it may carry your run further.")
    if made.move == BUY and "first-out" in view.game.rules:
        return _("A card that you buy is one more to get rid of.")
    if made.move == BUY or not isinstance(better.move, Card):
        return _("A card from the stock may force you to carry the run on for somebody else.")
    if reason := run_reason(view, better):
        return reason
    if view.phase == "lay":
        message = _("{better} fits as well, and leaves you {made} for later.")
    else:
        message = _("The run goes better for your hand from {better} than from {made}.")
    return say(message, better=better.move, made=made.move)


def _winnings(made: MoveStats, better: MoveStats) -> str:
    its, mine = better.mean("wins"), made.mean("wins")
    if its > mine + 0.01:
        message = _("The better move wins {better} of deals, and yours {made}.")
        return message.format(better=percent(its), made=percent(mine))
    return _prize(made, better)
