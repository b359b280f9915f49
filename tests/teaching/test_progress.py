import json
import textwrap
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mushka import MushkaError
from mushka.play.saved_match import from_entry, saved_matches
from mushka.storage.exercise_keys import WRITTEN_KEYS
from mushka.teaching.lesson import LESSONS, find_lesson
from mushka.teaching.packing import pack
from mushka.teaching.progress import CODE_PREFIX, MAX_BYTES, Attempt, Note, Outcome, Progress, SavedMatch

VERSION_1 = Path(__file__).parent / "progress-1.json"
SAMPLE = Progress([Attempt("basics/suits/1", "KH", time=5), Note("name", "Їжак <b>", time=6)])


def test_a_file_of_version_1_opens_whole():
    progress = Progress.loads(VERSION_1.read_bytes())
    exercises = {exercise.id: exercise for name in LESSONS for exercise in find_lesson(name).exercises}
    answered = {attempt.about for attempt in progress.of_kind(Attempt)}
    assert len(answered) > 150
    assert [name for name in answered if not progress.outcome(exercises[name]).solved] == []
    matches = [from_entry(entry) for entry in saved_matches(progress)]
    assert len({match.game for match in matches}) == 6
    assert all(match.is_over for match in matches)


def test_the_table_of_release_1s_numbers_is_frozen_and_leads_to_exercises_that_exist():
    ids = {exercise.id for name in LESSONS for exercise in find_lesson(name).exercises}
    assert len(set(WRITTEN_KEYS.values()) & ids) == len(WRITTEN_KEYS) == 169
    stored = {attempt.exercise for attempt in Progress.loads(VERSION_1.read_bytes()).of_kind(Attempt)}
    assert stored <= set(WRITTEN_KEYS)


def test_attempts_under_an_old_number_and_under_its_key_are_one_story():
    exercise = find_lesson("basics")["suits"].exercises[0]
    progress = Progress([Attempt("basics/suits/1", "KS"), Attempt(exercise.id, "KH")])
    assert (progress.outcome(exercise).first, progress.outcome(exercise).solved) == ("illegal", True)
    assert "basics/suits/1" in progress.dumps()


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.code(),
        f"Here is my code: {SAMPLE.code()} See you!",
        "\r\n".join(textwrap.wrap(SAMPLE.code(), 20)),
        f'"{SAMPLE.code()}"'.encode("utf-16"),
        SAMPLE.dumps().encode("utf-8-sig"),
        SAMPLE.dumps().encode("utf-16"),
        json.dumps(SAMPLE.to_dict(), indent=2, ensure_ascii=False).encode(),
    ],
)
def test_a_file_or_code_survives_messengers_and_editors(saved):
    assert list(Progress.loads(saved)) == list(SAMPLE)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"", "empty"),
        (json.dumps(SAMPLE.to_dict(), ensure_ascii=False).encode("cp1251"), "not valid UTF-8"),
        (SAMPLE.code()[:-6], "cut short"),
        (SAMPLE.dumps()[:-2], "cut short"),
        ("hello", "should begin with MUSHKA2"),
        ("{}", "not a progress file"),
        ('{"a":' * 100_000, "damaged"),
        ('{"a": ' + "9" * 5000 + "}", "damaged"),
        (json.dumps(SAMPLE.to_dict() | {"version": 3}), "newer version"),
        (json.dumps(SAMPLE.to_dict() | {"entries": [{"kind": ["note"]}]}), "entry that is damaged"),
        (SAMPLE.dumps().replace('"time": 5', '"time": true'), "entry that is damaged"),
        (b" " * (MAX_BYTES + 1), "too big"),
        (pack({"a": " " * MAX_BYTES}, CODE_PREFIX), "too big"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_what_cannot_be_restored_is_refused_with_its_cause(saved, cause):
    with pytest.raises(MushkaError, match=cause):
        Progress.loads(saved)


def test_merging_is_a_union_in_any_order():
    other = Progress([Attempt("basics/suits/1", "KS", time=4), Note("name", "Їжак <b>", time=6)])
    assert list(Progress([*SAMPLE, *other])) == list(Progress([*other, *SAMPLE, *other]))
    outcome = Progress([*SAMPLE, *other]).outcome(find_lesson("basics")["suits"].exercises[0])
    assert (outcome.first, outcome.solved) == ("illegal", True)


def test_an_old_state_of_a_match_is_hidden_but_a_fork_is_kept():
    old, new, fork = (SavedMatch("mushka", 3, 1, "{}", "book", m) for m in ("keep", "keep,keep", "keep,pass"))
    assert list(saved_matches(Progress([old, new, fork]))) == [fork, new]


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.data())
def test_a_mangled_file_is_refused_or_can_be_used(data):
    entries = [
        *SAMPLE.to_dict()["entries"],
        SavedMatch("mushka", 3, 1, "{}", "book", "keep", time=7).to_dict(),
    ]
    entry = data.draw(st.sampled_from(entries))
    entry[data.draw(st.sampled_from(sorted(entry)))] = data.draw(json_values)
    text = json.dumps(SAMPLE.to_dict() | {"entries": entries})
    try:
        progress = Progress.loads(text)
        assert len(Progress.loads(progress.code())) == 3
        progress.outcome(find_lesson("basics")["suits"].exercises[0])
        for saved in saved_matches(progress):
            from_entry(saved)
    except MushkaError as error:
        assert str(error).endswith(".")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, len(SAMPLE.code()) - 1), st.integers(0, 3), st.text(max_size=3))
def test_a_mangled_code_is_never_read_as_other_progress(place, cut, junk):
    code = SAMPLE.code()
    try:
        assert list(Progress.loads(code[:place] + junk + code[place + cut :])) == list(SAMPLE)
    except MushkaError as error:
        assert str(error).endswith(".")


def test_the_first_releases_sample_file_opens():
    progress = Progress.loads(VERSION_1.with_name("progress-sample-1.json").read_bytes())
    assert [attempt.answer for attempt in progress.attempts("basics/suits/follow")] == ["KH"]


def test_a_right_answer_after_a_hint_is_solved_but_not_unaided():
    exercise = find_lesson("basics").exercises[0]
    outcomes = [Outcome.of(exercise, [Attempt(exercise.id, exercise.solution(), hints)]) for hints in (0, 1)]
    assert [(outcome.solved, outcome.unaided) for outcome in outcomes] == [(True, True), (True, False)]
