"""The teacher's classes: choosing one, and making, naming, saving, opening and deleting them."""

from mushka.classroom.marking import stored_marking
from mushka.classroom.marking.paper import moment
from mushka.classroom.marking.school_class import MAX_NAME, SchoolClass
from mushka.engine.errors import MushkaError, about
from mushka.i18n import _

from ...draw.controls import button, field, fold, upload
from ...html import Child, h
from ...page import Page
from .class_store import ClassStore
from .teachers_screen import MAX_FILE, TeachersScreen, pin_box, question


class Classes(TeachersScreen):
    """The screen for choosing and keeping classes. The rest of the page is about the one that is chosen."""

    def __init__(self, page: Page) -> None:
        self._news = ""
        self._is_asking = False
        super().__init__(page)

    def _act(self, act: str, arg: str) -> None:
        self._news, self._is_asking = "", False
        super()._act(act, arg)

    def take_class(self, *, is_other: bool) -> None:
        if is_other:
            self._is_asking = False

    def do_create(self, _arg: str) -> None:
        self.classes.save(new := self.classes.create(self.fields.get("new", "")))
        self.classes.show(new)

    def do_rename(self, _arg: str) -> None:
        current = self.classes.current
        self.classes.save(current.changed(name=self.classes.free_name(self.fields.get("name", ""), current)))

    def do_adopt(self, version: str) -> None:
        """Give the room to a class that the teacher had before it."""
        if folder := self.classes.folder:
            self.classes.save(adopter := self.classes.find(version).changed(folder=folder.id))
            self.classes.show(adopter)

    def do_load(self, _arg: str) -> None:
        name, data = self.file_or_text("")
        with about(name):
            if len(data) > MAX_FILE:
                raise MushkaError(_("It is too big: the limit is {size} KB.").format(size=MAX_FILE // 1000))
            brought = SchoolClass.loads(data)
            stored_marking.load_pile(brought.hand_ins)  # A damaged file must replace nothing.
            stored_marking.load_roster(brought.roster)
        stored = self.classes.stored
        if known := [each for each in stored if each.continues(brought)]:
            self._news, brought = _("This browser already has all that is in the file."), known[0]
        elif any(map(brought.continues, stored)):
            self._news = _("The class is brought up to date from the file.")
        else:
            self._news = _("The class from the file is added.")
        self.classes.save(brought)
        self.classes.show(brought)

    def do_delete(self, arg: str) -> None:
        if arg == self.classes.current.version:
            self._news = _("{name} is deleted from this browser.").format(name=self.classes.label)
            self.classes.delete(self.classes.current)
        else:
            self._is_asking = True

    def do_pin(self, arg: str) -> None:
        if arg == "remove":
            self.classes.lock.remove_pin()
        else:
            self.classes.lock.set_pin(self.fields.get("pin", ""))
            self._news = _("The PIN is set. Save a class to a file too, in case you forget it.")

    def do_close(self, _arg: str) -> None:
        self.classes.lock.close()

    # Drawing

    def draw_class(self) -> Child:
        classes, lock = self.classes, self.classes.lock
        return [
            self._tabs(),
            self.beside("class", "adopt"),
            self._news and classes.is_safe and h("p.hints", self._news, role="status", data_reveal=True),
            _parted(classes),
            _room_offer(classes),
            lock.is_in_use
            and h(
                ".row",
                button(_("Hide my classes"), "close"),
                not lock.has_pin and h("span.note", _("Pupils use this browser too. A PIN keeps them out.")),
                data_key="lock",
            ),
            h(".folds", self._managing(), self._pin(), data_key=f"folds {classes.turn}"),
        ]

    def _tabs(self) -> Child:
        labels, current = self.classes.labels, self.classes.current
        if len(labels) == 1:
            return h("h3", self.classes.label, data_key="name")
        tabs = [
            button(
                label,
                "class",
                version,
                look="primary" if version == current.version else "",
                aria_pressed=str(version == current.version).lower(),
                data_key=label,
            )
            for version, label in labels.items()
        ]
        return h(".row.classes", tabs, role="group", aria_label=_("Your classes"), data_key="tabs")

    def _managing(self) -> Child:
        current = self.classes.current
        is_stored = current in self.classes.stored

        def name_box(label: str, name: str, text: str, act: str, words: str) -> Child:
            typed = self.fields.get(name, "") if self.problem and self.last_act == act else text
            box = h("input", name=name, value=typed, maxlength=MAX_NAME, autocomplete="off", data_enter=act)
            return [h(".fields", field(label, box), button(words, act), data_key=act), self.beside(act)]

        return fold(
            _("Add, rename, save or delete a class"),
            name_box(_("This class’s name"), "name", current.name, "rename", _("Rename it")),
            name_box(_("A new class’s name"), "new", "", "create", _("Add the class")),
            h(
                "p.note",
                _(
                    "A class’s file holds its list, its work with the keys, and its marking. It carries the class to another browser."
                ),
            ),
            upload(_("Choose or drop a class’s file"), "load", MAX_FILE),
            self.beside("load", "save_class"),
            self._deleting()
            if self._is_asking
            else (is_stored or bool(self.classes.room))
            and h(
                ".row",
                button(_("Save this class to a file"), "save_class"),
                is_stored and button(_("Delete this class"), "delete", look="quiet"),
                data_key="keeping",
            ),
            key="manage",
        )

    def _deleting(self) -> Child:
        loss = _(
            "This deletes {name} from this browser: its list, its work with the keys, its hand-ins and your decisions. Files that you have saved, and a class’s folder, stay."
        )
        return question(
            h("p", loss.format(name=self.classes.label)),
            button(_("Save this class to a file"), "save_class"),
            button(_("Yes, delete it"), "delete", self.classes.current.version),
        )

    def _pin(self) -> Child:
        has_pin = self.classes.lock.has_pin
        return (self.classes.lock.is_in_use or bool(self.classes.stored)) and fold(
            _("Change or remove the PIN") if has_pin else _("Keep pupils out with a PIN"),
            h(
                ".fields",
                field(_("A PIN of four digits or more"), pin_box("pin")),
                button(_("Set the PIN"), "pin"),
            ),
            self.beside("pin"),
            has_pin and h(".row", button(_("Remove the PIN"), "pin", "remove", look="quiet")),
            key=f"pin {has_pin}",
        )


def _parted(classes: ClassStore) -> Child:
    current, labels = classes.current, classes.labels
    copies = [each for each in classes.stored if (each.id, each.name) == (current.id, current.name)]
    changed = _("{name} was last changed at {time}.")
    return len(copies) > 1 and h(
        ".warning",
        h(
            "p",
            _("This class was changed in two places, so both copies are kept. Rename or delete one of them."),
        ),
        h("ul", [h("li", changed.format(name=labels[c.version], time=moment(c.time))) for c in copies]),
        data_key="parted",
    )


def _room_offer(classes: ClassStore) -> Child:
    """Offer a room that is new to this browser to the classes that have none."""
    stored, labels = classes.stored, classes.labels
    if not classes.room or classes.current in stored:
        return None
    offers = [button(labels[each.version], "adopt", each.version) for each in stored if not each.folder]
    return bool(offers) and h(
        ".hints",
        h(
            "p",
            _("This room starts as a new class. If its pupils are a class that you have, tap that class:"),
        ),
        h(".row", offers),
        data_key="adopt",
    )
