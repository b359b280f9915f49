"""The bar that a long simulation shows by itself, in a real kernel."""

import pytest
from jupyter_client.manager import run_kernel

SLOW = """
import time
from mushka.coach import book, summarize

def slow(view, chance):
    time.sleep(0.004)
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
            return "".join(
                message["content"]["text"] for message in messages if message["msg_type"] == "stream"
            )

        shown_by(SLOW)
        yield shown_by


def test_a_long_run_shows_a_bar_and_wipes_it(run):
    *drawn, last, _after = run("summarize(deals=20, bots=slow)").split("\r")
    assert any("/20 [" in line for line in drawn) and last.isspace()


def test_no_bar_for_a_build_a_short_run_or_a_watcher_of_ones_own(run):
    assert run("summarize(deals=20, bots=slow)", by_a_person=False) == ""
    assert run("summarize(deals=20, bots=slow, progress=max)") == ""
    assert run("summarize(deals=1)") == ""
