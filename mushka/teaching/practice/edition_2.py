"""The drills that edition 2 mends."""

from dataclasses import replace

from mushka.engine.cards import Suit
from mushka.engine.games import TrickGame
from mushka.i18n import N_

from ..exercises import Exercise, MarkLegal
from . import trick_drills
from .dealer import Dealer, Drill, need

_ALL_ACES = N_(
    "At this table the mushka may overtake every trump ace, the ace of hearts too. "
    "That ace must already lie in the trick."
)
_MAY = N_("House rule: rule 5 covers hearts too. Mark every card that you may play now.")
_TAKES = N_("House rule: rule 5 covers hearts too. Which card takes this trick?")


def overtaking(dealer: Dealer) -> Exercise:
    """Under `all-aces` a question names the house rule, and three in four are on hearts, which it changes.

    Edition 1 asks about hearts in one of three, and its hint calls their ace safe.
    """
    exercise = trick_drills.overtaking(dealer)
    if dealer.house.mushka_power != "all-aces":
        return exercise
    assert isinstance(exercise.position, TrickGame)
    need((exercise.position.trump is Suit.HEARTS) == dealer.kind(True, True, True, False))
    return replace(exercise, prompt=_MAY if isinstance(exercise, MarkLegal) else _TAKES, hints=(_ALL_ACES,))


DRILLS: dict[str, Drill] = {"rule-5": overtaking}
