"""Phones at a live table, with no browser and no server: bare screens that share a folder."""

import json
import re

from mushka.play.table_store import TableStore
from mushka_widgets.page import Venue
from mushka_widgets.screens.together import LiveTable
from tests.widgets.browser import Browser
from tests.widgets.play.sitting import carelessly, offers, step


def phone(folder, *, is_host=False, in_class=False, browser=None, query=""):
    """A page whose `heard` lists all that is sent to its browser, each with the match then on show."""
    venue = Venue(
        class_folder=folder if in_class else None,
        tables_folder=folder,
        is_host=is_host,
        entrance="http://192.168.1.5:8866/",
    )
    browser = browser or Browser(venue=venue)
    screen = browser.open(Phone, query=query)
    screen.browser, screen.heard = browser, []
    store_it = screen.page.send

    def hear(message, _buffers=()):
        screen.heard.append((screen.match, json.dumps(message, ensure_ascii=False).replace('\\"', '"')))

    screen.page.send = lambda message: (hear(message), store_it(message))
    screen.connect(hear, hear)
    hear(screen.frame)
    return screen


class Phone(LiveTable):
    match = property(lambda self: self._table and self._table.session.match)


def press(screen, act, label="", **fields):
    """Tap the first button on show that has this handler, and these words in its tag."""
    tags = re.findall(rf'<button [^>]*data-act="{act}"[^>]*>', screen.html)
    arg = re.search(r'data-arg="([^"]*)"', next(tag for tag in tags if label in tag))
    screen.tap(act, arg[1] if arg else "", fields=fields)


def settle(*screens):
    """Let each page follow the news, as its kernel does."""
    while waking := [screen for screen in screens if screen.has_news()]:
        for screen in waking:
            screen.tap("tick")


def friends(folder, names=("Ann", "Bob", "Cat"), query="", *, start=True):
    """The host, who is the first, and the guests, seated in this order."""
    phones = [phone(folder, is_host=not n, query="" if n else query) for n in range(len(names))]
    press(phones[0], "open", no_hints="on")
    for screen, name in zip(phones, names, strict=True):
        settle(screen)
        press(screen, "sit", name=name)
    if start:
        press(phones[0], "start")
    settle(*phones)
    return phones


def take_turn(screen, choose=carelessly, *, deals=True):
    """Make one tap, if the table offers any, and return whether it did."""
    settle(screen)
    if deals and offers(screen, "deal"):
        screen.tap("deal")
    elif any(offers(screen, act) for act in ("go", "done", "move")):
        step(screen, choose)
    else:
        return False
    assert not screen.problem
    return True


def play_on(*screens, choose=carelessly, deals=True):
    while sum(take_turn(screen, choose, deals=deals) for screen in screens):
        pass
    settle(*screens)


def latest(folder):
    return TableStore(folder).latest()
