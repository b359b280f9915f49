"""The score of a deal that was played with real cards, from a few facts about it.

It is the games' own scoring that runs. A fact is asked for when that scoring first reads it, so a deal is
asked only what it needs, in a variant too.

>>> facts = {"tricks": [3, None, 0, 2]}  # By seat; None has passed.
>>> report_deal("mushka", 4, facts).question.key
'trump'
>>> deal = report_deal("mushka", 4, facts | {"trump": "H", "holder": 2})
>>> deal.question, deal.score
(None, (-3, 0, 0, -2))
"""

from collections.abc import Mapping, Sequence
from typing import Any

from mushka.engine.games import Game, TrickGame, find_game
from mushka.engine.house import HouseLike, read_house
from mushka.words import Voice

from .reported_deal import Question, ReportedDeal
from .runs import ReportedRunDeal
from .tricks import ReportedTrickDeal

__all__ = ["Question", "ReportedDeal", "report_deal"]


def report_deal(
    game: Game | str,
    players: int,
    facts: Mapping[str, Any],
    *,
    scores: Sequence[int] | None = None,
    house: HouseLike = None,
    voice: Voice | None = None,
) -> ReportedDeal:
    """Work out a deal of real cards from what the players tell of it.

    `facts` holds answers by the key of their question. An impossible one raises `MushkaError`.
    """
    game = find_game(game)
    game.check_table(players)
    rules = read_house(house, game.options)
    before = game.starting_scores(scores, players, rules)
    kind = ReportedTrickDeal if issubclass(game, TrickGame) else ReportedRunDeal
    return kind(game, players, facts, before, rules, voice or Voice())
