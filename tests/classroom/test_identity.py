"""A mark stays with its pupil when the class list changes."""

from dataclasses import replace
from pathlib import Path

import pytest

from mushka.classroom import Gradebook, Paper, Pile
from mushka.classroom.marking.identity import PupilIndex
from mushka.classroom.marking.matching import APART, carried_over
from mushka.classroom.rosters import read_roster
from tests.classroom.pupils import WORK, did

CASES = Path(__file__).with_name("cases")


def marked(works, places, *lists):
    """The gradebook under the last list, of works that were placed on these rows of the first."""
    roster = read_roster(lists[0])
    identities = list(PupilIndex(roster).identities.values())
    decisions = {work.seal: identities[place].decision for work, place in zip(works, places, strict=False)}
    for text in lists[1:]:
        new = read_roster(text) if text else None
        decisions, roster = carried_over(works, decisions, roster, new), new
    return Gradebook(WORK, map(Paper.of, works), roster, decisions)


def marks(book):
    rows = zip(book.rows, book.marks("first", "percent"), strict=True)
    return {row.name: mark for row, mark in rows if row.pupil and row.paper}


def test_a_pupil_who_joins_takes_nobodys_mark():
    works = [did("Olena Bondar"), did("Olena Bondar", "RWWW"), did("Maxim Petrenko", "RRWW")]
    book = marked(works, [1, 2, 5], *((CASES / f"moodle-{n}.csv").read_bytes() for n in ("before", "after")))
    assert marks(book) == {"Olena Bondar (1002)": 100, "Olena Bondar (1003)": 25, "Maksym Petrenko": 50}
    assert not book.doubts


@pytest.mark.parametrize(
    ("before", "after", "owner"),
    [
        ("Kate Moss\nBob Ray", "Al Fox\nBob Ray\nMoss, Kate", "Kate Moss"),
        ("Kate Moss\nBob Ray", "Name,ID\nBob Ray,71\nKate Moss,72", "Kate Moss"),
        ("Name,ID\nKate Moss,72\nBob Ray,71", "Bob Ray\nKate Moss", "Kate Moss"),
        ("Name,ID\nKate Moss,72\nBob Ray,71", "Name,ID\nBob Ray,71\nKate Hill,72", "Kate Hill"),
        ("Name,ID,Email\nKate Moss,72,k@s.example", "Name,ID,Email\nK. Hill,9,K@s.example", "K. Hill"),
        ("Name,ID\nKate Moss,1\nBob Ray,2", "Name,ID\nAl Fox,1\nKate Moss,2\nBob Ray,3", "Kate Moss"),
        ("Kate Moss\nKate Moss", "Kate Moss\nKate Moss", "Kate Moss (row 1)"),
        # She is not there, or cannot be told from another.
        ("Kate Moss\nBob Ray", "Kitty\nBob Ray", None),
        ("Name,ID\nKate Moss,72\nBob Ray,71", "Name,ID\nKate Moss,73\nBob Ray,71", None),
        ("Name,ID\nKate Moss,72\nBob Ray,71", "Name,ID\nKate Moss,71\nBob Ray,72", None),
        ("Name,ID\nKate Moss,1\nBob Ray,2", "Name,ID\nAl Fox,1\nBob Ray,2", None),
        ("Name,ID\nKate Moss,72\nKate Moss,73", "Kate Moss\nBob Ray", None),
        ("Kate Moss\nKate Moss", "Al Fox\nKate Moss\nKate Moss", None),
        ("Kate Moss\nBob Ray", "Kate Moss\nBob Ray\nKate Moss", None),
    ],
)
def test_a_decision_follows_its_pupil_or_is_asked_again(before, after, owner):
    book = marked([did("Kitty")], [0], before, after)
    assert marks(book) == ({owner: 100} if owner else {})
    assert ["It counted for Kate Moss" in doubt.question for doubt in book.doubts] == (
        [] if owner else [True]
    )


def test_a_pupil_who_is_back_on_the_list_has_her_mark_again():
    assert marks(marked([did("Kitty")], [0], "Kate Moss", "Bob Ray", "Bob Ray\nKate Moss")) == {
        "Kate Moss": 100
    }


@pytest.mark.parametrize("between", [[], [""]])
def test_work_that_was_placed_by_its_name_does_not_pass_to_a_newcomer(between):
    before, works = "Name,ID\nAnn Lee,72\nBob Ray,71", [did("Ann Lee")]
    assert marks(marked(works, [], before, *between, "Name,ID\nAnn Lee,90\nBob Ray,71")) == {}
    assert marks(marked(works, [], before, *between, "Name,ID\nAnn Lee,90\nAnn Lee,72")) == {
        "Ann Lee (72)": 100
    }


def test_work_that_could_be_either_namesakes_does_not_fall_to_the_one_who_stays():
    book = marked([did("Ann Lee")], [], "Name,ID\nAnn Lee,72\nAnn Lee,73", "Name,ID\nAnn Lee,73\nBob Ray,71")
    assert (marks(book), [doubt.question for doubt in book.doubts]) == ({}, ["Which pupil is this?"])


def test_another_systems_ids_for_the_whole_class_raise_no_question():
    book = marked([did("Ann Lee")], [], "Name,ID\nAnn Lee,72\nBob Ray,71", "Name,ID\nAnn Lee,a9\nBob Ray,b3")
    assert (marks(book), book.doubts) == ({"Ann Lee": 100}, [])


def test_namesakes_have_rows_and_buttons_that_differ():
    book = marked([did("Ann Lee")], [], "Ann Lee\nBob Ray\nAnn Lee")
    assert list(book.doubts[0].offers.values()) == ["Ann Lee (row 1)", "Ann Lee (row 3)"]
    assert len({row.name for row in book.rows}) == 4


def test_one_misspelt_week_is_asked_about_in_a_term_with_no_list():
    weeks, pile = [replace(WORK, seed=seed, date=f"2026-10-0{seed}") for seed in (1, 2, 3)], Pile()
    for name, week in zip(["Ann Leee", "Ann Lee", "Ann Lee"], weeks, strict=True):
        pile.keep(did(name, work=week))
    pile.keep(did("Ann Lea", work=weeks[0]))
    pile.keep(did("Ann Lea", work=weeks[1]))
    (doubt,) = pile.term().doubts
    assert (doubt.label, list(doubt.offers.values())) == ("Ann Leee", ["Same pupil as Ann Lee"])
    for decision, pupils in (next(iter(doubt.offers)), 2), (APART, 3):
        term = pile.term(None, {doubt.paper.work.seal: decision})
        assert (len(term.names), term.doubts) == (pupils, [])
