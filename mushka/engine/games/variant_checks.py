"""The laws of the engine, which no variant may break. The six games are tested instead of watched."""

from __future__ import annotations

from collections.abc import Callable
from difflib import get_close_matches
from functools import cache, wraps
from typing import Any

from mushka.i18n import N_, _

from ..cards import Card, Cards, Rank
from ..errors import VariantError, quoted
from ..house import OPTIONS, House
from ..options import Choice, Option
from ..rulebook import HOUSE_DUTIES, RULES, Rule
from ..verdict import ScoreLine
from .duties import Duty
from .scoring import Show

OUR_GAMES = ("mushka", "mistigri", "pamphile", "vertushka", "lenturlu", "lenturlu-out")
REDEFINABLE = {
    "must_trump": {"duties", "playable"},
    "must_beat": {"duties", "playable"},
    "remise": {"scoring"},
}
"""House rules of ours whose name a variant may use in its own sense, if it has one of these hooks to read it."""
LAWS = {
    "family": N_("A game builds on TrickGame, on one of the six games or on another variant."),
    "id": N_("A game's id and title are text, and the id is not that of one of the six games."),
    "favourite": N_("A trick game's favourite is a card of its pack, or None."),
    "pack": N_("The pack holds no card twice, and is big enough to give everybody a hand."),
    "ranks": N_("“ranks” names ranks from the top, each once, as in “A 10 K”."),
    "kin": N_("A trick game and a run game each have their own hooks, and never call the other's."),
    "default": N_(
        'A house rule and its default go into “new_options”, as in Number("start", "Starting score", 10).'
    ),
    "new-rules": N_("“new_rules” is a list of Rule(…), each with an id that our rulebook does not have."),
    "new-options": N_(
        "“new_options” is a list of Number(…), Switch(…) and Choice(…), each with a name such as “my_rule”."
    ),
    "choice": N_(
        "The values of a Choice go into files, so they are words in small letters, such as “red-first”."
    ),
    "counts": N_(
        "The stakes, the cards in a turn and the buys in a deal are whole numbers, and a turn has a card."
    ),
    "spelling": N_("A hook must be spelt exactly, or it would never be called."),
    "classmethod": N_("Every hook but “after” has @classmethod above it."),
    "declared": N_(
        "A hook names a rule by its id, and that rule is in “new_rules” or belongs to the game already."
    ),
    "duties": N_("“duties” yields pairs: the id of a rule, and a list of the cards that meet it."),
    "playable": N_("A player plays only cards from the hand."),
    "move": N_("Until the deal is over, the player to move has a legal move."),
    "taker": N_(
        "A trick is taken by one of its own cards. “overtaking” gives a rule and that card, or None."
    ),
    "scoring": N_(
        "“scoring” yields ScoreLine(seat, points, rule), with a seat at the table and whole points."
    ),
    "shows": N_("“shows” yields Show(rule, test, chips), with whole chips."),
    "effect": N_(
        "“effect” gives None or Effect(rule, ends, chips): it ends the “run”, the “deal” or nothing."
    ),
    "king": N_("A run goes from the ace up to the king, so a king must end the run or the deal."),
}
_ATTRIBUTES = (
    *("new_rules", "new_options", "favourite", "fixed_trump", "ranks"),
    *("stakes", "cards_a_turn", "buys_a_deal"),
)


def broken_law(game: Any, law: str, found: object = "") -> VariantError:
    """Return the error that states a law, and what was found against it."""
    message = _("{game} breaks a law of the engine. {law}").format(game=game.__name__, law=_(LAWS[law]))
    evidence = _("Found: {found}").format(found=quoted(str(found))) if found != "" else ""
    return VariantError(f"{message} {evidence}".strip())


def _require(is_kept: object, game: Any, law: str, found: object = "") -> None:
    if not is_kept:
        raise broken_law(game, law, found)


# When the class is defined


def check_definition(game: Any, own: dict[str, Any]) -> None:
    """Check the names and values in the body of a variant's class."""
    _require(all(hasattr(base, "rules") for base in game.__bases__), game, "family")
    inherited = {name for base in game.__bases__ for name in dir(base)}
    is_trick_game = "scoring" in inherited
    is_named = isinstance(game.id, str) and isinstance(game.title, str) and any(map(str.isalnum, game.id))
    _require(is_named and game.id.strip().casefold() not in OUR_GAMES, game, "id", game.id)
    for name in own:
        if name in _ATTRIBUTES or name in _HOOKS:
            _require(name in inherited, game, "kin", name)
        elif not REDEFINABLE.get(name, set()) & {*own, *game.overrides}:
            _require(name not in (*OPTIONS, "options"), game, "default", name)
            near = (
                ["new_rules"]
                if name == "rules"
                else get_close_matches(name, [*_ATTRIBUTES, *_HOOKS], 1, 0.88)
            )
            _require(not near, game, "spelling", f"{name} ≠ {''.join(near)}")
    _require(is_trick_game or "height" not in own, game, "king", "height")
    if not is_trick_game:
        counts = [*game.stakes.values(), game.cards_a_turn, game.buys_a_deal]
        _require(all(type(n) is int and n >= 0 for n in counts) and game.cards_a_turn, game, "counts", counts)
    if "ranks" in own:
        named = own["ranks"].split() if isinstance(own["ranks"], str) else [""]
        is_known = len({*named} & {*map(str, Rank)}) == len(named)
        _require(is_known, game, "ranks", own["ranks"])
    for rule in _listed(game, "new-rules", own.get("new_rules", ())):
        is_free = isinstance(rule, Rule) and (RULES.get(rule.id) is None or rule.id in HOUSE_DUTIES)
        _require(is_free, game, "new-rules", rule)
    for option in _listed(game, "new-options", own.get("new_options", ())):
        name = option.name if isinstance(option, Option) else ""
        is_free = not callable(getattr(House, name, None)) and not name.startswith("_")
        _require(name.isidentifier() and name == name.casefold() and is_free, game, "new-options", option)
        for value in option.values if isinstance(option, Choice) else ():
            is_word = isinstance(value, str) and value.replace("-", "").isalnum() and value.islower()
            _require(is_word and value not in ("true", "false"), game, "choice", value)


def _listed(game: Any, law: str, items: Any) -> list[Any]:
    if isinstance(items, str) or not hasattr(items, "__iter__"):
        raise broken_law(game, law, items)
    return [*items]


# When it is dealt and played


@cache
def check_pack(game: Any, players: int) -> None:
    """Check that the pack can be dealt to this many players."""
    pack, size = game.pack(players), game.hand_size(players)
    is_enough = len(set(pack)) == len(pack) >= size * players > 0
    _require(is_enough, game, "pack", f"{players} × {size}, {len(set(pack))}")
    if getattr(game, "favourite", None):
        _require(game.favourite in pack, game, "favourite", f"{game.favourite} ∉ {len(pack)}")


def _declared(game: Any, rule: object) -> str:
    """Return the id as the game itself holds it, which leads to its own words."""
    if not isinstance(rule, str) or rule not in game._citable:
        raise broken_law(game, "declared", rule)
    own: str = game._citable[rule]
    return own


def _citing(game: Any, answer: Any) -> Any:
    rule = _declared(game, answer.rule)
    return answer if rule is answer.rule else answer._replace(rule=rule)


def _duties(game: Any, duties: Any, *_args: object) -> list[Duty]:
    checked: list[Duty] = []
    for duty in _listed(game, "duties", duties or ()):
        match duty:
            case (rule, cards) if {*map(type, cards := _listed(game, "duties", cards))} <= {Card}:
                checked.append((_declared(game, rule), cards))
            case _:
                raise broken_law(game, "duties", duty)
    return checked


def _playable(game: Any, playable: Any, hand: Cards, *_args: object) -> Cards:
    cards = tuple(_listed(game, "playable", playable))
    _require(all(card in hand for card in cards), game, "playable", cards)
    return cards


def _taker(game: Any, card: Any, trick: Cards, *_args: object) -> Any:
    _require(isinstance(card, Card) and card in trick, game, "taker", card)
    return card


def _overtaking(game: Any, special: Any, trick: Cards, *_args: object) -> tuple[str, Card] | None:
    if special is None:
        return None
    _require(isinstance(special, tuple | list) and len(special) == 2, game, "taker", special)
    return _declared(game, special[0]), _taker(game, special[1], trick)


def _scoring(game: Any, lines: Any, deal: Any, *_args: object) -> list[ScoreLine]:
    for line in (checked := _listed(game, "scoring", lines)):
        is_line = (
            isinstance(line, ScoreLine) and line.seat in range(deal.players) and type(line.points) is int
        )
        _require(is_line, game, "scoring", line)
    return [_citing(game, line) for line in checked]


def _shows(game: Any, shows: Any, *_args: object) -> list[Show]:
    for show in (checked := _listed(game, "shows", shows or ())):
        _require(
            isinstance(show, Show) and callable(show.test) and type(show.chips) is int, game, "shows", show
        )
    return [_citing(game, show) for show in checked]


def _effect(game: Any, effect: Any, card: Card, *_args: object) -> Any:
    ends = getattr(effect, "ends", "")
    is_effect = ends in ("run", "deal", None) and type(effect.chips) is int
    _require(effect is None or is_effect, game, "effect", effect)
    _require(ends or card.rank is not Rank.KING, game, "king", card)
    return effect and _citing(game, effect)


def _rule(game: Any, rule: Any, *_args: object) -> str | None:
    return _declared(game, rule) if rule else None


_HOOKS: dict[str, Callable[..., Any] | None] = {
    **{"duties": _duties, "playable": _playable, "taker": _taker, "overtaking": _overtaking},
    **{"scoring": _scoring, "shows": _shows, "effect": _effect, "freeing_rule": _rule},
    **dict.fromkeys(["order", "suit_led", "pack", "hand_size"]),
}
PLAYING_HOOKS = frozenset(name for name, law in _HOOKS.items() if law)


def watch_hooks(game: Any, own: dict[str, Any]) -> None:
    """Have each answer of a variant's own hooks checked, and made a list or a tuple if it is yielded."""
    for name in own.keys() & _HOOKS.keys():
        _require(isinstance(own[name], classmethod), game, "classmethod", name)
        if law := _HOOKS[name]:
            setattr(game, name, classmethod(_watched(own[name].__func__, law)))


def _watched(hook: Callable[..., Any], law: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(hook)
    def watched(game: Any, *args: Any, **named: Any) -> Any:
        return law(game, hook(game, *args, **named), *args, *named.values())

    return watched
