"""Does the coach beat the book, and the book the random bot? python -m tests.benchmarks.strength [GAME...]

Each figure is what one bot gains in a deal over the other, on the same cards and in every seat in turn, with
its 95% interval. It takes about half an hour, and exits 1 unless every interval of a trick game is above 0.
"""

import sys

from mushka import GAMES
from mushka.coach import compare
from mushka.engine.games import TrickGame

SEED = 1
TABLES = (3, 5, 7)
BOOK_HANDS = (4200, 4200, 4200)
COACH_HANDS = {
    "mushka": (1260, 1260, 1260),
    **dict.fromkeys(["mistigri", "pamphile"], (1260, 700, 700)),
    "vertushka": (1260, 700, 4200),  # Five spades make its results swing most at a big table.
    "lenturlu": (420, 420, 420),
    "lenturlu-out": (105, 105, 105),
}
"""How many hands the stronger bot plays at each table size. A hand of the coach's takes long."""


def main(names):
    print("| Game | Bots |", " | ".join(f"{players} players" for players in TABLES), "|")
    proved = True
    for game in map(GAMES.__getitem__, names):
        for bot, against, hands in [("book", "random", BOOK_HANDS), ("coach", "book", COACH_HANDS[game.id])]:
            sizes = zip(TABLES, hands, strict=True)
            results = [
                compare(bot, against, game, players, count // players, SEED) for players, count in sizes
            ]
            cells = [f"{r.gain:+.2f} ± {r.interval[1] - r.gain:.2f}" for r in results]
            print(f"| {game.title} | {bot} over {against} |", " | ".join(cells), "|", flush=True)
            proved &= not issubclass(game, TrickGame) or all(result.interval[0] > 0 for result in results)
    return proved


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:] or list(GAMES)))
