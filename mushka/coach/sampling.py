"""Deals that a seat cannot tell from the real one."""

from collections.abc import Iterator

from mushka.chance import Chance
from mushka.engine.arguments import expect
from mushka.engine.errors import MushkaError
from mushka.engine.games import Position, RunView, TrickView, View
from mushka.i18n import _

from .unseen_runs import UnseenRuns
from .unseen_tricks import UnseenTricks

_TRIES = 2_000


class Unimaginable(MushkaError):
    """A variant's rules defeat what the coach infers from the play."""


def check_to_move(view: View) -> None:
    expect("view", view, View, "position.view(0)")
    if view.phase == "over":
        raise MushkaError(_("The deal is over, so there is no move to choose. A review looks back over it."))
    if not view.legal_moves:
        raise MushkaError(_("It is not this seat's turn, so it has no move to choose."))


def possible_deals(view: View, chance: Chance) -> Iterator[Position]:
    """Yield positions without end, each of which gives the seat to move exactly this view.

    Every one is replayed through the referee from its deal, so none can break a rule.
    """
    check_to_move(view)
    unseen: UnseenTricks | UnseenRuns
    if isinstance(view, TrickView):
        unseen = UnseenTricks(view)
    else:
        assert isinstance(view, RunView)
        unseen = UnseenRuns(view)
    while True:
        draws = (unseen.draw(chance) for _try in range(_TRIES))
        if (position := next(filter(None, draws), None)) is None:
            raise Unimaginable(
                _("Under this game's rules the coach cannot work out where the hidden cards may lie.")
            )
        yield position
