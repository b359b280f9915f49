"""A teacher's or a pupil's browser, and what they do in it."""

import re
from html import unescape
from typing import ClassVar
from urllib.parse import urlencode

from mushka.classroom import Assignment, HandIn
from mushka_widgets.page import Venue
from mushka_widgets.screens.classroom.classes import Classes
from mushka_widgets.screens.classroom.live_room import LiveRoom
from mushka_widgets.screens.classroom.marks import Marks
from mushka_widgets.screens.classroom.set_work import SetWork
from tests.widgets import browser

ROOM = "http://192.168.1.5:8866/"


class Browser(browser.Browser):
    def __init__(self, folder=None, *, is_teacher=False, **venue):
        venue = Venue(folder, is_teacher, ROOM if folder else "", **venue)
        super().__init__(venue=venue, address=f"{ROOM}voila/render/en/teacher.ipynb")


def text(screen):
    return " ".join(unescape(re.sub("<[^>]+>", " ", screen.html)).split())


def press(screen, label, **more):
    """Tap the button that says this, as far as it goes."""
    for attributes, content in re.findall(r"<button([^>]*)>(.*?)</button>", screen.html):
        if unescape(re.sub("<[^>]+>", "", content)).startswith(label):
            arg = re.search('data-arg="(.*?)"', attributes)
            return screen.tap(
                re.search('data-act="(.*?)"', attributes)[1], unescape(arg[1]) if arg else "", **more
            )
    raise AssertionError(f"No button says {label!r} in: {text(screen)}")


def href(screen, label):
    return unescape(re.search(rf'href="([^"]*)"[^>]*>{label}', screen.html)[1])


def begin(pupil, name, device="Yes, it is shared"):
    """Her code."""
    press(pupil, "Begin", fields={"name": name})
    code = re.search(r"Your code: (\d{4})", text(pupil))[1]
    press(pupil, device)
    return code


def solve(pupil):
    pupil.tap("answer", pupil.exercise.solution())


def handed_in(pupil):
    pupil.tap("finish")
    return HandIn.loads(re.search('name="code".*?>(.*?)<', pupil.html)[1])


class TeachersPage:
    """The four screens of the teacher's page, in one tab."""

    FORM: ClassVar = {"count": "4", "mushka/follow-suit": "on", "mushka/rule-5": "on"}

    def __init__(self, browser, query=""):
        self.browser, self.screens = browser, browser.open(Classes, SetWork, LiveRoom, Marks, query=query)
        self.classes, self.setting, self.live, self.marks = self.screens

    def reload(self):
        return TeachersPage(self.browser, urlencode(self.marks.page.query))

    @property
    def label(self):
        return self.marks.classes.label

    @property
    def labels(self):
        return list(self.marks.classes.labels.values())

    @property
    def table(self):
        self.marks.finish()
        book = self.marks.gradebook
        return dict(zip((row.name for row in book.rows), book.marks("first", "percent"), strict=True))

    def add_class(self, name):
        press(self.classes, "Add the class", fields={"new": name})

    def set_work(self, title):
        self.setting.tap("edit", "new")
        self.setting.tap("make", fields=self.FORM | {"title": title})
        return Assignment.loads(self.setting.link)

    def drop(self, *works):
        self.marks.tap("drop", files=[(work.filename, work.code().encode()) for work in works])

    def saved(self, screen, label):
        """The name and content of the file that a button saves."""
        files = []
        screen.connect(
            lambda frame: None, lambda message, data: files.append((message.get("download"), *data))
        )
        press(screen, label)
        return next(file for file in files if file[0])

    def class_file(self):
        return self.saved(self.classes, "Save this class to a file")[1]

    def load(self, file):
        self.classes.tap("load", files=[("class.json", file)])
