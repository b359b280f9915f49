"""A teacher's or a pupil's browser, and what they do in it."""

import re
from html import unescape

from mushka.classroom import HandIn
from mushka_widgets.page import Venue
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
