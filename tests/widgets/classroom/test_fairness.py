"""What a pupil can reach from her link and her hand-in, without the teacher's key."""

import re
from dataclasses import replace

import pytest

from mushka import GAMES, speaking
from mushka.classroom import Assignment, HandIn, Skill
from mushka.classroom.assignment.assignment import preset, seed_of
from mushka.classroom.assignment.own_deal import OwnDeal, read_deal
from mushka.hosting.frame import framed
from mushka.i18n import LANGUAGES, _
from mushka.teaching.progress import Attempt
from mushka_widgets.draw.felt import felt
from mushka_widgets.screens.classroom.marks import Marks
from mushka_widgets.screens.classroom.printing import key, worksheet
from mushka_widgets.screens.classroom.projector import Projector
from mushka_widgets.screens.classroom.pupil import Assigned
from mushka_widgets.screens.classroom.set_work import SetWork
from mushka_widgets.screens.classroom.worksheets import Worksheets
from tests.classroom.pupils import did
from tests.widgets.classroom.browser import Browser, begin, href, press, text

HANDS = "AD KD 7C 8C 9H\nAS 8D 10H JH 7S\nQC KC 9S 10S 9D"
DEAL = OwnDeal.of(read_deal(f"{HANDS}\nmoves: keep, keep, keep, AD".encode(), GAMES["mushka"]))
WORK = Assignment((Skill("pamphile", "pamphile-top"),), 1, seed_of("ours"), deals=(DEAL,))
PUPILS, TEACHERS = f"work={WORK.code()}", f"work={WORK.code()}&key=ours"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_question_names_its_game_on_the_screen_and_on_paper(language):
    week_3 = preset({"games": "mistigri,pamphile,vertushka", "rules": "highest-card", "count": "3"})
    work = replace(week_3, title="Week 3", deals=(DEAL,))
    with speaking(language):
        games = [_(GAMES[game].title) for game in ("mistigri", "pamphile", "vertushka", "mushka")]
        pupil = Browser().open(Assigned, query=f"work={work.code()}")
        pupil.tap("name", fields={"name": "Ann Lee"})
        assert re.findall(r"<b>\d\. (\w+)\. ", worksheet(work, "Ann Lee")) == games
        assert re.findall(r"\d\)</span><span>(\w+)\. ", key(work, "Ann Lee")) == games
    for place, game in enumerate(games):
        pupil.tap("level", place)
        assert re.search(rf"data-question[^>]*>{game}\. ", pupil.html)


@pytest.mark.parametrize("game", GAMES)
def test_marking_her_own_hand_in_shows_a_pupil_no_more_than_her_own_page_did(game):
    skills = tuple(Skill(game, rule) for rule in GAMES[game].rules)
    work = Assignment(skills, len(skills), seed_of("ours"))
    wrong = [Attempt(str(place), "?") for place in range(0, len(work), 2)]
    marks = Browser().open(Marks)
    marks.tap("drop", files=[("work.txt", HandIn(work, "Ann Lee").plus(wrong).code().encode())])
    press(marks, "Ann Lee")
    for place in range(len(work)):
        marks.tap("level", place)
        question = work.question("Ann Lee", place)
        assert f"{place + 1}. {GAMES[game].title}. " in text(marks) and felt(question.scene()) in marks.html
        assert "Solution:" not in marks.html and question.id not in marks.html


@pytest.mark.parametrize("query", [PUPILS, f"{PUPILS}&key=guess", TEACHERS], ids=["link", "guess", "key"])
def test_only_the_key_leads_to_the_answer_of_the_teachers_own_deal(query):
    is_teacher = query == TEACHERS
    trial = Browser().open(Assigned, query=f"{query}&trial=1")
    trial.tap("level", 1)
    assert (trial.exercise.position == DEAL.exercise.position) == is_teacher and "key" not in trial.page.query
    assert ("own deals are in a trial only" in text(trial)) != is_teacher

    setting = (browser := Browser()).open(SetWork, query=query)
    setting.tap("edit")
    assert ("projector.ipynb?own=" in setting.html) == is_teacher
    setting.tap("make", fields={"count": 1, "pamphile/pamphile-top": "on", "hints": "on", "solutions": "on"})
    sheets = browser.open(Worksheets, query=href(setting, "Print worksheets"))
    sheets.tap("make", fields={"names": "Ann Lee"})
    press(sheets, "Show the key")
    assert (key(WORK, "Ann Lee") in sheets.html) == ("Mushka. " in sheets.html) == is_teacher


def test_a_trial_of_nothing_but_the_teachers_deals_says_why_it_does_not_open():
    trial = Browser().open(Assigned, query=f"work={replace(WORK, skills=(), count=0).code()}&trial=1")
    assert not trial.work and "opened from the teacher’s page" in text(trial)


def test_a_name_that_looks_like_a_sheets_number_does_not_open_the_key_of_old_work():
    old = did("Ann Lee", "", replace(WORK, edition=1, deals=())).assignment
    sheets = Browser().open(Worksheets, query=f"work={old.code()}")
    sheets.tap("make", fields={"names": "Name,Email\n#Ann Lee,ann@example.org"})
    assert "mk-task" in sheets.html and "Show the key" not in sheets.html


def test_a_pupils_page_has_no_link_to_the_teachers_and_in_a_room_every_page_leads_to_the_work():
    def links(name, **options):
        return re.findall(
            r'href="(teacher|assignment)\.ipynb"', framed("en", name, folder="", title="", **options)
        )

    assert (links("start"), links("assignment"), links("start", own_page="assignment")) == (
        ["teacher"],
        [],
        ["assignment"],
    )
    begin(pupil := Browser().open(Assigned, query=PUPILS), "Ann Lee")
    for tap in (("menu", "open"), ("finish", "")):
        pupil.tap(*tap)
        assert "teacher." not in " ".join(re.findall('href="(.*?)"', pupil.html))


def test_the_projector_blames_the_player_who_fouled_and_with_hidden_hands_nobody():
    projector = Browser().open(Projector)
    projector.tap("add", fields={"deal": f"{HANDS}\nmoves: keep, keep, keep, AD, JH, 9D"})
    projector.tap("step", 5)
    assert re.search("That is a foul. Fox hears from the referee: .*8 of diamonds", text(projector))
    press(projector, "Hide the hands")
    assert "Fox plays the jack of hearts" in text(projector)
    assert "foul" not in projector.html and "8 of diamonds" not in projector.html


def test_with_hidden_hands_the_projector_does_not_say_who_kept_quiet_about_pamphile():
    def seen(hands):
        projector = Browser().open(Projector, query="hidden=1")
        projector.tap("add", fields={"game": "pamphile", "deal": f"{hands}\nmoves: conceal, keep"})
        projector.tap("step", 1)
        return re.sub('data-(scene|key)=".*?"', "", projector.html)

    assert seen(HANDS.replace("7C", "JC")) == seen(HANDS.replace("7S", "JC"))


def test_a_typed_deals_hands_are_counted_from_one():
    projector = Browser().open(Projector)
    projector.tap("add", fields={"deal": HANDS.replace("9S", "KD")})
    assert "Hand 3: " in projector.problem and "see also hand 1." in projector.problem
