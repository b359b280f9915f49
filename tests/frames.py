"""The frames that a learner can see, drawn on bare screens. A scene is a list of frames that follow its first."""

import itertools
import random
import re

import pytest

from mushka import GAMES, LenturluOut, Mushka
from mushka.classroom import Assignment, Skill
from mushka.coach import hint, play_out
from mushka.storage.keys import COSTS, NO_USER
from mushka.teaching.costs import DealCosts, MatchCosts, weighing
from mushka.teaching.exercises import Ask, Decide, Exercise
from mushka.teaching.lesson import LESSONS, find_lesson
from mushka.teaching.mistakes import mistake_note
from mushka.teaching.practice import EDITION, question, rules, skills
from mushka.teaching.prepared import split_moves
from mushka.teaching.progress import Attempt, Note, now
from mushka_widgets.page import Page
from mushka_widgets.screens.classroom.pupil import Assigned
from mushka_widgets.screens.lesson import Steps
from mushka_widgets.screens.practice import Practice
from mushka_widgets.screens.replay import Replay
from mushka_widgets.screens.start import Welcome
from mushka_widgets.screens.table import Table
from tests.classroom.pupils import wrong_answer
from tests.lesson_walk import taps
from tests.widgets.browser import Browser
from tests.widgets.play.sitting import carelessly, offers, started, step

_MARKS = re.compile(r' (aria-pressed|data-mark|value)="[^"]*"|<svg class="mk-icon.*?</svg>')


def distinct(frames):
    """Drop each frame that differs from an earlier one only in its marks and typed numbers."""
    found = {}
    for html in frames:
        found.setdefault(_MARKS.sub("", html), html)
    return list(found.values())


def every_answer(exercise):
    """Those that close a try, and each stage on the way to them."""
    if not isinstance(exercise, Decide):
        return list(exercise.answers())
    lines = [split_moves(answer) for answer in exercise.answers()]
    return list(dict.fromkeys(", ".join(moves[: n + 1]) for moves in lines for n in range(len(moves))))


def answered(screen):
    """An exercise's frames: the question, its hints, and each answer with every step of what comes of it."""
    exercise = screen.exercise
    screen.record = lambda attempt: None  # So every answer is the first.
    yield screen.html
    for answer in every_answer(exercise):
        screen.present(exercise)
        screen.tap("answer", answer)
        yield screen.html
        for place in range(1, len(screen.feedback.sequel)):
            screen.tap("step", place)
            yield screen.html
    screen.present(exercise)
    screen.tap(
        "answer", next((a for a in exercise.answers() if exercise.mark(a) in ("wrong", "illegal")), "")
    )
    for act in ["hint"] * len(screen.hint_steps()) + ["solution"]:
        screen.tap(act)
        yield screen.html


def played(screen, content):
    """A worked or guided deal's frames, to its end."""
    yield screen.html
    for tap in [*taps(content), None]:
        while offers(screen, "play_on"):
            screen.tap("play_on")
            yield screen.html
        if tap:
            screen.tap(tap[0], tap[1], picked=tap[2], fields=tap[3])
            yield screen.html


def apart(name, frames):
    """Frames between which the hand changes, each as a scene of its own."""
    return {f"{name} {number}": [html] for number, html in enumerate(distinct(frames))}


def lessons():
    """Every step that has a table, by its address."""
    scenes = {}
    for lesson in map(find_lesson, LESSONS):
        screen = Steps(Page(), lesson)
        for anchor, content, _section in lesson.steps:
            screen.tap("go", anchor)
            if isinstance(content, Exercise):
                scenes[f"{lesson.id}#{anchor}"] = distinct(answered(screen))
            elif "mk-felt" in screen.html:
                scenes |= apart(f"{lesson.id}#{anchor}", played(screen, content))
    return scenes


def start_page():
    """A newcomer's first card, and the path of somebody who has solved the basics and begun Mushka."""
    page = Page()
    for exercise in find_lesson("basics").exercises + find_lesson("mushka").exercises[:9]:
        page.save(Attempt(exercise.id, exercise.solution()))
    return {"first card": distinct(answered(Welcome(Page()))), "path": [Welcome(page).html]}


def days_of_use():
    """A browser that holds a lesson, some measured matches that grow better, and a mistake."""
    chance, stored = random.Random(1), []
    for number in range(16):
        deals = {
            n: DealCosts(
                {(0, 0): (True, chance.randrange(200 - 10 * number)), (1, 0): (False, chance.randrange(40))},
                True,
            )
            for n in range(1, 12)
        }
        time = now() - (32 - 2 * number) * 86_400_000
        stored.append(Note(f"{COSTS}mushka/{number}", MatchCosts("", deals).dumps(), time=time))
    stored += [Attempt(each.id, each.solution()) for each in find_lesson("basics").exercises]
    hinted = hint((dealt := Mushka.deal(3, 1)).view(0), 40)
    steps = weighing(dealt, hinted.moves[-1].move, hinted)
    with pytest.raises(StopIteration) as end:
        while True:
            next(steps)
    stored.append(mistake_note(end.value.value))
    return Browser({NO_USER + entry.key: entry.to_json() for entry in stored})


def today():
    """Each question of a day, and its end."""
    screen, scenes = days_of_use().open(Practice, query="today=1"), {}
    while "mk-trend" not in screen.html:
        scenes[f"today {screen.exercise.id}"] = frames = [screen.html]
        screen.tap("answer", screen.exercise.solution())
        frames.append(screen.html)
        screen.tap("next")
    return scenes | {"the end of today": [screen.html]}


def _practising(game, rule, seed):
    return Browser().open(Practice, query=f"game={game.id}&rule={rule}&seed={seed}&edition={EDITION}")


def practice(seed=3):
    """A question on every skill of every game."""
    drills = [(game, rule) for game in GAMES.values() for rule in skills(game)]
    return {f"{game.id} {rule}": distinct(answered(_practising(game, rule, seed))) for game, rule in drills}


def rows_of_answers():
    """Practice has the fullest row of buttons. A question is shown once for each set of answers to choose from."""
    found = {}
    for game in GAMES.values():
        for rule, seed in itertools.product(rules(game), range(6)):
            if isinstance(exercise := question(game, rule, seed, edition=EDITION), Ask):
                found[f"{rule} {len(exercise.options)} {len(str(exercise.options))}"] = game, rule, seed
    return {name: [_practising(*drill).html] for name, drill in found.items()}


def exams():
    """Each game's test, answered wrongly, since a wrong answer brings the solution as well."""
    scenes = {}
    for game in GAMES:
        screen = Browser().open(Practice, query=f"game={game}&test=3&edition={EDITION}")
        while "mk-result" not in screen.html:
            scenes[f"test {screen.exercise.id}"] = frames = [screen.html]
            screen.tap("answer", wrong_answer(screen.exercise))
            frames.append(screen.html)
            screen.tap("next")
    return scenes


def class_work():
    """Work on all the games, in which each question has to name its own."""
    skills = tuple(Skill(game.id, rule) for game in GAMES.values() for rule in rules(game)[-2:])
    pupil = Browser().open(Assigned, query=f"work={Assignment(skills, len(skills), seed=7).code()}")
    pupil.tap("name", fields={"name": "Oleksandra Kovalenko"})
    scenes = {}
    for place in range(len(skills)):
        pupil.tap("level", place)
        scenes[f"class work {place}"] = distinct(answered(pupil))
    return scenes


def matches():
    """A deal that is played carelessly, with a forbidden card at each turn that has one, and a hint at the first."""
    scenes = {}
    for game, players in (("mushka", 7), ("pamphile", 4), ("lenturlu", 3), ("lenturlu-out", 7)):
        play = started(game, players, seed=5)
        for number in range(20):
            position = play.match.position
            scenes[f"play {game} {number}"] = frames = [play.html]
            if position.is_over and not offers(play, "go"):
                break
            cards = re.findall(r'data-card="(\w+)"[^>]*data-act="move"', play.html)
            if forbidden := set(cards) - set(map(str, position.legal_moves)):
                play.tap("move", min(forbidden))
                frames.append(play.html)
            if not number:
                play.tap("hint")
                frames.append(play.html)
            step(play, carelessly)
    return scenes


def _seventeen_cards():
    """Seat 1 cannot follow an ace, and buys twice."""
    for seed in range(10_000):
        position = LenturluOut.deal(3, seed)
        for lead in position.legal_moves:
            now = position.play(lead)
            while now.to_move == 1 and now.judge("buy").is_legal:
                now = now.play("buy")
            if len(now.hands[1]) == 17 and now.to_move == 1:
                return now
    raise AssertionError


def full_tables():
    """The start, middle and end of a deal of each kind, with three to seven hands face up and face down."""
    scenes = {"table of 17 cards": [Table(Page(), _seventeen_cards()).html]}
    for game in ("pamphile", "lenturlu-out"):
        for players in range(3, 8):
            end = play_out(GAMES[game].deal(players, 2))
            for face_up in (True, False):
                replay = Replay(Page(), end, face_up=face_up)
                for place in (0, len(end.moves) // 2, len(end.moves)):
                    replay.tap("step", place)
                    scenes[f"table {game} {players} {face_up} {place}"] = [replay.html]
    return scenes
