"""A match that is played with real cards. It holds what was told of each deal, and works out the rest again."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from mushka.engine.errors import MushkaError, about
from mushka.engine.games import Game
from mushka.engine.house import House
from mushka.engine.standings import Standings, next_scores
from mushka.i18n import _
from mushka.words import Voice

from . import ReportedDeal, report_deal

Facts = Mapping[str, Any]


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
    """Clockwise round the table."""
    first_dealer: int = 0
    told: tuple[Facts, ...] = ()
    """If a correction has ended the match sooner, the deals after that stay here and do not count."""

    def __post_init__(self) -> None:
        _checked = self._scored

    @property
    def game(self) -> Game:
        return self._game

    @property
    def house(self) -> House:
        return self._house

    @property
    def voice(self) -> Voice:
        """It speaks of players, not of seats."""
        return Voice(names=self.names)

    @cached_property
    def deals(self) -> list[ReportedDeal]:
        """Those that count."""
        deals: list[ReportedDeal] = []
        for number, facts in enumerate(self.told[: self.game.deal_limit(len(self.names), self.house)]):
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

    def seating(self, number: int) -> list[int]:
        """The player in each seat of a deal: from the dealer's left, and the dealer last."""
        players = len(self.names)
        return [(self.first_dealer + number + 1 + seat) % players for seat in range(players)]

    def seated(self, number: int) -> tuple[str, ...]:
        return tuple(self.names[player] for player in self.seating(number))

    def trying(self, number: int, facts: Facts) -> ReportedDeal:
        """What a deal would come to, if this were told of it."""
        return self._after(self.deals[:number], facts)

    def _after(self, earlier: Sequence[ReportedDeal], facts: Facts) -> ReportedDeal:
        scores = next_scores(earlier[-1]) if earlier else None
        voice = Voice(names=self.seated(len(earlier)))
        return report_deal(self.game, len(self.names), facts, scores=scores, house=self.house, voice=voice)

    def with_deal(self, number: int, facts: Facts) -> TableMatch:
        """The next deal is added, and an earlier one corrected."""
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
