"""Setting work: a form goes in, and a link with its QR code comes out."""

import contextlib
import io
from collections.abc import Mapping
from dataclasses import replace

import segno

from mushka import GAMES, Record
from mushka.chance import fresh_seed
from mushka.classroom import Assignment, Skill
from mushka.classroom.assignment import MAX_DEALS, MAX_QUESTIONS, preset, whole_number
from mushka.classroom.folder import ClassFolder
from mushka.classroom.links import caveat, pupils_link
from mushka.classroom.own_deal import OwnDeal
from mushka.classroom.rosters.names import tidy
from mushka.errors import MushkaError
from mushka.i18n import _
from mushka.teaching.practice import main_rules

from ...draw.controls import button, copyable, field, fold, link, place_in
from ...draw.options import house_from
from ...html import Child, Html, h
from ...page import Page
from ...screen import Screen
from .form import ALL_OPTIONS, filled, work_form

LAST_SET = "set-work"


def teachers_folder(page: Page) -> ClassFolder | None:
    """The class's folder, on a page that the server has opened for its teacher."""
    return ClassFolder(page.venue.class_folder) if page.venue.class_folder and page.venue.is_teacher else None


def work_in_view(page: Page) -> Assignment | None:
    """What the address names, or else what was set last: in this class, or from this browser."""
    query, folder = page.query, teachers_folder(page)
    if "work" in query:
        return Assignment.loads(query["work"])
    if query.keys() & {"games", "rules", "count"}:
        return None
    with contextlib.suppress(MushkaError):
        if in_class := folder and folder.assignment():
            return in_class
        if note := page.progress.note(LAST_SET):
            return Assignment.loads(note.value)
    return None


class SetWork(Screen):
    """The address may fill the form in: `?games=mushka&rules=rule-1,rule-2&count=8`, or `?work=CODE`."""

    def __init__(self, page: Page) -> None:
        self._form = filled(preset({}))
        self._deals: list[OwnDeal] = []
        self._made: Assignment | None = None
        self._is_editing = True
        self._address = ""
        super().__init__(page)

    def restore(self, *, first: bool) -> None:
        if first and self.page.is_loaded:
            self._address = self.page.venue.entrance or self.page.address
            self._guarded(self._take_up)

    def _take_up(self) -> None:
        self._made = work_in_view(self.page)
        shown = self._made or preset(self.page.query)
        self._form, self._deals, self._is_editing = filled(shown), list(shown.deals), not self._made

    # The form

    def _remember(self) -> None:
        self._form = dict(self.fields)
        for place, deal in enumerate(self._deals):
            self._deals[place] = replace(deal, ask=self._form.get(f"ask{place}", deal.ask))

    def do_add(self, _arg: str) -> None:
        self._remember()
        for name, data in list(self.files) or [("", self._form.get("deal", "").encode())]:
            if len(self._deals) >= MAX_DEALS:
                raise MushkaError(_("The limit is {most} deals of your own.").format(most=MAX_DEALS))
            try:
                self._deals.append(OwnDeal.of(Record.loads(data)))
            except MushkaError as error:
                cause = f"{name}: {error}" if name else error
                raise MushkaError(_("This deal was not added. {cause}").format(cause=cause)) from None
        self._form["deal"] = ""

    def do_remove(self, arg: str) -> None:
        self._remember()
        if self._deals:
            del self._deals[place_in(arg, len(self._deals))]

    def do_make(self, _arg: str) -> None:
        self._remember()
        if self._form.get("deal", "").strip():
            self.do_add("")
        work = _read(self._form, self._deals, self._made.seed if self._made else fresh_seed())
        if folder := teachers_folder(self.page):
            folder.set(work)
        self._made, self._is_editing = work, False
        self.page.note(LAST_SET, work.code())
        self.page.set_query()

    def do_edit(self, arg: str) -> None:
        self._is_editing = True
        if arg == "new":
            self._made, self._deals, self._form = None, [], filled(preset({}))

    # The link

    @property
    def link(self) -> str:
        return pupils_link(self._made, self._address) if self._made else ""

    def do_address(self, _arg: str) -> None:
        if self._made:
            pupils_link(self._made, address := self.fields.get("address", ""))
            self._address = address

    def do_picture(self, _arg: str) -> None:
        if code := _qr(self._for_the_wall()):
            code.save(file := io.BytesIO(), kind="png", scale=12)
            self.download("mushka-qr.png", file.getvalue(), "image/png")

    def _for_the_wall(self) -> str:
        """A class's own address leads to the work that is set, and is short enough to type."""
        folder = teachers_folder(self.page)
        is_set = folder and folder.assignment() == self._made
        return self.page.venue.entrance if is_set else self.link

    def draw(self) -> Child:
        if self._is_editing or not self._made:
            return work_form(self._form, self._deals, in_class=bool(teachers_folder(self.page)))
        work = self._made
        try:
            handout = _handout(self._for_the_wall(), self.link)
        except MushkaError:
            handout = h("p.problem", _("This page cannot tell its own address. Give it below."))
        box = h("input", name="address", value=self._address, data_enter="address", spellcheck="false")
        return [
            h("h3", work.heading),
            h(
                "p",
                _("Questions: {n}.").format(n=len(work)),
                " ",
                "; ".join(dict.fromkeys(map(work.label, work.plan))),
                ".",
            ),
            handout,
            fold(
                _("Pupils open the course at another address"),
                field(_("The link with which they open it, such as a Binder link"), box),
                h(".row", button(_("Use this address"), "address")),
                key="address",
            ),
            h(
                ".row",
                link(_("Try it as a pupil"), f"assignment.ipynb?work={work.code()}", target="_blank"),
                link(_("Print worksheets"), f"worksheets.ipynb?work={work.code()}"),
                button(_("Change it"), "edit"),
                button(_("Set new work"), "edit", "new"),
            ),
        ]


def _read(form: Mapping[str, str], deals: list[OwnDeal], seed: int) -> Assignment:
    as_listed = (Skill(n, r) for n, game in GAMES.items() for r in (*main_rules(game), *game.rules))
    skills = tuple(skill for skill in dict.fromkeys(as_listed) if "/".join(skill) in form)
    count = max(whole_number(form.get("count", ""), MAX_QUESTIONS), len(skills)) if skills else 0
    house = house_from(form, ALL_OPTIONS)
    title = tidy(form.get("title", ""))
    return Assignment(skills, count, seed, title, house, "hints" in form, "solutions" in form, tuple(deals))


def _qr(text: str) -> segno.QRCode | None:
    try:
        return segno.make_qr(text, error="L")
    except segno.DataOverflowError:
        return None


def _handout(for_the_wall: str, whole_link: str) -> Child:
    code = _qr(for_the_wall)
    picture = code and Html(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
    return [
        h(".qr", picture, role="img", aria_label=_("The link as a QR code"))
        if picture
        else h("p.note", _("This link is too long for a QR code. Send it as text.")),
        for_the_wall != whole_link and h("p.wall", for_the_wall),
        copyable("link", _("The pupils’ link. Keep it: it sets the same work next year."), whole_link),
        bool(warning := caveat(whole_link)) and h("p.warning", warning, role="status"),
        bool(picture) and h(".row", button(_("Save the QR code"), "picture")),
    ]
