"""A teacher's classes in her browser, and the one that a page has in view."""

import contextlib
import weakref
from functools import lru_cache

from mushka.classroom.assignment.name_folding import tidy
from mushka.classroom.marking.matching import numbered
from mushka.classroom.marking.old_markings import FIRST, old_classes
from mushka.classroom.marking.school_class import MAX_NAME, SchoolClass
from mushka.classroom.room.class_folder import ClassFolder, assignment_in
from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.storage.keys import CLASS

from ...page import Page
from .lock import Lock

_OF_ONE_CLASS = ("class", "work", "key", "marks")  # In the address.
_of_page: weakref.WeakKeyDictionary[Page, "ClassStore"] = weakref.WeakKeyDictionary()
_read = lru_cache(maxsize=32)(SchoolClass.loads)


def class_store(page: Page) -> "ClassStore":
    """Return the store that a page's screens share. The first call asks the browser for what it needs."""
    if page not in _of_page:
        _of_page[page] = ClassStore(weakref.proxy(page))
    return _of_page[page]


class ClassStore:
    """The teacher's classes, as one page sees them.

    Each version of a class has a key of its own, and replaces only the versions that it continues.
    So two tabs, or a file and a browser, that changed one class apart leave two classes, and lose nothing.
    """

    def __init__(self, page: Page) -> None:
        self._page, self._store = page, page.private_store
        path = page.venue.class_folder
        self.folder = ClassFolder(path) if path and page.venue.is_teacher else None
        """The folder of the room that this page's teacher is serving."""
        self.lock = Lock(page)
        self.keys: dict[str, str] = {}
        """The keys that have come in this page's address, by assignment."""
        self.turn = 0
        """How often another class has come into view."""
        self.last_used = -1
        """The place on the page of the screen that was tapped last."""
        self._in_view: SchoolClass | None = None
        self._texts: dict[str, str] | None = None
        self._versions: list[tuple[SchoolClass, list[str]]] = []  # Each with the keys under which it stands.
        self._latest: list[SchoolClass] = []
        page.ask_for(page.pupils)  # First, so that the lock knows of them before there is anything to show.
        page.ask_for(page.private_store)

    # Reading

    def _read_store(self) -> None:
        if self._texts == self._store.texts:
            return
        self._texts, self._versions = dict(self._store.texts), []
        for key, text in self._texts.items():
            if key.startswith(CLASS):
                with contextlib.suppress(MushkaError):  # It stays in the store untouched.
                    self._versions.append((_read(text), [key]))
        filed = {work_id for each, _keys in self._versions for work_id in each.works}
        self._versions += old_classes(self._texts, self._store.entries, self.folder, filed)
        outdated = {version for each, _keys in self._versions for version in each.history[:-1]}
        latest = {each.version: each for each, _keys in self._versions if each.version not in outdated}
        self._latest = sorted(latest.values(), key=_by_name)

    @property
    def stored(self) -> list[SchoolClass]:
        """The latest version of each class, by name."""
        self._read_store()
        return self._latest

    @property
    def all(self) -> list[SchoolClass]:
        """The stored classes, and the room's or the first one even while it holds nothing."""
        found = self.stored
        if self.folder and all(each.folder != self.folder.id for each in found):
            name = tidy(self.folder.path.name)[:MAX_NAME]
            return sorted(
                [*found, SchoolClass((self.folder.id,), name=name, folder=self.folder.id)], key=_by_name
            )
        return found or [SchoolClass((FIRST,))]

    @property
    def labels(self) -> dict[str, str]:
        """Each class's name by its version, with a number after it if another has the same."""
        classes = self.all
        names = numbered([each.name or _("My class") for each in classes], key=str.casefold)
        return {each.version: name for each, name in zip(classes, names, strict=True)}

    @property
    def label(self) -> str:
        return self.labels[self.current.version]

    @property
    def current(self) -> SchoolClass:
        """The class in view. At first it is the address's, or else the room's, or the last changed."""
        classes = sorted(self.all, key=lambda each: -each.time)
        version = self._in_view.version if self._in_view else self._page.query.get("class")
        found = next((each for each in classes if version in each.history), None)
        if found is None:
            found = next(filter(self.is_in_the_room, classes), classes[0])
            with contextlib.suppress(MushkaError):
                if not self._in_view and "work" in self._page.query:
                    work = assignment_in(self._page.query["work"])
                    found = next((each for each in [found, *classes] if work.id in each.works), found)
            self.turn += 1
        if self._page.is_loaded:
            self._in_view = found
        return found

    def is_in_the_room(self, school_class: SchoolClass) -> bool:
        return self.folder is not None and school_class.folder == self.folder.id

    @property
    def room(self) -> ClassFolder | None:
        """The folder that is being served, if it is the folder of the class in view."""
        return self.folder if self.is_in_the_room(self.current) else None

    @property
    def is_closed(self) -> bool:
        return bool(self.folder or self.stored) and not self.lock.is_open()

    @property
    def is_safe(self) -> bool:
        """Whether the browser had room for the class in view."""
        return CLASS + self.current.version not in self._store.refused

    def find(self, version: str) -> SchoolClass:
        for each in self.all:
            if version == each.version:
                return each
        raise MushkaError(_("That class is no longer here."))

    # Changing

    def show(self, school_class: SchoolClass, **query: str) -> None:
        """Bring a class into view. What the address has filled into the form for new work stays."""
        self._in_view = school_class
        self.turn += 1
        kept = {name: value for name, value in self._page.query.items() if name not in _OF_ONE_CLASS}
        self.set_query(**kept, **query)

    def set_query(self, **query: str) -> None:
        """Set the address, with the class in view if there are several, so that a reload comes back to it."""
        self._page.set_query(**query, **({"class": self.current.version} if len(self.all) > 1 else {}))

    def save(self, *versions: SchoolClass) -> None:
        """Store versions in place of those that they continue. A full browser replaces nothing."""
        in_view, new = self.current, [each for each in versions if len(each.history) > 1]
        texts = {CLASS + each.version: each.dumps() for each in new}
        replaced = [key for each in new for key in self._keys_of(each)]
        self._store.put(texts, drop=[key for key in replaced if key not in texts])
        self.lock.open()
        self._in_view = next((each for each in new if each.continues(in_view)), in_view)
        if "class" in self._page.query:
            self._page.set_query(**self._page.query | {"class": self._in_view.version})

    def _keys_of(self, school_class: SchoolClass) -> list[str]:
        self._read_store()
        return [key for each, keys in self._versions if school_class.continues(each) for key in keys]

    def create(self, name: str) -> SchoolClass:
        """Return a new class, which is not stored yet."""
        return SchoolClass().changed(name=self.free_name(name))

    def free_name(self, text: str, renamed: SchoolClass | None = None) -> str:
        """Return a typed name for a class, if no other class has it."""
        if not (name := tidy(text[: 10 * MAX_NAME])) or len(name) > MAX_NAME:
            raise MushkaError(_("Give the class a name of up to {most} letters.").format(most=MAX_NAME))
        if any(each.name.casefold() == name.casefold() and each != renamed for each in self.all):
            raise MushkaError(_("You already have a class called {name}.").format(name=name))
        return name

    def delete(self, school_class: SchoolClass) -> None:
        """Remove a class. Those that the browser had no room for are then offered to it again."""
        others = [each for each in self.stored if each != school_class]
        shared = {key for each in others for key in self._keys_of(each)}
        self._store.put({}, drop=[key for key in self._keys_of(school_class) if key not in shared])
        for each in others:
            if CLASS + each.version in self._store.refused:
                self.save(each)
        self.set_query()


def _by_name(school_class: SchoolClass) -> tuple[str, str, int, str]:
    return school_class.name.casefold(), school_class.id, school_class.time, school_class.version
