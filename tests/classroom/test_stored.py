"""What teachers stored with release 2. `teachers-2.json` was made by that release, and is never edited."""

import json
from pathlib import Path

import pytest

from mushka.classroom import Assignment, Pile
from mushka.classroom.marking.class_marking import Marking
from mushka.classroom.marking.old_markings import old_classes
from mushka.classroom.marking.school_class import SchoolClass
from mushka.teaching.progress import Progress

STORED = json.loads(Path(__file__).with_name("teachers-2.json").read_text(encoding="utf-8"))
BROWSERS = STORED["browsers"]


def rows(book):
    marks = zip(book.rows, book.marks("first", "percent"), book.marks("final", "12"), strict=True)
    return [
        [
            *(getattr(row.pupil, f, None) for f in ("name", "id", "email")),
            row.paper and row.paper.work.seal,
            *both,
        ]
        for row, *both in marks
    ]


def old_folder(path):
    for name, text in BROWSERS["room"]["folder"].items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("case", BROWSERS)
def test_a_marking_gives_the_same_marks_to_the_same_pupils(case):
    ((school_class, _keys),) = old_classes(BROWSERS[case]["shelf"], Progress(), None)
    marking = Marking(SchoolClass.loads(Marking(school_class).packed().dumps()))
    pile, roster, decisions = marking.pile, marking.roster, marking.decisions
    books = {work.id: pile.gradebook(work, roster, decisions) for work, _count in pile.assignments()}
    assert {key: rows(book) for key, book in books.items()} == BROWSERS[case]["marks"]
    assert pile.term(roster, decisions).means("first", "percent") == BROWSERS[case]["means"]


def test_a_class_folder_gives_the_same_marks(tmp_path):
    term = Pile(old_folder(tmp_path)).term()
    assert (term.titles, term.names) == (["Week 1", "Week 2"], ["Ann Lee", "Katie Moss"])
    assert term.marks("first", "percent") == [[100, 100], [25, 25]]


def test_codes_give_the_same_marks():
    codes, pile = STORED["codes"], Pile()
    pile.add_text("\n".join(code for code, _name in codes["hand_ins"]))
    book = pile.gradebook(Assignment.loads(codes["work"]))
    assert [row.name for row in book.rows] == [name for _code, name in codes["hand_ins"]]
    assert book.marks("first", "percent") == codes["marks"]
