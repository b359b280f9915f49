"""Does each bot beat the one below it? python -m tests.benchmarks.strength [GAME...]

Each figure is what one bot gains in a deal over the other, on the same cards and in every seat in turn, with
its 95% interval. It exits 1 if a bot is shown to be worse than the one below it, or if in a trick game the book
or the seasoned bot is not shown to be better.
"""

import sys

from mushka import GAMES
from mushka.coach import compare

SEED = 1
TABLES = (3, 5, 7)
BOOK = ("book", "random", 4200)
"""The stronger bot, the weaker one, and how many hands the stronger plays at each table size."""
LADDERS = {
    "mushka": [BOOK, ("seasoned", "book", 210_000), ("coach", "seasoned", 1680)],
    **{
        game: [BOOK, ("seasoned", "book", 42_000), ("coach", "seasoned", 630)]
        for game in ("mistigri", "pamphile", "vertushka")
    },
    "lenturlu": [BOOK, ("coach", "seasoned", 420)],  # In the Lenturlus, the seasoned bot is the book.
    "lenturlu-out": [BOOK, ("coach", "seasoned", 105)],
}


def main(names):
    print("| Game | Bots |", " | ".join(f"{players} players" for players in TABLES), "|")
    holds = True
    for game in map(GAMES.__getitem__, names):
        for bot, against, hands in LADDERS[game.id]:
            results = [compare(bot, against, game, players, hands // players, SEED) for players in TABLES]
            cells = [f"{r.gain:+.2f} ± {r.interval[1] - r.gain:.2f}" for r in results]
            print(f"| {game.title} | {bot} over {against} |", " | ".join(cells), "|", flush=True)
            must_gain = game.has_tricks and bot != "coach"
            holds &= all(r.interval[0] > 0 if must_gain else r.interval[1] >= 0 for r in results)
    return holds


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:] or list(GAMES)))
