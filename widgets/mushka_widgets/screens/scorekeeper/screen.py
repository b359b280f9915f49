"""The score keeper's state, and what each tap does to it."""

import contextlib
import json
import secrets
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from mushka import GAMES, Mushka
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, find_game
from mushka.i18n import _
from mushka.scorekeeper import Question
from mushka.scorekeeper.draft import Draft
from mushka.scorekeeper.saved_score import Outline, SavedScore, began, saved_scores
from mushka.scorekeeper.table_match import TableMatch
from mushka.storage.entries import Note
from mushka.storage.keys import SCORE_LOBBY
from mushka.teaching.our_rules import OurRules

from ...draw.controls import place_in
from ...draw.names import name_fault
from ...draw.saved import PER_PAGE, WITH_SCORES
from ...html import Child, h
from ...page import Page
from ...screen import Screen
from ..choice import GameChoice, query_of
from . import menus
from .between_deals import between_deals
from .questions import asking
from .seat_menu import seats
from .setup import Setup, first_dealer


class ScoreKeeper(Screen):
    """The score of a match with real cards. The address may name the game: `?game=pamphile`."""

    def __init__(self, page: Page, game: Game | str | None = None) -> None:
        self._game = find_game(game) if game else None
        self._copies = saved_scores(page.progress)
        self._score: SavedScore | None = None
        self._note: Note | None = None  # The stored copy of it.
        self._writer = ""
        self._setup: Setup | None = None
        self._menu = ""
        self._show_rule = ""  # Of the shown hand that is being asked about.
        self._unstruck: TableMatch | None = None
        self._listed = PER_PAGE
        super().__init__(page)

    # Opening and saving

    def restore(self, *, first: bool) -> None:
        if first:
            self._menu = ""
            self._open(self._wanted())
        elif self._note and self._note.key not in self.page.learner.refused:
            if (note := self._copies.successor(self._note)) != self._note:
                self._open(note)
            self._write_address()

    def _recent(self, game: Game | None) -> Iterator[tuple[Note, TableMatch]]:
        """Yield those of the last few matches of a game, or of any game, that can be opened."""
        notes = (note for note in self._copies if not game or self._is_of(note, game))
        for note in islice(notes, WITH_SCORES):
            with contextlib.suppress(MushkaError):
                yield note, SavedScore.of(note).match

    @staticmethod
    def _is_of(note: Note, game: Game) -> bool:
        with contextlib.suppress(MushkaError):
            return Outline.of(note).game == game.id
        return False

    def _wanted(self) -> Note | None:
        """Return the match that the address names; or else one under way by its rules; or else the last."""
        query = self.page.query
        if "match" in query:
            return self._copies.find(query["match"])
        game, asked = GAMES.get(query.get("game", ""), self._game), self._choice()
        for note, match in self._recent(game):
            if not game or (not match.is_over and (match.house == asked.house or not query)):
                return note
        return None

    @property
    def _ours(self) -> OurRules:
        return OurRules.stored(self.page.progress)

    def _choice(self) -> GameChoice:
        choice = GameChoice(self._game or Mushka, GAMES.values())
        choice.open(self.page.query, self._ours)
        return choice

    def _open(self, note: Note | None) -> None:
        """Show a stored copy, or with none the form for a new match."""
        self._score = self._note = self._setup = self._unstruck = None
        self._writer, self._show_rule = secrets.token_hex(3), ""
        if note:
            try:
                self._score, self._note = SavedScore.of(note), note
                return
            except MushkaError as error:
                self.problem = str(error)
        last = next((match for _note, match in self._recent(None)), None)
        typed = self.page.progress.note(SCORE_LOBBY)
        self._setup = Setup(
            self._choice(), typed.value.split("\n") if typed else last.present if last else ()
        )
        self._setup.unfinished = bool(last and not last.is_over and "match" not in self.page.query)

    def _save(self, score: SavedScore) -> None:
        note, before = score.to_note(self._note, self._writer), self._note
        if note is not before:
            self.page.learner.replace(self._copies.outdated_by(note), [note])
        self._score, self._note = score, note
        self._write_address()

    def _write_address(self) -> None:
        if self._score and self._note:
            query = {"game": self._score.match.game.id, "match": self._copies.name_of(self._note)}
            if query != self.page.query:
                self.page.set_query(**query)

    def _go_to(self, score: SavedScore) -> None:
        self._setup = self._unstruck = None
        self._menu = self._show_rule = ""
        self._save(score)

    # Before the first deal

    def do_choose(self, rules: str) -> None:
        if setup := self._setup:
            names = setup.names
            setup.read(self.fields, in_rules=self._menu == "rules")
            setup.choice.switch(rules)
            if not self._score:
                self.page.set_query(**setup.choice.query, match="new")
                if setup.names != names:
                    self.page.note(SCORE_LOBBY, "\n".join(setup.names))

    def do_sheet(self, menu: str) -> None:
        """Open a menu, or with "" close it. A house rule that is wrong keeps its menu open."""
        self.do_choose("")
        self._menu = "rules" if self._setup and not self._setup.choice.house else menu

    def do_begin(self, _arg: str) -> None:
        self.do_sheet("")
        if self._setup and (match := self._setup.match()):
            page = "" if match.game.id in GAMES else self.page.notebook
            self._go_to(
                replace(self._score, match=match, draft=None) if self._score else SavedScore(match, page=page)
            )
            self.page.forget(*self.page.progress.about(Note, SCORE_LOBBY))

    def do_dealer(self, arg: str) -> None:
        """Take the first dealer, or with no player named ask again."""
        if (score := self._score) and not score.match.told:
            old = score.match
            match = TableMatch(old.game, old.house, old.present, place_in(arg, len(old.present)))
            self._go_to(replace(score, match=match, has_dealer=bool(arg)))

    # A deal

    @property
    def _draft(self) -> Draft:
        if not (self._score and self._score.draft):
            raise MushkaError(_("That deal is on the sheet already."))
        return self._score.draft

    @property
    def _question(self) -> Question | None:
        return next((show for show in self._draft.shows if show.key == self._show_rule), self._draft.question)

    def do_enter(self, arg: str) -> None:
        if score := self._score:
            match = score.match
            self._go_to(
                replace(score, draft=Draft(match, place_in(arg, len(match.deals) + (not match.is_over))))
            )

    def do_count(self, _arg: str) -> None:
        draft = self._draft
        draft.count([self.fields.get(f"tricks{player}", "") for player in draft.match.seats(draft.number)])
        self._go_on()

    def do_counted(self, _arg: str) -> None:
        self.do_count("")
        self._draft.tell_counts()
        self._go_on()

    def do_show(self, arg: str) -> None:
        self._show_rule = arg

    def do_answer(self, arg: str) -> None:
        with contextlib.suppress(json.JSONDecodeError):
            self._answer(json.loads(arg[:200]))

    def do_many(self, _arg: str) -> None:
        self._answer([seat for seat in range(self._draft.players) if f"seat{seat}" in self.fields])

    def _answer(self, answer: object) -> None:
        if answer == []:
            raise MushkaError(_("Mark at least one player, or go back."))
        if question := self._question:
            self._draft.tell(question.key, answer)
            self._show_rule = ""
            self._go_on()

    def do_back(self, _arg: str) -> None:
        if self._show_rule:
            self._show_rule = ""
        elif self._draft.facts:
            self._draft.facts.popitem()
            self._go_on()
        elif self._score:
            self._go_to(replace(self._score, draft=None))

    def _go_on(self) -> None:
        draft = self._draft
        if (score := self._score) and not draft.question:
            self._go_to(replace(score, match=draft.match.with_deal(draft.number, draft.facts), draft=None))
        elif score:
            self._save(score)

    def do_strike(self, _arg: str) -> None:
        if score := self._score:
            self._go_to(replace(score, match=replace(score.match, told=score.match.told[:-1]), draft=None))
            self._menu, self._unstruck = "deals", score.match

    def do_unstrike(self, _arg: str) -> None:
        if self._score and self._unstruck:
            self._go_to(replace(self._score, match=self._unstruck))

    # Who sits where

    @property
    def _match(self) -> TableMatch:
        if not self._score or self._score.match.is_over or self._score.draft:
            raise MushkaError(_("Players can come, go and change places only between deals."))
        return self._score.match

    def _reseat(self, match: TableMatch) -> None:
        assert self._score
        self._save(replace(self._score, match=match))

    def do_join(self, _arg: str) -> None:
        match, name = self._match, " ".join(self.fields.get("newcomer", "").split())
        if fault := name_fault(name, match.present) if name else _("Give the new player’s name."):
            raise MushkaError(fault)
        self._reseat(match.joined_by(name))
        self.fields = {}

    def do_rejoin(self, arg: str) -> None:
        self._reseat(self._match.joined_by(self._match.names[place_in(arg, self._match.players)]))

    def do_leave(self, arg: str) -> None:
        self._reseat(self._match.left_by(place_in(arg, self._match.players)))

    def do_up(self, arg: str) -> None:
        self._reseat(self._match.moved_up(place_in(arg, self._match.players)))

    def do_deals_next(self, arg: str) -> None:
        self._reseat(self._match.dealt_by(place_in(arg, self._match.players)))

    # The menu

    def do_edit(self, _arg: str) -> None:
        if score := self._score:
            self._set_up_as(score.match, is_under_way=score.has_dealer)

    def do_new(self, _arg: str) -> None:
        if score := self._score:
            self._score = self._note = None
            self._set_up_as(score.match, is_under_way=False)
            self.page.set_query(**query_of(score.match.game, score.match.house, self._ours), match="new")

    def _set_up_as(self, match: TableMatch, *, is_under_way: bool) -> None:
        choice = GameChoice(self._game or match.game, [*GAMES.values(), match.game])
        choice.ours = self._ours
        choice.set_to(match.game, match.house)
        self._setup = Setup(choice, match.names, match) if is_under_way else Setup(choice, match.present)
        self._menu = ""

    def do_cancel(self, _arg: str) -> None:
        if self._score:
            self._go_to(self._score)

    def do_open(self, name: str) -> None:
        if note := self._copies.find(name):
            self._menu = ""
            self._open(note)
            self._write_address()

    def do_older(self, _arg: str) -> None:
        self._listed += PER_PAGE

    def do_delete(self, _arg: str) -> None:
        if self._note:
            self.page.forget(*self._copies.outdated_by(self._note))
            self.do_new("")

    # Drawing

    def draw(self) -> Child:
        if setup := self._setup:
            over = setup.choice.house_sheet() if self._menu == "rules" else self._saved_matches()
            return setup.draw(self.complaint(), over, has_saved=any(self._copies))
        score = self._score
        assert score and self._note
        if not score.has_dealer:
            return first_dealer(score.match)
        paper = menus.on_paper(score.match, began(self._note))
        awake = not score.match.is_over and h("span", hidden=True, data_awake=True, data_key="awake")
        if score.draft and (question := self._question):
            return [paper, asking(score.draft, question, self.complaint()), awake]
        problem = self._menu != "seats" and self.complaint()
        return [
            paper,
            between_deals(score.match, problem, self._saved_matches() or self._over(score.match)),
            awake,
        ]

    def _saved_matches(self) -> Child:
        return self._menu == "saved" and menus.saved_matches(self._copies, self._listed)

    def _over(self, match: TableMatch) -> Child:
        match self._menu:
            case "menu":
                return menus.menu(match, self._ours)
            case "seats":
                return seats(match, self.fields.get("newcomer", ""), self.complaint())
            case "deals":
                return menus.all_deals(match, bool(self._unstruck))
            case "delete":
                return menus.deleting(match)
        return None
