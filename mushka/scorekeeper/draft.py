"""A deal of a match while it is being told, one question at a time."""

from typing import Any

from mushka.engine.errors import MushkaError
from mushka.engine.games import TrickGame
from mushka.engine.naming import listed
from mushka.i18n import _

from . import Question
from .table_match import TableMatch

PASSED = "pass"


class Draft:
    """The answers so far about one deal.

    It begins from what was told of the deal before, if it is a correction.
    """

    def __init__(self, match: TableMatch, number: int) -> None:
        self.match, self.number = match, number
        self.earlier = match.told[number] if number < len(match.told) else {}
        self.facts: dict[str, Any] = {}
        self.players = len(match.seats(number))
        self.counts = [""] * self.players
        """By seat: a number of tricks, `PASSED`, or nothing yet."""
        if tricks := self.earlier.get("tricks"):
            self.counts = [PASSED if count is None else str(count) for count in tricks]
        self._first_counts = self.counts

    @property
    def is_begun(self) -> bool:
        return bool(self.facts) or self.counts != self._first_counts

    @property
    def possible_counts(self) -> list[str]:
        return [PASSED, *map(str, range(self.match.game.hand_size(self.players) + 1))]

    @property
    def tricks(self) -> int:
        return sum(int(count) for count in self.counts if count.isdigit())

    @property
    def shows(self) -> list[Question]:
        """About the hands that end a deal with no trick played."""
        game, house = self.match.game, self.match.house
        rules = [show.rule for show in game.shows(house)] if issubclass(game, TrickGame) else []
        return [offer for offer in self.match.trying(self.number, {}).offers if offer.key in rules]

    @property
    def question(self) -> Question | None:
        """The tricks come first, then whatever else may have happened, then what the scoring needs."""
        deal = self.match.trying(self.number, self.facts)
        if deal.question and not deal.question.choices:
            return deal.question
        for offer in deal.offers:
            is_open = offer.key not in self.facts and offer not in self.shows
            if is_open and any(self.allows(offer.key, seat) for seat, _name in offer.choices):
                return offer._replace(choices=[*offer.choices, (None, _("Nobody"))])
        return deal.question

    def allows(self, key: str, answer: object) -> bool:
        try:
            self.match.trying(self.number, self.facts | {key: answer})
        except MushkaError:
            return False
        return True

    def tell(self, key: str, answer: object) -> None:
        self.match.trying(self.number, self.facts | {key: answer})
        self.facts[key] = answer

    def count(self, counts: list[str]) -> None:
        self.counts = [count if count in self.possible_counts else "" for count in counts]

    def tell_counts(self) -> None:
        names = self.match.seated(self.number)
        if missing := [name for name, count in zip(names, self.counts, strict=True) if not count]:
            raise MushkaError(_("Nothing is marked yet for: {names}.").format(names=listed(missing)))
        self.tell("tricks", [None if count == PASSED else int(count) for count in self.counts])
