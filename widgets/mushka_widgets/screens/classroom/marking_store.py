"""A teacher's marking, as her browser keeps it until she clears it."""

import hashlib
from urllib.parse import parse_qsl, urlencode

from mushka.classroom import Pile
from mushka.classroom.marking import stored_marking
from mushka.classroom.marking.matching import carried_over
from mushka.classroom.rosters import Roster
from mushka.storage.keys import MARKING

from ...page import Page

# Apart, so that a big class list costs no hand-in its place.
_PARTS = ("pile", "roster", "decisions", "view")


class Kept:
    """Each class's folder has a marking of its own, though they are all served at one address."""

    def __init__(self, page: Page) -> None:
        self._page, folder = page, page.venue.class_folder
        room = hashlib.sha256(bytes(folder)).hexdigest()[:8] if folder else ""
        self._names = {part: f"{MARKING}{room}/{part}" for part in _PARTS}
        self._texts = dict.fromkeys(_PARTS, "")
        self.pile = Pile()
        self.roster: Roster | None = None
        self.decisions: dict[str, str] = {}
        self.view: dict[str, str] = {}
        """What she has chosen to look at."""
        page.ask_for(page.private_store)

    @property
    def is_safe(self) -> bool:
        return self._page.private_store.refused.isdisjoint(self._names.values())

    def load(self) -> bool:
        """Take in what an earlier visit or another tab has left, and say whether there was anything new."""
        texts = {part: self._page.private_store.texts.get(name, "") for part, name in self._names.items()}
        new, self._texts = {part: text for part, text in texts.items() if text != self._texts[part]}, texts
        if "pile" in new:
            self.pile = stored_marking.loads(new["pile"])[0] if new["pile"] else Pile()
        if "decisions" in new:
            self.decisions = stored_marking.loads(new["decisions"])[2] if new["decisions"] else {}
        if "view" in new:
            self.view = dict(parse_qsl(new["view"]))
        if "roster" in new:
            self.roster = stored_marking.loads(new["roster"])[1] if new["roster"] else None
        self.decisions = stored_marking.with_identities(self.decisions, self.roster)
        return bool(new)

    def save_pile(self) -> None:
        self._put("pile", stored_marking.dumps(pile=self.pile) if self.pile else "")

    def use(self, roster: Roster | None) -> None:
        works = [work for work, _sources in self.pile.works.values() if work.has_answers]
        self.decide(carried_over(works, self.decisions, self.roster, roster))
        self.roster = roster
        self._put("roster", stored_marking.dumps(roster=roster) if roster else "")

    def decide(self, decisions: dict[str, str]) -> None:
        self.decisions = decisions
        self._put("decisions", stored_marking.dumps(decisions=decisions) if decisions else "")

    def look(self, **view: str) -> None:
        self.view |= view
        self._put("view", urlencode(self.view))

    def clear(self) -> None:
        self._page.private_store.put({}, drop=self._names.values())
        self.load()

    def _put(self, part: str, text: str) -> None:
        self._texts[part] = text
        name = self._names[part]
        self._page.private_store.put({name: text} if text else {}, drop=[name])
