"""Deal files as editors save them."""

from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mushka import GAMES, LenturluOut, Mistigri, MushkaError, Record, speaking
from mushka.engine.games import find_game
from mushka.engine.record import MAX_BYTES, MAX_MOVES
from mushka.engine.textfile import decode
from mushka.i18n import _
from mushka.words import report
from tests.engine.games.playouts import play_out

TEXT = """# Субота, друга роздача
game = "mistigri"
hands = ["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S дев’ятка бубен"]
stock = "JD QD"
scores = [25, 20, 9]
moves = ["buy 7C 8C", "pass", "keep"]

[house]
french_order = true
start = 25
"""
CLEAN = Record.of(
    Mistigri(
        ["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"],
        "JD QD",
        scores=[25, 20, 9],
        house={"french_order": True},
    ).play("buy 7C 8C", "pass", "keep")
)
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
RETYPED = {
    "capitals": TEXT.upper(),
    "title case": TEXT.title(),
    "stray spaces": "".join(f"  {line}\t \n\n" for line in TEXT.replace('"', '" ').splitlines()),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "zero-width spaces": TEXT.replace('"', '"\u200b'),
    "curly quotes": TEXT.replace('"', "”"),
    "curly single quotes": TEXT.replace('"', "’"),
    "guillemets": TEXT.replace('"mistigri"', "«Містігрі»"),
    "guillemets in a text": TEXT.replace("JD QD", "«JD» «QD»"),
    "full-width letters": TEXT.replace("mistigri", "ｍｉｓｔｉｇｒｉ"),
    "quoted numbers": TEXT.replace("25", '"25"').replace("true", '"True"'),
    "hyphenated key": TEXT.replace("french_order", "French-Order"),
    "copied from a chat": f"```toml\n{TEXT}```\n",
    "end-of-file mark": TEXT + "\x1a",
    "with its version": "version = 1\n" + TEXT,
}


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end_reads_like_a_clean_file(encoding, newline):
    assert Record.loads(TEXT.replace("\n", newline).encode(encoding)) == CLEAN


@pytest.mark.parametrize("how", RETYPED)
def test_a_retyped_file_reads_like_a_clean_one(how):
    assert Record.loads(RETYPED[how]) == CLEAN


@pytest.mark.parametrize("language", ["en", "uk"])
def test_a_games_title_reads_back(language):
    with speaking(language):
        titles = [_(game.title) for game in GAMES.values()]
    assert [find_game(title) for title in titles] == list(GAMES.values())


def test_western_text_is_not_taken_for_cyrillic():
    assert decode("José Müller".encode("cp1252")) == "José Müller"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT.encode()[:21], "damaged or cut short"),
        (TEXT.encode("utf-16")[:-1], "damaged or cut short"),
        (TEXT.replace("AS", "A♠").encode("cp1251", "replace"), "seat 1: “A\\?” is not a card"),
        ("version = 2\nrules = 1\n" + TEXT, "version 1"),
        ('GAME = "mushka"\n' + TEXT, "given twice"),
        (TEXT.replace("9]", "0]"), "already won"),
        (TEXT.replace("true", "1"), "true or false"),
        (TEXT.replace("start = 25", "start = 2.5"), "whole number"),
        (TEXT.replace('"pass",', '"pass",' * MAX_MOVES), "at most 1000 moves"),
        (TEXT + " " * MAX_BYTES, "at most 64 KiB"),
        ("moves = " + "[" * 30_000, "Line 1"),
        ("start = " + "9" * 30_000, "Line 1"),
        ("a" + ".a" * 30_000 + " = 1", "Line 1"),
    ],
    ids=lambda value: value if len(value) < 32 and isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(MushkaError, match=cause):
        Record.loads(data)


def test_the_limits_are_far_above_the_longest_deals():
    longest = max(
        (play_out(LenturluOut.deal(7, seed), seed) for seed in range(40)), key=lambda end: len(end.moves)
    )
    assert 3 * len(longest.moves) < MAX_MOVES
    assert 10 * len(Record.of(longest).dumps()) < MAX_BYTES


def test_an_illegal_move_is_kept_in_the_record_and_stops_a_replay():
    record = Record.loads(TEXT.replace('"keep"', '"pass"'))
    assert Record.loads(record.dumps()) == record
    with pytest.raises(MushkaError, match="Move 3: You hold the king of clubs"):
        record.replay()


def assert_read_or_refused(read, data):
    try:
        record = read(data)
        record.check()
    except MushkaError as error:
        assert str(error).isprintable() and len(str(error)) < 500
    else:
        assert Record.loads(record.dumps()) == record


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(ENCODINGS), st.integers(0, 500), st.integers(0, 8), st.binary(max_size=4))
def test_a_damaged_file_is_read_or_refused(encoding, place, cut, junk):
    data = TEXT.encode(encoding)
    assert_read_or_refused(Record.loads, data[:place] + junk + data[place + cut :])


VALUES = st.recursive(
    st.booleans()
    | st.integers()
    | st.floats()
    | st.dates()
    | st.text(max_size=5)
    | st.sampled_from(["AS", "pass"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["start", "x"]), inner),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(["game", "hands", "stock", "scores", "moves", "house", "version", "x"]), VALUES)
@example("game", "\x1b[2J\n")
@example("house", {"\x1b[2J": 1})
@example("\x1b[2J", 1)
def test_any_value_under_any_key_is_read_or_refused(key, value):
    assert_read_or_refused(Record.from_dict, CLEAN.to_dict() | {key: value})


def test_names_are_saved_read_back_and_spoken():
    end = play_out(Mistigri.deal(3, 2))
    record = Record.of(end, ["Мар’яна 🦊", ' Bo  "{x}"\x1b', ""])
    assert Record.loads(record.dumps()) == record
    assert record.names == ("Мар’яна 🦊", 'Bo "{x}"', "")
    said = "\n".join(report(record.check(), record.names))
    assert "Мар’яна 🦊 " in said and 'Bo "{x}" ' in said and "Seat 2 " in said
    assert "eat 0" not in said
    assert "names" not in Record.of(end).dumps()


@pytest.mark.parametrize(
    ("names", "cause"),
    [('["A", "B"]', "each of the 3 seats"), ('"A B C"', "look like"), (f'["{"x" * 41}", "", ""]', "40")],
)
def test_wrong_names_are_refused(names, cause):
    with pytest.raises(MushkaError, match=cause):
        Record.loads(f"names = {names}\n{TEXT}")


def test_the_first_releases_sample_file_opens():
    assert Record.load(Path(__file__).with_name("deal-1.toml")).replay().tricks[0].winner == 1
