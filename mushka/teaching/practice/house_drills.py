"""Questions on the duties that house rules add, for every edition."""

from mushka.engine.games import Position
from mushka.engine.rulebook import HOUSE_DUTIES

from ..exercises import Decide, Exercise, MarkLegal
from .dealer import Dealer, Drill, need


def _duties_at_work(position: Position) -> set[str]:
    """Return the house duties that forbid a card to the seat to move."""
    barred = [card for card in position.mover_hand if card not in position.legal_moves]
    return {position.judge(card).rule for card in barred}.intersection(HOUSE_DUTIES)


def on_its_rule(exercise: Exercise, rule: str) -> Exercise:
    """Pass a question on, unless it asks for a card and a house duty other than `rule` decides the answer."""
    if isinstance(exercise, Decide | MarkLegal) and exercise.position.trick:
        need(_duties_at_work(exercise.position) <= {rule})
    return exercise


def duty(dealer: Dealer) -> Exercise:
    """The duty rules out a card that following suit would allow."""
    start = dealer.deal(dealer.any(3, 4, 5))
    played = 1 + dealer.chance.below(start.players - 1)
    position = dealer.play(start, lambda position: len(position.trick) == played)
    need(dealer.rule in _duties_at_work(position))
    return MarkLegal(position) if dealer.kind(True, False) else Decide(position)


DRILLS: dict[str, Drill] = dict.fromkeys(HOUSE_DUTIES, duty)
