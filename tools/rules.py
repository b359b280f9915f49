"""Write the tables of docs/rules.md from the rulebook: python tools/rules.py"""

import re
from collections.abc import Iterable
from pathlib import Path

from mushka import GAMES, RULES

MANUAL = Path(__file__).parent.parent / "docs" / "rules.md"
_TABLE = re.compile(r"(<!-- rules: (\S+) -->\n)(?:\|.*\n)*")


def first_used_in(game: str) -> list[str]:
    """The rules that no earlier game has; for `other`, those that no game lists."""
    earlier: set[str] = set()
    for name, known in GAMES.items():
        if name == game:
            return [rule for rule in RULES if rule in known.rules and rule not in earlier]
        earlier |= set(known.rules)
    return [rule for rule in RULES if rule not in earlier]


def table(rules: Iterable[str]) -> str:
    rows = [f"| {RULES[r].title} (`{r}`) | {RULES[r].source} | {RULES[r].ruling} |\n" for r in rules]
    return "".join(["| Rule | The source | Our ruling |\n", "|---|---|---|\n", *rows])


def current() -> str:
    return _TABLE.sub(lambda found: found[1] + table(first_used_in(found[2])), MANUAL.read_text("utf-8"))


if __name__ == "__main__":
    MANUAL.write_text(current(), "utf-8", newline="\n")
