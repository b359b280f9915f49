"""Setting work: a form goes in, and a link with its QR code comes out."""

from dataclasses import replace

from mushka import Record
from mushka.classroom import Assignment
from mushka.classroom.assignment.assignment import MAX_DEALS, preset
from mushka.classroom.assignment.own_deal import OwnDeal, read_code
from mushka.engine.errors import MushkaError
from mushka.i18n import _, ngettext

from ...draw.controls import button, fold, link, place_in
from ...html import Child, h
from ...page import Page
from .assignment_store import as_new, class_works, give, is_held, running_work, teachers_query, work_in_view
from .composing import Composing
from .handout import Handout, replacing_running_work, set_address
from .teachers_screen import TeachersScreen, question
from .work_form import filled, read_form, work_form


class SetWork(TeachersScreen, Composing):
    """The screen for setting work. `?games=mushka&count=8` or `?work=CODE` fills its form in."""

    def __init__(self, page: Page) -> None:
        self._made: Assignment | None = None
        self._fill(preset({}))
        self._is_editing = self._is_new = True
        self._asking = self._news = ""
        self._latest: list[str] = []  # The class's latest work as it was last seen, if it has any.
        super().__init__(page)

    def take_class(self, *, is_other: bool) -> None:
        known, self._latest = self._latest, self._latest_work()
        if is_other:
            self._made, self._asking, self.last_act = None, "", ""
            self._is_editing = self._is_new = True
            self._take_up()
            self._latest = self._latest_work()
        elif self._latest != known and not (self._is_editing and self.last_act):
            works = self.classes.current.assignments().values()
            if work := next((work for work, _key in reversed(works)), None):
                self._show_made(work)

    def _latest_work(self) -> list[str]:
        return list(self.classes.current.works.values())[-1:]

    def _take_up(self) -> None:
        own = self.page.query.get("own")
        if work := work_in_view(self.page):
            self._show_made(work)
        else:
            self._fill(preset(self.page.query))
        if own:
            self._is_editing = True
            self.take_deal(read_code(own))

    def _fill(self, work: Assignment) -> None:
        """Fill the form in. A teacher's own deal shows every hand, so a copy without the key has none."""
        deals = work.deals if work.deals and is_held(self.page, work) else ()
        self._form, self._deals, self._order = filled(work), list(deals), work.skills

    def _show_made(self, work: Assignment, news: str = "") -> None:
        self._made, self._news = work, news
        self._is_editing, self._is_new, self._asking = False, False, ""
        self._fill(work)

    def _act(self, act: str, arg: str) -> None:
        if (self._is_editing or act == "make") and not self.is_composing:
            self._form = dict(self.fields)
            for place, deal in enumerate(self._deals):
                if (ask := self._form.get(f"ask{place}", deal.ask)) in deal.choices:
                    self._deals[place] = replace(deal, ask=ask)
        self._asking = self._news = ""
        super()._act(act, arg)

    # The form

    def take_deal(self, record: Record) -> None:
        if len(self._deals) >= MAX_DEALS:
            raise MushkaError(_("The limit is {most} deals of your own.").format(most=MAX_DEALS))
        self._deals.append(OwnDeal.of(record))
        self._form["deal"] = ""

    def taking(self) -> str:
        return _("Add it to the work")

    def do_remove(self, arg: str) -> None:
        if self._deals:
            del self._deals[place_in(arg, len(self._deals))]

    def do_make(self, arg: str) -> None:
        """Set the form's work. `link` leaves the room's work running, and `sure` answers a question."""
        if self._form.get("deal", "").strip():
            self.last_act = "add"
            self.do_add("")
            self.last_act = "make"
        work, old = read_form(self._form, self._deals, self._order), self._made
        is_change = old is not None and not self._is_new and is_held(self.page, old)
        if old and is_change and work.asks_the_same(old):
            return self._revise(old.revised(title=work.title, hints=work.hints, solutions=work.solutions))
        room = self.classes.room
        is_homework = arg == "link" or (
            old is not None and is_change and not Handout(self.page, old).is_in_the_room
        )
        if not arg and is_change:
            self._asking = "change"
        elif not arg and (twin := self._set_before(work)):
            self._asking, self._made = "twin", twin
        elif not arg and room and room.assignment():
            self._asking = "make"
        else:
            self._give(as_new(self.page, work), to_the_room=not is_homework)

    def _set_before(self, work: Assignment) -> Assignment | None:
        """Return the class's running work, if this is the same once more."""
        running = running_work(self.page)
        is_same = running and running.title == work.title and running.asks_the_same(work)
        return running if is_same else None

    def _revise(self, work: Assignment) -> None:
        if in_the_room := Handout(self.page, work).is_in_the_room:
            news = _("Changed in place. Pupils keep their cards and answers, and see the change at once.")
        else:
            news = _(
                "Changed in place. Only the link below has the change, but answers from both links are marked together."
            )
        self._give(work, news if work != self._made else "", to_the_room=in_the_room)

    def _give(self, work: Assignment, news: str = "", *, to_the_room: bool) -> None:
        give(self.page, work, to_the_room=to_the_room)
        self._latest = self._latest_work()
        self._show_made(work, news)
        self.classes.set_query(**({} if to_the_room else {"work": work.code()}))

    def do_edit(self, arg: str) -> None:
        self._is_editing, self._is_new = True, arg == "new"
        if self._is_new:
            self._fill(preset({}))

    def do_cancel(self, _arg: str) -> None:
        if self._made:
            self._show_made(self._made)
            self.classes.set_query(work=self._made.code())

    # The work that was made

    @property
    def link(self) -> str:
        return Handout(self.page, self._made).link if self._made else ""

    def do_room(self, arg: str) -> None:
        if self._made and (room := self.classes.room):
            if room.assignment() and arg != "sure":
                self._asking = "room"
            else:
                self._give(self._made, to_the_room=True)

    def do_earlier(self, arg: str) -> None:
        if work := class_works(self.page).get(arg):
            self._show_made(work)
            self.classes.set_query(work=work.code())

    def do_address(self, _arg: str) -> None:
        set_address(self.page, self.fields.get("address", ""), self.fields.get("host", ""))

    def do_picture(self, _arg: str) -> None:
        if self._made and (picture := Handout(self.page, self._made).png()):
            self.download("mushka-qr.png", picture, "image/png")

    # Drawing

    def draw_class(self) -> Child:
        if self.is_composing:
            return self.composer()
        if self._made and not self._is_editing:
            return [self._for_whom(), self._summary(self._made)]
        has_added = self.last_act in ("add", "done")
        is_about_deal = self.last_act in ("add", "compose")
        return [
            self._for_whom(),
            work_form(self._form, self._deals, is_about_deal and self.complaint(), has_added=has_added),
            not is_about_deal and self.complaint(),
            self._question() if self._asking else h(".row.at-hand", self._buttons()),
        ]

    def _for_whom(self) -> Child:
        words = _("For {name}").format(name=self.classes.label)
        return len(self.classes.all) > 1 and h("p.kicker", words, data_key="class")

    def _buttons(self) -> Child:
        cancel = self._made is not None and button(_("Cancel"), "cancel")
        if self._made and not self._is_new and is_held(self.page, self._made):
            return [button(_("Save the change"), "make", look="primary"), cancel]
        if not self.classes.room:
            return [button(_("Make the link"), "make", look="primary"), cancel]
        return [
            button(_("Set it for the room"), "make", look="primary"),
            button(_("Only make a link, for homework"), "make", "link"),
            cancel,
        ]

    def _question(self) -> Child:
        if self._asking == "make" or not self._made:
            return replacing_running_work(self.page, "make")
        begun = len(self.classes.room.journals(self._made)) if self.classes.room else 0
        if self._asking == "twin":
            cause = _("You have already set “{title}” for this class.").format(title=self._made.heading)
        else:
            cause = _("These are other questions, so this will be new work.")
        words = [
            h("b", cause),
            " ",
            bool(begun)
            and [ngettext("{n} pupil has begun.", "{n} pupils have begun.", begun).format(n=begun), " "],
            _("Answers given so far stay with the old work, and are marked apart. Everybody begins anew."),
        ]
        return question(h("p", words), button(_("Set it as new work"), "make", "sure"), cancel="cancel")

    def _summary(self, work: Assignment) -> Child:
        handout, works = Handout(self.page, work), class_works(self.page)
        earlier = [h("li", _line(other)) for other in reversed(works.values()) if other.id != work.id]
        is_for_the_room = self.classes.room and not handout.is_in_the_room
        skills = dict.fromkeys(work.plan)
        return [
            h(
                ".stack",
                self._news and h("p.hints", self._news, role="status"),
                h("h3", work.heading),
                h(
                    "p",
                    _("Questions: {n}.").format(n=len(work)),
                    " ",
                    "; ".join(map(work.label, skills)),
                    ".",
                ),
                data_reveal=self.last_act not in ("address", "picture"),
                data_key="made",
            ),
            handout.draw(),
            self._asking == "room" and replacing_running_work(self.page, "room", offers_link=False),
            h(
                ".row",
                bool(is_for_the_room) and button(_("Set it for the room"), "room"),
                button(_("Change it") if is_held(self.page, work) else _("Set a copy of it"), "edit"),
                button(_("Set new work"), "edit", "new"),
                link(
                    _("Try it as a pupil"),
                    f"assignment.ipynb?{teachers_query(self.page, work)}&trial=1",
                    target="_blank",
                ),
                link(_("Print worksheets"), f"worksheets.ipynb?{teachers_query(self.page, work)}"),
                button(_("Save the QR code"), "picture"),
            ),
            h(
                ".folds",
                handout.more(self.fields.get("address") if self.problem else None, self.complaint()),
                bool(earlier)
                and fold(
                    _("Other work that you have set for this class"), h("ul.sections", earlier), key="all"
                ),
            ),
        ]


def _line(work: Assignment) -> Child:
    words = [h("span", work.heading), h("span.note", work.date)]
    return h("button.line", words, type="button", data_act="earlier", data_arg=work.id)
