"""The saved matches: each told apart from the others, and none lost by one tap."""

from mushka import Match
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game
from mushka.engine.naming import signed
from mushka.i18n import _, ngettext
from mushka.play.opponents import called
from mushka.teaching.progress import Entry, SavedMatch, now
from mushka.teaching.saved_match import company_of, from_entry, is_earlier_state, note_name, saved_matches

from ...draw.controls import button
from ...html import Child, h
from ...page import Page


class Shelf:
    def __init__(self, page: Page, known: Game) -> None:
        self._page, self._known = page, known
        self._matches: dict[SavedMatch, Match] = {}
        self._deleted: dict[SavedMatch, list[Entry]] = {}

    @property
    def entries(self) -> list[SavedMatch]:
        return saved_matches(self._page.progress)

    def find(self, key: str) -> SavedMatch | None:
        return next((entry for entry in self.entries if entry.key == key), None)

    def open(self, entry: SavedMatch) -> Match:
        if entry not in self._matches:
            self._matches[entry] = from_entry(entry, self._known)
        return self._matches[entry]

    def is_unfinished(self, entry: SavedMatch) -> bool:
        try:
            return not self.open(entry).is_over
        except MushkaError:
            return False

    def delete(self, doomed: SavedMatch) -> None:
        """Its earlier states go too, and the people's names unless another match has them."""
        progress = self._page.progress
        alike = [entry for entry in progress.of_kind(SavedMatch) if note_name(entry) == note_name(doomed)]
        gone: list[Entry] = [entry for entry in alike if is_earlier_state(entry, doomed)]
        if len(gone) == len(alike) and (note := progress.note(note_name(doomed))):
            gone.append(note)
        self._deleted[doomed] = gone
        self._page.forget(*gone)

    def bring_back(self, key: str) -> None:
        for entry in [entry for entry in self._deleted if entry.key == key]:
            self._page.save(*self._deleted.pop(entry))

    def draw(self) -> Child:
        entries = sorted({*self.entries, *self._deleted}, key=lambda entry: -entry.time)
        return bool(entries) and [h("h3", _("Your saved matches")), map(self._row, entries)]

    def _row(self, entry: SavedMatch) -> Child:
        if entry in self._deleted:
            undo = button(_("Bring it back"), "undelete", entry.key, data_focus=True)
            return h(
                ".play-saved", h("p", _("The match is deleted."), role="status"), undo, data_key=entry.key
            )
        delete = button(_("Delete"), "delete", entry.key, look="quiet")
        try:
            match = self.open(entry)
        except MushkaError as error:
            about = h("p", h("b", entry.game), " · ", _age(entry), h("span.note", str(error)))
            return h(".play-saved", about, delete, data_key=entry.key)
        title = _(match.game.title)
        state = [_("Finished") if match.is_over else _("Deal {n}").format(n=len(match.deals)), _age(entry)]
        about = h(
            "p",
            h("b", title),
            h("span.note", " · ".join(state)),
            h("span.note", self._standing(entry, match)),
        )
        resume = button(_("Open") if match.is_over else _("Resume"), "resume", entry.key)
        return h(".play-saved", about, resume, delete, data_key=entry.key)

    def _standing(self, entry: SavedMatch, match: Match) -> str:
        people = company_of(self._page.progress, entry).people
        standing = []
        for player in range(match.players):
            name = called(player, people)
            won = signed(sum(row[player] for row in match.sheet))
            standing.append(
                f"{name}\u00a0{str(match.scores[player]).replace('-', '−') if match.scores else won}"
            )
        return ", ".join(standing)


def _age(entry: SavedMatch) -> str:
    """Not the time of day, since a server does not know the reader's."""
    minutes = (now() - entry.time) // 60_000
    if minutes < 1:
        return _("just now")
    if minutes < 60:
        return ngettext("{n} minute ago", "{n} minutes ago", minutes).format(n=minutes)
    if (hours := minutes // 60) < 24:
        return ngettext("{n} hour ago", "{n} hours ago", hours).format(n=hours)
    return ngettext("{n} day ago", "{n} days ago", hours // 24).format(n=hours // 24)
