"""Marking: hand-ins and a class list go in, and the gradebook of an assignment or of a term comes out."""

from __future__ import annotations

from collections.abc import Iterator

from mushka import House
from mushka.classroom import Assignment, Gradebook, Pile
from mushka.classroom.marking.class_marking import Marking, part_of
from mushka.classroom.marking.gradebook_tables import Basis, Scale
from mushka.classroom.marking.matching import Order, join
from mushka.classroom.marking.school_class import SchoolClass
from mushka.classroom.marking.term import Term
from mushka.classroom.rosters import Roster, read_roster
from mushka.engine.errors import MushkaError
from mushka.i18n import _

from ...draw.controls import button, field, fold, meter, place_in, select, upload
from ...html import Child, h
from ...page import Page
from . import hand_ins, results, unmatched
from .assignment_store import as_new, follow_up, give
from .class_list import class_list
from .handout import Handout, replacing_running_work
from .results import TERM
from .teachers_screen import MAX_FILE, TeachersScreen
from .viewing import Viewing, answer_screen

_TYPES = {"xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}
_ORDERS: dict[str, Order] = {"name": "name", "surname": "surname"}


class Marks(TeachersScreen):
    """The screen for marking. `gradebook`, or `term` while that is in view, holds the tables behind it."""

    gradebook: Gradebook | None = None
    term: Term | None = None

    def __init__(self, page: Page) -> None:
        self._marking = Marking(SchoolClass())
        self._chosen = ""  # The id of the assignment in view, or TERM.
        self._strange: list[Pile | Roster] = []  # What came in and looks like another class's.
        self._removed: Pile | None = None
        self._viewing: Viewing | None = None
        self._follow_up: Assignment | None = None
        self._asking = self._news = ""
        super().__init__(page)

    def take_class(self, *, is_other: bool) -> None:
        if is_other:
            self._marking, self._chosen = Marking(self.classes.current), self.page.query.get("marks", "")
            self.gradebook = self.term = self._removed = self._follow_up = None
            self._asking = ""
        if is_other or self._marking.take(self.classes.current):
            self._run(self._mark(reads_room=True))
            self.redraw()  # The fields, and any tap on its way, were about what has just been replaced.

    def _act(self, act: str, arg: str) -> None:
        self._asking = self._news = ""
        if act != "put_back":
            self._removed = None
        super()._act(act, arg)

    def _run(self, job: Iterator[None]) -> None:
        """Start a job, and do its first slice, so that a quick one is over before anything is drawn."""
        self.start(job)
        self._work_a_slice()

    def _save(self) -> None:
        self.classes.save(self._marking.packed())
        self._run(self._mark())

    def _turn_to(self, chosen: str) -> None:
        self._chosen = chosen
        self.page.set_query(**self.page.query | {"marks": chosen})

    @property
    def _book(self) -> Gradebook | Term | None:
        return self.term or self.gradebook

    @property
    def _basis(self) -> Basis:
        return "final" if self._marking.settings.get("basis") == "final" else "first"

    @property
    def _scale(self) -> Scale:
        return "12" if self._marking.settings.get("scale") == "12" else "percent"

    # What comes in

    def do_drop(self, _arg: str) -> None:
        arrived = Pile()
        for name, data in self.files:
            arrived.add_file(name, data, MAX_FILE)
        self._sort_out(arrived)

    def do_paste(self, _arg: str) -> None:
        (arrived := Pile()).add_text(self.fields.get("codes", ""))
        self.fields = {**self.fields, "codes": ""}
        self._sort_out(arrived)

    def _sort_out(self, arrived: Pile) -> None:
        """Add what has come to the class, but hold back what looks like another class's."""
        ids = [work.id for work, _count in arrived.assignments()]
        about = next(iter(ids), self.gradebook.assignment.id if self.gradebook else "")
        arrived.remarks = [remark._replace(about=remark.about or about) for remark in arrived.remarks]
        for part in [part_of(arrived, id_) for id_ in reversed(ids)] or [arrived]:
            if self._why_strange(part):
                self._strange.append(part)
            else:
                self._marking.pile.add_pile(part)
                if part.works and not self.term:
                    self._turn_to(next(iter(part.wordings)))
        self._save()

    def _why_strange(self, arrived: Pile | Roster) -> str:
        """Say why a class list, or the hand-ins for one assignment, may not be this class's."""
        if isinstance(arrived, Roster):
            is_strange = self._marking.are_strangers(pupil.name for pupil in arrived)
            return _("Most pupils on this list are new to this class.") if is_strange else ""
        if not arrived.works:
            return ""
        (work,), classes = arrived.wordings.values(), self.classes
        names = [each.name for each, _sources in arrived.works.values()]
        is_strange, title = self._marking.are_strangers(names, work.id), arrived.title(work)
        is_ours = work.id in classes.current.works or work.id in self._marking.pile.wordings
        owners = [classes.labels[each.version] for each in classes.stored if work.id in each.works]
        if owners and not is_ours and is_strange is not False:
            return _("These hand-ins are for “{title}”, which you set for {name}.").format(
                title=title, name=owners[0]
            )
        if is_strange:
            return _("Most pupils who handed in “{title}” are new to this class.").format(title=title)
        return ""

    def do_file(self, arg: str) -> None:
        """Put what was held back in this class (`here`), in the class with this version, or in a new one."""
        if not self._strange:
            return
        marking = self._marking if arg == "here" else Marking(self._other_class(arg, "file name"))
        if isinstance(arrived := self._strange.pop(0), Roster):
            marking.use(arrived)
        else:
            marking.pile.add_pile(arrived)
        self.classes.save(filed := marking.packed())
        if arg != "here":
            self.classes.show(filed)
        if isinstance(arrived, Pile):
            self._turn_to(next(iter(arrived.wordings)))
        self._run(self._mark())

    def _other_class(self, version: str, name_field: str) -> SchoolClass:
        return self.classes.find(version) if version else self.classes.create(self.fields.get(name_field, ""))

    def do_discard(self, _arg: str) -> None:
        del self._strange[:1]

    def do_move(self, version: str) -> None:
        if self.gradebook:
            other = Marking(self._other_class(version, "move name"))
            self._marking.give_away(moved := self.gradebook.assignment.id, other)
            ours, theirs = self._marking.packed(), other.packed()
            if found := ours.assignments().get(moved):
                theirs = theirs.with_work(*found)
                ours = ours.changed(works={id_: entry for id_, entry in ours.works.items() if id_ != moved})
            self.classes.save(ours, theirs)
            self.classes.show(theirs, marks=moved)

    def do_remove(self, seal: str) -> None:
        if found := self._marking.pile.works.get(seal):
            self._removed = Pile()
            self._removed.keep(found[0], *found[1])
            self._marking.pile.remove(seal)
            self._save()

    def do_put_back(self, _arg: str) -> None:
        if self._removed:
            self._marking.pile.add_pile(self._removed)
            self._removed = None
            self._save()

    def do_dismiss(self, arg: str) -> None:
        if remarks := self._marking.pile.remarks:
            del remarks[place_in(arg, len(remarks))]
            self._save()

    def do_room(self, _arg: str) -> None:
        if room := self.classes.room:
            if not (current := room.assignment()):
                raise MushkaError(_("No work has been set for the room yet."))
            self._marking.read_room(room)
            self._turn_to(current.id)
            self._save()

    def do_roster(self, _arg: str) -> None:
        name, data = self.file_or_text("names")
        roster = read_roster(data, name)
        self.fields = {**self.fields, "names": ""}
        if self._why_strange(roster):
            self._strange.append(roster)
        else:
            self._marking.use(roster)
            self._save()

    def do_correct(self, arg: str) -> None:
        """Correct the class list. `arg` is `remove`, `columns`, a line to take or leave, or empty."""
        if roster := self._marking.roster:
            if arg == "columns":
                if not (columns := [place for place in roster.columns if f"column {place}" in self.fields]):
                    raise MushkaError(_("Tick the column, or the columns, that hold the names."))
                roster = roster.corrected(columns=columns)
            else:
                roster = roster.corrected(flip=arg, encoding=self.fields.get("encoding", ""))
            self._marking.use(None if arg == "remove" else roster)
            self._save()

    def do_clear(self, arg: str) -> None:
        if arg == "sure":
            self._marking.clear()
            self.fields, self._follow_up = {}, None
            self._save()
        else:
            self._asking = "clear"

    def _mark(self, *, reads_room: bool = False) -> Iterator[None]:
        marking, pile = self._marking, self._marking.pile
        if reads_room and "room" in marking.settings and self.classes.room:
            marking.read_room(self.classes.room)
        found = {work.id: work for work, _count in pile.assignments()}
        order = _ORDERS.get(marking.settings.get("order", ""), "list")
        book = term = None
        if self._chosen == TERM and found:
            yield from pile.marking()
            only = found.keys() - marking.settings.get("without", "").split()
            term = pile.term(marking.roster, marking.decisions, order=order, only=only)
        elif wanted := self._wanted(found):
            yield from pile.marking(wanted)
            book = pile.gradebook(wanted, marking.roster, marking.decisions, order=order)
        self.gradebook, self.term, self._viewing = book, term, None

    def _wanted(self, found: dict[str, Assignment]) -> Assignment | None:
        """Return the assignment that was chosen, or else the latest that has hand-ins."""
        pile = self._marking.pile
        if pile.current and pile.current.id == self._chosen:
            return pile.current
        latest = max(
            pile.works.values(), key=lambda each: (each[0].assignment.date, each[0].began), default=None
        )
        return found.get(self._chosen) or (latest and found[latest[0].assignment.id])

    # The teacher's choices

    def do_choose(self, arg: str) -> None:
        settings = self._marking.settings
        chosen = {name: self.fields[name] for name in results.SETTINGS if name in self.fields}
        if arg == "without":
            ids = (work.id for work, _count in self._marking.pile.assignments())
            chosen[arg] = " ".join(id_ for id_ in ids if f"with {id_}" not in self.fields)
        if "work" in self.fields:
            self._turn_to(self.fields["work"])
        if changed := {n: v for n, v in chosen.items() if v != settings.get(n, results.SETTINGS.get(n))}:
            settings |= changed
            self.classes.save(self._marking.packed())
        self._run(self._mark(reads_room=True))

    def do_decide(self, arg: str) -> None:
        """Store a decision. `arg` is a seal and the decision, or a seal alone if a list holds the decision."""
        seal, _space, decision = arg.partition(" ")
        if not (decision := decision or self.fields.get(f"pupil {seal}", "")):
            raise MushkaError(_("Choose a pupil from the list first."))
        self._marking.decisions[seal] = decision
        self._save()

    def do_join(self, _arg: str) -> None:
        first, second = self.fields.get("first", ""), self.fields.get("second", "")
        if not first or not second or first == second:
            raise MushkaError(_("Choose two different hand-ins."))
        self.do_decide(f"{second} {join(first)}")

    def do_undecide(self, seal: str) -> None:
        self._marking.decisions.pop(seal, None)
        self._save()

    def do_export(self, kind: str) -> None:
        self._run(self._export(kind))

    def _export(self, kind: str) -> Iterator[None]:
        """Save a file, with whatever pupils in the room have answered since the table was drawn."""
        before = dict(self._marking.pile.works)
        yield from self._mark(reads_room=True)
        if before != self._marking.pile.works:
            self._news = _("Pupils have answered since. The table and the file both have their new answers.")
        if not (book := self._book):
            return
        if kind == "roster" and book.cautions(self._scale):
            self._asking = "roster"
        elif kind in ("roster", "anyway"):
            data, extension = book.to_roster(self._basis, self._scale)
            self.download(self.file_name("class-list", extension), data, _TYPES.get(extension, "text/csv"))
        elif kind in ("xlsx", "csv"):
            data = (book.to_xlsx if kind == "xlsx" else book.to_csv)(self._basis, self._scale)
            name = self.file_name("term" if self.term else "marks", kind)
            self.download(name, data, _TYPES.get(kind, "text/csv"))

    def do_again(self, arg: str) -> None:
        """Set work on what was missed. `sure` replaces the room's work, and `link` leaves it running."""
        if not self._book or not (skills := self._book.weakest()):
            return
        if not arg and self.classes.room and self.classes.room.assignment():
            self._asking = "again"
            return
        house = self.gradebook.assignment.house if self.gradebook else House()
        self._follow_up = as_new(self.page, follow_up(skills, house))
        give(self.page, self._follow_up, to_the_room=arg != "link")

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

    def draw_class(self) -> Child:
        if self._viewing:
            return answer_screen(self._viewing, self.page)
        marking, book, labels = self._marking, self._book, self.classes.labels
        codes = h("textarea", self.fields.get("codes", ""), name="codes", rows=3, spellcheck="false")
        return [
            len(labels) > 1
            and field(_("Class"), select("class", labels, self.classes.current.version, data_act="class")),
            bool(self.classes.room)
            and h(".row", button(_("Mark the room’s work"), "room", look="primary"), data_key="room"),
            self.beside("room", "class"),
            upload(_("Choose or drop hand-ins, or a zip of them"), "drop", MAX_FILE, multiple=True),
            h(
                ".folds",
                fold(
                    _("Paste codes"),
                    field(_("One code on each line"), codes),
                    self.beside("paste"),
                    h(".row", button(_("Mark these"), "paste")),
                    key="codes",
                ),
                class_list(marking.roster, self.fields.get("names", ""), self.beside("roster", "correct")),
            ),
            bool(self._strange) and self._which_class(self._strange[0]),
            h(
                ".stack",
                self.is_busy and h("p.note", _("Marking…"), meter(marking.pile.share)),
                hand_ins.remarks(marking.pile),
                role="status",
                data_key="news",
            ),
            book is not None and not self.is_busy and self._marked(book),
            self._removed is not None and hand_ins.removed(self._removed),
            bool(marking.pile or marking.roster)
            and results.keeping(self.classes.is_safe, asks=self._asking == "clear"),
        ]

    def _which_class(self, arrived: Pile | Roster) -> Child:
        cause = self._why_strange(arrived) or _("Which class are these hand-ins for?")
        keep = _("Put them in {name}").format(name=self.classes.label)
        if isinstance(arrived, Roster) and self._marking.roster:
            keep = _("Replace the list of {name}").format(name=self.classes.label)
        return hand_ins.which_class(cause, self.classes, self.beside("file"), keep=keep)

    def _marked(self, book: Gradebook | Term) -> Child:
        marking, books = self._marking, book.books if isinstance(book, Term) else [book]
        handout = Handout(self.page, self._follow_up) if self._follow_up else None
        return [
            h(
                ".stack",
                results.choices(marking.pile, book, marking.settings),
                unmatched.doubts(book, self.beside("decide")),
                results.tables(book, self._basis, self._scale),
                data_reveal=self.last_act in ("room", "view"),
                data_key="book",
            ),
            unmatched.decided(book),
            any(each.papers for each in books)
            and [
                self._news and h("p.hints", self._news, role="status"),
                results.saving(book, self._scale, asks=self._asking == "roster"),
                self.beside("export"),
                results.missed(book, handout, is_news=self.last_act == "again"),
                self._asking == "again" and replacing_running_work(self.page, "again"),
            ],
            isinstance(book, Gradebook)
            and h(
                ".folds",
                unmatched.joining(book, self.beside("join")),
                hand_ins.removing(marking.pile, book, self.classes, self.beside("move")),
                data_key="mending",
            ),
        ]
