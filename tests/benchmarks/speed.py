"""The speed of the engine and of hints, in CPU time.

    python -m tests.benchmarks.speed [playouts|play|scaling|hints]

It needs the `bench` extra, and exits 1 if a target is missed.
"""

import contextlib
import io
import json
import random
import statistics
import subprocess
import sys
import time
from itertools import pairwise

import psutil

from mushka import GAMES, Mushka
from mushka.chance import Chance
from mushka.cli import main
from mushka.coach import book, hinting, play_out, random_bot
from mushka.variants import Rule
from tests.servers import MUSHKA

ROUNDS = 9


class Trumping(Mushka):
    new_rules = (Rule("must-trump", "Trump if you can"),)

    @classmethod
    def duties(cls, cards, trick, trump, house):
        if trick:
            yield "must-trump", [card for card in cards if card.suit is trump]


def timed(work, *args):
    start = time.process_time()
    return work(*args), time.process_time() - start


def arguments(deals):
    return f"simulate mushka --players 4 --bot random --deals {deals} --seed 1 --json".split()


def ours(deals):
    """Run the command itself, and return its count of decisions."""
    with contextlib.redirect_stdout(io.StringIO()) as out:
        main(arguments(deals))
    return json.loads(out.getvalue())["decisions"]


def peer(deals):
    """Random playouts of Oh Hell. Dealing takes time but counts for no decision, as with us."""
    import pyspiel

    game = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 5, "num_cards_per_suit": 9})
    luck, decisions = random.Random(1).random, 0
    for _ in range(deals):
        state = game.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()  # Every chance outcome is as likely as another.
            decisions += not state.is_chance_node()
            state.apply_action(actions[int(luck() * len(actions))])
        state.returns()
    return decisions


def checked(deals, game=Mushka):
    """The same playouts through the public `play`, which checks each move and keeps every position."""
    luck, cards, decisions = random.Random(1).random, Chance(1), 0
    for _ in range(deals):
        position = game.deal(4, cards)
        while moves := position.legal_moves:
            position = position.play(moves[int(luck() * len(moves))])
            decisions += 1
        position.score  # noqa: B018
    return decisions


def variant(deals):
    """And with a duty of a variant's own, each of whose answers the engine checks too."""
    return checked(deals, Trumping)


def against_peer(work, what):
    peer(1), work(1)
    rounds = [
        [count / seconds for count, seconds in (timed(work, 5000), timed(peer, 5000))] for _ in range(ROUNDS)
    ]
    mine, theirs = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(a / b for a, b in rounds)
    print(f"{what}, decisions a CPU second: {mine:,.0f}; the peer {theirs:,.0f}; ratio {ratio:.2f}")
    return ratio


def playouts():
    return against_peer(ours, "Simulation (at least 0.4)") >= 0.4


def play():
    against_peer(variant, "The checked `play` in a variant")
    return against_peer(checked, "The checked `play` (at least 0.25)") >= 0.25


def peak(deals):
    """The most resident memory that the command has in a process of its own."""
    process, most = psutil.Popen([*MUSHKA, *arguments(deals)], stdout=subprocess.DEVNULL), 0
    with contextlib.suppress(psutil.Error):
        while process.poll() is None:
            most = max(most, process.memory_info().rss)
            time.sleep(0.005)
    return most


def scaling():
    ours(1)
    cost = statistics.median(timed(ours, 20_000)[1] / timed(ours, 2000)[1] for _ in range(5))
    memory = peak(20_000) / peak(2000)
    print(
        f"Ten times the deals: {cost:.1f} times the time (at most 12), {memory:.2f} times the memory (at most 1.2)"
    )
    return cost <= 12 and memory <= 1.2


def hint_times(view):
    """The time of the whole hint, and of its longest step."""
    marks = [time.process_time(), *(time.process_time() for _step in hinting(view))]
    return marks[-1] - marks[0], max(b - a for a, b in pairwise(marks))


def hints(decisions=25):
    print("Hints: the 95th percentile in seconds (at most 0.5) for 3 to 7 players, and the longest step")
    worst = 0
    for game in (*GAMES.values(), Trumping):
        cells, steps = [], []
        for players in range(3, 8):
            chance = Chance("hints", game.id, players)
            ends = [play_out(game.deal(players, chance), bot, chance) for bot in [book, random_bot] * 10]
            choices = chance.shuffled(p for end in ends for p in end.line if len(p.legal_moves) > 1)
            times = [hint_times(position.view(position.to_move)) for position in choices[:decisions]]
            cells.append(statistics.quantiles([whole for whole, _ in times], n=20, method="inclusive")[-1])
            steps += [step for _, step in times]
        print(f"  {game.id:<13}", *(f"{cell:.2f}" for cell in cells), f" {max(steps):.3f}", flush=True)
        worst = max(worst, *cells)
    return worst <= 0.5


if __name__ == "__main__":
    parts = {part.__name__: part for part in (playouts, play, scaling, hints)}
    met = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(not all(met))
