"""Browsers with something in them, and carrying progress from one to another."""

import json
from pathlib import Path

from mushka_widgets.screens.keeper import Keeper
from tests.widgets.browser import Browser
from tests.widgets.classroom.browser import text

STORED = json.loads((Path(__file__).parent / "browser-2.json").read_text("utf-8"))
"""One browser's whole storage, the progress file and code that it saved, and what it showed then."""
SHOWN = STORED["shown"]


def old_browser():
    return Browser(STORED["localStorage"])


def restored(saved=STORED["file"]):
    browser = Browser()
    browser.open(Keeper).tap("paste", fields={"pasted": saved})
    return browser


def carry(source, target):
    """What the target's page then says."""
    keeper, saver = target.open(Keeper), source.open(Keeper)
    keeper.tap("paste", fields={"pasted": saver.page.progress.dumps()})
    target.deliver()
    target.close(keeper)
    source.close(saver)
    return text(keeper)
