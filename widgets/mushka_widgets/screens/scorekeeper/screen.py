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
from mushka.scorekeeper.saved_score import Kept, kept_notes
from mushka.scorekeeper.table_match import TableMatch
from mushka.teaching.progress import Note

from ...draw.controls import place_in
from ...html import Child
from ...page import Page
from ...screen import Screen
from ..choice import GameChoice, query_of
from . import sheets
from .asking import asking
from .setup import Setup, first_dealer
from .standing import standing

_NAMES = "lobby/score"  # The note with the names typed for a match not yet begun, one to a line.


class ScoreKeeper(Screen):
    """The score of a match with real cards. The address may name the game: `?game=pamphile`."""

    def __init__(self, page: Page, game: Game | str | None = None) -> None:
        self._game = find_game(game) if game else None
        self._kept: Kept | None = None
        self._setup: Setup | None = None
        self._sheet, self._shown = "", ""  # The sheet that is open, and the show that is being asked about.
        self._unstruck: TableMatch | None = None
        super().__init__(page)

    # Keeping it

    def _readable(self) -> Iterator[Kept]:
        for note in kept_notes(self.page.progress):
            with contextlib.suppress(MushkaError):
                yield Kept.of(note)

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

    def _wanted(self) -> Kept | None:
        """The match that the address names; or else one of its game that is under way; or else the last."""
        query = self.page.query
        game = GAMES.get(query.get("game", ""), self._game)
        for kept in self._readable():
            is_open = not game or (kept.evening.game is game and not kept.evening.is_over)
            if query["match"] == str(kept.began) if "match" in query else is_open:
                return kept
        return None

    def _new_setup(self) -> Setup:
        last, typed = next(self._readable(), None), self.page.progress.note(_NAMES)
        names = typed.value.split("\n") if typed else last.evening.names if last else ()
        return Setup(GameChoice(self._game or Mushka, GAMES.values()), names)

    def _save(self, kept: Kept) -> None:
        self.page.note(kept.name, kept.dumps())

    def _forget(self, name: str) -> None:
        self.page.forget(*(note for note in self.page.progress.of_kind(Note) if note.name == name))

    def _go_to(self, kept: Kept) -> None:
        self._kept, self._setup, self._unstruck = kept, None, None
        self._sheet = self._shown = ""
        self.page.set_query(game=kept.evening.game.id, match=kept.began)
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
        if self._setup and (evening := self._setup.evening()):
            self._go_to(replace(self._kept, evening=evening) if self._kept else Kept(evening))
            self._forget(_NAMES)

    def do_dealer(self, arg: str) -> None:
        """With no player named, it asks again."""
        if (kept := self._kept) and not kept.evening.told:
            evening = replace(kept.evening, first_dealer=place_in(arg, kept.evening.players))
            self._go_to(replace(kept, evening=evening, has_dealer=bool(arg)))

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
            evening = kept.evening
            draft = Draft(evening, place_in(arg, len(evening.deals) + (not evening.is_over)))
            self._go_to(replace(kept, draft=draft))

    def do_count(self, _arg: str) -> None:
        draft = self._draft
        draft.count(
            [self.fields.get(f"tricks{player}", "") for player in draft.evening.seating(draft.number)]
        )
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
        self._answer([seat for seat in range(self._draft.evening.players) if f"seat{seat}" in self.fields])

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
            self._go_to(replace(kept, evening=draft.evening.with_deal(draft.number, draft.facts), draft=None))
        elif kept:
            self._save(kept)

    def do_strike(self, _arg: str) -> None:
        if kept := self._kept:
            self._go_to(replace(kept, evening=replace(kept.evening, told=kept.evening.told[:-1])))
            self._sheet, self._unstruck = "deals", kept.evening

    def do_unstrike(self, _arg: str) -> None:
        if self._kept and self._unstruck:
            self._go_to(replace(self._kept, evening=self._unstruck))

    # The menu

    def do_edit(self, _arg: str) -> None:
        if kept := self._kept:
            self._set_up_as(kept.evening, is_under_way=kept.has_dealer)

    def do_new(self, _arg: str) -> None:
        if kept := self._kept:
            self._kept = None
            self._set_up_as(kept.evening, is_under_way=False)
            self.page.set_query(**query_of(kept.evening.game, kept.evening.house), match="new")

    def _set_up_as(self, evening: TableMatch, *, is_under_way: bool) -> None:
        choice = GameChoice(self._game or evening.game, [*GAMES.values(), evening.game])
        choice.set_to(evening.game, evening.house)
        self._setup, self._sheet = Setup(choice, evening.names, evening if is_under_way else None), ""

    def do_cancel(self, _arg: str) -> None:
        if self._kept:
            self._go_to(self._kept)

    def do_open(self, arg: str) -> None:
        if note := self.page.progress.note(arg):
            self._go_to(Kept.of(note))

    def do_delete(self, _arg: str) -> None:
        if kept := self._kept:
            self._forget(kept.name)
            self.do_new("")

    # Drawing

    def draw(self) -> Child:
        kept, notes = self._kept, kept_notes(self.page.progress)
        over = self._sheet == "kept" and sheets.kept_matches(notes)
        if setup := self._setup:
            is_in_rules = self._sheet == "rules"
            return setup.draw(
                self.complaint(), setup.choice.house_sheet() if is_in_rules else over, has_kept=bool(notes)
            )
        assert kept
        if not kept.has_dealer:
            return first_dealer(kept.evening)
        paper = sheets.on_paper(kept.evening, kept.began)
        if kept.draft and (question := self._question):
            return [paper, asking(kept.draft, question, self.complaint())]
        return [paper, standing(kept.evening, self.complaint(), over or self._over(kept.evening))]

    def _over(self, evening: TableMatch) -> Child:
        match self._sheet:
            case "menu":
                return sheets.menu(evening)
            case "deals":
                return sheets.all_deals(evening, bool(self._unstruck))
            case "delete":
                return sheets.deleting(evening)
        return None
