"""Our rules of thumb in words, and which of them speaks to a seat's choice."""

from dataclasses import dataclass, replace
from typing import Final

from mushka.engine.cards import Card, Rank, Suit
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
        N_("Count your trumps"),
        N_(
            "Count 5 for the trump ace or king, 3 for the queen or jack, 2 for any other trump, and 2 more if "
            "spades are trumps. Stay if the count reaches the number of rivals who have not passed."
        ),
    ),
    Thumb("swap", N_("Keep trumps and aces"), N_("Keep your trumps and aces, and swap all the rest.")),
    Thumb(
        "lead",
        N_("Lead a top card"),
        N_(
            "Lead a card that is now the top of its suit, a trump first. With none, lead your highest, but trumps last."
        ),
    ),
    Thumb(
        "follow",
        N_("Take it cheaply"),
        N_(
            "Play the lowest card that beats the trick so far, even if it is a trump. With none, play your lowest, but trumps last."
        ),
    ),
    Thumb("ten", N_("Cash the mushka"), N_("When spades are trumps, play the mushka in the first trick.")),
    Thumb(
        "wait",
        N_("Let the other ace come first"),
        N_("While the mushka may still overtake the trump ace, lead neither of them."),
    ),
)
THUMBS: Final = {rule.id: rule for rule in _ALL}
"""The six rules as they stand for Mushka, by id."""

_STAY_ELSEWHERE: Final = N_(
    "Count 5 for each of the two top trumps, 3 for the next two, and 2 for any other. "
    "Stay if the count reaches the number of rivals who have not passed."
)
_STAY_FOR_THE_QUEEN: Final = N_(
    "Count 2 for the chance of the queen, 5 for the trump king, 3 for the jack or ace, and 2 for any other trump. "
    "Stay if the count reaches the number of rivals who have not passed."
)
_STAY_UNDER_PAMPHILE: Final = N_(
    "Pamphile is the top club. Count 5 for the ace, 3 for the king or queen, and 2 for any other trump. "
    "Stay if the count reaches the number of rivals who have not passed."
)
_SWAPS: Final = {
    "kings": (
        N_("Keep trumps and kings"),
        N_("Kings are high here, so keep trumps and kings, and swap all the rest."),
    ),
    "mistigri-top": (
        N_("Keep trumps and aces"),
        N_("Keep trumps, the Mistigri, and the aces of the other three suits. Swap all the rest."),
    ),
    "announce": (
        N_("Keep trumps and aces"),
        N_("Keep Pamphile, your trumps and aces, and swap all the rest."),
    ),
    "flush": (N_("Draw to a flush"), N_("With four cards of one suit, swap the fifth for a flush.")),
    "five-spades": (
        N_("Draw to five spades"),
        N_("With the vertushka and two more spades, swap all that are not spades, since five win the match."),
    ),
}
"""The rule on swapping, where another game changes it."""


def thumb(view: View) -> Thumb | None:
    """Return the rule of thumb behind the move `seasoned(view)`, or `None` if no rule speaks to this choice."""
    if not isinstance(view, TrickView) or len(view.legal_moves) < 2:
        return None
    sense, move = seasoned.sense(view.game, view.trump, view.house), seasoned(view)
    if isinstance(move, Card):
        if sense.plays_for_ten and move is view.game.favourite and not view.tricks:
            return THUMBS["ten"]
        if view.trick:
            return THUMBS["follow"]
        return THUMBS["wait" if sense.held_back(view.tricks, view.hand) else "lead"]
    if move == PASS:
        return staying_thumb(view)
    if view.phase != "buy":
        return None
    own = ("five-spades", "flush") if sense.odd_ones(view.hand) else ("kings", "mistigri-top", "announce")
    facts = {*view.game.rules, *(["kings"] if _kings_are_high(view) else [])}
    return next((Thumb("swap", *_SWAPS[name]) for name in own if name in facts), THUMBS["swap"])


def staying_thumb(view: View) -> Thumb:
    """Return the rule of thumb on staying or passing, as it stands for this view's game."""
    if "rule-3" in view.game.rules:
        return THUMBS["stay"]
    if "announce" in view.game.rules and isinstance(view, TrickView) and view.trump is Suit.CLUBS:
        return replace(THUMBS["stay"], _sentence=_STAY_UNDER_PAMPHILE)
    sentence = _STAY_FOR_THE_QUEEN if "queen-search" in view.game.rules else _STAY_ELSEWHERE
    return replace(THUMBS["stay"], _sentence=sentence)


def count_against_rivals(view: TrickView) -> str:
    """Work the rule on staying out for this view's hand."""
    count = seasoned.sense(view.game, view.trump, view.house).hand_count(view.hand)
    words = (
        _("Here it is {count} against {rivals}, so pass.")
        if seasoned(view) == PASS
        else _("Here it is {count} against {rivals}, so stay.")
    )
    return words.format(count=count, rivals=view.players - 1 - len(view.passed))


def _kings_are_high(view: TrickView) -> bool:
    order = view.game.order(view.house)
    return order[Rank.KING] > order[Rank.ACE]
