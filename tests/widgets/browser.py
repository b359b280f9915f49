"""A browser's storage and tabs with no browser. It does what static/store.js does."""

from urllib.parse import urlencode

from mushka.storage.keys import NO_USER, PREFIXES, owner_of
from mushka_widgets.page import Page, Venue

ITEMS = {owner: prefix.format(user="") for owner, prefix in PREFIXES.items()} | {"learner": NO_USER}


class Browser:
    """`items` is its localStorage, which holds `quota` letters. Its other tabs hear of a write on `deliver()`."""

    def __init__(self, items=(), *, venue=None, address="http://localhost:8866/voila/render/en/start.ipynb"):
        self.items, self.venue, self.address = dict(items), venue or Venue(), address
        self.quota, self.tabs, self.utc_offset = float("inf"), [], 0

    @property
    def size(self):
        return sum(len(item) + len(text) for item, text in self.items.items())

    def fill(self, room=0):
        self.quota = self.size + room

    def stored(self, owner):
        """An owner's texts by key."""
        own, mixed = ITEMS[owner], NO_USER
        return {
            item.removeprefix(mixed if item.startswith(mixed) else own): text
            for item, text in self.items.items()
            if (owner_of(text) == owner if item.startswith(mixed) else item.startswith(own))
        }

    def open(self, *kinds, query="", anchor=""):
        """The screens of a new tab. `query` may be a whole link."""
        tab = Tab(self)
        screens = [kind(tab.page) for kind in kinds]
        tab.connect(query.rpartition("?")[2], anchor)
        for screen in screens:
            screen.finish()
        return screens[0] if len(screens) == 1 else screens

    def tab_of(self, screen):
        return next(tab for tab in self.tabs if tab.page is screen.page)

    def close(self, screen):
        self.tabs.remove(self.tab_of(screen))

    def reload(self, screen):
        return self.open(type(screen), query=urlencode(screen.page.query), anchor=screen.page.anchor)

    def deliver(self):
        """Tell each tab of its own refused writes, and of what the others have written."""
        while waiting := [tab for tab in self.tabs if tab.inbox or tab.changed]:
            for tab in waiting:
                tab.deliver()


class Tab:
    """`told` has every message that its page was sent."""

    def __init__(self, browser):
        self.browser, self.page = browser, Page(self._hear, browser.venue)
        self.given, self.heard, self.changed = {"learner", "device"}, {}, set()
        self.inbox, self.told = [], []

    def connect(self, query, anchor):
        browser = self.browser
        browser.tabs.append(self)
        withheld = [owner for owner in ITEMS if owner not in self.given and browser.stored(owner)]
        opening = {"query": query, "anchor": anchor, "address": browser.address, "withheld": withheld}
        opening["utc_offset"] = browser.utc_offset
        self.inbox.append(opening | {"open": {owner: browser.stored(owner) for owner in self.given}})
        self.deliver()

    def deliver(self):
        if self.changed:
            stored = {owner: self.browser.stored(owner) for owner, _key in self.changed}
            changes = {owner: {} for owner in stored}
            for owner, key in sorted(self.changed):
                changes[owner][key] = stored[owner].get(key)
            self.changed.clear()
            self._tell(stored=changes)
        while self.inbox:
            self.told.append(self.inbox.pop(0))
            self.page.receive(self.told[-1])

    def _tell(self, **report):
        self.inbox.append(report | {"heard": dict(self.heard)})

    def _hear(self, message):
        assert "failure" not in message, message
        if self not in self.browser.tabs:
            return
        if "want" in message:
            self.given.update(message["want"])
            self._tell(stored={owner: self.browser.stored(owner) for owner in message["want"]}, whole=True)
        if "write" in message:
            self.heard[message["owner"]] = message["write"]
            self._write(message["owner"], message["save"], message["drop"])

    def _write(self, owner, save, drop):
        browser, before = self.browser, dict(self.browser.items)
        browser.items.update({ITEMS[owner] + key: text for key, text in save.items()})
        if save and browser.size > browser.quota:
            browser.items = before
            kept = browser.stored(owner)
            return self._tell(stored={owner: {key: kept.get(key) for key in drop}}, refused=list(save))
        for key in drop:
            for prefix in (ITEMS[owner], NO_USER):
                browser.items.pop(prefix + key, None)
        for tab in browser.tabs:
            if tab is not self and owner in tab.given:
                tab.changed.update((owner, key) for key in (*save, *drop))
