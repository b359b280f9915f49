"""A teacher does things at random with two classes, on two devices with two tabs each."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from mushka.classroom.marking.class_marking import Marking
from mushka.classroom.marking.school_class import SchoolClass
from tests.classroom.pupils import WORK, did
from tests.widgets.classroom.browser import Browser, TeachersPage, press
from tests.widgets.classroom.test_classes import cells

PUPILS = {
    "7B": {"201": "Ann Lee", "202": "Ann Lee", "203": "Bob Ray", "204": "Cy Moss", "205": "Katherine Hale"},
    "7A": {"301": "Ann Lee", "302": "Dora Vance", "303": "Emil Quist", "304": "Fay Dunn", "305": "Gus Nord"},
}
FOREIGN = {"7B": r"Vance|Quist|Dunn|Nord|\b30\d\b", "7A": r"Ray|Moss|Hale|Kitty|\b20\d\b"}
SIGNED = {"205": "Kitty"}
WEEKS = [replace(WORK, seed=seed, title=f"Week {seed}") for seed in (1, 2)]


@cache
def hand_in(pupil_id, week):
    name = SIGNED.get(pupil_id) or (PUPILS["7B"] | PUPILS["7A"])[pupil_id]
    return replace(did(name, "R", WEEKS[week]), id=f"{pupil_id}{week:013}")


def owner(work):
    return work.id[:3]


def class_list(pupils):
    return "Name,ID\n" + "\n".join(f"{name},{pupil_id}" for pupil_id, name in pupils)


class Device:
    """`accepted` has each hand-in and decision of which the browser did not say that it had no room."""

    def __init__(self, files):
        self.browser, self.accepted = Browser(), set()
        first = TeachersPage(self.browser)
        for file in files:
            first.load(file)
        self.tabs = [first, first.reload()]


def facts(school_class):
    marking = Marking(school_class)
    return {("hand-in", seal) for seal in marking.pile.works} | {("decision", s) for s in marking.decisions}


def check_marks(school_class):
    marking = Marking(school_class)
    for work, _count in marking.pile.assignments():
        for row in marking.pile.gradebook(work, marking.roster, marking.decisions).rows:
            assert not (row.pupil and row.paper) or row.pupil.id == owner(row.paper.work)


def step(rng, device, other):
    page = device.tabs[place := rng.randrange(2)]
    name = page.marks.classes.current.name
    listed = {pupil.id for pupil in Marking(page.marks.classes.current).roster}
    match rng.choice(
        ["drop", "drop", "decide", "decide", "list", "switch", "reload", "file", "excel", "fill"]
    ):
        case "drop":
            # Only her ID tells one Ann Lee from the other, so a list that lacks one would mislead anybody.
            able = [i for i in PUPILS[name] if i not in ("201", "202") or {"201", "202"} <= listed]
            page.drop(hand_in(rng.choice(able), rng.randrange(2)))
        case "decide" if page.marks.gradebook:
            book = page.marks.gradebook
            for doubt in book.doubts[:1]:
                for pupil, identity in book.index.identities.items():
                    if pupil.id == owner(doubt.paper.work):
                        page.marks.tap("decide", f"{doubt.paper.work.seal} {identity.decision}")
        case "list":
            pupils = rng.sample(sorted(PUPILS[name].items()), rng.choice([4, 5, 5]))
            page.marks.tap("roster", fields={"names": class_list(pupils)})
        case "switch":
            press(page.classes, rng.choice(page.labels))
        case "reload":
            device.browser.close(page.marks)
            device.tabs[place] = page = page.reload()
        case "file":
            school_class = SchoolClass.loads(file := page.class_file())
            marking = Marking(school_class)
            names = [
                *(p.known_as for p in marking.roster),
                *(w.name for w, _s in marking.pile.works.values()),
            ]
            assert not re.search(FOREIGN[name], " ".join([*names, *marking.decisions.values()]))
            (receiver := rng.choice(other.tabs)).load(file)
            accept(other, receiver)
        case "excel" if page.marks.gradebook:
            assert not re.search(FOREIGN[name], cells(page.saved(page.marks, "Save for Excel")[1]))
        case "fill":
            device.browser.fill()
    accept(device, page)
    if rng.random() < 0.2:
        device.browser.fill(float("inf"))
    if rng.random() < 0.7:
        device.browser.deliver()


def accept(device, page):
    device.browser.tab_of(page.marks).deliver()
    if page.marks.classes.is_safe:
        device.accepted |= facts(page.marks.classes.current)
    check_marks(page.marks.classes.current)


@pytest.mark.parametrize("seed", range(3))
def test_nothing_accepted_is_lost_no_mark_changes_its_pupil_and_no_file_names_another_class(seed):
    rng, start, files = random.Random(seed), TeachersPage(Browser()), []
    for name, pupils in PUPILS.items():
        start.add_class(name)
        start.marks.tap("roster", fields={"names": class_list(pupils.items())})
        files.append(start.class_file())
    devices = [Device(files), Device(files)]
    for _step in range(70):
        step(rng, *rng.sample(devices, 2))
    for device in devices:
        classes = TeachersPage(device.browser).marks.classes.stored
        assert device.accepted and device.accepted <= set().union(*map(facts, classes))
        for each in classes:
            check_marks(each)
