"""The pupils' link, with its QR code and the address that it is made from."""

import io
from dataclasses import dataclass

import segno

from mushka.classroom import Assignment
from mushka.classroom.assignment.links import HOSTS, caveat, guessed_host, page_link, pupils_link
from mushka.engine.errors import MushkaError
from mushka.i18n import _, ngettext
from mushka.storage.keys import PUPILS_ADDRESS

from ...draw.controls import button, copyable, field, fold, select
from ...draw.qr import qr_picture
from ...html import Child, h
from ...page import Page
from .assignment_store import teachers_query
from .class_store import class_store
from .teachers_screen import question


def set_address(page: Page, address: str, host: str) -> None:
    """Store where pupils open the course. Empty means this page's address, and a new address drops `host`."""
    address = address.strip()
    if address:
        page_link(address, "start", "")
    is_same = address == _address(page)[0]
    page.private_store.note(PUPILS_ADDRESS, f"{host if is_same and host in HOSTS else ''} {address}")


def _address(page: Page) -> tuple[str, str]:
    note = page.private_store.entries.note(PUPILS_ADDRESS)
    host, _space, address = (note.value if note else "").partition(" ")
    return (address, host) if address else (_own_address(page), "serve")


def _own_address(page: Page) -> str:
    return page.venue.entrance or page.address


@dataclass(frozen=True)
class Handout:
    page: Page
    work: Assignment

    @property
    def is_in_the_room(self) -> bool:
        current = (room := class_store(self.page).room) and room.assignment()
        return bool(current and current.id == self.work.id)

    @property
    def link(self) -> str:
        return pupils_link(self.work, *_address(self.page))

    @property
    def _for_the_wall(self) -> str:
        """The address for the QR code. A room's own leads to its work, and is short enough to type."""
        return self.page.venue.entrance if self.is_in_the_room else self.link

    def _qr(self) -> segno.QRCode | None:
        try:
            return segno.make_qr(self._for_the_wall, error="L")
        except segno.DataOverflowError:
            return None

    def png(self) -> bytes:
        file = io.BytesIO()
        if code := self._qr():
            code.save(file, kind="png", scale=12)
        return file.getvalue()

    def draw(self) -> Child:
        try:
            link, code = self.link, self._qr()
        except MushkaError:
            return h("p.problem", _("This page cannot tell its own address. Give it below."))
        address, host = _address(self.page)
        is_guess = address != _own_address(self.page) and (guess := guessed_host(address))
        return [
            qr_picture(self._for_the_wall)
            if code
            else h("p.note", _("This link is too long for a QR code. Send it as text.")),
            self._for_the_wall != link and h("p.wall", self._for_the_wall),
            copyable("link", _("The pupils’ link"), link),
            bool(warning := caveat(link)) and h("p.warning", warning, role="status"),
            is_guess and _guess(host or guess),
        ]

    def more(self, typed: str | None, problem: Child) -> Child:
        """Draw the folds for another address and for the teacher's own link."""
        address = _address(self.page)[0]
        box = h("input", name="address", value=typed or address, data_enter="address", spellcheck="false")
        try:
            own = page_link(_own_address(self.page), "teacher", teachers_query(self.page, self.work), "serve")
        except MushkaError:
            own = f"teacher.ipynb?{teachers_query(self.page, self.work)}"
        return [
            fold(
                _("Pupils open the course at another address"),
                field(_("The link with which they open it: a hub, a Binder link or the static site"), box),
                problem,
                h(".row", button(_("Use this address"), "address")),
                key="address",
            ),
            "&key=" in own
            and fold(
                _("Your own link, which opens the answers"),
                h(
                    "p.note",
                    _("This browser remembers the work. Keep this link for another one, or for next year."),
                ),
                copyable("own", _("The teacher’s link. Do not give it to pupils."), own),
                key="own",
            ),
        ]


def replacing_running_work(page: Page, act: str, *, offers_link: bool = True) -> Child:
    """Ask before other work takes the place of the room's. The answer is `act` with `sure` or `link`."""
    room = class_store(page).room
    if not room or not (running := room.assignment()):
        return None
    begun = len(room.journals(running))
    return question(
        h(
            "p",
            h("b", _("“{title}” is running in the room.").format(title=running.heading)),
            " ",
            bool(begun)
            and [ngettext("{n} pupil has begun.", "{n} pupils have begun.", begun).format(n=begun), " "],
            _("Pupils will be led to the new work. Answers given so far stay with the old work."),
        ),
        button(_("Replace it in the room"), act, "sure"),
        offers_link and button(_("Only make a link, for homework"), act, "link"),
    )


def _guess(host: str) -> Child:
    hosts = {name: _(words) for name, words in HOSTS.items()}
    guess = _(
        "That address names no page of the course, so the link is a guess. Try it before you give it out."
    )
    choice = select("host", hosts, host, data_act="address")
    return h(".stack.warning", h("p", guess), field(_("Where the course runs"), choice))
