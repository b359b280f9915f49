"""Taking in a game that somebody else defines: what it leaves unsaid is filled in, and it becomes known."""

from __future__ import annotations

import re
import unicodedata
from typing import TYPE_CHECKING, Any

from ..cards import Card, Suit
from ..house import OPTIONS, Options
from ..rulebook import ANY_GAME, HOUSE_DUTIES, RULES
from .variant_checks import OUR_GAMES, REDEFINABLE, check_definition, watch_hooks

if TYPE_CHECKING:
    from .position import Position

VARIANTS: dict[str, type[Position]] = {}
"""By id. As with any name in Python, the latest definition stands."""
_TRUMP_RULES = ("turn-up", "spades-trump", "fixed-trump")
_FAVOURITE_RULES = (
    *("keep-favourite", "rule-3", "rule-4", "rule-5", "rule-6", "rule-7", "rule-8"),
    *("mistigri-top", "mistigri-bonus", "mistigri-remise"),
    *("pamphile-top", "pamphile-free", "pamphile-lead", "announce", "name-trumps"),
    *("vertushka-eight", "vertushka-four", "queen-search", "five-spades"),
)


def spelt(name: str) -> str:
    """Spell a name as an id: small letters, and hyphens between words."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


def adopt(game: Any) -> None:
    """Check a new subclass of a game, fill in what it leaves unsaid, and register it."""
    own = dict(vars(game))
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", " ", game.__name__).strip()
    game.title = own.get("title", words)
    game.id = own.get("id", f"my-{spelt(words)}" if spelt(words) in OUR_GAMES else spelt(words))
    check_definition(game, own)
    _inherit(game)
    game.is_variant, game.overrides = True, game.overrides.union(own)
    game.id = spelt(game.id)
    _read_cards(game, own)
    if "fixed_trump" in own:
        _fix_trump(game, own["fixed_trump"])
    new = tuple(map(RULES.take_in, own.get("new_rules", ())))
    game.rules = tuple({rule: rule for rule in (*game.rules, *new)}.values())  # A parent's may be reworded.
    game._citable = {rule: rule for rule in (*ANY_GAME, *HOUSE_DUTIES, *game.rules)}
    game.main_rules = new or getattr(game, "main_rules", ())
    if game.has_tricks and not game.favourite:
        _drop_favourite(game)
    game.options = Options.of([*game.options.values(), *own.get("new_options", ())])
    game.redefined = frozenset(name for name in REDEFINABLE if _redefines(game, name))
    game._own_state += _state_in(game, own)
    watch_hooks(game, own)
    VARIANTS[game.id] = game


def _inherit(game: Any) -> None:
    """Take rules and options from every parent, so that two variants can be joined in a third. The first parent has the last word."""
    parents = game.__bases__[::-1]
    game.rules = tuple(rule for parent in parents for rule in parent.rules)
    game.options = Options.of(option for parent in parents for option in parent.options.values())
    game.overrides = frozenset(name for parent in parents for name in parent.overrides)
    game._own_state = tuple(name for parent in parents for name in parent._own_state)


def _read_cards(game: Any, own: dict[str, Any]) -> None:
    """Turn the cards that a variant gives as text into cards."""
    if own.get("favourite") is not None:
        game.favourite = game.emblem = Card(own["favourite"])
    if "emblem" in own:
        game.emblem = Card(own["emblem"])
    if "stakes" in own:
        game.stakes = {Card(card): chips for card, chips in own["stakes"].items()}


def _drop_favourite(game: Any) -> None:
    """Leave out the rules that are about the favourite."""
    for name in ("rules", "main_rules", "basic_rules"):
        setattr(game, name, tuple(rule for rule in getattr(game, name) if rule not in _FAVOURITE_RULES))


def _redefines(game: Any, name: str) -> bool:
    """Tell whether a variant has a house rule of this name that is not just ours with another default."""
    option, ours = game.options.get(name), OPTIONS[name]
    if option is None or option is ours:
        return False
    is_like_ours = type(option) is type(ours) and option.default is not None
    return not is_like_ours or bool(game.overrides & REDEFINABLE[name])


def _fix_trump(game: Any, suit: Suit | str | None) -> None:
    from ..notation import read_suit

    game.fixed_trump = read_suit(suit) if isinstance(suit, str) else suit
    rule = "fixed-trump" if suit else "turn-up"
    game.rules = tuple(rule if old in _TRUMP_RULES else old for old in game.rules)


def _state_in(game: Any, own: dict[str, Any]) -> tuple[str, ...]:
    """Return the names under which a position keeps something that `vars` would not show."""
    slots = own.get("__slots__", ())
    inherited = {name for base in game.__bases__ for name in dir(base)}
    shared = [n for n, value in own.items() if isinstance(value, list | dict | set) and n not in inherited]
    changing = [name for name in shared if not name.startswith("__")] if "after" in game.overrides else []
    return (*([slots] if isinstance(slots, str) else slots), *changing)
