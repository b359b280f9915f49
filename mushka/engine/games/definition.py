"""What a game declares about itself, before any card is dealt."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from ..cards import Card, Cards, pack
from ..house import House, Options
from ..options import Option
from ..rulebook import Rule
from .deal import check_players
from .variant_checks import check_table
from .variants import adopt


class Definition(ABC):
    __slots__ = ()

    id: ClassVar[str]
    """The game's name in deal files and links."""
    title: ClassVar[str]
    """Its name for people, to be passed through `_`."""
    emblem: ClassVar[Card]
    """The card that stands for it."""
    options: ClassVar[Options]
    usual_house: ClassVar[House]
    rules: ClassVar[tuple[str, ...]]
    """The ids in the rulebook that apply."""
    main_rules: ClassVar[tuple[str, ...]]
    """Those that set it apart."""
    new_rules: ClassVar[Sequence[Rule]] = ()
    new_options: ClassVar[Sequence[Option]] = ()
    is_variant: ClassVar[bool] = False
    """Whether it was defined outside this package."""
    overrides: ClassVar[frozenset[str]] = frozenset()
    """The names that a variant, or one that it builds on, has defined."""
    _own_state: ClassVar[tuple[str, ...]] = ()
    """A variant's slots, and the lists and such that it starts from."""

    def __init_subclass__(cls) -> None:
        if not cls.__module__.startswith(f"{__package__}."):
            adopt(cls)
        if hasattr(cls, "options"):
            cls.usual_house = cls.options.usual

    @classmethod
    def pack(cls, players: int) -> Cards:
        return pack(52)

    @classmethod
    @abstractmethod
    def hand_size(cls, players: int) -> int: ...

    @classmethod
    @abstractmethod
    def deal_limit(cls, players: int, house: House) -> int:
        """After how many deals a match ends at the latest."""

    @classmethod
    def height(cls, card: Card) -> int:
        """How high a card stands in the draw for seats."""
        return int(card.rank)

    @classmethod
    @abstractmethod
    def _starting_scores(
        cls, scores: Sequence[int] | None, players: int, house: House
    ) -> tuple[int, ...]: ...

    @classmethod
    def _check_table(cls, players: int) -> None:
        check_players(players)
        if cls.is_variant:
            check_table(cls, players)
