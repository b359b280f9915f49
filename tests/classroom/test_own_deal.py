import pytest

from mushka import Mushka, MushkaError, Pamphile
from mushka.classroom import Assignment
from mushka.classroom.assignment.own_deal import OwnDeal, read_deal

LINES = "AD KD 7C 8C 9H\nAS 8D 10H JH 7S\nQC KC 9S 10S 9D\n"


def read(text):
    return read_deal(text.encode(), Mushka)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + LINES.replace("\n", "\r\n\r\n"),
        LINES.strip().replace("\n", " / "),
        "1. A♦ K♦ 7♣ 8♣ 9♥\n2) as, 8d, 10h, jh, 7s\nDealer: Д♣ К♣ 9♠ 10♠ 9♦",
    ],
)
def test_lines_as_people_type_them_read_like_clean_ones(text):
    assert read(text).to_dict() == read(LINES).to_dict()


def test_further_lines_give_the_game_the_top_of_the_stock_and_the_moves():
    end = read(f"Гра: pamphile\n{LINES}Stock: 7H QH\nMoves: buy 7C 8C, pass").replay()
    assert isinstance(end, Pamphile) and {"7H", "QH"} < set(map(str, end.hands[0]))


@pytest.mark.parametrize(
    ("moves", "ask", "solution"),
    [
        ("keep keep keep AD", "legal", {"AS", "8D"}),
        ("keep keep keep AD JH 9D", "foul", {"5"}),
        ("pass keep pass", "score", {"25", "20"}),
    ],
)
def test_a_teachers_deal_becomes_a_question_that_travels(moves, ask, solution):
    deal = OwnDeal.of(read(f"{LINES}moves: {moves}"))
    travelled = Assignment.loads(Assignment((), 0, deals=(deal,)).code())
    assert (deal.ask, set(travelled.question("Ann", 0).solution().split())) == (ask, solution)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "three hands"),
        (LINES.replace("9H", ""), "It has 4 cards"),
        (f"{LINES}moves: keep keep keep QC", "Move 4"),
        (f"{LINES}moves: keep keep keep AD JH QC", "second foul"),
        ("AD\n" * 30_000, "at most 64 KiB"),
    ],
    ids=lambda value: value[-12:],
)
def test_what_is_no_deal_is_refused_with_its_cause(text, cause):
    with pytest.raises(MushkaError, match=cause):
        OwnDeal.of(read(text))
