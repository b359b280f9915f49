"""The score keeper's state, and what each tap does to it."""

import contextlib
import json
from collections.abc import Iterator
from dataclasses import replace

from mushka import GAMES, Mushka
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, find_game
from mushka.i18n import _
from mushka.scorekeeper import Question
from mushka.scorekeeper.draft import Draft
from mushka.scorekeeper.saved_score import SavedScore, kept_notes
from mushka.scorekeeper.table_match import TableMatch
from mushka.teaching.progress import Note

from ...draw.controls import place_in
from ...html import Child
from ...page import Page
from ...screen import Screen
from ..choice import GameChoice, query_of
from . import menus
from .between_deals import standing
from .questions import asking
from .setup import Setup, first_dealer

_NAMES = "lobby/score"  # The note with the names typed for a match not yet begun, one to a line.


class ScoreKeeper(Screen):
    """The score of a match with real cards. The address may name the game: `?game=pamphile`."""

    def __init__(self, page: Page, game: Game | str | None = None) -> None:
        self._game = find_game(game) if game else None
        self._kept: SavedScore | None = None
        self._setup: Setup | None = None
        self._sheet, self._shown = "", ""  # The sheet that is open, and the show that is being asked about.
        self._unstruck: TableMatch | None = None
        super().__init__(page)

    # Keeping it

    def _readable(self) -> Iterator[SavedScore]:
        for note in kept_notes(self.page.progress):
            with contextlib.suppress(MushkaError):
                yield SavedScore.of(note)

    def restore(self, *, first: bool) -> None:
        if first:
            self._kept, self._setup = self._wanted(), None
        elif old := self._kept:  # Another tab may have written in it, or deleted it.
            new = next((kept for kept in self._readable() if kept.began == old.began), None)
            if not new or new.dumps() != old.dumps():
                self._kept, self._setup, self._unstruck = new, None, None
        if not (self._kept or self._setup):
            self._setup = self._new_setup()
            self._setup.choice.follow(self.page.query)

    def _wanted(self) -> SavedScore | None:
        """The match that the address names; or else one of its game that is under way; or else the last."""
        query = self.page.query
        game = GAMES.get(query.get("game", ""), self._game)
        for kept in self._readable():
            is_open = not game or (kept.match.game is game and not kept.match.is_over)
            if query["match"] == str(kept.began) if "match" in query else is_open:
                return kept
        return None

    def _new_setup(self) -> Setup:
        last, typed = next(self._readable(), None), self.page.progress.note(_NAMES)
        names = typed.value.split("\n") if typed else last.match.names if last else ()
        return Setup(GameChoice(self._game or Mushka, GAMES.values()), names)

    def _save(self, kept: SavedScore) -> None:
        self.page.note(kept.name, kept.dumps())

    def _forget(self, name: str) -> None:
        self.page.forget(*(note for note in self.page.progress.of_kind(Note) if note.name == name))

    def _go_to(self, kept: SavedScore) -> None:
        self._kept, self._setup, self._unstruck = kept, None, None
        self._sheet = self._shown = ""
        self.page.set_query(game=kept.match.game.id, match=kept.began)
        self._save(kept)

    # Before the first deal

    def do_choose(self, _arg: str) -> None:
        if setup := self._setup:
            names = setup.names
            setup.read(self.fields, in_rules=self._sheet == "rules")
            if not self._kept:
                self.page.set_query(**setup.choice.query, match="new")
                if setup.names != names:
                    self.page.note(_NAMES, "\n".join(setup.names))

    def do_sheet(self, arg: str) -> None:
        """A house rule that is wrong keeps its sheet open."""
        self.do_choose("")
        self._sheet = "rules" if self._setup and not self._setup.choice.house else arg

    def do_begin(self, _arg: str) -> None:
        self.do_sheet("")
        if self._setup and (match := self._setup.match()):
            self._go_to(replace(self._kept, match=match) if self._kept else SavedScore(match))
            self._forget(_NAMES)

    def do_dealer(self, arg: str) -> None:
        """With no player named, it asks again."""
        if (kept := self._kept) and not kept.match.told:
            match = replace(kept.match, first_dealer=place_in(arg, kept.match.players))
            self._go_to(replace(kept, match=match, has_dealer=bool(arg)))

    # A deal

    @property
    def _draft(self) -> Draft:
        if not (self._kept and self._kept.draft):
            raise MushkaError(_("That deal is on the sheet already."))
        return self._kept.draft

    @property
    def _question(self) -> Question | None:
        return next((show for show in self._draft.shows if show.key == self._shown), self._draft.question)

    def do_enter(self, arg: str) -> None:
        if kept := self._kept:
            match = kept.match
            draft = Draft(match, place_in(arg, len(match.deals) + (not match.is_over)))
            self._go_to(replace(kept, draft=draft))

    def do_count(self, _arg: str) -> None:
        draft = self._draft
        draft.count([self.fields.get(f"tricks{player}", "") for player in draft.match.seating(draft.number)])
        self._go_on()

    def do_counted(self, _arg: str) -> None:
        self.do_count("")
        self._draft.tell_counts()
        self._go_on()

    def do_show(self, arg: str) -> None:
        self._shown = arg

    def do_answer(self, arg: str) -> None:
        with contextlib.suppress(json.JSONDecodeError):
            self._answer(json.loads(arg[:200]))

    def do_many(self, _arg: str) -> None:
        self._answer([seat for seat in range(self._draft.match.players) if f"seat{seat}" in self.fields])

    def _answer(self, answer: object) -> None:
        if answer == []:
            raise MushkaError(_("Mark at least one player, or go back."))
        if question := self._question:
            self._draft.tell(question.key, answer)
            self._shown = ""
            self._go_on()

    def do_back(self, _arg: str) -> None:
        if self._shown:
            self._shown = ""
        elif self._draft.facts:
            self._draft.facts.popitem()
            self._go_on()
        elif self._kept:
            self._go_to(replace(self._kept, draft=None))

    def _go_on(self) -> None:
        draft = self._draft
        if (kept := self._kept) and not draft.question:
            self._go_to(replace(kept, match=draft.match.with_deal(draft.number, draft.facts), draft=None))
        elif kept:
            self._save(kept)

    def do_strike(self, _arg: str) -> None:
        if kept := self._kept:
            self._go_to(replace(kept, match=replace(kept.match, told=kept.match.told[:-1])))
            self._sheet, self._unstruck = "deals", kept.match

    def do_unstrike(self, _arg: str) -> None:
        if self._kept and self._unstruck:
            self._go_to(replace(self._kept, match=self._unstruck))

    # The menu

    def do_edit(self, _arg: str) -> None:
        if kept := self._kept:
            self._set_up_as(kept.match, is_under_way=kept.has_dealer)

    def do_new(self, _arg: str) -> None:
        if kept := self._kept:
            self._kept = None
            self._set_up_as(kept.match, is_under_way=False)
            self.page.set_query(**query_of(kept.match.game, kept.match.house), match="new")

    def _set_up_as(self, match: TableMatch, *, is_under_way: bool) -> None:
        choice = GameChoice(self._game or match.game, [*GAMES.values(), match.game])
        choice.set_to(match.game, match.house)
        self._setup, self._sheet = Setup(choice, match.names, match if is_under_way else None), ""

    def do_cancel(self, _arg: str) -> None:
        if self._kept:
            self._go_to(self._kept)

    def do_open(self, arg: str) -> None:
        if note := self.page.progress.note(arg):
            self._go_to(SavedScore.of(note))

    def do_delete(self, _arg: str) -> None:
        if kept := self._kept:
            self._forget(kept.name)
            self.do_new("")

    # Drawing

    def draw(self) -> Child:
        kept, notes = self._kept, kept_notes(self.page.progress)
        over = self._sheet == "kept" and menus.kept_matches(notes)
        if setup := self._setup:
            is_in_rules = self._sheet == "rules"
            return setup.draw(
                self.complaint(), setup.choice.house_sheet() if is_in_rules else over, has_kept=bool(notes)
            )
        assert kept
        if not kept.has_dealer:
            return first_dealer(kept.match)
        paper = menus.on_paper(kept.match, kept.began)
        if kept.draft and (question := self._question):
            return [paper, asking(kept.draft, question, self.complaint())]
        return [paper, standing(kept.match, self.complaint(), over or self._over(kept.match))]

    def _over(self, match: TableMatch) -> Child:
        match self._sheet:
            case "menu":
                return menus.menu(match)
            case "deals":
                return menus.all_deals(match, bool(self._unstruck))
            case "delete":
                return menus.deleting(match)
        return None
