import doctest
from pathlib import Path

from mushka import coach

MANUAL = Path(__file__).parents[2] / "docs" / "coach.md"


def test_the_examples_hold():
    for failed, attempted in (doctest.testfile(str(MANUAL), False, encoding="utf-8"), doctest.testmod(coach)):
        assert attempted and not failed


def test_the_manual_describes_every_column():
    text = MANUAL.read_text(encoding="utf-8")
    for name, meaning in [*coach.DEAL_COLUMNS.items(), *coach.MATCH_COLUMNS.items()]:
        assert f"| `{name}` | {meaning} |" in text
