"""The saved matches: each told apart from the others, and none lost by one tap."""

from dataclasses import replace
from itertools import islice

from mushka import GAMES, Match
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, find_game
from mushka.engine.naming import listed
from mushka.i18n import _, ngettext
from mushka.play.opponents import called
from mushka.play.saved_match import (
    MatchSummary,
    Players,
    from_entry,
    outdated_by,
    players_of,
    saved_matches,
    to_entry,
)
from mushka.storage.entries import Entry, SavedMatch, now

from ...draw.controls import button
from ...draw.saved import PER_PAGE, WITH_SCORES, defined_elsewhere, link_to_variant, older_button, parted
from ...html import Child, h
from ...page import Page


class SavedMatches:
    """Saves the matches of a page, finds them again, and lists them. `known` is the page's own game."""

    def __init__(self, page: Page, known: Game) -> None:
        self._page, self._known = page, known
        self.copies = saved_matches(page.progress)
        self._matches: dict[SavedMatch, Match] = {}
        self._deleted: dict[SavedMatch, list[Entry]] = {}
        self._listed = PER_PAGE

    def open(self, entry: SavedMatch) -> Match:
        if entry not in self._matches:
            self._matches[entry] = from_entry(entry, self._known)
        return self._matches[entry]

    def players(self, entry: SavedMatch) -> Players:
        return players_of(self._page.progress, entry)

    def _summary(self, entry: SavedMatch) -> MatchSummary:
        return MatchSummary.stored_in(entry) or MatchSummary.of(self.open(entry))

    def is_unfinished(self, entry: SavedMatch) -> bool:
        try:
            return not self._summary(entry).is_over
        except MushkaError:
            return False

    def save(self, match: Match, bot: str, players: Players, before: SavedMatch | None) -> SavedMatch:
        """Store a match in place of the copy that it was `before`, unless nothing has changed. Return its copy."""
        entry = to_entry(match, bot, players)
        if before and (before.moves, self.players(before)) == (entry.moves, players):
            return before
        if before:
            entry = replace(entry, id=before.about, page=before.page)
        if match.game.id not in GAMES:
            entry = replace(entry, page=entry.page or self._page.notebook)
        outdated = [
            copy for last in (before, entry) if last for copy in outdated_by(self._page.progress, last)
        ]
        self._page.learner.replace(outdated, [entry])
        return entry

    # The list

    def delete(self, entry: SavedMatch) -> None:
        self._deleted[entry] = outdated_by(self._page.progress, entry)
        self._page.forget(*self._deleted[entry])

    def bring_back(self, key: str) -> None:
        for entry in [entry for entry in self._deleted if entry.key == key]:
            self._page.save(*self._deleted.pop(entry))

    def list_more(self) -> None:
        self._listed += PER_PAGE

    def draw(self) -> Child:
        entries = sorted(
            {*islice(self.copies, self._listed + 1), *self._deleted}, key=lambda entry: -entry.time
        )
        rows = [self._row(entry, place < WITH_SCORES) for place, entry in enumerate(entries[: self._listed])]
        more = len(entries) > self._listed and older_button()
        return bool(rows) and [h("h3", _("Your saved matches")), rows, more]

    def _row(self, entry: SavedMatch, may_replay: bool) -> Child:
        if entry in self._deleted:
            undo = button(_("Bring it back"), "undelete", entry.key, data_focus=True)
            return h(
                ".play-saved", h("p", _("The match is deleted."), role="status"), undo, data_key=entry.key
            )
        name = self.copies.name_of(entry)
        try:
            title = _((self._known if self._known.id == entry.game else find_game(entry.game)).title)
        except MushkaError:
            title, notes = entry.game, [_age(entry), defined_elsewhere()]
            onward: Child = link_to_variant(entry.page, name)
        else:
            notes, onward = self._lines(entry, name, may_replay)
        if self.copies.has_parted(entry):
            notes.append(parted())
        about = h("p", h("b", title), [h("span.note", note) for note in notes])
        return h(
            ".play-saved",
            about,
            onward,
            button(_("Delete"), "delete", name, look="quiet"),
            data_key=entry.key,
        )

    def _lines(self, entry: SavedMatch, name: str, may_replay: bool) -> tuple[list[str], Child]:
        """Return the lines that tell a match from the others, and the button that opens it."""
        people, deals = self.players(entry).people, entry.moves.count(";") + 1
        if not (may_replay or entry.standing):
            length = ngettext("{n} deal", "{n} deals", deals).format(n=deals)
            names = listed(called(player, people) for player in people)
            return [f"{length} · {_age(entry)}", names], button(_("Open"), "resume", name)
        try:
            is_over, totals = self._summary(entry)
        except MushkaError as error:
            return [_age(entry), str(error)], None
        state, label = (_("Finished"), _("Open")) if is_over else (_("Deal {n}").format(n=deals), _("Resume"))
        scores = ", ".join(f"{called(player, people)}\u00a0{total}" for player, total in enumerate(totals))
        return [f"{state} · {_age(entry)}", scores], button(label, "resume", name)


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
