"""What `mushka build` refuses, and what it leaves alone. The browser's tests try the site itself."""

import os

import pytest

from mushka.cli import main
from mushka.hosting.static import cache, pyodide
from mushka.hosting.static.folder import publish

needs_posix = pytest.mark.skipif(os.name == "nt", reason="The stand-ins for node and npm are shell scripts")


def refusal(capsys, *arguments):
    assert main(["build", *map(str, arguments)]) == 2
    return capsys.readouterr().err


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """A computer with an empty cache and only these programs, each a line of shell."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(pyodide.sysconfig, "get_path", lambda name: str(folder))
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")

    def install(**scripts):
        for name, script in scripts.items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)

    return install


@needs_posix
@pytest.mark.parametrize(
    ("scripts", "cause"),
    [
        ({}, "needs Node.js 18 or later"),
        ({"node": "echo v16.20.0"}, "needs Node.js 18 or later"),
        ({"node": "echo v22.1.0"}, "npm is not on"),
        ({"node": "echo v22.1.0", "npm": "echo no network >&2; exit 1"}, "could not be fetched: no network"),
        ({"node": "echo v22.1.0", "npm": f"echo other > pyodide-{pyodide.VERSION}.tgz"}, "checksum is wrong"),
    ],
)
def test_a_computer_that_cannot_build_is_told_why(programs, tmp_path, capsys, scripts, cause):
    programs(**scripts)
    assert cause in refusal(capsys, tmp_path / "site")
    assert [path.name for path in tmp_path.iterdir()] == ["bin"]


def test_a_tarball_that_is_missing_or_not_ours_is_refused(tmp_path, capsys):
    tarball = tmp_path / "mine.tgz"
    assert "mine.tgz: No such file" in refusal(capsys, tmp_path / "site", "--pyodide", tarball)
    tarball.write_bytes(b"something else")
    assert "mine.tgz is not Pyodide" in refusal(capsys, tmp_path / "site", "--pyodide", tarball)


@pytest.mark.parametrize("text", [b"{", b"[]", b"{}", b"\xff\xfe"])
def test_a_broken_notebook_is_named(tmp_path, capsys, text):
    (tmp_path / "mine.ipynb").write_bytes(text)
    assert "mine.ipynb is not a notebook" in refusal(capsys, tmp_path / "site", "--lessons", tmp_path)


def test_a_folder_of_other_things_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert "has other files in it" in refusal(capsys, tmp_path)
    assert "Not a directory" in refusal(capsys, tmp_path / "index.html")
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_new_build_removes_the_old_ones_files_and_no_others(tmp_path):
    (tmp_path / "CNAME").write_text("cards.example")
    publish({"files/old.js": b"1", "en/start.html": b"1"}, tmp_path)
    (tmp_path / "en" / "photo.png").write_text("hers")
    publish({"files/new.js": b"2", "en/start.html": b"2"}, tmp_path)
    found = {
        path.relative_to(tmp_path).as_posix(): path.read_text()
        for path in tmp_path.rglob("[!.]*")
        if path.is_file()
    }
    assert found == {
        "CNAME": "cards.example",
        "en/photo.png": "hers",
        "en/start.html": "2",
        "files/new.js": "2",
    }
