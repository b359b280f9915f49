"""Whether the points given away in a deal tell better players from worse, with bots as the learners.

    python tests/benchmarks/learners.py [--rounds 10] [--deals 20] [--players 4]

In a round, each bot plays deals of its own against the book. The figure must put `seasoned` above the book, and the
book above random play, in nine rounds of ten.
"""

import argparse
import sys
import time
from itertools import pairwise, product

from mushka import Match
from mushka.chance import Chance
from mushka.coach import BOTS, book, play_out
from mushka.teaching.trend import Trend
from mushka_widgets.screens.play.meter import Meter
from mushka_widgets.store import Store

LEARNERS = ("seasoned", "book", "random")


def given_away(name, seeds, players=4):
    """The figure that a learner would be shown who played like this bot, one deal for each seed."""
    store = Store("learner", lambda message: None)
    for seed in seeds:
        match = Match.start("mushka", players, f"{name} {seed}")
        bots = [BOTS[name] if seat == match.seat_of(0) else book for seat in range(players)]
        match = match.at(play_out(match.position, bots, Chance(seed)))
        list(Meter(store, "mushka", lambda seed=seed: str(seed), 0).catching_up(match))
    return Trend.of(store.entries, match.game).recent.mean


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--players", type=int, default=4)
    args, rounds = parser.parse_args(), []
    for number in range(args.rounds):
        seeds = range(number * args.deals, (number + 1) * args.deals)
        splits = [given_away(name, seeds, args.players) for name in LEARNERS]
        rounds.append([split.total for split in splits])
        figures = (f"{name} {s.buying:.2f} + {s.play:.2f}" for name, s in zip(LEARNERS, splits, strict=True))
        print(*figures, f"{time.process_time():.0f} s", sep="   ", flush=True)
    in_order = sum(all(a < b for a, b in pairwise(totals)) for totals in rounds)
    print(f"In the right order in {in_order} rounds of {args.rounds}.")
    crossed = [a < b < c for a, b, c in product(*zip(*rounds, strict=True))]
    print(f"With every bot's round set against every other's: {sum(crossed) / len(crossed):.0%}.")
    return in_order < 0.9 * args.rounds


if __name__ == "__main__":
    sys.exit(main())
