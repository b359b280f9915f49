"""A table's own house rules for all six games, under a name."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Final

from mushka.engine.errors import MushkaError
from mushka.engine.games import Game
from mushka.engine.house import DEFAULT, OPTIONS, House, read_house
from mushka.i18n import _
from mushka.storage.entries import Entries
from mushka.storage.keys import OUR_RULES

from .packing import cut_short, pack, unpack

LONGEST_TITLE: Final = 24
_PREFIX: Final = "MR2."
_MAX_BYTES: Final = 2000

_RULES_CHANGED: Final = {
    "mushka_power": {"rule-4", "mushka-top"},
    "french_order": {"mistigri-top"},
    "opening_king": {"opening-king"},
    "start": {"rule-1", "score-sheet", "rule-9"},
    "max_deals": {"deal-limit", "lenturlu-deal"},
    "stake": {"rule-9"},
    "bonus": {"flush", "announce"},
    "fee": {"first-king", "first-out"},
    "remise": {"rule-2", "mistigri-remise"},
    "must_trump": {"follow-suit"},
    "must_beat": {"follow-suit"},
}
"""The rules whose text each house rule makes untrue."""


@dataclass(frozen=True)
class OurRules:
    """With no house rule changed they are the standard rules, and count as false."""

    name: str = ""
    house: House = DEFAULT

    def __bool__(self) -> bool:
        return self.house != DEFAULT

    def house_for(self, game: Game) -> House:
        """Return those of the rules that this game has. A variant keeps its own."""
        if game.is_variant:
            return game.usual_house
        return House(**{name: value for name, value in self.house.changes().items() if name in game.options})

    def differences(self, game: Game, rules: tuple[str, ...]) -> list[str]:
        """Put into words the house rules that change any of these rules of a game."""
        changes = self.house_for(game).changes().items()
        return [OPTIONS[name].phrase(value) for name, value in changes if _RULES_CHANGED[name] & set(rules)]

    @classmethod
    def stored(cls, entries: Entries) -> OurRules:
        if note := entries.note(OUR_RULES):
            with suppress(MushkaError):  # A progress file may hold any text.
                return cls.loads(note.value)
        return cls()

    @classmethod
    def loads(cls, text: str) -> OurRules:
        """Read what `dumps` or `code` wrote."""
        match unpack(text, _PREFIX, _MAX_BYTES):
            case {"name": str(name), "house": dict(house)} if 0 < len(name) <= LONGEST_TITLE:
                if house.keys() - OPTIONS.keys():
                    raise MushkaError(_("It comes from a newer version of the course. Open it there."))
                return cls(name, read_house(house, OPTIONS))
        raise cut_short()

    def dumps(self) -> str:
        return json.dumps(self._to_dict(), ensure_ascii=False)

    def code(self) -> str:
        return pack(self._to_dict(), _PREFIX)

    def _to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "house": self.house.changes()}
