"""What the screens of the teacher's page share: the class in view, and the lock."""

import re
from itertools import count

from mushka.classroom.marking.class_marking import Marking
from mushka.classroom.marking.school_class import SchoolClass
from mushka.engine.errors import MushkaError
from mushka.i18n import _

from ...draw.controls import button, field, fold, link, upload, waiting
from ...html import Child, Html, h
from ...page import Page
from ...screen import Screen
from .class_store import class_store

MAX_FILE = 7_000_000
_WHILE_CLOSED = ("open", "recover")
_places = count()


class TeachersScreen(Screen):
    """A screen about the class in view. While the page is closed, it neither draws that nor takes taps."""

    last_act = ""

    def __init__(self, page: Page) -> None:
        self.classes = class_store(page)
        self._place, self._turn = next(_places), -1
        super().__init__(page)

    def take_class(self, *, is_other: bool) -> None:
        """Read the class in view, which has just come into view or may have changed."""

    def draw_class(self) -> Child:
        raise NotImplementedError

    def restore(self, *, first: bool) -> None:
        if self.page.is_loaded and not self.classes.is_closed:
            turn = self._state()[1]
            is_other, self._turn = turn != self._turn, turn
            self._guarded(lambda: self.take_class(is_other=is_other))

    def _state(self) -> tuple[str, int, bool, list[str]]:
        classes = self.classes
        return classes.current.version, classes.turn, classes.is_closed, list(classes.labels)

    def _act(self, act: str, arg: str) -> None:
        if self.classes.is_closed != (act in _WHILE_CLOSED):
            return
        if act != "tick":
            self.last_act, self.classes.last_used = act, self._place
        self.restore(first=False)  # A change must be made to the latest version.
        before = self._state()
        super()._act(act, arg)
        if (after := self._state()) != before:
            self.restore(first=False)
            for other in self._neighbours():
                other.take_progress(first=after[1:3] != before[1:3])

    def _neighbours(self) -> list["TeachersScreen"]:
        return [each for each in self.page.screens if isinstance(each, TeachersScreen) and each is not self]

    def do_class(self, version: str) -> None:
        self.classes.show(self.classes.find(version or self.fields.get("class", "")))

    def do_save_class(self, _arg: str) -> None:
        marking = Marking(self.classes.current)
        if self.classes.room:
            marking.read_room(self.classes.room)
            self.classes.save(marking.packed())
        self.download(self.file_name("class", "json"), self.classes.current.dumps(), "application/json")

    def file_name(self, what: str, extension: str) -> str:
        """Return a name with the class's in it, so that one class's file does not replace another's."""
        words = re.findall(r"\w+", self.classes.current.name)
        return "-".join(["mushka", what, *words]) + f".{extension}"

    def do_open(self, _arg: str) -> None:
        self.classes.lock.check(self.fields.get("pin", ""))
        self.classes.lock.open()

    def do_recover(self, _arg: str) -> None:
        """Remove a forgotten PIN, given a file of one of these classes, which only the teacher has."""
        brought = SchoolClass.loads(self.file_or_text("")[1])
        is_ours = any(each.continues(brought) or brought.continues(each) for each in self.classes.stored)
        if not is_ours or not (brought.works or brought.hand_ins):  # Anybody can make an empty “7B”.
            raise MushkaError(_("That file is not of a class in this browser."))
        self.classes.lock.remove_pin()
        self.classes.lock.open()

    def beside(self, *acts: str) -> Child:
        """Draw the problem with the last tap, if it was one of these."""
        return self.last_act in acts and self.complaint()

    def draw(self) -> Child:
        if not self.page.is_loaded:
            return waiting()
        is_first = all(self._place < other._place for other in self._neighbours())
        if self.classes.is_closed:
            return (
                self._draw_closed() if is_first else h("p.note", _("Open the page at its top to see this."))
            )
        is_in_use = self.classes.last_used == self._place
        return [
            not self.classes.is_safe and (is_first or is_in_use) and _no_room(is_in_use),
            self.draw_class(),
        ]

    def _draw_closed(self) -> Child:
        has_pin = self.classes.lock.has_pin
        return h(
            ".stack",
            h("h3", _("This page is for the teacher")),
            field(_("Your PIN"), pin_box("open"))
            if has_pin
            else h("p", _("Pupils have worked in this browser, so your classes and their marks are hidden.")),
            self.beside("open"),
            h(
                ".row",
                button(_("I am the teacher: open it"), "open", look="primary"),
                link(_("Go to the lessons"), "start.ipynb"),
            ),
            has_pin
            and h(
                ".folds",
                fold(
                    _("I have forgotten my PIN"),
                    upload(
                        _("Choose or drop a file that you saved of one of your classes"), "recover", MAX_FILE
                    ),
                    self.beside("recover"),
                    key="forgotten",
                ),
            ),
            data_key="closed",
        )


def _no_room(is_news: bool) -> Child:
    words = _(
        "This browser has no room for your last change, and keeps the class as it was before. Save the class to a file now, or delete a class that you no longer need."
    )
    save = h(".row", button(_("Save this class to a file"), "save_class"))
    return h(".stack.problem", h("p", words), save, role="alert", data_reveal=is_news, data_key="no room")


def pin_box(act: str) -> Html:
    return h("input", type="password", name="pin", inputmode="numeric", autocomplete="off", data_enter=act)


def question(sentences: Child, *buttons: Child, cancel: str = "never_mind") -> Child:
    """Draw a question about something that is hard to undo. Cancel comes first, and has the focus."""
    return h(
        ".stack.warning",
        sentences,
        h(".row", button(_("Cancel"), cancel, look="primary", data_focus=True), buttons),
        role="alert",
        data_reveal=True,
        data_key="question",
    )
