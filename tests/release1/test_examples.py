"""What release 1 showed its users still works. The files here are its own, less outputs: never edit them.

nbval runs the notebooks, and fails if a cell does.
"""

import doctest
from pathlib import Path

import pytest

from mushka import Record
from mushka.teaching.progress import Progress

HERE = Path(__file__).parent


@pytest.mark.parametrize("name", ["readme", "api", "coach"])
def test_the_examples_of_its_manual_hold(name):
    failed, attempted = doctest.testfile(str(HERE / f"{name}.doctest"), False, encoding="utf-8")
    assert attempted and not failed


def test_its_sample_files_open():
    assert Record.load(HERE / "deal.toml").replay().tricks[0].winner == 1
    assert len(Progress.loads((HERE / "progress.json").read_text("utf-8"))) == 1


def test_its_hub_recipe_leads_to_the_present_one():
    from mushka import hosting
    from mushka.cli.hosting import host

    assert host is hosting.host
