"""`mushka mark` on 300 hand-ins and on 30, start-up and xlsx included: python -m tests.benchmarks.marking

Each has ten questions on Mushka's main rules. Exits 1 if a target is missed.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from mushka.classroom.assignment import preset
from tests.classroom.pupils import did
from tests.servers import MUSHKA

SECONDS, RATIO = 10, 10


def seconds_for(count):
    with tempfile.TemporaryDirectory() as name:
        (pile := Path(name, "pile")).mkdir()
        works = [did(f"Pupil {number}", "RMRHRWRMRS", preset({})) for number in range(count)]
        for work in works:
            (pile / work.filename).write_text(work.code())
        Path(name, "class.txt").write_text("\n".join(work.name for work in works))
        command, times = [*MUSHKA, "mark", "pile", "--roster", "class.txt", "--out", "marks.xlsx"], []
        for _round in range(5):
            start = time.perf_counter()
            subprocess.run(command, cwd=name, check=True, stdout=subprocess.DEVNULL)
            times.append(time.perf_counter() - start)
    return statistics.median(times)


if __name__ == "__main__":
    few, many = seconds_for(30), seconds_for(300)
    print(f"300 hand-ins: {many:.1f} s (at most {SECONDS}), {many / few:.1f} times 30 (at most {RATIO})")
    sys.exit(many > SECONDS or many / few > RATIO)
