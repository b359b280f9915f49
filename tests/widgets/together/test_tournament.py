"""The tournament of `mushka serve --class`."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from mushka.classroom import HandIn
from mushka.classroom.room.class_folder import ClassFolder
from mushka.coach import book
from mushka.play.rounds import Round, Seat
from mushka.play.tournament import ranking
from mushka_widgets.page import Venue
from mushka_widgets.screens.classroom.pupil import Assigned
from tests.classroom.pupils import WORK
from tests.widgets.browser import Browser
from tests.widgets.play.sitting import offers
from tests.widgets.together.phones import latest, phone, play_on, press, settle


def sign_in(folder, name):
    page = Browser(venue=Venue(class_folder=folder)).open(Assigned)
    page.tap("name", fields={"name": name})
    page.tap("device", "shared")
    return page


def test_a_class_plays_the_same_deals_and_nothing_is_shown_that_a_slower_table_has_yet_to_play(tmp_path):
    (folder := ClassFolder(tmp_path)).set(WORK)
    folder.keep(HandIn(WORK, "Absent Today", began=1))
    teacher = phone(tmp_path, is_host=True, in_class=True, query="game=mushka&players=3&max_deals=2")
    press(teacher, "open")
    assert "at least two pupils" in teacher.problem
    pages = [sign_in(tmp_path, name) for name in ("Ann Lee", "Bob Ray", "Ann Leigh", "Dan Orr")]
    journals = [path.read_bytes() for path in folder.journals()]
    press(teacher, "open")
    round, tables = latest(tmp_path), ([], [])
    for page in pages:
        page.tap("tick")
        (token,) = re.findall(r"together\.ipynb\?seat=([\w-]+)", page.html)
        seat = round.seat_of(token)
        assert seat.name == page.work.name and token not in teacher.html
        tables[seat.table].append(phone(tmp_path, in_class=True, query=f"seat={token}"))
    quick, slow = tables
    assert len(round.seats) == 4 and round.people_at(0) == round.people_at(1) == [0, 1]
    assert quick[0].match.position.dealt == slow[0].match.position.dealt

    play_on(*quick, choose=book)
    assert quick[0].match.is_over and ">Review<" not in quick[0].html
    assert not any("chip" in text.lower() for _match, text in quick[0].heard)
    for act in ("review", "download", "hints", "leave", "own_review", "watch"):
        quick[0].tap(act, "0")
        assert not offers(quick[0], "back") and not offers(quick[0], "pause")
    assert "when every table has finished" in quick[0].html
    settle(teacher)
    assert "Finished" in teacher.html and "Deal 1 of 2" in teacher.html
    teacher.tap("watch", 0)
    assert "mk-felt" not in teacher.html
    play_on(*slow, deals=False)
    teacher.tap("step", 999)
    assert "mk-felt" in teacher.html and "Deal 1<" in teacher.html
    everybody = [teacher, *quick, *slow]
    assert not any(
        str(round.seed) in text or '"download"' in text[:12] for s in everybody for _m, text in s.heard
    )

    play_on(*slow)
    teacher.tap("step", 999)
    assert "Deal 2<" in teacher.html
    teacher.tap("leave")
    settle(*everybody)
    assert len(re.findall(r"<td>\d+%", teacher.html)) == 4 and "Your place" in quick[0].html
    assert offers(quick[0], "own_review") and ">Review<" in slow[0].html
    assert [path.read_bytes() for path in folder.journals()] == journals
    assert "Ann Lee" in teacher.html and "Ann Lee" not in phone(tmp_path, in_class=True).html


def test_bots_finish_a_table_that_its_only_pupil_has_left_and_the_others_are_ranked(tmp_path):
    (folder := ClassFolder(tmp_path)).set(WORK)
    for name in ("Ann Lee", "Bob Ray", "Cy Moss"):
        folder.keep(HandIn(WORK, name))
    teacher = phone(tmp_path, is_host=True, in_class=True, query="game=pamphile&players=3&max_deals=2")
    press(teacher, "open")
    round = latest(tmp_path)
    press(teacher, "bot", round.seats_at(1)[0].name)
    teacher.tap("watch", 0)
    assert "mk-felt" not in teacher.html  # She may yet come back to these cards.
    teacher.tap("leave")
    play_on(*(phone(tmp_path, in_class=True, query=f"seat={seat.token}") for seat in round.seats_at(0)))
    settle(teacher)
    assert len(re.findall(r"<td>\d+%", teacher.html)) == 2


def test_the_teacher_can_correct_who_is_present_and_a_latecomer_is_still_seated(tmp_path):
    (folder := ClassFolder(tmp_path)).set(WORK)
    ann = folder.keep(HandIn(WORK, "Ann Lee", began=1))
    bob, _gone = (folder.keep(HandIn(WORK, name)) for name in ("Bob Ray", "Gone Home"))
    teacher = phone(tmp_path, is_host=True, in_class=True)
    folder.keep(HandIn(WORK, "Just Come"))
    press(teacher, "open", players=4, **{ann.id[:8]: "on", bob.id[:8]: "on"})
    assert {seat.name for seat in latest(tmp_path).seats} == {"Ann Lee", "Bob Ray", "Just Come"}
    assert latest(tmp_path).house == {"max_deals": 4, "stake": 0}


@pytest.mark.parametrize(
    ("pupils", "sizes"), [(2, [1, 1]), (5, [3, 2]), (28, [4] * 7), (30, [4] * 6 + [3] * 2)]
)
def test_pupils_are_spread_evenly_over_at_least_two_tables(pupils, sizes):
    round = Round("mushka", 4, {}).with_class({str(n): f"Pupil {n}" for n in range(pupils)})
    assert [round.people_at(table) for table in range(round.tables)] == [list(range(n)) for n in sizes]


@pytest.mark.parametrize(("scores", "sign"), [((25, 25), 1), ((), -1)], ids=["points", "chips"])
def test_the_ranking_compares_only_those_who_held_the_same_cards(scores, sign):
    sheets = [[(-5, 5), (-1, 0)], [(-4, 0), (-1, 5)], [(-5, 5)]]  # The last table finished one deal.
    matches = [SimpleNamespace(scores=scores, sheet=[[sign * n for n in row] for row in s]) for s in sheets]
    seats = [Seat(n // 2, n % 2, name, name) for n, name in enumerate("ABCDEF")]
    seats[5] = replace(seats[5], has_bot=True)
    assert [(each.place, each.seat.name, str(each.share)) for each in ranking(seats, matches)] == [
        (1, "E", "3/4"),
        (2, "A", "2/3"),
        (2, "D", "2/3"),  # He wrote nothing off, but his cards were bad.
        (4, "B", "1/2"),
        (5, "C", "1/6"),
        (None, "F", "1/4"),
    ]
