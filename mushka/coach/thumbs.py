"""Our rules of thumb in words, and which of them speaks to a seat's choice."""

from dataclasses import dataclass
from typing import Final

from mushka.engine.cards import Card
from mushka.engine.games import TrickView, View
from mushka.engine.moves import PASS
from mushka.i18n import N_, _

from .seasoned_bot import seasoned


@dataclass(frozen=True, slots=True)
class Thumb:
    """A rule of thumb. Its title and its sentence come in the reader's language."""

    id: str
    _title: str
    _sentence: str

    @property
    def title(self) -> str:
        return _(self._title)

    @property
    def sentence(self) -> str:
        return _(self._sentence)


_ALL: Final = (
    Thumb(
        "stay",
        N_("Count before you stay"),
        N_(
            "Count 3 for a high trump, 2 for a low one and 1 for an ace, and stay if you have one for each rival."
        ),
    ),
    Thumb("swap", N_("Keep trumps and aces"), N_("Keep your trumps and aces, and swap all the rest.")),
    Thumb(
        "lead",
        N_("Lead a winner"),
        N_("Lead a card that is now the top of its suit, or else your highest card that is not a trump."),
    ),
    Thumb(
        "follow",
        N_("Take the trick if you can"),
        N_("Take the trick if you can, with a trump if need be, and otherwise throw your lowest card."),
    ),
)
THUMBS: Final = {rule.id: rule for rule in _ALL}


def thumb(view: View) -> Thumb | None:
    """Return the rule of thumb behind the move `seasoned(view)`, or `None` if no rule speaks to this choice."""
    if not isinstance(view, TrickView) or len(view.legal_moves) < 2:
        return None
    move = seasoned(view)
    if isinstance(move, Card):
        return THUMBS["follow" if view.trick else "lead"]
    if view.phase == "buy":
        return THUMBS["stay" if move == PASS else "swap"]
    return None
