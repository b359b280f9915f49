"""The score of a deal that was played with real cards, from a few facts about it.

It is the games' own scoring that runs. A fact is asked for when that scoring first reads it, so a deal is
asked only what it needs, in a variant too.

>>> facts = {"tricks": [3, None, 0, 2]}  # By seat; None has passed.
>>> tally("mushka", 4, facts).question.key
'trump'
>>> deal = tally("mushka", 4, facts | {"trump": "H", "holder": 2})
>>> deal.question, deal.score
(None, (-3, 0, 0, -2))
"""

from collections.abc import Mapping, Sequence
from typing import Any

from mushka.engine.games import Game, TrickGame, find_game
from mushka.engine.house import HouseLike, read_house
from mushka.words import Voice

from .questions import Question, Tally
from .runs import RunTally
from .tricks import TrickTally

__all__ = ["Question", "Tally", "tally"]


def tally(
    game: Game | str,
    players: int,
    facts: Mapping[str, Any],
    *,
    scores: Sequence[int] | None = None,
    house: HouseLike = None,
    voice: Voice | None = None,
) -> Tally:
    """`facts` holds answers by the key of their question. An impossible one raises `MushkaError`."""
    game = find_game(game)
    game.check_table(players)
    rules = read_house(house, game.options)
    before = game.starting_scores(scores, players, rules)
    kind = TrickTally if issubclass(game, TrickGame) else RunTally
    return kind(game, players, facts, before, rules, voice or Voice())
