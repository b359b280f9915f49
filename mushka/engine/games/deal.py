"""The cards as they were dealt, and the checks that such a deal is possible."""

from collections.abc import Iterable, Sequence, Sized
from typing import NamedTuple

from mushka.i18n import _, ngettext

from ..cards import Card, Cards, Hand
from ..errors import DealError, MushkaError, NotationError
from ..house import House
from ..naming import say

PLAYERS = range(3, 8)
MAX_SCORE = 100_000
CardsLike = str | Iterable[Card | str]


class Deal(NamedTuple):
    """Everything that is fixed before the first move."""

    hands: tuple[Cards, ...]
    """From seat 0, each in the order dealt."""
    stock: Cards
    """From the top, as much of it as is known."""
    scores: tuple[int, ...]
    """Before the deal; empty in Lenturlu."""
    house: House


def check_players(players: int) -> None:
    if type(players) is not int or players not in PLAYERS:
        raise DealError(_("The game takes 3 to 7 players, not {players}.").format(players=repr(players)))


def check_seat(seat: int, players: int) -> None:
    if seat not in range(players):
        raise MushkaError(_("There is no seat {seat} at this table.").format(seat=repr(seat)))


def read_dealt(
    hands: Sequence[CardsLike], stock: CardsLike, pack: Cards, hand_size: int, labels: Sequence[str] = ()
) -> tuple[tuple[Cards, ...], Cards]:
    """Return the hands and the stock, if they can have come from this pack."""
    labels = labels or [_("the hand of seat {seat}").format(seat=seat) for seat in range(len(hands))]
    places = [*labels, _("the stock")]
    piles: list[Cards] = []
    found: dict[Card, str] = {}
    for place, cards in zip(places, [*hands, stock], strict=True):
        try:
            pile = tuple(Hand(cards))
            if len(piles) < len(hands) and len(pile) != hand_size:
                wrong_size = ngettext(
                    "It has {n} card, but each of {players} players gets {size}.",
                    "It has {n} cards, but each of {players} players gets {size}.",
                    len(pile),
                )
                raise DealError(wrong_size.format(n=len(pile), players=len(hands), size=hand_size))
            for card in pile:
                if card not in pack:
                    outside = _("{card} is not in the {size}-card pack that {players} players use.")
                    raise DealError(say(outside, card=card, size=len(pack), players=len(hands)))
                if card in found:
                    twice = _("{card} is dealt twice; see also {place}.")
                    raise DealError(say(twice, card=card, place=found[card]))
                found[card] = place
        except (DealError, NotationError) as error:
            raise DealError(say("{place}: {error}", place=place, error=str(error))) from None
        piles.append(pile)
    return tuple(piles[:-1]), piles[-1]


def read_scores(scores: Sequence[int], players: int) -> tuple[int, ...]:
    if (
        not isinstance(scores, Sized)
        or len(scores) != players
        or not all(type(score) is int for score in scores)
    ):
        raise DealError(_("“scores” must hold one whole number for each of the {n} seats.").format(n=players))
    if not all(0 < score <= MAX_SCORE for score in scores):
        raise DealError(
            _("“scores” must be from 1 to {most}: at 0 the match is already won.").format(most=MAX_SCORE)
        )
    return tuple(scores)
