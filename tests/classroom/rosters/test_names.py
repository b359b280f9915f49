import pytest

from mushka.classroom.rosters import Lookup, match, read_roster, sort_key

ROSTER = read_roster(
    "Єрмак Мар'яна Петрівна\nКоваль Олена\nКоваль Олег\nBob O'Neil\nAnn Lee\nAnn Lee\nJosé Ruiz"
)


@pytest.mark.parametrize(
    ("typed", "row"),
    [
        ("мар’яна єрмак", 1),
        ("ЄРМАК МАРʼЯНА ПЕТРІВНА", 1),
        ("Маряна  Єрмак", 1),
        ("Олена Kоваль", 2),
        ("Коваль Олена Іванівна", 2),
        ("o’neil, bob", 4),
        ("Jose\u0301 Ruiz", 7),
        ("jose ruiz", 7),
    ],
)
def test_case_word_order_and_apostrophes_are_forgiven(typed, row):
    assert match(typed, ROSTER) == Lookup(ROSTER[row - 1])


@pytest.mark.parametrize(
    ("typed", "rows"),
    [("lee ann", {5, 6}), ("Коваль О.", {2, 3}), ("Коваль", {2, 3}), ("Bob ONiel", {4})],
)
def test_namesakes_and_near_misses_are_asked_about(typed, rows):
    found = match(typed, ROSTER)
    assert found.pupil is None
    assert {pupil.row for pupil in found.candidates} == rows


@pytest.mark.parametrize("typed", ["", " ' ", "Zoe Quinn", "Коваль " * 1000], ids=len)
def test_a_stranger_matches_nobody(typed):
    assert match(typed, ROSTER) == Lookup()


def test_accents_are_forgiven_unless_they_tell_two_pupils_apart():
    roster = read_roster("Łucja Wójcik\nRené Roy\nRene Roy\nГай Ганна")
    assert [match(name, roster).pupil.row for name in ("Lucja Wojcik", "René Roy", "rene roy")] == [1, 2, 3]
    assert match("Rène Roy", roster).pupil is match("Гаи Ганна", roster).pupil is None


def test_names_sort_by_the_ukrainian_alphabet():
    ordered = ["Антон", "гнат", "Ґудзь", "Ева", "Євген", "Ирина", "Іван", "Їжак", "Яна", "Émile", "Zoe"]
    assert sorted(set(ordered), key=sort_key) == ordered
