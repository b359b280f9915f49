"""Whether the points given away in a deal tell better players from worse, with bots as the learners.

    python tests/benchmarks/learners.py [--rounds 4] [--players 4]

In a round, each bot plays 20 deals of its own against the book. The figure must put `seasoned` above the book, and
the book above random play, nine times in ten. Rounds are dear, so more are drawn from all the deals that were measured.
"""

import argparse
import random
import sys
import time

from mushka import Match, Mushka
from mushka.chance import Chance
from mushka.coach import BOTS, book, play_out
from mushka.teaching.trend import RECENT, Period, Trend
from mushka_widgets.screens.play.meter import Meter
from mushka_widgets.store import Store

LEARNERS = ("seasoned", "book", "random")
DRAWS = 2000


def measured(name, seeds, players=4, cards="shared"):
    """The deals of a learner who plays like this bot, measured and stored as Play does it."""
    store = Store("learner", lambda message: None)
    for seed in seeds:
        match = Match.start(Mushka, players, f"{cards} {seed}")
        bots = [BOTS[name] if seat == match.seat_of(0) else book for seat in range(players)]
        match = match.at(play_out(match.position, bots, Chance(seed)))
        list(Meter(store, Mushka.id, lambda seed=seed: str(seed), 0).catching_up(match))
    return Trend.of(store.entries, Mushka).deals


def figure(deals):
    return Period(deals).mean.total


def is_in_order(played):
    seasoned, by_the_book, at_random = map(figure, played)
    return seasoned < by_the_book < at_random


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--players", type=int, default=4)
    args, pools, chance = parser.parse_args(), [[] for _name in LEARNERS], random.Random(1)
    for number in range(args.rounds):
        seeds = range(number * RECENT, (number + 1) * RECENT)
        played = [measured(name, seeds, args.players, cards=name) for name in LEARNERS]
        for name, pool, deals in zip(LEARNERS, pools, played, strict=True):
            pool += deals
            print("{} {:.2f} + {:.2f}".format(name, *Period(deals).mean), end="   ")
        share = (
            sum(is_in_order(chance.choices(pool, k=RECENT) for pool in pools) for _ in range(DRAWS)) / DRAWS
        )
        verdict = "in order" if is_in_order(played) else "OUT OF ORDER"
        print(f"{verdict}; of rounds drawn so far, {share:.1%}; {time.process_time():.0f} s", flush=True)
    return share < 0.9


if __name__ == "__main__":
    sys.exit(main())
