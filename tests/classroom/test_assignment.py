import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mushka import House, MushkaError
from mushka.classroom import Assignment, HandIn, Paper, Skill
from mushka.classroom.assignment.assignment import new_key, seed_of
from mushka.classroom.room.class_folder import parse_journal
from tests.classroom.pupils import WORK, did

VERSION_1 = json.loads((Path(__file__).parent / "work-1.json").read_text("utf-8"))


def letter(outcome):
    if not outcome.solved:
        return "W" if outcome.tries else "-"
    return "R" if outcome.unaided else "H" if outcome.hints else "M"


def test_a_link_of_version_1_gives_the_same_cards():
    work = Assignment.loads(VERSION_1["assignment"])
    questions = [work.question("Мар’яна Їжак", place) for place in range(len(work))]
    assert [" / ".join(map(str, question.position.hands)) for question in questions] == VERSION_1["hands"]
    assert (work.id, work.title, work.house.start, work.solutions) == (VERSION_1["id"], "7-Б", 10, False)


def test_a_hand_in_and_a_journal_of_version_1_get_the_same_marks():
    for work in (HandIn.loads(VERSION_1["hand-in"]), parse_journal(VERSION_1["journal"].encode())):
        assert "".join(map(letter, Paper.of(work).outcomes)) == VERSION_1["how"]


@pytest.mark.parametrize("first", [WORK, Assignment.loads(VERSION_1["assignment"])], ids=["new", "release 1"])
def test_a_title_and_the_help_change_in_place(first):
    changed = Assignment.loads(first.revised(title="Friday").revised(hints=not first.hints).code())
    assert (changed.id, changed.title, changed.hints, changed.revision) == (
        first.id,
        "Friday",
        not first.hints,
        2,
    )
    work = did("Ann Lee", "RWMR", first)
    later = HandIn.loads(replace(work, assignment=changed).code())
    assert (later.seal, Paper.of(later).outcomes) == (work.seal, Paper.of(work).outcomes)
    assert first.revised(title=first.title) is first


def test_other_questions_are_other_work_whatever_they_claim():
    other = Assignment.from_dict(WORK.revised(title="Friday").to_dict() | {"n": 5})
    assert other.id != WORK.id and not other.asks_the_same(WORK)
    assert replace(WORK, title="Friday", date="2026-10-05").asks_the_same(WORK)
    assert not replace(WORK, house=House(mushka_power="all-aces")).asks_the_same(WORK)


def test_only_the_teachers_key_opens_the_answers():
    work = Assignment.loads(replace(WORK, seed=seed_of(key := new_key())).revised(title="Friday").code())
    assert work.opens_with(key) and key not in json.dumps(work.to_dict())
    assert not any(work.opens_with(guess) for guess in ("", new_key(), str(work.seed), work.id))


def test_a_new_code_has_nothing_for_a_chat_to_change():
    code = (work := did("Ann Lee")).code()
    assert re.fullmatch(r"MH2\.[0-9A-V]+", code) and re.fullmatch(r"MW2\.[0-9A-V]+", WORK.code())
    assert HandIn.loads(code.lower().replace(".", ". ") + " thanks!") == work


def test_pupils_get_the_same_skills_on_other_cards():
    ann, bob = ([WORK.question(name, n) for n in range(4)] for name in ("Ann Lee", "Bob Ray"))
    assert [q.rule for q in ann] == [q.rule for q in bob] == ["follow-suit", "rule-5"] * 2
    assert len({question.position for question in ann + bob}) == 8


def test_a_name_typed_otherwise_gets_the_same_cards():
    assert WORK.question("Мар’яна Їжак", 0).position == WORK.question(" їжак  МАР'ЯНА", 0).position


def test_a_hand_in_holds_moves_and_no_marks():
    data = did("Ann Lee").to_dict()
    assert data.keys() == {"v", "work", "name", "id", "seal", "began", "tries"}
    forged = HandIn.from_dict(did("Ann Lee", "WWWW").to_dict() | {"score": 100, "solved": True})
    assert not any(outcome.solved for outcome in Paper.of(forged).outcomes)


def test_a_neighbours_work_does_not_fit_another_name():
    work = replace(WORK, count=12)
    anns = did("Ann Lee", "R" * 12, work)
    with pytest.raises(MushkaError, match="was changed"):
        HandIn.from_dict(anns.to_dict() | {"name": "Bob Ray"})
    resealed = HandIn.loads(replace(anns, name="Bob Ray").code())
    assert sum(outcome.solved for outcome in Paper.of(resealed).outcomes) < 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"skills": ()}, "at least one rule"),
        ({"count": 41}, "limit is 40"),
        ({"title": "a\nb"}, "one line"),
        ({"skills": (Skill("lenturlu", "rule-5"),)}, "no questions on"),
        (
            {"skills": (Skill("lenturlu", "opening-king"),), "house": House(opening_king=True)},
            "no questions on",
        ),
    ],
)
def test_impossible_work_is_refused(change, cause):
    with pytest.raises(MushkaError, match=cause):
        replace(WORK, **change)


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["start", "game"]), inner),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.data())
def test_a_mangled_hand_in_is_refused_or_can_be_marked(data):
    whole = HandIn.loads(VERSION_1["hand-in"]).to_dict()
    part = data.draw(st.sampled_from([whole, whole["work"], whole["tries"][0], whole["work"]["d"][0]]))
    part[data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))] = data.draw(
        junk
    )
    try:
        assert len(Paper.of(HandIn.loads(json.dumps(whole))).outcomes) == len(VERSION_1["how"])
    except MushkaError as error:
        assert str(error)
