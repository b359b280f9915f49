"""`mushka mark`, start-up and xlsx included: python -m tests.benchmarks.marking [ROUNDS]

300 pupils against 30, and their four assignments with `--term` against one. Each hand-in has ten
questions on Mushka's main rules. Exits 1 if a target is missed.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from mushka.classroom.assignment.assignment import preset
from tests.classroom.pupils import did
from tests.servers import MUSHKA

SECONDS, RATIO, TERM_RATIO = 10, 10, 4.4


def seconds_for(count, weeks, rounds):
    with tempfile.TemporaryDirectory() as name:
        names = [f"Pupil {number}" for number in range(count)]
        for week in range(1, weeks + 1):
            (folder := Path(name, "pile", str(week))).mkdir(parents=True)
            for work in (did(pupil, "RMRHRWRMRS", preset({}, week)) for pupil in names):
                (folder / work.filename).write_text(work.code())
        Path(name, "class.txt").write_text("\n".join(names))
        command = [*MUSHKA, "mark", "pile", "--roster", "class.txt", "--out", "marks.xlsx"]
        times = []
        for _round in range(rounds):
            start = time.perf_counter()
            subprocess.run(
                command + ["--term"] * (weeks > 1), cwd=name, check=True, stdout=subprocess.DEVNULL
            )
            times.append(time.perf_counter() - start)
    return statistics.median(times)


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else 5
    few, many, term = (seconds_for(*size, rounds) for size in ((30, 1), (300, 1), (300, 4)))
    print(f"300 hand-ins: {many:.1f} s (at most {SECONDS}), {many / few:.1f} times 30 (at most {RATIO})")
    print(f"Four assignments: {term:.1f} s, {term / many:.1f} times one (at most {TERM_RATIO})")
    sys.exit(many > SECONDS or many / few > RATIO or term / many > TERM_RATIO)
