"""A browser's storage with no browser: pages that are opened from one share it."""

import re
from html import unescape
from urllib.parse import urlencode

from mushka.classroom import HandIn
from mushka_widgets.page import Page, Venue

ROOM = "http://192.168.1.5:8866/"


class Browser:
    def __init__(self, folder=None, *, is_teacher=False, **venue):
        self.venue = Venue(folder, is_teacher, ROOM if folder else "", **venue)
        self.entries, self.shelf, self.address = {}, {}, f"{ROOM}voila/render/en/teacher.ipynb"

    def _store(self, message):
        self.entries |= message.get("save", {})
        for key in message.get("drop", ()):
            self.entries.pop(key, None)
        if "shelve" in message:
            self.shelf[message["shelve"]] = message["text"]

    def open(self, *kinds, query="", anchor=""):
        """The screens of a new page. `query` may be a whole link."""
        page = Page(self._store, self.venue)
        screens = [kind(page) for kind in kinds]
        stored = {"entries": dict(self.entries), "shelf": dict(self.shelf), "address": self.address}
        page.receive(stored | {"query": query.rpartition("?")[2], "anchor": anchor})
        for screen in screens:
            screen.finish()
        return screens[0] if len(screens) == 1 else screens

    def reload(self, screen):
        return self.open(type(screen), query=urlencode(screen.page.query), anchor=screen.page.anchor)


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
