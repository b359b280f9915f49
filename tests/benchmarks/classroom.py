"""Thirty simulated pupils on `mushka serve --class`: python -m tests.benchmarks.classroom [--pupils N] [--minutes N]

Each loads the page, and talks to its kernel over the websocket as the page's script does. The teacher's page is
open and polls. The peer is the same tap by a lone pupil on the same server. Exits 1 if a target is missed.
"""

import argparse
import compileall
import contextlib
import json
import random
import statistics
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import psutil
from websocket import WebSocketTimeoutException

from mushka.classroom import Assignment
from mushka.classroom.assignment.assignment import MAX_QUESTIONS, usual_skills
from mushka.classroom.room.class_folder import ClassFolder, read_journal
from tests.classroom.pupils import wrong_answer
from tests.hosting.visitor import Visitor, send
from tests.servers import ROOT, serve, wait_until

WORK = Assignment(tuple(usual_skills("mushka")), MAX_QUESTIONS)
ARRIVING = 20  # The seconds over which the pupils open the link.
THINKING = (2, 8)
JOIN_SECONDS, TAP_MS, MEMORY_GB = 60, 200, 2.5


class OpenPage:
    """A page without a browser. `frames` holds what each of its panels shows."""

    def __init__(self, visitor, name, **options):
        self.visitor = visitor
        visitor.page(name, **options).raise_for_status()
        self.socket = visitor.connect(visitor.kernel_ids[-1], skip_utf8_validation=True)
        control = uuid.uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        send(self.socket, "comm_open", opening, metadata={"version": "1.0.0"})
        send(self.socket, "comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        self.frames = {}
        states = self._until(lambda data: data.get("states"))
        self._open({comm: model["state"] for comm, model in states.items()})

    def _open(self, models):
        self.frames = {comm: state["frame"] for comm, state in models.items() if "frame" in state}
        self._say(next(comm for comm, state in models.items() if "sprites" in state), {"open": {}})
        self._until(lambda data: data.get("content", {}).get("loaded"))

    def _say(self, comm, content):
        send(self.socket, "comm_msg", {"comm_id": comm, "data": {"method": "custom", "content": content}})

    def _take(self, message):
        content = json.loads(message)["content"]
        data = content.get("data", {})
        assert "failure" not in data.get("content", {}), data
        if frame := data.get("state", {}).get("frame"):
            self.frames[content["comm_id"]] = frame
        return data

    def _until(self, wanted):
        while True:
            if found := wanted(self._take(self.socket.recv())):
                return found

    def tap(self, act, arg="", **fields):
        """The milliseconds until the answer is drawn."""
        ((comm, frame),) = self.frames.items()
        start = time.perf_counter()
        self._say(comm, {"act": act, "arg": arg, "fields": fields, "rev": frame["rev"]})
        self._until(lambda _data: self.frames[comm]["rev"] != frame["rev"])
        return 1000 * (time.perf_counter() - start)

    def think(self, seconds):
        """Do nothing, while the page goes on asking for news of the work."""
        ((comm, frame),) = self.frames.items()
        ticks, rest = divmod(seconds, frame["every"])
        for _ in range(int(ticks)):
            time.sleep(frame["every"])
            self._say(comm, {"act": "tick", "quiet": True})
        time.sleep(rest)

    def poll(self):
        (comm,) = (comm for comm, frame in self.frames.items() if frame["every"])
        self._say(comm, {"act": "tick", "quiet": True})
        self.socket.settimeout(2)
        with contextlib.suppress(WebSocketTimeoutException):
            self._until(lambda _data: False)
        return self.frames[comm]["html"]

    def close(self):
        self.socket.close()
        self.visitor.leave()


def script(name):
    """Every other question is got wrong first. It is worked out before the clock starts."""
    questions = [WORK.question(name, place) for place in range(len(WORK))]
    return [
        (place, answer)
        for place, question in enumerate(questions)
        for answer in [wrong_answer(question)] * (place % 2) + [question.solution()]
    ]


def pupil(server, name, steps, delay, seconds, thinking):
    """When this pupil saw the first question, the answers that got a verdict, and how long each took."""
    time.sleep(delay)
    page, luck = OpenPage(Visitor(server), "assignment"), random.Random(name)
    page.tap("name", name=name)
    joined, answered, times = time.monotonic(), [], []
    for place, answer in steps:
        page.tap("level", str(place))
        page.think(luck.uniform(*thinking))
        if time.monotonic() > joined + seconds:
            break
        times.append(page.tap("answer", answer))
        assert all("data-standing" in frame["html"] for frame in page.frames.values())
        answered.append((str(place), answer))
    time.sleep(max(0, joined + seconds - time.monotonic()))
    page.close()
    return joined, answered, times


def gigabytes(server):
    """Resident memory, summed. What the processes share is counted once for each, so this errs high."""
    total = 0
    for process in [server.process, *server.process.children(recursive=True)]:
        with contextlib.suppress(psutil.Error):
            total += process.memory_info().rss
    return total / 1e9


def slow(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--minutes", type=float, default=5)
    args = parser.parse_args()
    for package in ("mushka", "widgets"):  # As an install does.
        compileall.compile_dir(ROOT / package, quiet=1)
    scripts = {name: script(name) for name in (f"Pupil {number}" for number in range(args.pupils))}
    with tempfile.TemporaryDirectory() as path, serve("--class", path) as server:
        (folder := ClassFolder(path)).set(WORK)
        alone = slow(pupil(server, "Alone", script("Alone"), 0, 10, (0.1, 0.1))[2])
        teacher, memory, start = OpenPage(Visitor(server).as_teacher(), "teacher"), 0, time.monotonic()
        with ThreadPoolExecutor(args.pupils) as pool:
            room = {
                name: pool.submit(
                    pupil, server, name, steps, ARRIVING * n / args.pupils, 60 * args.minutes, THINKING
                )
                for n, (name, steps) in enumerate(scripts.items())
            }
            while not all(future.done() for future in room.values()):
                seen, memory = teacher.poll(), max(memory, gigabytes(server))
        assert all(name in seen for name in room)
        teacher.close()
        wait_until(lambda: not server.kernels(), "the kernels to end", 30)
        kept = {
            w.name: [(a.exercise, a.answer) for a in w.attempts] for w in map(read_journal, folder.journals())
        }
    joins, answers, times = zip(*(future.result() for future in room.values()), strict=True)
    lost = sum(len(set(given) - set(kept[name])) for name, given in zip(room, answers, strict=True))
    joined, tap = max(joins) - start, slow([ms for each in times for ms in each])
    print(f"All had their first question after {joined:.0f} s (at most {JOIN_SECONDS})")
    print(f"Attempts: {sum(map(len, answers))}, lost: {lost}")
    print(
        f"Tap to verdict, 95th percentile: {tap:.0f} ms (at most {TAP_MS}), {tap / alone:.1f} times a lone pupil's"
    )
    print(f"Memory at its peak: {memory:.2f} GB (at most {MEMORY_GB}). No kernel was left.")
    return int(bool(lost) or joined > JOIN_SECONDS or tap > TAP_MS or memory > MEMORY_GB)


if __name__ == "__main__":
    sys.exit(main())
