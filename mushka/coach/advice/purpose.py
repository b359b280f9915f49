"""What the best move is for, in one plain sentence."""

from mushka.engine.cards import Card, Cards
from mushka.engine.games import RunView, TrickView, View
from mushka.engine.moves import ANNOUNCE, BUY, KEEP, PASS, Action
from mushka.engine.naming import chips, points, say
from mushka.i18n import _

from ..ranking import ranking
from .move_stats import MoveStats

_LIKELY = 0.6


def purpose(view: View, stats: MoveStats, *, is_tie: bool) -> str:
    """Say what a move is for.

    It says "will" only of what the seat can prove, and "probably" of what most possible deals show.
    """
    move = stats.move
    if len(view.legal_moves) == 1:
        return _("The rules leave you no choice.")
    if isinstance(view, RunView):
        reason = _in_run(view, stats)
    else:
        assert isinstance(view, TrickView)
        reason = _of_card(view, move, stats) if isinstance(move, Card) else _of_action(view, move)
    if reason or is_tie:
        return reason or _("As far as the coach can tell, any move does as well.")
    if view.phase == "lead":
        return _("The run that it starts suits your hand best.")
    return _("It works out best over the whole deal.")


def _of_card(view: TrickView, card: Card, stats: MoveStats) -> str:
    def beats(*cards: Card) -> bool:
        return view.game.taker((*view.trick, *cards), view.trump, view.house) is cards[0]

    share, power = stats.mean("this trick"), ranking(view.game, view.trump, view.house).power
    legal = [other for other in view.legal_moves if isinstance(other, Card)]
    is_weakest = all(power[card] <= power[other] for other in legal)
    if not beats(card):
        if any(map(beats, legal)):
            return _("Let this trick go: your better cards will do more later.") if is_weakest else ""
        if is_weakest:
            return _("You cannot take this trick, so give up your weakest card.")
        return _("You cannot take this trick, and this is the card that you can best spare.")
    seen = {*view.hand, *view.trick, *(each for trick in view.tricks for each in trick.cards)}
    unseen = set(view.game.pack(view.players)) - seen if len(view.trick) + 1 < len(view.staying) else ()
    if share == 1 and all(beats(card, other) for other in unseen):
        sure = [gain for (cards, gain), n in stats.prizes.items() if cards == (card,) and n == stats.deals]
        if sure:
            return _("It will take this trick, and write off {points}.").format(points=points(max(sure)))
        return _("It will take this trick.")
    if share >= _LIKELY:
        return _("It will probably take this trick.")
    if share > 1 - _LIKELY:
        return _("It has about an even chance to take this trick.")
    if view.trick:
        return _("It beats what has been played so far, and may take this trick.") if share else ""
    if is_weakest:
        return _("Lead a weak card now, and save the better ones for later.")
    if view.game.suit_led(card, view.trump) is view.trump:
        return _("It may lose this trick, but whoever holds a trump must spend one.")
    return _("It may lose this trick, but it costs you no trump.") if trumps_in(view, view.hand) else ""


def trumps_in(view: TrickView, cards: Cards) -> Cards:
    return tuple(card for card in cards if view.game.suit_led(card, view.trump) is view.trump)


def _of_action(view: TrickView, move: Action) -> str:
    if move == PASS:
        return _("With this hand, staying in risks more than it brings.")
    if move == ANNOUNCE:
        return announcing(view)
    if move.suit:
        held = [card for card in view.hand if view.game.suit_led(card, move.suit) is move.suit]
        return say(_("Your trumps will then be {cards}."), cards=held) if len(held) > 1 else ""
    if move == KEEP:
        if not view.stock_size:
            return _("The stock is empty, and these cards are worth playing.")
        return _("New cards are unlikely to be better than these.")
    if move.verb == "discard":
        return _("It is the card that you can best spare.")
    if move.verb != "buy":
        return ""
    trumps, kept = trumps_in(view, view.hand), [card for card in view.hand if card not in move.cards]
    if not trumps:
        return _("You have no trump, and the stock may bring you one.")
    if set(trumps) <= set(kept):
        if len(trumps) == 1:
            return _("You keep your trump, and may draw more.")
        return _("You keep your trumps, and may draw more.")
    return _("The stock may well bring you something better.")


def announcing(view: TrickView) -> str:
    gain = view.house.bonus * (view.players - 1)
    return _("The others pay you {chips} for announcing.").format(chips=chips(gain)) if gain else ""


def _in_run(view: RunView, stats: MoveStats) -> str:
    move = stats.move
    if move == BUY:
        return _("A card from the stock is free, and it may carry your run further.")
    if not isinstance(move, Card):
        return _("No card of yours fits, and buying is unlikely to help.")
    if stats.mean("wins") == 1:
        return _("It is almost sure to win you the deal.")
    if run_on := run_reason(view, stats):
        return run_on
    if stats.mean("wins") >= _LIKELY:
        return _("From here you will probably win the deal.")
    effect = view.game.effect(move, len(view.hand) == 1, view.house)
    if effect and effect.ends == "run":
        return _("It ends the run, and you lead the next one.")
    return _("It goes on with the run.") if view.phase == "lay" else ""


def run_reason(view: RunView, stats: MoveStats) -> str:
    """Say what a card does at once: take its chips from the board, or let another of the hand follow."""
    card = stats.move
    if card in dict(view.board) and stats.events["board-card"] == stats.deals:
        return say(_("{card} is on the board: it takes its chips, and you lead again."), card=card)
    if stats.follows:
        return say(_("After {card} you can go on with {next}."), card=card, next=stats.follows)
    return ""
