"""Measures a lone player's choices as he makes them, and stores what they cost."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from mushka import Match, Position
from mushka.engine.errors import MushkaError
from mushka.teaching.costs import MatchCosts, OwnMove, Weighed, choices_in, weighing
from mushka.teaching.mistakes import mistake_note, outdated_mistakes

from ...store import Store


class Meter:
    """It writes nothing until the player has moved or has asked, so a match can be looked at freely."""

    def __init__(self, store: Store, game: str, match_id: Callable[[], str], player: int) -> None:
        self._store, self._game, self._match_id, self._player = store, game, match_id, player
        self.is_on = False
        self._known: dict[tuple[int, int], Weighed] = {}
        self._settled = 0
        """How many deals from the first need no second look."""

    @property
    def _costs(self) -> MatchCosts:
        return MatchCosts.of(self._store.entries, self._game, self._match_id())

    def take_move(self, match: Match, *, is_helped: bool) -> None:
        self.is_on = True
        if is_helped and not (deal := (costs := self._costs).deal(len(match.deals))).is_helped:
            deal.is_helped = True
            self._store.note(costs.name, costs.dumps())

    def take_remark(self, match: Match, before: Position, weighed: Weighed) -> None:
        """Take what the coach has worked out about the player's last move, and store its cost if that is known."""
        choices = list(choices_in(match, self._player, len(match.deals)))
        if choices and choices[-1].before == before:
            self._known[choices[-1].deal, choices[-1].line] = weighed
            if weighed.decision:  # He may take this move back at once.
                self._store_cost(choices[-1], weighed)

    def is_behind(self, match: Match) -> bool:
        if not self.is_on:
            return False
        costs = self._costs
        return any(
            (match.deals[number - 1].is_over and not costs.deal(number).is_whole)
            or not all(choice in costs for choice in choices_in(match, self._player, number))
            for number in range(self._settled + 1, len(match.deals) + 1)
        )

    def catching_up(self, match: Match) -> Iterator[object]:
        """Measure, in short steps, each choice that has no cost yet."""
        with suppress(MushkaError):  # House rules may be beyond the coach.
            for number in range(self._settled + 1, len(match.deals) + 1):
                for choice in choices_in(match, self._player, number):
                    if choice not in self._costs:
                        known = self._known.get((number, choice.line), Weighed())
                        self._store_cost(choice, (yield from weighing(choice.before, choice.move, *known)))
                deal = (costs := self._costs).deal(number)
                if match.deals[number - 1].is_over and not deal.is_whole:
                    deal.is_whole = True
                    self._store.note(costs.name, costs.dumps())
                self._settled = number - 1

    def _store_cost(self, choice: OwnMove, weighed: Weighed) -> None:
        self._known.pop((choice.deal, choice.line), None)
        if choice in (costs := self._costs):
            return
        costs.add(choice, weighed.cost)
        self._store.note(costs.name, costs.dumps())
        if note := mistake_note(weighed):
            self._store.replace(outdated_mistakes(self._store.entries, note), [note])

    def given_away(self, match: Match) -> float | None:
        return self._costs.given_away(match, self._player)
