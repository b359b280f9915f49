"""Does the coach beat the book, and the book the random bot? python -m tests.benchmarks.strength [GAME...]

Each figure is what one bot gains in a deal over the other, on the same cards and in every seat in turn, with
its 95% interval. It takes about twenty minutes, and exits 1 unless every interval of a trick game is above 0.
"""

import sys

from mushka import GAMES
from mushka.coach import compare
from mushka.games import TrickGame

SEED = 1
TABLES = (3, 5, 7)


def hands_to_play(bot, game):
    """How many hands the stronger bot plays at each table size. The coach is slow, and slowest in Lenturlu."""
    if bot == "book":
        return 4200
    return 1260 if issubclass(game, TrickGame) else 420 if game.id == "lenturlu" else 210


def main(names):
    print("| Game | Bots |", " | ".join(f"{players} players" for players in TABLES), "|")
    proved = True
    for game in map(GAMES.__getitem__, names):
        for bot, against in [("book", "random"), ("coach", "book")]:
            results = [compare(bot, against, game, n, hands_to_play(bot, game) // n, SEED) for n in TABLES]
            cells = [f"{r.gain:+.2f} ± {r.interval[1] - r.gain:.2f}" for r in results]
            print(f"| {game.title} | {bot} over {against} |", " | ".join(cells), "|", flush=True)
            proved &= not issubclass(game, TrickGame) or all(result.interval[0] > 0 for result in results)
    return proved


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:] or list(GAMES)))
