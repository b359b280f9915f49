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

FIRST_CARD_RATIOS = {"start": 1.1, "mushka": 1.1}
MEMORY_RATIO = 1.3
TAP_RATIO = 2
CARD = "button[data-card], .mk-card"

FIRST_CARD = f"""
window.firstCard = new Promise((resolve) => {{
    const look = () => document.querySelector("{CARD}")?.offsetWidth
        ? resolve(performance.now()) : requestAnimationFrame(look);
    look();
}});
"""
# Each is timed from the click until the verdict or the new step is laid out. A page with steps is walked to its end,
# with up to four taps on cards wherever a card is an answer; on any other page, cards are tapped 40 times.
# The table gives up room to a verdict by design, so a shift counts where it moves something that takes taps.
TAPS = """async () => {
    const found = {verdicts: [], steps: [], shift: 0};
    const TARGETS = "button:enabled, a.mk-button, input";
    const takesTaps = ({node}) => node?.matches?.(TARGETS) || node?.matches?.(".mk-hand, .mk-buttons, .mk-choices") && node.querySelector(TARGETS);
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => entry.sources.some(takesTaps) && (found.shift += entry.value)))
        .observe({type: "layout-shift"});
    const root = document.querySelector(".mk[data-rev]");
    const turn = () => root.dataset.rev;
    const step = () => root.querySelector("[data-scene]").dataset.scene;
    async function tap(button, shown, times) {
        const [before, start] = [shown(), performance.now()];
        await new Promise((resolve, reject) => {
            const watch = new MutationObserver(() => shown() !== before && resolve(watch.disconnect()));
            watch.observe(root, {attributes: true, subtree: true});
            setTimeout(reject, 30000, "a tap was never answered");
            button.click();
        });
        root.getBoundingClientRect();
        times.push(performance.now() - start);
        await new Promise((resolve) => setTimeout(resolve, 500));
    }
    const hasSteps = root.querySelector("button[data-next]");
    async function tapCard(number) {
        const cards = root.querySelectorAll("button[data-card]:not([data-pick], [data-mark], .mk-what-if *)");
        if (cards.length) await tap(cards[number % cards.length], turn, found.verdicts);
        const retry = !root.querySelector("button[data-card]") && root.querySelector("[data-act=retry]");
        if (cards.length && retry) await tap(retry, turn, []);
    }
    while (!hasSteps && found.verdicts.length < 40) await tapCard(0);
    for (let next = hasSteps; next; ) {
        for (let number = 0; number < 4; number++) await tapCard(number);
        if ((next = root.querySelector("button[data-next]"))) await tap(next, step, found.steps);
    }
    return found;
}"""


def slow(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


@dataclass
class Subject:
    server: Server
    url: str
    seconds: list[float] = field(default_factory=list)
    mebibytes: list[float] = field(default_factory=list)
    verdicts: list[float] = field(default_factory=list)
    steps: list[float] = field(default_factory=list)
    shift: float = 0

    def load(self, browser, *, counted, ours):
        others = self.server.kernels()
        with browser.new_context(viewport={"width": 375, "height": 553}) as context:
            page = context.new_page()
            page.add_init_script(FIRST_CARD)
            page.goto(self.url, timeout=TIMEOUT)
            page.wait_for_selector(CARD, timeout=TIMEOUT)
            if ours:
                ready(page)
            (kernel,) = (kernel for kernel in self.server.kernels() if kernel not in others)
            if counted:
                self.seconds.append(page.evaluate("firstCard") / 1000)
                self.mebibytes.append(kernel.memory_info().rss / 2**20)
                page.wait_for_timeout(400)
                found = page.evaluate(TAPS)
                self.verdicts += found["verdicts"]
                self.steps += found["steps"]
                self.shift = max(self.shift, found["shift"])
            page.goto("about:blank")
        if ours:  # Stock Voila leaves its kernels running, idle.
            wait_until(lambda: not kernel.is_running(), "the kernel to end")


def bare_voila(folder):
    write(from_source(code(HAND)), folder / "bare.ipynb")
    options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={free_ports(1)[0]}"]
    return Server(
        [sys.executable, "-m", "voila", *options, folder / "bare.ipynb"], ready=r"running at:\s+http.*\n"
    )


def report(subjects):
    bare, missed = subjects["bare"], []

    def cell(name, what, value, peer, most, unit):
        if name != "bare" and value / peer > most:
            missed.append(f"{name}: {what} over {most}×")
        return f"{value:.3g} {unit}, {value / peer:.2f}×"

    print(
        "| Page | First card (median) | Kernel's RSS (median) | Tap to verdict (95th percentile) | Next step | Shift |"
    )
    for name, it in subjects.items():
        median, most = statistics.median, FIRST_CARD_RATIOS.get(name)
        row = [
            cell(name, "first card", median(it.seconds), median(bare.seconds), most, "s"),
            cell(name, "memory", median(it.mebibytes), median(bare.mebibytes), MEMORY_RATIO, "MiB"),
        ]
        for what, times in (("verdict", it.verdicts), ("next step", it.steps)):
            timed = times[1:] and cell(name, what, slow(times), slow(bare.verdicts), TAP_RATIO, "ms")
            row.append(f"{timed}, of {len(times)}" if timed else "")
        if name != "bare" and it.shift:
            missed.append(f"{name}: the layout shifts")
        print("|", " | ".join([name, *row, f"{it.shift:.4f}"]), "|")
    print(f"Missed: {'; '.join(missed)}" if missed else "Every target is met.")
    return int(bool(missed))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=6)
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
