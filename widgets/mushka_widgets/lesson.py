"""All that a lesson's notebook needs: `from mushka_widgets.lesson import *`. See docs/lessons.md."""

from mushka import Card, Hand, Lenturlu, LenturluOut, Mistigri, Mushka, Pamphile, Rank, Suit, Vertushka, story
from mushka.coach import play_out
from mushka.coach.goals import Advised, CollectNow, Lay, Legal, MostTrumps, TakeTrick, Tricks, Win, WriteOff
from mushka.teaching.exercises import (
    Ask,
    Decide,
    FillChips,
    FillScore,
    FindFoul,
    Judge,
    MarkLegal,
    PlayOut,
    StayOrPass,
    WhoTakes,
)
from mushka.teaching.exercises.facts import (
    FirstDealer,
    HandSize,
    NextToMove,
    PackSize,
    Pool,
    QueenGoesTo,
    Trumps,
    Winner,
)
from mushka.teaching.exercises.run_facts import PoolGain, StockSize, SureWinner, WholeBoard
from mushka.teaching.lesson import Guided, Rules, Show, Worked
from mushka.teaching.lesson.checking import check
from mushka.teaching.lesson.what_if import (
    WhatIfBuying,
    WhatIfDeal,
    WhatIfPlayers,
    WhatIfRun,
    WhatIfTrick,
    WhatIfTurn,
)
from mushka.teaching.prepared import prepared

from . import begin

# fmt: off
__all__ = [  # noqa: RUF022 - in the groups of the manual
    "begin", "prepared", "play_out", "story", "check",
    "Card", "Hand", "Rank", "Suit", "Mushka", "Mistigri", "Pamphile", "Vertushka", "Lenturlu", "LenturluOut",
    "Show", "Rules", "Worked", "Guided",
    "WhatIfTrick", "WhatIfTurn", "WhatIfBuying", "WhatIfDeal", "WhatIfRun", "WhatIfPlayers",
    "Ask", "Decide", "PlayOut", "MarkLegal", "WhoTakes", "FillScore", "FillChips", "FindFoul", "Judge", "StayOrPass",
    "Legal", "Advised", "TakeTrick", "Tricks", "WriteOff", "CollectNow", "MostTrumps", "Lay", "Win",
    "Trumps", "NextToMove", "Winner", "PackSize", "FirstDealer", "QueenGoesTo",
    "HandSize", "StockSize", "Pool", "WholeBoard", "PoolGain", "SureWinner",
]
# fmt: on
