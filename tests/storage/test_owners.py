"""A learner, the pupils, the teacher and the device are kept apart, in an old browser and an old file too."""

from mushka import Mushka
from mushka.teaching.lesson import find_lesson
from mushka.teaching.practice import Tutor, best_exam
from mushka.teaching.progress import Progress
from mushka_widgets.screens.classroom.pupil import Assigned
from mushka_widgets.screens.keeper import Keeper
from mushka_widgets.screens.play import Play
from mushka_widgets.screens.practice import Practice
from tests.storage.devices import SHOWN, STORED, old_browser, restored
from tests.widgets.browser import Browser
from tests.widgets.classroom.browser import press, text


def test_stored_answers_keep_their_marks(old):
    progress = old.open(Keeper).page.progress
    assert [e.id for e in find_lesson("basics").exercises if progress.outcome(e).solved] == SHOWN["solved"]
    assert {rule: Tutor(Mushka, progress).results(rule) for rule in SHOWN["results"]} == SHOWN["results"]
    assert best_exam(progress, Mushka) == SHOWN["best test"]
    practice = old.open(Practice)
    press(practice, "Finish the test")
    assert "Test 3/10" in text(practice)


def test_stored_matches_open_whole_by_their_old_links_and_looking_writes_nothing(old):
    before = dict(old.items)
    for shown, seed in zip(SHOWN["matches"], (11, 4, 3), strict=True):
        play = old.open(Play, query=f"game={shown['game']}&match={seed}")
        match, players = play.match, play._table.real.players
        assert shown == {
            "game": match.game.id,
            "deals": len(match.deals),
            "moves": len(match.position.moves),
            "scores": list(match.scores),
            "chips": list(match.chips),
            "over": match.is_over,
            "people": {str(player): name for player, name in players.people.items()},
            "hints": players.hints,
        }
    lobby = old.open(Play, query="game=mushka")
    assert "Gran" in lobby.html and "Tim" in lobby.html and old.items == before


def test_stored_work_opens_with_its_code(old):
    for shown in SHOWN["pupils"]:
        pupil = old.open(Assigned, query=f"work={SHOWN['work']}")
        pupil.tap("leave")
        pupil.tap("name", fields={"name": shown["name"]})
        assert not pupil.work
        pupil.tap("code", fields={"pin": shown["code"]})
        assert len(pupil.work.attempts) == shown["attempts"]


def test_a_teachers_key_is_kept_for_her_and_never_sent_to_a_pupil_or_a_learner(old):
    assert SHOWN["key"] in str(old.stored("teacher"))
    pupil, learner = old.open(Assigned, query=f"work={SHOWN['work']}"), old.open(Keeper)
    assert SHOWN["key"] not in str(old.tab_of(pupil).told + old.tab_of(learner).told)
    assert "work/" not in str(old.tab_of(learner).told)


def test_every_stored_entry_but_the_devices_own_reaches_an_owner():
    old, new = old_browser(), restored()
    for owner in ("learner", "pupils"):
        assert new.stored(owner) == old.stored(owner) != {}
    assert new.stored("teacher").items() < old.stored("teacher").items() and len(new.stored("teacher")) == 3
    assert len(new.items) + 1 == len(Progress.loads(STORED["file"]))


def test_a_restored_file_does_not_make_a_school_computer_its_owners():
    link = f"work={SHOWN['work']}"
    assert "Are you Omar Haddad?" in text(old_browser().open(Assigned, query=link))
    assert "Omar" not in text(restored().open(Assigned, query=link))


def test_a_progress_code_holds_the_learners_things_alone(old):
    keeper = old.open(Keeper)
    keeper.tap("code")
    saved = Progress.loads(keeper._code).dumps()
    assert "lobby/play" in saved and not any(secret in saved for secret in ("work/", "Omar", SHOWN["key"]))


def test_a_new_learner_leaves_the_pupils_work_and_the_teachers_things():
    browser = old_browser()
    kept = browser.stored("pupils"), browser.stored("teacher")
    keeper, play = browser.open(Keeper), browser.open(Play)
    assert play.match
    keeper.tap("ask", "yes")
    keeper.tap("clear")
    browser.deliver()
    assert (browser.stored("pupils"), browser.stored("teacher")) == kept and not browser.stored("learner")
    assert play.match is None and "Gran" not in play.html and "Omar" not in str(browser.stored("device"))


def test_a_file_for_which_there_is_no_room_is_not_said_to_be_restored():
    browser = Browser()
    browser.fill(room=600)
    keeper = browser.open(Keeper)
    keeper.tap("paste", fields={"pasted": restored().open(Keeper).page.progress.code()})
    browser.deliver()
    assert "no room" in text(keeper) and "Restored" not in text(keeper)
    assert not browser.items and not keeper.page.progress
