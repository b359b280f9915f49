"""Marking: hand-ins and a class list go in, and the gradebook comes out."""

from __future__ import annotations

from collections.abc import Iterator

from mushka.classroom import Gradebook, HandIn, Paper, Pile
from mushka.classroom.gradebook import Basis, Scale
from mushka.classroom.pile import Remark
from mushka.classroom.rosters import MAX_BYTES, Roster, read_roster
from mushka.errors import MushkaError
from mushka.i18n import _

from ...draw.controls import button, field, fold, meter, place_in, select, upload
from ...html import Child, h
from ...page import Page
from ...screen import Screen
from .answer import Viewing, answer_screen
from .results import doubts, remarks, results, roster_preview
from .setting import teachers_folder

_MAX_FILE = 7_000_000
_TYPES = {"xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


class Marks(Screen):
    """`gradebook` holds the pandas tables behind what is drawn."""

    gradebook: Gradebook | None = None

    def __init__(self, page: Page) -> None:
        self._pile = Pile()
        self._roster: Roster | None = None
        self._papers: dict[HandIn, Paper] = {}
        self._remarks: list[Remark] = []
        self._decisions: dict[str, str] = {}
        self._chosen, self._share = "", 0.0
        self._basis: Basis = "first"
        self._scale: Scale = "percent"
        self._viewing: Viewing | None = None
        super().__init__(page)

    # What comes in

    def do_drop(self, _arg: str) -> None:
        for name, data in self.files:
            self._pile.add_file(name, data, _MAX_FILE)
        self.start(self._mark())

    def do_paste(self, _arg: str) -> None:
        self._pile.add_text(self.fields.get("codes", ""))
        self.fields = {**self.fields, "codes": ""}
        self.start(self._mark())

    def do_room(self, _arg: str) -> None:
        if folder := teachers_folder(self.page):
            self._pile.add_class(folder)
            self.start(self._mark())
            if not self._pile:
                raise MushkaError(_("Nobody has begun yet. Pupils appear here as they give their names."))

    def do_roster(self, _arg: str) -> None:
        name, data = self.file_or_text("names")
        self._roster, self._decisions = read_roster(data, name), {}
        self.start(self._mark())

    def do_clear(self, _arg: str) -> None:
        self._pile, self._papers, self._decisions, self.fields = Pile(), {}, {}, {}
        self.start(self._mark())

    def _mark(self) -> Iterator[None]:
        found = {work.id: work for work, _count in self._pile.assignments()}
        wanted = found.get(self._chosen) or next(iter(found.values()), None)
        works, self._remarks = self._pile.sorted_for(wanted)
        for done, work in enumerate(works):
            self._share = done / len(works)
            if work not in self._papers:
                self._papers[work] = Paper.of(work)
                yield
        papers = [self._papers[work] for work in works]
        book = wanted and papers and Gradebook(wanted, papers, self._roster, self._decisions, self._remarks)
        self.gradebook, self._viewing = book or None, None

    # The teacher's choices

    def do_choose(self, _arg: str) -> None:
        self._basis = "final" if self.fields.get("basis") == "final" else "first"
        self._scale = "12" if self.fields.get("scale") == "12" else "percent"
        if (chosen := self.fields.get("work", "")) != self._chosen:
            self._chosen = chosen
            self.start(self._mark())

    def do_decide(self, arg: str) -> None:
        seal, _space, decision = arg.partition(" ")
        self._decisions[seal] = decision
        self.start(self._mark())

    def do_undecide(self, _arg: str) -> None:
        self._decisions = {}
        self.start(self._mark())

    def do_export(self, kind: str) -> None:
        if book := self.gradebook:
            if kind == "roster":
                data, extension = book.to_roster(self._basis, self._scale)
            else:
                extension = "xlsx" if kind == "xlsx" else "csv"
                data = (book.to_xlsx if kind == "xlsx" else book.to_csv)(self._basis, self._scale)
            name = "mushka-class-list" if kind == "roster" else "mushka-marks"
            self.download(f"{name}.{extension}", data, _TYPES.get(extension, "text/csv"))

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

    def draw(self) -> Child:
        if self._viewing:
            return answer_screen(self._viewing)
        book = self.gradebook
        codes = h("textarea", self.fields.get("codes", ""), name="codes", rows=3, spellcheck="false")
        return [
            bool(teachers_folder(self.page))
            and h(".row", button(_("Mark the room’s work"), "room", look="primary"), data_key="room"),
            upload(_("Choose or drop hand-ins, or a zip of them"), "drop", _MAX_FILE, multiple=True),
            h(
                ".folds",
                fold(
                    _("Paste codes"),
                    field(_("One code on each line"), codes),
                    h(".row", button(_("Mark these"), "paste")),
                    key="codes",
                ),
                self._class_list(),
            ),
            h(
                ".stack",
                self.is_busy and h("p.note", _("Marking…"), meter(self._share)),
                remarks(self._remarks),
                role="status",
                data_key="news",
            ),
            book is not None
            and not self.is_busy
            and [
                self._choices(book),
                doubts(book, has_decided=bool(self._decisions)),
                results(book, self._basis, self._scale),
            ],
            bool(self._pile)
            and h(".row", button(_("Clear the hand-ins"), "clear", look="quiet"), data_key="clear"),
        ]

    def _class_list(self) -> Child:
        names = h("textarea", self.fields.get("names", ""), name="names", rows=4, spellcheck="false")
        return fold(
            _("Add a class list, to see who is missing"),
            upload(
                _("Choose or drop a list: xlsx, CSV, or an export from Moodle or Canvas"), "roster", MAX_BYTES
            ),
            field(_("Or paste the names, one on each line"), names),
            h(".row", button(_("Use these names"), "roster")),
            self._roster is not None and roster_preview(self._roster),
            key="roster",
        )

    def _choices(self, book: Gradebook) -> Child:
        works = {work.id: f"{work.heading} ({count})" for work, count in self._pile.assignments()}
        bases = {"first": _("First tries"), "final": _("Final answers")}
        scales = {"percent": _("Percent"), "12": _("From 1 to 12")}
        return h(
            ".fields",
            len(works) > 1
            and field(_("Assignment"), select("work", works, book.assignment.id, data_act="choose")),
            field(_("Mark by"), select("basis", bases, self._basis, data_act="choose")),
            field(_("Scale"), select("scale", scales, self._scale, data_act="choose")),
        )
