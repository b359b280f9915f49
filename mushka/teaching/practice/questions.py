"""Which rules can be practised, and the question that a seed gives for each."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

from mushka.chance import Chance
from mushka.engine.errors import MushkaError, quoted
from mushka.engine.games import Game, Mushka, find_game
from mushka.engine.house import DEFAULT, House, HouseLike, read_house
from mushka.engine.rulebook import HOUSE_DUTIES
from mushka.i18n import _

from ..exercises import Exercise
from .bank import banked_skills
from .dealer import Dealer, Unsuitable
from .editions import EDITION, drills, stamp
from .house_drills import on_its_rule
from .judgements import judgement
from .puzzles import puzzle
from .topics import JUDGEMENTS, PUZZLES

_TRIES = 20_000  # The rarest kind of question needs a few dozen.


def rules(game: Game | str, house: House = DEFAULT) -> tuple[str, ...]:
    """The game's rules, as these house rules leave them. A variant's own have no drills."""
    game = find_game(game)
    drilled = drills(game, 1).keys() - {rule for rule in game.rules if rule in HOUSE_DUTIES}
    return tuple(rule for rule in game.rules_in_force(house) if rule in drilled)


def skills(game: Game | str, house: House = DEFAULT) -> tuple[str, ...]:
    """Return the game's `rules`, and then its kinds of judgement and of puzzle.

    Those were worked out under the usual house rules, so any that changes a deal leaves them out.
    """
    game = find_game(game)
    banked = banked_skills(game) if house.changes().keys() <= {"max_deals", "stake"} else ()
    return (*rules(game, house), *banked)


def main_rules(game: Game | str) -> tuple[str, ...]:
    """Those that a game's lesson is about."""
    drilled = rules(game)
    return tuple(rule for rule in find_game(game).main_rules if rule in drilled) or drilled


def question(
    game: Game | str, rule: str, seed: int, house: HouseLike = None, edition: int = EDITION
) -> Exercise:
    """Deal a question whose answer this rule decides, or one on another of the `skills`.

    A stored seed must be given with its edition.
    """
    game = find_game(game)
    return _question(game, rule, seed, read_house(house, game.options), edition)


def practice_id(game: Game, rule: str, seed: int, house: House, edition: int = EDITION) -> str:
    """Return the id of a question in practice. It ends in the house rules, so that it is always marked the same.

    What has no drill under these house rules, such as a puzzle, is asked under the standard ones.
    """
    name = f"practice/{game.id}/{rule}/{stamp(seed, edition)}"
    changes = house.changes() if rule in rules(game, house) else {}
    return f"{name}/{urlencode(changes)}" if changes else name


def house_question(game: Game, rule: str, seed: int, house: House, edition: int = EDITION) -> Exercise:
    """Deal the question that has this `practice_id`."""
    asked_under = house if rule in rules(game, house) else None
    return replace(
        question(game, rule, seed, asked_under, edition), id=practice_id(game, rule, seed, house, edition)
    )


def house_in_id(text: str, game: Game) -> House:
    """Read the end of a `practice_id`."""
    values = {
        name: game.options[name].read(value) if name in game.options else value
        for name, value in parse_qsl(text)
    }
    return read_house(values, game.options)


def daily_puzzle(day: date, game: Game | str = Mushka) -> Exercise:
    """Return a day's puzzle, which is the same for everybody. They grow harder from Monday to Sunday."""
    return question(game, PUZZLES[(0, 0, 1, 1, 1, 2, 2)[day.weekday()]], day.toordinal())


@lru_cache(maxsize=256)
def _question(game: Game, rule: str, seed: int, house: House, edition: int) -> Exercise:
    if rule not in skills(game, house):
        message = _("{game} has no rule “{rule}” to practise.")
        raise MushkaError(message.format(game=_(game.title), rule=quoted(rule)))
    if rule in PUZZLES:
        exercise: Exercise = puzzle(game, rule, seed)
    elif rule in JUDGEMENTS:
        exercise = judgement(game, rule, seed)
    else:
        exercise = _drilled(game, rule, seed, house, edition)
    return replace(exercise, rule=rule, id=f"practice/{game.id}/{rule}/{stamp(seed, edition)}")


def _drilled(game: Game, rule: str, seed: int, house: House, edition: int) -> Exercise:
    drill = drills(game, edition)[rule]
    chance = Chance("practice", game.id, rule, seed)
    dealer = Dealer(game, house, rule, chance, turn=chance.below(12))
    for _try in range(_TRIES):
        try:
            return on_its_rule(drill(dealer), rule)
        except Unsuitable:
            continue
    raise MushkaError(_("No position was found for this rule under these house rules."))
