"""Marking: hand-ins and a class list go in, and the gradebook of an assignment or of a term comes out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from mushka import House
from mushka.classroom import Assignment, Gradebook
from mushka.classroom.marking.gradebook_tables import Basis, Scale
from mushka.classroom.marking.matching import Order, join
from mushka.classroom.marking.term import Term
from mushka.classroom.rosters import read_roster
from mushka.engine.errors import MushkaError
from mushka.i18n import _

from ...draw.controls import button, field, fold, meter, place_in, upload
from ...html import Child, h
from ...page import Page
from ...screen import Screen
from . import results, unmatched
from .assignment_store import give_again, teachers_folder
from .class_list import class_list
from .handout import Handout
from .marking_store import Kept
from .results import TERM
from .viewing import Viewing, answer_screen

_MAX_FILE = 7_000_000
_TYPES = {"xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}
_ORDERS: dict[str, Order] = {"name": "name", "surname": "surname"}


class Marks(Screen):
    """`gradebook`, or `term` while the whole term is in view, holds the pandas tables behind what is drawn."""

    gradebook: Gradebook | None = None
    term: Term | None = None

    def __init__(self, page: Page) -> None:
        self._kept = Kept(page)
        self._viewing: Viewing | None = None
        self._follow_up: Assignment | None = None
        self._last_act = self._asking = self._news = ""
        super().__init__(page)

    def restore(self, *, first: bool) -> None:
        self._guarded(self._take_up)

    def _take_up(self) -> None:
        if self._kept.load():
            self._run(self._mark(reads_room=not self._book))

    def _act(self, act: str, arg: str) -> None:
        self._last_act, self._asking, self._news = act, "", ""
        super()._act(act, arg)

    def _run(self, job: Iterator[None]) -> None:
        """What is quick is over before anything is drawn."""
        self.start(job)
        self._work_a_slice()

    @property
    def _book(self) -> Gradebook | Term | None:
        return self.term or self.gradebook

    @property
    def _basis(self) -> Basis:
        return "final" if self._kept.view.get("basis") == "final" else "first"

    @property
    def _scale(self) -> Scale:
        return "12" if self._kept.view.get("scale") == "12" else "percent"

    # What comes in

    def do_drop(self, _arg: str) -> None:
        known = set(self._kept.pile.works)
        for name, data in self.files:
            self._kept.pile.add_file(name, data, _MAX_FILE)
        self._turn_to_the_new(known)

    def do_paste(self, _arg: str) -> None:
        known = set(self._kept.pile.works)
        self._kept.pile.add_text(self.fields.get("codes", ""))
        self.fields = {**self.fields, "codes": ""}
        self._turn_to_the_new(known)

    def _turn_to_the_new(self, known: set[str]) -> None:
        works = self._kept.pile.works
        new = Counter(work.assignment.id for seal, (work, _sources) in works.items() if seal not in known)
        if new and not self.term:
            self._kept.look(work=new.most_common(1)[0][0])
        self._kept.save_pile()
        self._run(self._mark())

    def do_room(self, _arg: str) -> None:
        if folder := teachers_folder(self.page):
            if not (current := folder.assignment()):
                raise MushkaError(_("No work has been set for the room yet."))
            self._kept.look(room="on", work=current.id)
            self._run(self._mark(reads_room=True))

    def do_roster(self, _arg: str) -> None:
        name, data = self.file_or_text("names")
        self._kept.use(read_roster(data, name))
        self.fields = {**self.fields, "names": ""}
        self._run(self._mark())

    def do_correct(self, arg: str) -> None:
        """`arg` is a line to take or leave after all, or else what was changed in the preview's fields."""
        if roster := self._kept.roster:
            if arg == "columns":
                if not (columns := [place for place in roster.columns if f"column {place}" in self.fields]):
                    raise MushkaError(_("Tick the column, or the columns, that hold the names."))
                roster = roster.corrected(columns=columns)
            else:
                roster = roster.corrected(flip=arg, encoding=self.fields.get("encoding", ""))
            self._kept.use(None if arg == "remove" else roster)
            self._run(self._mark())

    def do_clear(self, arg: str) -> None:
        if arg != "sure":
            self._asking = "clear" * (arg != "no")
            return
        self._kept.clear()
        self.fields, self._follow_up = {}, None
        self._run(self._mark())

    def _mark(self, *, reads_room: bool = False) -> Iterator[None]:
        kept, pile = self._kept, self._kept.pile
        if reads_room and "room" in kept.view and (folder := teachers_folder(self.page)):
            pile.add_class(folder)
            kept.save_pile()
        found = [work for work, _count in pile.assignments()]
        chosen, order = kept.view.get("work", ""), _ORDERS.get(kept.view.get("order", ""), "list")
        book = term = None
        if chosen == TERM and found:
            yield from pile.marking()
            only = {work.id for work in found} - set(kept.view.get("without", "").split())
            term = pile.term(kept.roster, kept.decisions, order=order, only=only)
        elif wanted := pile.wordings.get(chosen) or next(iter(found), None):
            yield from pile.marking(wanted)
            book = pile.gradebook(wanted, kept.roster, kept.decisions, order=order)
        self.gradebook, self.term, self._viewing = book, term, None

    # The teacher's choices

    def do_choose(self, arg: str) -> None:
        view = {
            name: self.fields[name] for name in ("work", "basis", "scale", "order") if name in self.fields
        }
        if arg == "without":
            view[arg] = " ".join(key for key in self._kept.pile.wordings if f"with {key}" not in self.fields)
        self._kept.look(**view)
        self._run(self._mark(reads_room=True))

    def do_decide(self, arg: str) -> None:
        """A seal and a decision; or a seal alone, whose decision is chosen from a list."""
        seal, _space, decision = arg.partition(" ")
        if not (decision := decision or self.fields.get(f"pupil {seal}", "")):
            raise MushkaError(_("Choose a pupil from the list first."))
        self._kept.decide(self._kept.decisions | {seal: decision})
        self._run(self._mark())

    def do_join(self, _arg: str) -> None:
        first, second = self.fields.get("first", ""), self.fields.get("second", "")
        if not first or not second or first == second:
            raise MushkaError(_("Choose two different hand-ins."))
        self.do_decide(f"{second} {join(first)}")

    def do_undecide(self, seal: str) -> None:
        """With no seal, every decision is undone."""
        self._kept.decide({key: value for key, value in self._kept.decisions.items() if seal and key != seal})
        self._run(self._mark())

    def do_export(self, kind: str) -> None:
        self._run(self._export(kind))

    def _export(self, kind: str) -> Iterator[None]:
        """Pupils in the room may have answered since the table was drawn."""
        before = dict(self._kept.pile.works)
        yield from self._mark(reads_room=True)
        if before != self._kept.pile.works:
            self._news = _("Pupils have answered since. The table and the file both have their new answers.")
        if not (book := self._book):
            return
        if kind == "roster" and book.cautions(self._scale):
            self._asking = "roster"
        elif kind in ("roster", "anyway"):
            data, extension = book.to_roster(self._basis, self._scale)
            self.download(f"mushka-class-list.{extension}", data, _TYPES.get(extension, "text/csv"))
        elif kind in ("xlsx", "csv"):
            data = (book.to_xlsx if kind == "xlsx" else book.to_csv)(self._basis, self._scale)
            self.download(
                f"mushka-{'term' if self.term else 'marks'}.{kind}", data, _TYPES.get(kind, "text/csv")
            )

    def do_again(self, _arg: str) -> None:
        if self._book and (skills := self._book.weakest()):
            house = self.gradebook.assignment.house if self.gradebook else House()
            self._follow_up = give_again(self.page, skills, house)

    # One pupil's answers

    def do_view(self, arg: str) -> None:
        rows = self.gradebook.rows if self.gradebook and arg else []
        row = rows[place_in(arg, len(rows))] if rows else None
        self._viewing = Viewing.first_miss(row.name, row.paper) if row and row.paper else None

    def do_level(self, arg: str) -> None:
        self._viewing = self._viewing and self._viewing.at_question(arg)

    def do_attempt(self, arg: str) -> None:
        self._viewing = self._viewing and self._viewing.at_attempt(arg)

    def do_step(self, arg: str) -> None:
        self._viewing = self._viewing and self._viewing.at_step(arg)

    # Drawing

    def _beside(self, *acts: str) -> Child:
        return self._last_act in acts and self.complaint()

    def draw(self) -> Child:
        if self._viewing:
            return answer_screen(self._viewing, self.page)
        kept, book = self._kept, self._book
        codes = h("textarea", self.fields.get("codes", ""), name="codes", rows=3, spellcheck="false")
        return [
            bool(teachers_folder(self.page))
            and h(".row", button(_("Mark the room’s work"), "room", look="primary"), data_key="room"),
            self._beside("room"),
            upload(_("Choose or drop hand-ins, or a zip of them"), "drop", _MAX_FILE, multiple=True),
            h(
                ".folds",
                fold(
                    _("Paste codes"),
                    field(_("One code on each line"), codes),
                    self._beside("paste"),
                    h(".row", button(_("Mark these"), "paste")),
                    key="codes",
                ),
                class_list(kept.roster, self.fields.get("names", ""), self._beside("roster", "correct")),
            ),
            h(
                ".stack",
                self.is_busy and h("p.note", _("Marking…"), meter(kept.pile.share)),
                results.remarks(kept.pile),
                role="status",
                data_key="news",
            ),
            book is not None and not self.is_busy and self._marked(book),
            bool(kept.pile or kept.roster) and results.keeping(kept.is_safe, asks=self._asking == "clear"),
        ]

    def _marked(self, book: Gradebook | Term) -> Child:
        kept, books = self._kept, book.books if isinstance(book, Term) else [book]
        follow_up = Handout(self.page, self._follow_up) if self._follow_up else None
        has_papers = any(each.papers for each in books)
        return [
            h(
                ".stack",
                results.choices(kept.pile, book, kept.view),
                unmatched.doubts(book, self._beside("decide")),
                results.tables(book, self._basis, self._scale),
                data_reveal=self._last_act in ("room", "view"),
                data_key="book",
            ),
            unmatched.decided(book),
            has_papers
            and [
                isinstance(book, Gradebook) and unmatched.joining(book, self._beside("join")),
                self._news and h("p.hints", self._news, role="status"),
                results.saving(book, self._scale, asks=self._asking == "roster"),
                self._beside("export"),
                results.missed(book, follow_up, is_news=self._last_act == "again"),
            ],
        ]
