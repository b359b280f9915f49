"""When the reason behind a piece of the source's advice holds for the cards in hand."""

from collections.abc import Iterable

from mushka.engine.cards import Card, Rank
from mushka.engine.games import TrickView, View
from mushka.engine.moves import Action
from mushka.engine.verdict import Verdict


def bearing(view: View, advice: Iterable[Verdict]) -> list[Verdict]:
    """Keep only the advice whose reason applies."""
    return [verdict for verdict in advice if not isinstance(view, TrickView) or _applies(view, verdict)]


def _applies(view: TrickView, verdict: Verdict) -> bool:
    """Tell whether the advice applies.

    Rules 6 to 8 need a trump ace that the favourite can still overtake.
    """
    if verdict.rule not in ("rule-6", "rule-7", "rule-8"):
        return True
    ace, favourite = Card.of(Rank.ACE, view.trump), view.game.favourite
    played = {*view.trick, *(card for trick in view.tricks for card in trick.cards)}
    if not favourite or ace is favourite or favourite in view.hand or played & {ace, favourite}:
        return False
    if view.game.taker((ace, favourite), view.trump, view.house) is ace:
        return False
    if verdict.rule == "rule-7":
        return ace not in view.hand
    if isinstance(verdict.move, Action):
        kept = [card for card in view.hand if card not in verdict.move.cards]
        return ace in kept and not any(card.suit is favourite.suit for card in kept)
    return ace in view.hand and len(view.trick) + 1 < len(view.staying)
