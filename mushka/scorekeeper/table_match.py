"""A match that is played with real cards. It holds what was told of each deal, and works out the rest again."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from mushka.engine.errors import MushkaError, about
from mushka.engine.games import Game
from mushka.engine.games.deal import PLAYERS
from mushka.engine.house import House
from mushka.engine.standings import Standings, points_left
from mushka.i18n import _
from mushka.words import Voice

from . import ReportedDeal, report_deal

Facts = Mapping[str, Any]
_MOST_NAMES = 12  # In one match, with those who have left.


class Seating(NamedTuple):
    order: tuple[int, ...]
    """The players who are at the table, clockwise."""
    dealer: int


class Payment(NamedTuple):
    payer: int
    payee: int
    chips: int


@dataclass(frozen=True)
class TableMatch(Standings):
    """Deals are numbered from 0 here. One that is impossible is refused at once."""

    _game: Game
    _house: House
    names: tuple[str, ...]
    """Everybody who has had a seat. The first of them sat clockwise in this order."""
    first_dealer: int = 0
    told: tuple[Facts, ...] = ()
    """If a correction has ended the match sooner, the deals after that stay here and do not count."""
    seatings: Mapping[int, Seating] = field(default_factory=dict)
    """By deal, where somebody joined, left or moved before it. If there are any, the first deal has one too."""

    def __post_init__(self) -> None:
        for order, dealer in self.seatings.values():
            if len(set(order).intersection(range(self.players))) != len(order) or dealer not in order:
                raise MushkaError(_("This score sheet is damaged."))
        _checked = self._scored

    @property
    def game(self) -> Game:
        return self._game

    @property
    def house(self) -> House:
        return self._house

    @property
    def voice(self) -> Voice:
        """The voice that speaks of players, not of seats."""
        return Voice(names=self.names)

    @cached_property
    def deals(self) -> list[ReportedDeal]:
        """The deals that count."""
        deals: list[ReportedDeal] = []
        for number, facts in enumerate(self.told[: self.deal_limit]):
            with about(_("Deal {n}").format(n=number + 1)):
                deals.append(deal := self._after(deals, facts))
                if deal.question:
                    raise MushkaError(
                        _("It has no answer to “{question}”").format(question=deal.question.text)
                    )
            if deal.scores_before and deal.winner is not None:
                break
        return deals

    @cached_property
    def _scored(self) -> Sequence[ReportedDeal]:
        return self.deals or [self._after([], {})]

    def seating(self, number: int) -> Seating:
        """Return who sits where at a deal, and who deals it."""
        since = max((deal for deal in self.seatings if deal <= number), default=0)
        order, dealer = self.seatings.get(since) or (tuple(range(self.players)), self.first_dealer)
        return Seating(order, order[(order.index(dealer) + number - since) % len(order)])

    def seats(self, number: int) -> tuple[int, ...]:
        """Return the player in each seat of a deal: from the dealer's left, and the dealer last."""
        order, dealer = self.seating(number)
        first = order.index(dealer) + 1
        return order[first:] + order[:first]

    def seated(self, number: int) -> tuple[str, ...]:
        return tuple(self.names[player] for player in self.seats(number))

    def trying(self, number: int, facts: Facts) -> ReportedDeal:
        """Return what a deal would come to, if this were told of it."""
        return self._after(self.deals[:number], facts)

    def _after(self, earlier: Sequence[ReportedDeal], facts: Facts) -> ReportedDeal:
        seats, points = self.seats(len(earlier)), self._points(earlier)
        scores = [points[player] for player in seats] if points else None
        voice = Voice(names=self.seated(len(earlier)))
        return report_deal(self.game, len(seats), facts, scores=scores, house=self.house, voice=voice)

    def _points(self, deals: Sequence[ReportedDeal]) -> dict[int, int]:
        """Return the points that players have left after these deals, with those of the next deal's newcomers."""
        points: dict[int, int] = {}
        for number, deal in enumerate(deals):
            points.update(zip(self.seats(number), points_left(deal), strict=False))  # Lenturlu has none.
        if not points:
            return {}
        seats = self.seats(len(deals))
        highest = max((points[player] for player in seats if player in points), default=self.house.start)
        return dict.fromkeys(seats, highest) | points

    # The standings, where the players of one deal need not be those of the next

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def deal_limit(self) -> int:
        return self.game.deal_limit(len(self.seats(0)), self.house)

    def player_at(self, seat: int, deal: int = -1) -> int:
        return self.seats(deal % len(self._scored))[seat]

    def seat_of(self, player: int, deal: int = -1) -> int:
        return self.seats(deal % len(self._scored)).index(player)

    def _by_player(self, by_seat: tuple[int, ...], deal: int = -1) -> tuple[int, ...]:
        seated = dict(zip(self.seats(deal % len(self._scored)), by_seat, strict=True))
        return tuple(seated.get(player, 0) for player in range(self.players))

    @cached_property
    def scores(self) -> tuple[int, ...]:
        if not self._scored[0].scores_before:
            return ()
        points = self._points(self.deals)
        return tuple(points.get(player, self.house.start) for player in range(self.players))

    def start_of(self, player: int) -> int:
        return self.scores[player] - sum(row[player] for row in self.sheet)

    # Coming and going

    @property
    def next_seating(self) -> Seating:
        return self.seating(len(self.deals))

    @property
    def present(self) -> tuple[str, ...]:
        """The names of those who are at the table, clockwise."""
        return tuple(self.names[player] for player in self.next_seating.order)

    @property
    def away(self) -> list[int]:
        """The players who have left."""
        return [player for player in range(self.players) if player not in self.next_seating.order]

    def joined_by(self, name: str) -> TableMatch:
        """Seat a new player, or one who has left, at the end of the order."""
        order, dealer = self.next_seating
        known = [known.casefold() for known in self.names]
        player = known.index(name.casefold()) if name.casefold() in known else self.players
        if player in order:
            return self
        if len(order) == PLAYERS[-1]:
            raise MushkaError(_("The table has room for seven players."))
        if player == _MOST_NAMES:
            raise MushkaError(_("A score sheet has room for {n} names.").format(n=_MOST_NAMES))
        names = self.names if player < self.players else (*self.names, name)
        return self._reseated(Seating((*order, player), dealer), names)

    def left_by(self, player: int) -> TableMatch:
        """Take a player from the table. If the deal was theirs, it passes to the left."""
        order, dealer = self.next_seating
        if player not in order:
            return self
        if len(order) == PLAYERS[0]:
            raise MushkaError(_("The game needs at least three players."))
        if player == dealer:
            dealer = self.seats(len(self.deals))[0]
        has_played = any(player in self.seats(number) for number in range(len(self.deals)))
        names = self.names[:-1] if player == self.players - 1 and not has_played else self.names
        return self._reseated(Seating(tuple(other for other in order if other != player), dealer), names)

    def moved_up(self, player: int) -> TableMatch:
        """Let a player change places with the one before them in the order. The first goes to its end."""
        order, dealer = self.next_seating
        if player not in order:
            return self
        moved, place = [other for other in order if other != player], order.index(player)
        moved.insert(place - 1 if place else len(moved), player)
        return self._reseated(Seating(tuple(moved), dealer), self.names)

    def dealt_by(self, player: int) -> TableMatch:
        order = self.next_seating.order
        return self._reseated(Seating(order, player), self.names) if player in order else self

    def _reseated(self, seating: Seating, names: tuple[str, ...]) -> TableMatch:
        earlier = {deal: each for deal, each in self.seatings.items() if deal < len(self.deals)}
        seatings = {0: self.seating(0), **earlier, len(self.deals): seating}
        return replace(self, names=names, first_dealer=seatings[0].dealer, seatings=seatings)

    # Deals and debts

    def with_deal(self, number: int, facts: Facts) -> TableMatch:
        """Return the match with the next deal added, or an earlier one corrected."""
        return replace(self, told=(*self.told[:number], facts, *self.told[number + 1 :]))

    def payments(self) -> list[Payment]:
        """A short way to settle all the chips at once: the deepest debt goes to the greatest gain, and so on."""
        left, payments = list(self.chips), []
        while max(left) > 0 > min(left):
            payer, payee = left.index(min(left)), left.index(max(left))
            chips = min(-left[payer], left[payee])
            left[payer] += chips
            left[payee] -= chips
            payments.append(Payment(payer, payee, chips))
        return payments
