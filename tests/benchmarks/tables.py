"""A class at its live tables: python -m tests.benchmarks.tables [--tables N] [--minutes N]

Four simulated pupils at each table play a tournament over the websocket, with the teacher's page open. Half way
through, the server and its kernels are killed in mid-play and started again. The peer is a tap on a bare widget
on the same server, during the same play. Exits 1 if a target is missed.
"""

import argparse
import compileall
import contextlib
import json
import random
import select
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from websocket import ABNF, WebSocketException

from mushka import Card
from mushka.classroom import HandIn
from mushka.classroom.room.class_folder import ClassFolder
from mushka.coach import book
from mushka.play.live import LiveMatch
from mushka.play.table_store import TableStore
from tests.benchmarks.classroom import MEMORY_GB, OpenPage, gigabytes, slow
from tests.classroom.pupils import WORK
from tests.hosting.visitor import Visitor
from tests.servers import PATIENCE, ROOT, serve
from tests.small_course import HAND, code
from tools.notebooks import from_source, write

THINKING = (1, 3)
RATIO = 10
GONE = (OSError, WebSocketException, json.JSONDecodeError)


class Phone(OpenPage):
    """A page with one panel, which hears all that it is sent and answers as its script would."""

    frame = property(lambda self: next(iter(self.frames.values())))

    def fileno(self):
        return self.socket.sock.fileno()

    def say(self, **content):
        self._say(next(iter(self.frames)), content)

    def hear(self):
        kind, message = self.socket.recv_data(control_frame=True)  # After a ping, `recv` would wait for more.
        if kind == ABNF.OPCODE_TEXT and self._take(message).get("content", {}).get("more"):
            self.say(more=True)

    def offers(self, act):
        return f'data-act="{act}"' in self.frame["html"]


def listen(phones, seconds):
    """Yield each phone that has heard something, until the time is up."""
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0:
        for phone in select.select(phones, [], [], left)[0]:
            phone.hear()
            yield phone


def time_move(phones, mover, move):
    """Make a move, and return the milliseconds until each other phone has drawn it."""
    cards = [] if isinstance(move, Card) else list(map(str, move.cards))
    waiting, times, start = {phone: phone.frame["html"] for phone in phones}, {}, time.perf_counter()
    mover.say(act="move", arg="swap" if cards else str(move), picked=cards, rev=mover.frame["rev"])
    for phone in listen(phones, PATIENCE):
        if phone in waiting and waiting[phone] != phone.frame["html"]:
            del waiting[phone]
            times[phone] = 1000 * (time.perf_counter() - start)
        if not waiting:
            return [ms for phone, ms in times.items() if phone is not mover]
    raise AssertionError("a move never showed")


def play(folder, table, phones, moves, times):
    """Play at one table until the server goes. `moves` gets each move that was shown, by its number."""
    store, luck = TableStore(folder), random.Random(table)
    controller = LiveMatch(store, store.latest(), table).controller
    with contextlib.suppress(*GONE):
        while not controller.match.is_over:
            for phone in phones:
                while act := next(filter(phone.offers, ("go", "deal")), None):
                    phone.tap(act)
                phone.say(act="tick", quiet=True)
            list(listen(phones, luck.uniform(*THINKING)))
            controller.refresh()
            position, number = controller.position, controller.number
            move, mover = (
                book(position.view(position.mover)),
                phones[controller.match.player_at(position.mover)],
            )
            assert [phone for phone in phones if phone.offers("move")] == [mover]
            times += time_move(phones, mover, move)
            moves[table, number] = str(move)
            controller.refresh()


def tap_bare(bare, times):
    with contextlib.suppress(*GONE):
        while True:
            start = time.perf_counter()
            bare._say(bare.comm, {})
            bare._until(lambda data: "taps" in data.get("state", {}))
            times.append(1000 * (time.perf_counter() - start))
            time.sleep(0.3)


class BarePage(OpenPage):
    def _open(self, models):
        self.comm = next(comm for comm, state in models.items() if "taps" in state)


def half(server, folder, seconds, moves, times, bare_times):
    """Open every page, play, and kill the server. Return the peak of its memory."""
    teacher = Phone(Visitor(server).as_teacher(), "together", params={"game": "mushka", "start": 100})
    if teacher.offers("open"):
        pupils = dict.fromkeys((work.id[:8] for work in ClassFolder(folder).works(WORK)), "on")
        teacher.tap("open", players="4", max_deals="12", **pupils)
    round, bare, memory = TableStore(folder).latest(), BarePage(Visitor(server), "bare"), 0
    with ThreadPoolExecutor(round.tables + 1) as pool:

        def sit_down(table):
            return [
                Phone(Visitor(server), "together", params={"seat": s.token}) for s in round.seats_at(table)
            ]

        tables = list(pool.map(sit_down, range(round.tables)))
        jobs = [pool.submit(play, folder, n, phones, moves, times) for n, phones in enumerate(tables)]
        jobs.append(pool.submit(tap_bare, bare, bare_times))
        deadline = time.monotonic() + seconds
        try:
            while time.monotonic() < deadline:
                list(listen([teacher], 3))
                memory = max(memory, gigabytes(server))
            assert not any(job.done() for job in jobs), [job.result() for job in jobs if job.done()]
        finally:
            server.kill()
    return memory


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=7)
    parser.add_argument("--minutes", type=float, default=5)
    args = parser.parse_args()
    for package in ("mushka", "widgets"):  # As an install does.
        compileall.compile_dir(ROOT / package, quiet=1)
    moves, times, bare_times, memory = {}, [], [], 0
    with tempfile.TemporaryDirectory() as path:
        (folder := Path(path, "class")).mkdir()
        write(from_source(code(HAND)), Path(path, "bare.ipynb"))
        ClassFolder(folder).set(WORK)
        for number in range(4 * args.tables):
            ClassFolder(folder).keep(HandIn(WORK, f"Pupil {number}"))
        for _ in range(2):
            with serve("--class", folder, "--lessons", path) as server:
                memory = max(memory, half(server, folder, 30 * args.minutes, moves, times, bare_times))
        id = (store := TableStore(folder)).latest().id
        lost = sum(store.step(id, *place) != move for place, move in moves.items())
    shown, bare = slow(times), slow(bare_times)
    print(f"Moves: {len(moves)}, lost across two kills: {lost}")
    print(f"A move shows at another seat, 95th percentile: {shown:.0f} ms, of {len(times)}")
    print(f"That is {shown / bare:.1f} times a bare widget's tap of {bare:.0f} ms (at most {RATIO})")
    print(f"Memory at its peak: {memory:.2f} GB (at most {MEMORY_GB})")
    return int(bool(lost) or shown > RATIO * bare or memory > MEMORY_GB)


if __name__ == "__main__":
    sys.exit(main())
