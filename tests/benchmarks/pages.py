"""The course's pages against a bare Voila page: the stock template and one widget of five cards.

    python -m tests.benchmarks.pages [--rounds N]

The pages take turns. Each load has a new kernel and an empty browser cache, and the first round is not counted.
Outside names do not resolve, so the stock template does not wait for its fonts. Exits 1 if a target is missed.
"""

import argparse
import compileall
import statistics
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.pages import TIMEOUT, ready
from tests.servers import ROOT, Server, free_ports, launch_chromium, serve, wait_until
from tests.small_course import HAND, code
from tools.notebooks import from_source, write

FIRST_CARD_RATIOS = {"start": 1.25, "mushka": 2.0}
MEMORY_RATIO = 1.3
TAP_MS = 50

FIRST_CARD = """
window.firstCard = new Promise((resolve) => {
    const look = () => document.querySelector("button[data-card]")?.offsetWidth
        ? resolve(performance.now()) : requestAnimationFrame(look);
    look();
});
"""
# From the click until the kernel's answer is laid out. A tap that only selects a card asks no kernel.
TAPS = """async () => {
    const times = [];
    for (const root of document.querySelectorAll(".mk[data-rev]")) {
        root.scrollIntoView();
        for (let number = 0; number < 5; number++) {
            await new Promise((resolve) => setTimeout(resolve, 100));
            const card = root.querySelectorAll("button[data-card]:enabled")[number];
            if (!card) break;
            const start = performance.now();
            card.click();
            if (root.ariaBusy !== "true") continue;
            await new Promise((resolve, reject) => {
                new MutationObserver(() => root.ariaBusy !== "true" && resolve()).observe(root, {attributes: true});
                setTimeout(reject, 30000, "a tap was never answered");
            });
            root.getBoundingClientRect();
            times.push(performance.now() - start);
        }
    }
    return times;
}"""


@dataclass
class Subject:
    server: Server
    url: str
    seconds: list[float] = field(default_factory=list)
    mebibytes: list[float] = field(default_factory=list)
    taps: list[float] = field(default_factory=list)

    def load(self, browser, *, counted, ours):
        others = self.server.kernels()
        with browser.new_context() as context:
            page = context.new_page()
            page.add_init_script(FIRST_CARD)
            page.goto(self.url, timeout=TIMEOUT)
            page.wait_for_selector("button[data-card]", timeout=TIMEOUT)
            if ours:
                ready(page)
            (kernel,) = (kernel for kernel in self.server.kernels() if kernel not in others)
            if counted:
                self.seconds.append(page.evaluate("firstCard") / 1000)
                self.mebibytes.append(kernel.memory_info().rss / 2**20)
                self.taps += page.evaluate(TAPS)
            page.goto("about:blank")
        if ours:  # Stock Voila leaves its kernels running, idle.
            wait_until(lambda: not kernel.is_running(), "the kernel to end")

    def figures(self):
        slow_tap = statistics.quantiles(self.taps, n=20, method="inclusive")[-1]
        return statistics.median(self.seconds), statistics.median(self.mebibytes), slow_tap


def bare_voila(folder):
    write(from_source(code(HAND)), folder / "bare.ipynb")
    options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={free_ports(1)[0]}"]
    return Server(
        [sys.executable, "-m", "voila", *options, folder / "bare.ipynb"], ready=r"running at:\s+http.*\n"
    )


def report(subjects):
    bare_seconds, bare_memory, _ = subjects["bare"].figures()
    missed = []
    print(
        "| Page | First card (median) | Kernel's RSS (median) | Tap to verdict (95th percentile) |\n|-|-|-|-|"
    )
    for name, subject in subjects.items():
        seconds, memory, tap = subject.figures()
        print(
            f"| {name} | {seconds:.2f} s, {seconds / bare_seconds:.2f}× "
            f"| {memory:.0f} MiB, {memory / bare_memory:.2f}× | {tap:.0f} ms, of {len(subject.taps)} taps |"
        )
        if name in FIRST_CARD_RATIOS:
            targets = {
                "first card": (seconds / bare_seconds, FIRST_CARD_RATIOS[name]),
                "memory": (memory / bare_memory, MEMORY_RATIO),
                "tap": (tap, TAP_MS),
            }
            missed += [
                f"{name}: {what} over {most}" for what, (value, most) in targets.items() if value > most
            ]
    print(f"Missed: {'; '.join(missed)}" if missed else "Every target is met.")
    return int(bool(missed))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    for package in ("mushka", "widgets"):  # As an install does.
        compileall.compile_dir(ROOT / package, quiet=1)
    with (
        tempfile.TemporaryDirectory() as folder,
        bare_voila(Path(folder)) as bare,
        serve() as course,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        subjects = {"bare": Subject(bare, bare.url)}
        subjects |= {name: Subject(course, course.address(name)) for name in FIRST_CARD_RATIOS}
        for number in range(rounds + 1):
            for name, subject in subjects.items():
                subject.load(browser, counted=number > 0, ours=name != "bare")
        browser.close()
    return report(subjects)


if __name__ == "__main__":
    sys.exit(main())
