"""House rules: the choices that a table can make otherwise than we did."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from difflib import get_close_matches
from typing import Any

from .errors import DealError, quoted
from .i18n import _

MUSHKA_POWERS = ("minor-aces", "all-aces", "top")
RANGES = {
    "start": (1, 1000),
    "max_deals": (1, 1000),
    "stake": (0, 1000),
    "bonus": (0, 1000),
    "fee": (0, 1000),
}


@dataclass(frozen=True, slots=True)
class House:
    """Every option with its default. A game's `options` lists those that it uses."""

    mushka_power: str = "minor-aces"
    french_order: bool = False
    opening_king: bool = False
    start: int = 25
    max_deals: int | None = None
    """Left open, it is 100 in the trick games and one deal for each player in Lenturlu."""
    stake: int = 1
    bonus: int = 1
    fee: int = 5

    def __post_init__(self) -> None:
        if self.mushka_power not in MUSHKA_POWERS:
            raise DealError(
                _("The house rule “{option}” must be one of: {values}.").format(
                    option="mushka_power", values=", ".join(MUSHKA_POWERS)
                )
            )
        for option in ("french_order", "opening_king"):
            if not isinstance(getattr(self, option), bool):
                raise DealError(_("The house rule “{option}” must be true or false.").format(option=option))
        for option, (low, high) in RANGES.items():
            value = getattr(self, option)
            if not (type(value) is int and low <= value <= high) and (option, value) != ("max_deals", None):
                raise DealError(
                    _("The house rule “{option}” must be a whole number from {low} to {high}.").format(
                        option=option, low=low, high=high
                    )
                )

    def changes(self) -> dict[str, Any]:
        """The options that differ from the defaults."""
        return {f.name: getattr(self, f.name) for f in fields(self) if getattr(self, f.name) != f.default}


DEFAULT = House()
HouseLike = House | Mapping[str, Any] | None


def read_house(house: HouseLike, options: Collection[str]) -> House:
    """House rules for a game that has these options."""
    if house is None or house is DEFAULT:
        return DEFAULT
    chosen = house.changes() if isinstance(house, House) else house
    for option in chosen:
        if option not in options:
            message = _("This game has no house rule “{option}”. It has: {known}.").format(
                option=quoted(str(option)), known=", ".join(options)
            )
            raise DealError(message + did_you_mean(str(option), options))
    return house if isinstance(house, House) else House(**house)


def did_you_mean(word: str, known: Collection[str]) -> str:
    """A sentence to append that suggests the nearest known word, or nothing."""
    near = get_close_matches(word[:40], list(known), n=1)
    return " " + _("Did you mean “{word}”?").format(word=near[0]) if near else ""
