"""Which rules can be practised, and the question that a seed gives for each."""

from dataclasses import replace
from functools import lru_cache

from ...chance import Chance
from ...errors import MushkaError, quoted
from ...games import Game, Lenturlu, LenturluOut, Mushka, TrickGame, find_game
from ...house import DEFAULT, House, HouseLike, read_house
from ...i18n import _
from ..exercises import Exercise
from . import deal_drills, run_drills, score_drills, trick_drills
from .dealer import Dealer, Unsuitable

MAX_SEED = 10**9
_TRIES = 20_000  # The rarest kind of question needs a few dozen.
_TRICK_DRILLS = deal_drills.DRILLS | trick_drills.DRILLS | score_drills.DRILLS


def rules(game: Game | str, house: House = DEFAULT) -> tuple[str, ...]:
    """The game's rules, as these house rules leave them."""
    idle = ["opening-king"] * house.opening_king + ["flush", "announce"] * (not house.bonus)
    in_force = (*find_game(game).rules, *["french-order"] * house.french_order)
    return tuple(rule for rule in in_force if rule not in idle)


def main_rules(game: Game | str) -> tuple[str, ...]:
    """What a game's lesson is about: following suit and the nine rules, or what a variant changes."""
    game = find_game(game)
    if game is Mushka:
        return ("follow-suit", *(f"rule-{number}" for number in range(1, 10)))
    parent = Lenturlu if game is LenturluOut else Mushka
    return tuple(rule for rule in game.rules if rule not in parent.rules)


def question(game: Game | str, rule: str, seed: int, house: HouseLike = None) -> Exercise:
    """A question whose answer this rule decides."""
    game = find_game(game)
    return _question(game, rule, seed, read_house(house, game.options))


@lru_cache(maxsize=256)
def _question(game: Game, rule: str, seed: int, house: House) -> Exercise:
    if rule not in rules(game, house):
        message = _("{game} has no rule “{rule}” to practise.")
        raise MushkaError(message.format(game=_(game.title), rule=quoted(rule)))
    drill = (_TRICK_DRILLS if issubclass(game, TrickGame) else run_drills.DRILLS)[rule]
    chance = Chance("practice", game.id, rule, seed)
    dealer = Dealer(game, house, rule, chance, turn=chance.below(12))
    for _try in range(_TRIES):
        try:
            return replace(drill(dealer), rule=rule, id=f"practice/{game.id}/{rule}/{seed}")
        except Unsuitable:
            continue
    raise MushkaError(_("No position was found for this rule under these house rules."))


def read_seed(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 10 and int(text) <= MAX_SEED):
        raise MushkaError(_("The number in this link is damaged: “{text}”.").format(text=quoted(text)))
    return int(text)
