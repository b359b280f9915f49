from dataclasses import replace

import pytest

from mushka import MushkaError
from mushka.classroom.room.class_folder import ClassFolder, read_journal
from mushka.classroom.room.overview import Room
from tests.classroom.pupils import WORK, did


@pytest.fixture
def folder(tmp_path):
    folder = ClassFolder(tmp_path / "7-Б")
    folder.set(WORK)
    return folder


def test_a_line_torn_by_a_crash_spoils_nothing_before_or_after_it(folder):
    work = did("Ann Lee")
    folder.keep(replace(work, attempts=work.attempts[:2]))
    (path,) = folder.journals()
    path.write_bytes(path.read_bytes() + b'\n[2, "A')
    assert read_journal(path).attempts == work.attempts[:2]
    folder.keep(work)
    assert read_journal(path) == work


def test_namesakes_have_a_journal_each_and_a_name_is_never_a_path(folder):
    works = [did("../../Ann Lee", "RR"), did("../../Ann Lee", "WW")]
    for work in works:
        folder.keep(work)
    assert set(map(read_journal, folder.journals())) == set(works)
    assert not list(folder.path.parent.rglob("*Ann*"))


def test_a_journal_cannot_be_taken_over_under_another_name(folder):
    work = folder.keep(did("Ann Lee"))
    with pytest.raises(MushkaError, match="another name"):
        folder.keep(replace(work, name="Bob Ray"))


def test_a_folder_that_cannot_be_written_says_so(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(MushkaError, match="could not save"):
        ClassFolder(tmp_path / "file").keep(did("Ann Lee"))


def test_the_room_follows_the_folder_and_finds_the_rule_that_is_missed(folder):
    room, ann = Room(folder), did("Ann Lee", "RWRM")
    folder.keep(replace(ann, attempts=ann.attempts[:1]))
    list(room.look())
    assert [trouble.missed for trouble in room.troubles()] == [0]
    folder.keep(ann)
    folder.keep(did("Bob Ray", "WR"))
    list(room.look())
    assert [(t.skill.rule, t.missed, t.tried) for t in room.troubles()] == [
        ("rule-5", 2, 3),
        ("follow-suit", 1, 3),
    ]
    folder.set(replace(WORK, seed=8))
    list(room.look())
    assert (room.papers, folder.takes(WORK)) == ([], True)


def test_wrong_codes_lock_one_pupils_work_until_it_is_unlocked(folder):
    ann, bob = folder.keep(did("Ann Lee")), folder.keep(did("Bob Ray"))
    for _guess in range(5):
        assert not folder.is_locked(ann)
        folder.count_wrong_code(ann)
    assert (folder.is_locked(ann), folder.is_locked(bob)) == (True, False)
    folder.unlock(ann)
    assert not folder.is_locked(ann)
