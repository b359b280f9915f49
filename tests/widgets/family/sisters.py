"""People who use the family's pages on devices of their own."""

import html
import re

from mushka.coach import book
from mushka_widgets.screens.challenge import ChallengePage
from mushka_widgets.screens.our_rules import OurRulesPage
from tests.widgets.browser import Browser

SITE = "https://cards.example/en/start.html"


def device():
    return Browser(address=SITE)


def words(screen):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", screen.html)).split())


def link_on(screen):
    return html.unescape(re.search(r'<textarea name="link"[^>]*>([^<]*)', screen.html)[1])


def href(screen, page):
    return html.unescape(re.search(rf'href="({page}\.ipynb[^"]*)"', screen.html)[1])


def with_rules(name="Grandma’s", **fields):
    """A device on which these rules were chosen."""
    browser = device()
    screen = browser.open(OurRulesPage)
    screen.tap("edit")
    screen.tap("save", fields={"name": name, **(fields or {"must_trump": "on", "start": 10})})
    return browser


def last_move(view):
    return view.legal_moves[-1]


def move(screen, choose=book):
    """Make one move at the table on show, and go on to the next turn or the deal's end."""
    session = screen.parts[-1].session
    for _turn in range(2):
        while not session.may_move and (session.is_held or not session.position.is_over):
            screen.tap("go")
        if not _turn and session.may_move:
            screen.tap("move", choose(session.view))
    return session


def play_deal(screen, choose=book):
    while not (session := move(screen, choose)).position.is_over:
        pass
    return session.position


def answer(browser, link, name, choose=book):
    """Play a whole challenge, and give its screen with the link to send on show."""
    screen = browser.open(ChallengePage, query=link)
    screen.tap("deal")
    while screen.parts != [screen]:
        play_deal(screen, choose)
        screen.tap("leave")
        screen.tap("deal")
    screen.tap("sign", fields={"name": name})
    return screen
