"""The choices that run.py makes. The commands it would run are only noted."""

import os
import shutil

import pytest

import run


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """The commands run so far. Those with a word of `commands.failing` in them fail."""

    class Commands(list):
        failing = ()

        def having(self, word):
            return [command for command in self if word in command]

    def succeeds(*command, **options):
        commands.append(" ".join(map(str, command)).replace(str(run.PYTHON), "python"))
        return not any(word in commands[-1] for word in commands.failing)

    commands = Commands()
    (tmp_path / "pyproject.toml").write_text("first")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "succeeds", succeeds)
    monkeypatch.delenv("CHROMIUM", raising=False)
    return commands


def test_it_installs_only_when_something_is_missing(commands, tmp_path):
    for extra in ("", "", "[test]", "", "[test]"):
        run.install(extra)
    (tmp_path / "pyproject.toml").write_text("second")
    run.install()
    assert [command.split()[-1] for command in commands.having("pip install")] == [".", ".[test]", "."]


def test_a_failed_install_is_tried_again(commands):
    commands.failing = ["pip install"]
    with pytest.raises(SystemExit, match="installation failed"):
        run.install()
    commands.failing = []
    run.install()
    assert len(commands.having("pip install")) == 2


@pytest.mark.parametrize(
    ("on_path", "failing", "last"),
    [
        (["chromium", "apt-get"], [], None),
        (["apt-get"], [], "launch()"),
        (["apt-get"], ["playwright install"], "apt-get install"),
        (["apt-get"], ["launch()"], "apt-get install"),
    ],
)
def test_chromium_comes_from_the_first_place_that_has_one(commands, monkeypatch, on_path, failing, last):
    monkeypatch.setattr(shutil, "which", lambda name: name in on_path)
    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    commands.failing = failing
    run.install_chromium()
    assert last in commands[-1] if last else not commands


def test_without_root_a_missing_chromium_is_explained(commands, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    commands.failing = ["playwright install"]
    with pytest.raises(SystemExit, match="set CHROMIUM"):
        run.install_chromium()
    assert not commands.having("apt-get")


def test_lint_runs_every_check_and_names_those_that_fail(commands):
    commands.failing = ["ruff check", "mypy"]
    assert run.main(["lint"]) == "Failed: ruff check, mypy"
