"""House rules: the choices that a table can make otherwise than we did."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, make_dataclass
from difflib import get_close_matches
from functools import cached_property
from typing import Any, ClassVar

from mushka.i18n import N_, _

from .arguments import expect
from .errors import DealError, quoted
from .options import Choice, Number, Option, Switch

_POWERS = {
    "minor-aces": N_("overtakes the trump ace of diamonds or clubs"),
    "all-aces": N_("overtakes any trump ace"),
    "top": N_("takes every trick that it is played to"),
}


class Options(dict[str, Option]):
    """A game's house rules, by name."""

    @classmethod
    def of(cls, options: Iterable[Option | str]) -> Options:
        """Collect options. One of our own may be given by its name."""
        if isinstance(options, Options):
            return options
        found = (OPTIONS[option] if isinstance(option, str) else option for option in options)
        return cls({option.name: option for option in found})

    @cached_property
    def usual(self) -> House:
        """The defaults. Where a variant has options of its own, it is a kind of `House` with those too."""
        own = [
            (name, Any, option.default) for name, option in self.items() if option is not OPTIONS.get(name)
        ]
        if not own:
            return DEFAULT
        namespace = {"_options": OPTIONS | self}
        house: House = make_dataclass("House", own, bases=(House,), namespace=namespace, frozen=True)()
        return house


OPTIONS = Options.of(
    [
        Choice("mushka_power", N_("The mushka's power"), _POWERS),
        Switch("french_order", N_("French order: K Q J A 10")),
        Switch("opening_king", N_("A king may open")),
        Number("start", N_("Starting score"), 25, low=1),
        Number("max_deals", N_("Limit of deals"), None, low=1),
        Number("stake", N_("Stake, in chips"), 1, zero=N_("No stake")),
        Number("bonus", N_("Bonus, in chips"), 1, zero=N_("No bonus")),
        Number("fee", N_("Winner's fee, in chips"), 5),
        Number("remise", N_("Remise, in points"), 5),
        Switch("must_trump", N_("You must trump")),
        Switch("must_beat", N_("You must beat")),
    ]
)


@dataclass(frozen=True, slots=True)
class House:
    """A value for every option of the six games. A game's `options` are those that it uses."""

    _options: ClassVar[Mapping[str, Option]] = OPTIONS

    mushka_power: str = OPTIONS["mushka_power"].default
    french_order: bool = OPTIONS["french_order"].default
    opening_king: bool = OPTIONS["opening_king"].default
    start: int = OPTIONS["start"].default
    max_deals: int | None = OPTIONS["max_deals"].default
    """Left open, it is 100 in the trick games and one deal for each player in Lenturlu."""
    stake: int = OPTIONS["stake"].default
    bonus: int = OPTIONS["bonus"].default
    fee: int = OPTIONS["fee"].default
    remise: int = OPTIONS["remise"].default
    must_trump: bool = OPTIONS["must_trump"].default
    must_beat: bool = OPTIONS["must_beat"].default

    def __post_init__(self) -> None:
        for name, option in self._options.items():
            option.check(getattr(self, name))

    def changes(self) -> dict[str, Any]:
        """Return the options that differ from the defaults."""
        values = {name: getattr(self, name) for name in self._options}
        return {name: value for name, value in values.items() if value != self._options[name].default}

    def phrases(self) -> list[str]:
        """Put the options that differ from the defaults into words."""
        return [self._options[name].phrase(value) for name, value in self.changes().items()]


DEFAULT = House()
HouseLike = House | Mapping[str, Any] | None


def read_house(house: HouseLike, options: Options) -> House:
    """Return house rules for a game that has these options."""
    usual = options.usual
    if house is None or house is usual:
        return usual
    expect("house", house, House | Mapping, '{"start": 10}')
    chosen = house.changes() if isinstance(house, House) else house
    for option in chosen:
        if option not in options:
            message = _("This game has no house rule “{option}”. It has: {known}.").format(
                option=quoted(str(option)), known=", ".join(options)
            )
            raise DealError(message + did_you_mean(str(option), options))
    return house if type(house) is type(usual) and isinstance(house, House) else type(usual)(**chosen)


def did_you_mean(word: str, known: Collection[str]) -> str:
    """Return a sentence to append that suggests the nearest known word, or nothing."""
    near = get_close_matches(word[:40], list(known), n=1)
    return " " + _("Did you mean “{word}”?").format(word=near[0]) if near else ""
