"""The quick tier, and the fixtures that more than one folder uses."""

import random
import secrets
from collections import Counter
from itertools import accumulate
from pathlib import Path

import pytest

from mushka import RULES
from mushka.engine.games.variants import VARIANTS

SLOW = Path(__file__).with_name("slow.txt")
QUICK_SECONDS = 90  # Two workers get through that in about a minute, with their start.
seconds = Counter()


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browsers, notebooks and tests/slow.txt")
    parser.addoption("--note-slow", action="store_true", help="write tests/slow.txt from this run")


def needs_a_browser_or_kernel(test):
    return test.startswith("tests/browser/") or ".ipynb::" in test


def pytest_collection_modifyitems(config, items):
    # The longest files go first, so that the workers end together.
    items.sort(key=lambda item: not item.nodeid.startswith("tests/browser/"))
    if config.getoption("--quick"):
        slow = tuple(f"{line}[" if "::" in line else line for line in SLOW.read_text("utf-8").split())
        left_out = {
            item
            for item in items
            if needs_a_browser_or_kernel(item.nodeid) or f"{item.nodeid}[".startswith(slow)
        }
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]


def pytest_runtest_logreport(report):
    if needs_a_browser_or_kernel(report.nodeid):
        return
    # What a slow fixture costs, the next test of its file would cost in its place.
    is_shared = report.when == "setup" and report.duration > 0.5
    seconds[report.nodeid.partition("::" if is_shared else "[")[0]] += report.duration


def pytest_terminal_summary(config):
    if config.getoption("--note-slow"):
        tests = sorted(seconds, key=seconds.get)
        spent = accumulate(seconds[test] for test in tests)
        slow = sorted(test for test, total in zip(tests, spent, strict=True) if total > QUICK_SECONDS)
        SLOW.write_text("".join(f"{test}\n" for test in slow), "utf-8")


@pytest.fixture(autouse=True)
def variants_end_with_their_test():
    """The latest definition of a game or a rule stands, so one test's would reach the next."""
    known = [(registry, dict(registry)) for registry in (VARIANTS, RULES.own)]
    yield
    for registry, before in known:
        registry.clear()
        registry.update(before)


@pytest.fixture(autouse=True)
def the_same_chance_in_every_run(monkeypatch):
    """For fresh seeds, teachers' keys and hand-ins' ids."""
    stream = random.Random(1)
    monkeypatch.setattr(random, "SystemRandom", lambda: stream)
    monkeypatch.setattr(secrets, "token_hex", lambda size=32: stream.randbytes(size).hex())


@pytest.fixture(scope="session")
def small_course(tmp_path_factory):
    """The folder of `tests.small_course`."""
    from tests.small_course import write_course  # It imports Jupyter, which most tests can do without.

    return write_course(tmp_path_factory.mktemp("small course"))


@pytest.fixture(autouse=True)
def unmetered(monkeypatch):
    """Play measures every decision, which takes a hint's time. Tests of the measure override this fixture."""
    monkeypatch.setattr("mushka_widgets.screens.play.meter.Meter.is_behind", lambda meter, match: False)
