"""The bar that a long simulation shows by itself, in a real kernel."""

import pytest
from jupyter_client.manager import run_kernel

SLOW = """
import time
from mushka.coach import book, summarize

def slow(view, chance):
    time.sleep(0.004)
    assert time.monotonic() < stop
    return book(view)
"""


@pytest.fixture(scope="module")
def run():
    with run_kernel(startup_timeout=180) as client:

        def shown_by(code, *, by_a_person=True):
            messages = []
            client.execute_interactive(
                code, allow_stdin=by_a_person, output_hook=messages.append, timeout=120
            )
            return [message["content"]["data"] for message in messages if "display" in message["msg_type"]]

        shown_by(SLOW)
        yield shown_by


def test_a_long_run_shows_a_bar_and_wipes_it(run):
    first, *bars, last = run("stop = 1e99; summarize(deals=20, bots=slow)")
    assert first == last == {}
    assert bars and all('max="20"' in bar["text/html"] for bar in bars)


def test_a_run_that_is_cut_short_wipes_it_too(run):
    *_earlier, bar, last = run("stop = time.monotonic() + 3; summarize(deals=99, bots=slow)")
    assert "/ 99" in bar["text/plain"] and last == {}


def test_no_bar_for_a_build_a_short_run_or_a_watcher_of_ones_own(run):
    assert run("stop = 1e99; summarize(deals=20, bots=slow)", by_a_person=False) == []
    assert run("summarize(deals=20, bots=slow, progress=max)") == []
    assert run("summarize(deals=1)") == []
