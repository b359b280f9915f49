import json

import pytest

from mushka.cli import main


@pytest.fixture
def path(tmp_path):
    file = tmp_path / "7-Б.csv"
    file.write_bytes("Список класу\nПІБ;ID\nКоваль Олена;007\nЄрмак Мар'яна;012\n".encode("cp1251"))
    return file


def test_json_is_one_list_and_the_notes_stay_out_of_it(path, capsys):
    assert main(["roster", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) == [
        {"name": "Коваль Олена", "id": "007", "email": ""},
        {"name": "Єрмак Мар'яна", "id": "012", "email": ""},
    ]
    assert "Row 1 was skipped" in err


def test_the_list_is_numbered_and_counted_in_the_readers_language(path, capsys):
    assert main(["roster", str(path), "--lang", "uk"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "  1. Коваль Олена   007",
        "  2. Єрмак Мар'яна  012",
        "2 учні",
    ]


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["roster", str(tmp_path / "gone.csv")]) == 2
    assert capsys.readouterr().err.endswith("gone.csv: There is no such file.\n")
