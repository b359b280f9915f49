import json
from dataclasses import replace
from pathlib import Path

import pytest

from mushka.classroom import HandIn, Skill
from mushka.classroom.assignment import pupil_store
from mushka.classroom.room.class_folder import ClassFolder
from mushka.teaching.exercises import FillScore
from mushka.teaching.progress import Attempt, Note, Progress
from mushka_widgets.screens.classroom.live_room import LiveRoom
from mushka_widgets.screens.classroom.pupil import Assigned
from tests.classroom.pupils import WORK, wrong_answer
from tests.widgets.classroom.browser import Browser, begin, handed_in, press, solve, text

LINK = f"work={WORK.code()}"


@pytest.fixture
def folder(tmp_path):
    (folder := ClassFolder(tmp_path)).set(WORK)
    return folder


def ann_at(browser, device="Yes, it is shared", query=LINK):
    """She has solved the first question. It gives her page and her code."""
    ann = browser.open(Assigned, query=query)
    code = begin(ann, "Ann Lee", device)
    solve(ann)
    return ann, code


def test_the_next_pupil_at_a_computer_sees_nothing_of_the_last_and_spoils_nothing():
    ann, code = ann_at(computer := Browser())
    bob = computer.open(Assigned, query=LINK)
    bob.tap("answer", wrong_answer(WORK.question("Ann Lee", 1)))
    bob.tap("me")
    assert "Ann" not in bob.html and "mk-felt" not in bob.html
    begin(bob, "Bob Ray")
    solve(bob)
    again = computer.open(Assigned, query=LINK)
    press(again, "Begin", fields={"name": "lee ann"})
    press(again, "Go on where I was", fields={"pin": f" {code} "})
    assert again.exercise.id == "1" and handed_in(again) == handed_in(ann)


def test_a_name_alone_opens_nothing_and_a_namesake_gets_work_of_her_own():
    ann, code = ann_at(computer := Browser())
    other = computer.open(Assigned, query=LINK)
    press(other, "Begin", fields={"name": "Ann Lee"})
    other.tap("uncoded")
    for guess in [*(f"{(int(code) + n) % 10_000:04}" for n in range(1, 6)), code]:
        press(other, "Go on where I was", fields={"pin": guess})
        assert other.problem and not other.work
    press(other, "That was not me")
    assert "Your code" in text(other) and code not in text(other)
    assert not handed_in(other).attempts and len(handed_in(ann).attempts) == 1


def test_wrong_guesses_at_one_name_do_not_lock_the_next_pupil_out():
    _ann, code = ann_at(computer := Browser())
    begin(computer.open(Assigned, query=LINK), "Bob Ray")
    page = computer.open(Assigned, query=LINK)
    press(page, "Begin", fields={"name": "Bob Ray"})
    for _guess in range(6):
        press(page, "Go on where I was", fields={"pin": "1"})
    assert "too many" in page.problem
    press(page, "Change the name")
    press(page, "Begin", fields={"name": "Ann Lee"})
    press(page, "Go on where I was", fields={"pin": code})
    assert page.work.name == "Ann Lee"


def test_two_namesakes_never_share_a_code():
    ann = HandIn(WORK, "Ann Lee", "0" * 16)
    other = pupil_store.PupilStore(Progress(), WORK).begin("Ann Lee", f"{10_000:08x}", [ann])
    assert pupil_store.pin_of(other) != pupil_store.pin_of(ann)


def test_what_follows_a_right_answer_is_not_handed_in():
    ann, _code = ann_at(Browser())
    ann.record(Attempt("0", wrong_answer(ann.exercise)))
    assert len(handed_in(ann).attempts) == 1


def test_a_reload_asks_only_whether_it_is_still_she_and_not_once_she_has_left(monkeypatch):
    ann, _code = ann_at(computer := Browser())
    again = computer.reload(ann)
    assert "Are you Ann Lee?" in text(again) and "mk-felt" not in again.html
    press(again, "Yes, go on")
    assert again.exercise.id == "1" and "mk-felt" in again.html
    with monkeypatch.context() as later:
        later.setattr(pupil_store, "now", lambda: again.work.began + 60 * 60_000)
        assert "Ann" not in text(computer.reload(again))
    again.tap("finish")
    press(again, "Leave it to the next pupil")
    assert "Ann" not in text(computer.reload(again))


def test_her_own_device_knows_her_for_this_work_and_the_next():
    ann, _code = ann_at(phone := Browser(), "No, it is mine")
    for work, question in (WORK, "1"), (replace(WORK, seed=8), "0"):
        later = phone.open(Assigned, query=f"work={work.code()}")
        press(later, "Yes, go on")
        assert (later.exercise.id, pupil_store.pin_of(later.work)) == (question, pupil_store.pin_of(ann.work))


def test_in_class_she_goes_on_at_another_device_with_the_code_that_her_teacher_can_see(folder):
    ann, code = ann_at(Browser(folder.path), query="")
    room = Browser(folder.path, is_teacher=True).open(LiveRoom)
    assert code not in text(room)
    press(room, "Ann Lee")
    assert f"Ann Lee {code}" in text(room)
    moved = (tablet := Browser(folder.path)).open(Assigned)
    press(moved, "Begin", fields={"name": "Ann Lee"})
    assert not moved.work
    press(moved, "Go on where I was", fields={"pin": code})
    press(moved, "Yes, it is shared")
    solve(moved)
    (kept,) = folder.works(WORK)
    assert [attempt.exercise for attempt in kept.attempts] == ["0", "1"]
    press(again := tablet.reload(moved), "Yes, go on")
    assert (again.exercise.id, again.work.id) == ("2", ann.work.id)


def test_work_that_release_1_left_in_the_browser_opens_once_without_a_code():
    old = HandIn.loads(json.loads(Path("tests/classroom/work-1.json").read_text("utf-8"))["hand-in"])
    computer, link = Browser(), f"work={old.assignment.code()}"
    cover = Note(f"work/{old.assignment.id}/{old.id}", replace(old, attempts=()).code())
    computer.items = {
        f"mushka:1:{entry.key}": entry.to_json() for entry in (cover, *pupil_store.entries_of(old))
    }
    press(pupil := computer.open(Assigned, query=link), "Begin", fields={"name": old.name})
    press(pupil, "I was given no code")
    assert pupil_store.pin_of(old) in text(pupil) and handed_in(pupil) == old
    press(other := computer.open(Assigned, query=link), "Begin", fields={"name": old.name})
    assert "given no code" not in text(other)


def test_a_change_of_title_or_help_reaches_a_pupil_in_her_place(folder):
    ann, _code = ann_at(Browser(folder.path))
    ann.tap("level", 1)
    assert 'data-act="hint"' in ann.html
    folder.set(WORK.revised(title="Tuesday", hints=False))
    ann.tap("tick")
    assert 'data-act="hint"' not in ann.html and ann.exercise.id == "1"
    solve(ann)
    assert handed_in(ann).assignment.title == "Tuesday"
    assert [len(work.attempts) for work in folder.works(WORK)] == [2]


def test_pupils_are_led_to_new_work_wherever_they_are(tmp_path):
    waiting = Browser(tmp_path).open(Assigned)
    (folder := ClassFolder(tmp_path)).set(WORK)
    waiting.tap("tick")
    assert "Monday" in text(waiting)
    ann, code = ann_at(Browser(tmp_path))
    folder.set(second := replace(WORK, seed=8, title="Friday"))
    for page in (waiting, ann):
        page.tap("tick")
    assert "Friday" in text(waiting) and "Monday" not in text(waiting)
    assert "new work: “Friday”" in text(Browser(tmp_path).open(Assigned, query=LINK))
    press(ann, "Go to the new work")
    solve(ann)
    assert [(w.name, pupil_store.pin_of(w), len(w.attempts)) for w in folder.works(second)] == [
        ("Ann Lee", code, 1)
    ]


def test_a_trial_is_kept_nowhere_and_rehearses_nobodys_cards(folder):
    trial = (laptop := Browser(folder.path, is_teacher=True)).open(Assigned, query=f"{LINK}&trial=1")
    solve(trial)
    assert 'data-standing="right"' in trial.html
    trial.tap("finish")
    assert (folder.journals(), laptop.stored("pupils")) == ([], {}) and "textarea" not in trial.html


def test_help_that_the_teacher_withheld_cannot_be_had():
    pupil = Browser().open(Assigned, query=f"work={replace(WORK, hints=False, solutions=False).code()}")
    begin(pupil, "Ann Lee")
    before = pupil.html
    for act in ("hint", "solution"):
        assert hasattr(pupil, f"do_{act}")
        pupil.tap(act)
    assert pupil.html == before
    assert handed_in(pupil).attempts == ()


def test_a_cut_link_is_explained():
    pupil = Browser().open(Assigned, query=LINK[:-9])
    assert "cut short" in pupil.html and "Ask your teacher" in pupil.html


def test_what_release_2_stored_for_two_pupils_opens_with_their_codes():
    stored = json.loads(Path(__file__).with_name("pupils-browser-2.json").read_text("utf-8"))
    (computer := Browser()).items = dict(stored["localStorage"])
    assert computer.stored("learner") == {}
    page = computer.open(Assigned, query=stored["link"])
    assert "Are you Їжак Мар’яна?" in text(page)
    for name, pupil in stored["pupils"].items():
        page.tap("leave")
        press(page, "Begin", fields={"name": name})
        press(page, "Go on where I was", fields={"pin": pupil["code"]})
        assert handed_in(page) == HandIn.loads(pupil["hand-in"])


def test_leaving_closes_all_her_work_in_every_tab_and_in_the_history(folder):
    ann, _code = ann_at(computer := Browser(folder.path), "No, it is mine")
    history = {"query": LINK, "anchor": ann.page.anchor}
    folder.set(replace(WORK, seed=8))
    ann.tap("tick")
    press(ann, "Go to the new work")
    press(other_tab := computer.open(Assigned, **history), "Yes, go on")
    ann.tap("menu", "open")
    press(ann, "I am not Ann Lee")
    computer.deliver()
    assert "Ann" not in text(other_tab) and "Ann" not in text(computer.open(Assigned, **history))


def test_once_the_next_pupil_has_signed_in_the_history_does_not_open_her_work():
    ann, _code = ann_at(computer := Browser())
    begin(computer.open(Assigned, query=LINK), "Bob Ray")
    assert "Ann" not in text(computer.reload(ann))


def test_she_takes_her_own_work_off_a_shared_computer_and_nobody_elses():
    begin(bob := (computer := Browser()).open(Assigned, query=LINK), "Bob Ray")
    solve(bob)
    before = computer.stored("pupils")
    ann, _code = ann_at(computer, "No, it is mine")
    ticket = pupil_store.ticket_name(ann.work)
    ann.tap("finish")
    press(ann, "Remove it for good")
    assert {key: entry for key, entry in computer.stored("pupils").items() if ticket not in entry} == before
    assert "Ann" not in str(computer.items) + text(ann) and computer.stored("learner") == {}


def test_wrong_codes_in_a_room_lock_the_work_until_the_teacher_unlocks_it(folder):
    def guessed(pin):
        press(page := Browser(folder.path).open(Assigned), "Begin", fields={"name": "Ann Lee"})
        press(page, "Go on where I was", fields={"pin": pin})
        return page

    ann, code = ann_at(Browser(folder.path))
    assert ["unlock" in guessed("x").problem for _guess in range(5)] == [False] * 4 + [True]
    assert not guessed(code).work
    press(Browser(folder.path, is_teacher=True).open(LiveRoom), "Unlock")
    assert guessed(code).work.id == ann.work.id


def test_answers_reach_the_room_once_their_work_is_set_there(tmp_path):
    ann, _code = ann_at(Browser(tmp_path))
    (folder := ClassFolder(tmp_path)).set(WORK)
    ann.tap("tick")
    assert folder.works(WORK) == [ann.work]


def test_a_half_given_answer_survives_the_map_and_a_reload_and_is_hers_alone():
    work = replace(WORK, skills=(Skill("mushka", "rule-1"),))
    place = next(n for n in (3, 2, 1) if isinstance(work.question("Ann Lee", n), FillScore))
    begin(ann := (computer := Browser()).open(Assigned, query=f"work={work.code()}"), "Ann Lee")
    ann.tap("level", place)
    ann.tap("menu", "open", fields={"seat0": 777})
    ann.tap("menu")
    press(again := computer.reload(ann), "Yes, go on")
    assert 'value="777"' in ann.html and 'value="777"' in again.html and computer.stored("learner") == {}
    again.tap("leave")
    begin(again, "Bob Ray")
    again.tap("level", place)
    assert 'value="777"' not in again.html
