"""Why one move is better than another: what happens more often after it, on the same possible deals."""

from collections import Counter
from typing import NamedTuple

from ..cards import Card
from ..games import Position, RunView, TrickGame, TrickView, View
from ..games.runs import BOARD
from ..i18n import N_, _
from ..moves import ANNOUNCE, BUY, PASS, Action, Move
from ..naming import chips, say
from .figures import decimal, percent

_CLEAR = 0.1
"""A difference between two shares that is worth a sentence."""

# Each is good for the seat. They stand in the order of how much they bring.
_PRIZES = {
    "five-spades": N_("It brings five spades in {better} of deals, against {made}."),
    "ten": N_("The mushka then scores its 10 for the first trick in {better} of deals, against {made}."),
    "vertushka-eight": N_("The queen of spades then scores her 8 in {better} of deals, against {made}."),
    "mistigri-bonus": N_("The king of clubs then earns his extra 5 in {better} of deals, against {made}."),
    "flush": N_("It brings a flush in {better} of deals, against {made}."),
}


class Tally(NamedTuple):
    """How the possible deals went for a seat after one move."""

    move: Move
    counts: Counter[str]

    def add(self, view: View, end: Position) -> None:
        counts, seat = self.counts, view.seat
        counts["deals"] += 1
        counts.update(event.rule for event in end.events[len(view.events) :] if event.seat == seat)
        if isinstance(view, TrickView) and isinstance(end, TrickGame):
            taken = [trick.winner == seat for trick in end.tricks]
            counts["tricks"] += sum(taken)
            counts["this trick"] += sum(taken[len(view.tricks) :][:1])
            for line in end.score_lines:
                if line.seat == seat:
                    counts["ten" if line.rule == "rule-3" and line.cards else line.rule] += 1
                    counts["remise"] += line.points > 0
        else:
            counts["wins"] += end.winner == seat

    def share(self, name: str) -> float:
        return self.counts[name] / self.counts["deals"]


def why(view: View, made: Tally, better: Tally) -> str:
    """A few sentences that speak only of what the seat could see."""
    if isinstance(view, TrickView):
        sentences = _in_tricks(view, made, better)
    else:
        assert isinstance(view, RunView)
        sentences = [_in_run(view, made.move, better.move), _winnings(view, made, better)]
    return " ".join(filter(None, sentences))


def _in_tricks(view: TrickView, made: Tally, better: Tally) -> list[str]:
    if better.move == PASS:
        message = _(
            "You stayed in with {hand}, and that ends in a remise in {share} of deals. A pass costs nothing."
        )
        return [say(message, hand=view.hand, share=percent(made.share("remise")))]
    if made.move == PASS:
        message = _(
            "A pass scores nothing. With {hand} you can expect {tricks} tricks, and a remise in {share} of deals."
        )
        tricks = decimal(better.share("tricks"), places=1)
        return [say(message, hand=view.hand, tricks=tricks, share=percent(better.share("remise")))]
    if view.phase == "announce":
        gain = chips(view.house.bonus * (view.players - 1))
        return [_("Announcing Pamphile earns {chips}.").format(chips=gain)] * (better.move == ANNOUNCE)
    if isinstance(made.move, Action) and isinstance(better.move, Action):
        first = _on_cards_kept(view, made.move, better.move)
    else:
        first = _on_this_trick(view, made, better)
    return [first, _outcome(made, better)]


def _on_cards_kept(view: TrickView, made: Action, better: Action) -> str:
    if better.suit:
        trumps = [card for card in view.hand if card.suit is better.suit or card is view.game.favourite]
        return say(_("With {suit} as trumps, your trumps are {cards}."), suit=better.suit, cards=trumps)
    keep = [card for card in made.cards if card not in better.cards]
    drop = [card for card in better.cards if card not in made.cards]
    if keep and drop:
        return say(_("You gave up {keep}, but you can better spare {drop}."), keep=keep, drop=drop)
    if drop:
        return say(_("You kept {drop}, and the stock is likely to give you something better."), drop=drop)
    if all(card.suit is view.trump for card in keep):
        return say(_("You gave up {keep}, and {trump} are trumps."), keep=keep, trump=view.trump)
    return say(_("You gave up {keep}, and the stock is unlikely to give you anything better."), keep=keep)


def _on_this_trick(view: TrickView, made: Tally, better: Tally) -> str:
    mine, its = made.share("this trick"), better.share("this trick")
    if its > mine + _CLEAR and not mine:
        message = _("{better} takes this trick in {its} of deals, and {made} in none.")
    elif its > mine + _CLEAR:
        message = _("{better} takes this trick in {its} of deals, and {made} in {mine}.")
    elif mine > its + _CLEAR:
        message = _("{made} is likelier to take this trick, but does more for you later.")
    elif not mine and not its:
        message = _("Neither card takes this trick, so give up {better} and keep {made} for a later one.")
    elif view.trick:
        message = _("{better} does as well in this trick, and leaves you {made} for a later one.")
    else:
        message = _(
            "Either lead takes this trick about as often, but it pays to lead {better} before {made}."
        )
    return say(message, better=better.move, made=made.move, its=percent(its), mine=percent(mine))


def _outcome(made: Tally, better: Tally) -> str:
    for name, message in _PRIZES.items():
        if better.share(name) > made.share(name) + _CLEAR / 4:
            return _(message).format(better=percent(better.share(name)), made=percent(made.share(name)))
    spared, gained = (
        made.share("remise") - better.share("remise"),
        better.share("tricks") - made.share("tricks"),
    )
    if spared > 0.01 and 5 * spared > gained:
        message = _("The better move ends in a remise in {better} of deals, and yours in {made}.")
        return message.format(better=percent(better.share("remise")), made=percent(made.share("remise")))
    if gained <= 0:
        return _("The better move takes no more tricks, but it scores more for them.")
    message = _("The better move brings {better} tricks on average, and yours {made}.")
    return message.format(better=decimal(better.share("tricks")), made=decimal(made.share("tricks")))


def _in_run(view: RunView, made: Move, better: Move) -> str:
    if better == BUY:
        return _("A card from the stock is free, and it may carry your run further.")
    if made == BUY and "first-out" in view.game.rules:
        return _("A card that you buy is one more to get rid of.")
    if made == BUY or not isinstance(better, Card):
        return _("A card from the stock may force you to carry the run on for somebody else.")
    if better in BOARD and "board-card" in view.game.rules:
        return say(_("{card} is on the board: it takes its chips, and you lead again."), card=better)
    if view.phase == "lay":
        return say(_("{better} fits as well, and leaves you {made} for later."), better=better, made=made)
    height = view.game.height
    follows = [card for card in view.hand if height(card) == height(better) + 1]
    if follows:
        return say(_("After {better} you go on with {next}."), better=better, next=follows[0])
    return say(
        _("The run goes better for your hand from {better} than from {made}."),
        better=better,
        made=made,
    )


def _winnings(view: RunView, made: Tally, better: Tally) -> str:
    if better.share("wins") > made.share("wins"):
        message = _("The better move wins {better} of deals, and yours {made}.")
        return message.format(better=percent(better.share("wins")), made=percent(made.share("wins")))
    if "board-card" not in view.game.rules:
        return _("The better move wins no more deals, but more of them are void, and your stakes come back.")
    return _("The better move wins no more deals, but it does better out of the board.")
