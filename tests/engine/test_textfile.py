import json
import re

import pytest

from mushka.cli import main
from mushka.engine.textfile import decode, replacing, write_bytes

DEAL = """game = "mushka"
names = ["{}", "Bob", "Cy"]
hands = ["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]
moves = ["keep", "keep", "keep", "AD"]
"""


@pytest.mark.parametrize(("name", "page"), [("Оля", "cp1251"), ("José", "cp1252"), ("Michał", "cp1250")])
def test_a_code_page_is_named_as_a_guess_and_can_be_given(name, page, tmp_path, capsys):
    (path := tmp_path / "deal.toml").write_bytes(DEAL.format(name).encode(page))
    assert main(["check", str(path)]) == 0
    assert re.search(r"read as cp\d+\. .* --encoding", capsys.readouterr().err)
    assert main(["check", str(path), "--json", "--encoding", page]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["names"][0], err) == (name, "")


@pytest.mark.parametrize("name", ["cp9999", "hex", "idna"])
def test_an_unknown_encoding_is_refused(name, capsys):
    with pytest.raises(SystemExit):
        main(["roster", "list.csv", "--encoding", name])
    assert "not an encoding of text" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_read_with_or_without_its_mark(encoding):
    assert decode((text := DEAL.format("Мар’яна “♠ ♣♣” Р")).encode(encoding)) == text


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path):
    write_bytes(path := tmp_path / "marks.csv", b"old")
    with pytest.raises(OSError, match="full"), replacing(path) as file:
        file.write(b"half of the new")
        raise OSError("The disk is full")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_a_write_waits_for_a_reader_that_holds_the_old_file(tmp_path, monkeypatch):
    def held_once(*paths):
        monkeypatch.undo()
        raise PermissionError

    monkeypatch.setattr("os.replace", held_once)
    write_bytes(path := tmp_path / "assignment.txt", b"new")
    assert path.read_bytes() == b"new"
