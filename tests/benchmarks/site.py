"""The static site against our own Voila pages, in the same browser.

    python -m tests.benchmarks.site [--rounds N] [--site FOLDER]

The hosts take turns. A round has a new profile: it opens a lesson cold, taps cards in it, goes on to the next page,
asks for a hint in Play, skips ten puzzles, and opens the lesson again in a new tab. The site is served gzipped, as most static hosts do.
Then the start page is opened at 400 kbit/s and 300 ms with no gzip, and its first card is tapped until a tap counts.
Exits 1 if a target is missed.
"""

import argparse
import compileall
import functools
import gzip
import mimetypes
import statistics
import sys
import tempfile
import threading
import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.pages import TIMEOUT, follow, ready, tap
from tests.servers import ROOT, launch_chromium, serve
from tests.site.sites import build


class Line(NamedTuple):
    bits_a_second: float = 0  # Or no limit.
    delay: float = 0
    is_gzipped: bool = True


RATIOS = {
    "first card": 0.25,
    "Python ready, cold": 1.25,
    "Python ready, return": 1.1,
    "next page": 0.3,
    "tap": 1,
    "hint": 1.3,
}
FIRST_TAP = "first paint to a tap that counts, at 400 kbit/s"
PUZZLE = "the next hard puzzle"
MOST = {"MB before Python is ready": 6.5, "MiB of the tab and its worker": 200, FIRST_TAP: 1000, PUZZLE: 300}
FIRST_VERDICT = "first verdict, cold at 10 Mbit/s"

# Times are milliseconds by the page's own clock.
CLOCK = """
const until = (test) => new Promise((resolve) => {
    const look = () => (test() ? resolve(performance.now()) : setTimeout(look, 10));
    look();
});
const isIdle = () => "ready" in (document.documentElement?.dataset ?? {}) && !document.querySelector(".mk[aria-busy=true]");
window.firstCard = until(() => document.querySelector(".mk-card")?.offsetWidth && document.querySelector("[id^=mk-sprite]"));
window.pythonReady = until(isIdle);
window.timeTap = async (target, toTheEnd) => {
    const root = target.closest("[data-rev]");
    const [before, start] = [root.dataset.rev, performance.now()];
    await new Promise((resolve) => {
        const look = () => root.dataset.rev !== before && (!toTheEnd || isIdle()) && resolve();
        new MutationObserver(look).observe(root, {attributes: true});
        target.click();
    });
    root.getBoundingClientRect();
    return performance.now() - start;
};
window.timeTaps = async (count) => {
    const times = [];
    for (let number = 0; times.length < count; number++) {
        await new Promise((resolve) => setTimeout(resolve, 350));
        await until(isIdle);
        const cards = document.querySelectorAll("button[data-card][data-act]:enabled");
        if (cards.length) times.push(await timeTap(cards[number % cards.length]));
        else await timeTap(document.querySelector("[data-act=retry]"));
    }
    return times;
};
window.paintToTap = async () => {
    const hasFace = (card) => card && getComputedStyle(card.querySelector("[data-face]")).backgroundImage !== "none";
    await until(() => {
        const card = document.querySelector("button[data-card]");
        if (hasFace(card)) card.click();
        return document.querySelector("[data-standing]");
    });
    const counted = performance.now();
    await until(() => performance.getEntriesByName("first-contentful-paint").length);
    const painted = performance.getEntriesByName("first-contentful-paint")[0].startTime;
    return [painted, Math.max(0, counted - painted)];
};
window.readyAt = async () => performance.timeOrigin + await until(isIdle);
"""


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, name = self.server, self.path[1:].partition("?")[0]
        line = host.line
        is_gzipped = line.is_gzipped and not name.endswith(".bin")  # No host compresses those again.
        data = host.packed(name, is_gzipped)
        host.sent += len(data)
        time.sleep(line.delay)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        if is_gzipped:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        step = int(line.bits_a_second / 8 / 50) or len(data)
        for start in range(0, len(data), step):
            if line.bits_a_second:
                with host.in_use:
                    time.sleep(8 * len(data[start : start + step]) / line.bits_a_second)
            self.wfile.write(data[start : start + step])

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Chromium's own throttle does not reach a worker, so the slow line is here."""

    sent, line, in_use = 0, Line(), threading.Lock()

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.packed = folder, functools.cache(self._packed)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def _packed(self, name, is_gzipped):
        data = (self.folder / name).read_bytes()
        return gzip.compress(data, 6) if is_gzipped else data

    def address(self, name, query=""):
        return f"http://127.0.0.1:{self.server_port}/en/{name}.html?{query}"

    def handle_error(self, *_):
        """A closed page leaves its downloads unread."""


def opened(context, address):
    page = context.new_page()
    page.add_init_script(CLOCK)
    page.goto(address, timeout=TIMEOUT, wait_until="commit")
    return page


def largest_tab():
    tabs = (
        child
        for child in psutil.Process().children(recursive=True)
        if "--type=renderer" in " ".join(child.cmdline())
    )
    return max(tab.memory_full_info().uss for tab in tabs) / 2**20


def one_round(browser, host, found):
    is_site = isinstance(host, Host)
    with browser.new_context(viewport={"width": 375, "height": 553}) as context:
        host.sent = 0
        page = opened(context, host.address("mushka"))
        found["first card"].append(page.evaluate("firstCard"))
        found["Python ready, cold"].append(page.evaluate("pythonReady"))
        found["MB before Python is ready"].append(host.sent / 1e6)
        if is_site:
            page.wait_for_selector("html[data-offline]", state="attached", timeout=TIMEOUT)
        page.evaluate("location.hash = 'rule-5/take'")
        page.wait_for_selector("button[data-card]")
        found["tap"] += page.evaluate("timeTaps(20)")

        link = "Object.assign(document.createElement('a'), {href})"
        leave = f"href => {{ const now = Date.now(); document.body.appendChild({link}).click(); return now }}"
        left = page.evaluate(leave, host.address("vertushka"))
        page.wait_for_url("**/vertushka.*", wait_until="commit")
        found["next page"].append(page.evaluate("readyAt()") - left)

        page.goto(host.address("play", query="game=mushka&players=4&seed=5"))
        tap(ready(page).locator("[data-act=start]"))
        found["hint"].append(page.locator("[data-act=hint]").evaluate("button => timeTap(button, true)"))
        found["MiB of the tab and its worker"].append(largest_tab())
        if is_site:
            follow(page, host.address("practice", query="game=mushka&rule=puzzle-hard"))
            for _puzzle in range(10):
                found[PUZZLE].append(page.locator("[data-next]").evaluate("timeTap"))
        page.goto("about:blank")
        page.close()

        page = opened(context, host.address("mushka"))
        found["Python ready, return"].append(page.evaluate("pythonReady"))
        page.goto("about:blank")
    if is_site:
        with browser.new_context(viewport={"width": 375, "height": 553}) as context:
            host.line = Line(10e6)
            page = opened(context, host.address("start"))
            found[FIRST_VERDICT].append(
                page.locator("[data-rev] button[data-card]").first.evaluate("timeTap")
            )
            found["Python ready, cold at 10 Mbit/s"].append(page.evaluate("pythonReady"))
        with browser.new_context(viewport={"width": 375, "height": 553}) as context:
            host.line = Line(400e3, delay=0.3, is_gzipped=False)
            painted, until_tap = opened(context, host.address("start")).evaluate("paintToTap()")
            found["first paint at 400 kbit/s"].append(painted)
            found[FIRST_TAP].append(until_tap)
        host.line = Line()


def figure(name, values):
    return (
        statistics.quantiles(values, n=20, method="inclusive")[-1]
        if name in ("tap", PUZZLE)
        else statistics.median(values)
    )


def report(site, voila):
    site, voila = ({name: figure(name, values) for name, values in host.items()} for host in (site, voila))
    most = {name: ratio * voila[name] for name, ratio in RATIOS.items()} | MOST | {FIRST_VERDICT: site["tap"]}
    print(
        "| Medians in ms, but the 95th percentile of taps and puzzles | Site | Voila | Ratio | At most |\n|-|-|-|-|-|"
    )
    for name, value in site.items():
        against = f"{voila[name]:.0f} | {value / voila[name]:.2f}" if name in RATIOS else "|"
        print(
            f"| {name} | {value:.1f} | {against} | {(RATIOS | MOST | {FIRST_VERDICT: 'a tap'}).get(name, '')} |"
        )
    missed = [name for name in most if site[name] > most[name]]
    print(f"Missed: {'; '.join(missed)}" if missed else "Every target is met.")
    return int(bool(missed))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--site", type=Path, help="a site that is built already")
    args = parser.parse_args()
    for package in ("mushka", "widgets"):  # As an install does.
        compileall.compile_dir(ROOT / package, quiet=1)
    with tempfile.TemporaryDirectory() as scratch, serve() as voila, sync_playwright() as playwright:
        if not (folder := args.site):
            build(folder := Path(scratch)).check_returncode()
        hosts = {Host(folder): defaultdict(list), voila: defaultdict(list)}
        browser = launch_chromium(playwright)
        for host in hosts:  # Neither server is timed on its first visit.
            with browser.new_context() as context:
                ready(opened(context, host.address("mushka"))).goto("about:blank")
        for _ in range(args.rounds):
            for host, found in hosts.items():
                one_round(browser, host, found)
        browser.close()
    return report(*hosts.values())


if __name__ == "__main__":
    sys.exit(main())
