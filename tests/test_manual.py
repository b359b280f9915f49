"""The README and docs/ say what the code does."""

import doctest
import re
from pathlib import Path

import pytest

import mushka
from mushka import RULES, Record, coach
from mushka.cli import main
from mushka.teaching.progress import Progress
from mushka_widgets import lesson
from tools import rules

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def text(name):
    return (ROOT / name).read_text("utf-8")


def block(name, language):
    return re.search(rf"```{language}\n(.*?)```", text(name), re.DOTALL)[1]


@pytest.mark.parametrize(
    "name",
    [
        "README.md",
        "docs/api.md",
        "docs/coach.md",
        "docs/lessons.md",
        "docs/play.md",
        "docs/simulation.md",
        "docs/variants.md",
    ],
)
def test_a_pages_examples_hold(name):
    failed, attempted = doctest.testfile(str(ROOT / name), False, encoding="utf-8")
    assert attempted and not failed


@pytest.mark.parametrize("package", [mushka, coach])
def test_a_packages_example_holds(package):
    failed, attempted = doctest.testmod(package)
    assert attempted and not failed


def test_the_sample_files_open():
    assert Record.loads(block("docs/deal-file.md", "toml")).replay().tricks[0].winner == 1
    assert len(Progress.loads(block("docs/formats.md", "json"))) == 1


def test_the_rules_are_those_of_the_rulebook():
    assert text("docs/rules.md") == rules.current()
    assert [rule for rule in RULES if f"(`{rule}`)" not in rules.current()] == []


def test_every_column_is_described():
    for name, meaning in [*coach.DEAL_COLUMNS.items(), *coach.MATCH_COLUMNS.items()]:
        assert f"| `{name}` | {meaning} |" in text("docs/simulation.md")


def test_every_name_that_a_lesson_imports_is_described():
    names = set(re.findall(r"`(\w+)[`(]", text("docs/lessons.md")))
    assert set(lesson.__all__) - names == {game.__name__ for game in mushka.GAMES.values()}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", prose):
        target = page.parent / path if path else page
        assert target.is_file()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings]


def test_the_changelog_begins_with_the_version_that_the_command_prints(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    latest = re.search("^## (.*)", text("CHANGELOG.md"), re.MULTILINE)[1]
    assert capsys.readouterr().out == f"mushka {latest}\n"
