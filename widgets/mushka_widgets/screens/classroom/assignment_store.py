"""The work that a teacher has given out: where it is remembered, and who holds its key."""

import contextlib
import datetime
from collections.abc import Sequence
from dataclasses import replace

from mushka import House
from mushka.classroom import Assignment, Skill
from mushka.classroom.assignment.assignment import MAX_QUESTIONS, new_key, seed_of
from mushka.classroom.room.folder import ClassFolder, assignment_in
from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.storage.keys import HELD, LAST_SET
from mushka.teaching.practice import EDITION
from mushka.teaching.progress import Note

from ...page import Page


def teachers_folder(page: Page) -> ClassFolder | None:
    """The class's folder, on a page that the server has opened for its teacher."""
    return ClassFolder(page.venue.class_folder) if page.venue.class_folder and page.venue.is_teacher else None


def held(page: Page) -> dict[str, tuple[Assignment, str]]:
    """The work whose answers this page may show, by id and the latest last, with its key where there is one."""
    notes = [note for note in page.private_store.entries.of_kind(Note) if note.name.startswith(HELD)]
    found: dict[str, tuple[Assignment, str]] = {}
    for note in filter(None, [page.private_store.entries.note(LAST_SET), *notes]):
        key, _space, code = note.value.rpartition(" ")
        with contextlib.suppress(MushkaError):
            work = assignment_in(code)
            found.pop(work.id, None)
            found[work.id] = work, key
    for work in folder.assignments() if (folder := teachers_folder(page)) else ():
        found[work.id] = work, found.get(work.id, (work, ""))[1]
    return found


def is_held(page: Page, work: Assignment) -> bool:
    return bool(teachers_folder(page)) or work.id in held(page)


def has_no_key(work: Assignment) -> bool:
    """Release 1 gave its teachers no link of their own."""
    return bool(work.to_dict()["v"] == 1)


def teachers_query(page: Page, work: Assignment) -> str:
    key = held(page).get(work.id, (work, ""))[1]
    return f"work={work.code()}" + f"&key={key}" * bool(key)


def work_in_view(page: Page) -> Assignment | None:
    """What the address names, or else what was set last: in this class, or from this browser."""
    query, folder = page.query, teachers_folder(page)
    if "work" in query:
        work = assignment_in(query["work"])
        work = max(work, held(page).get(work.id, (work, ""))[0], key=lambda form: form.revision)
        if work.opens_with(query.get("key", "")):
            _hold(page, work, query["key"])
            page.set_query(work=work.code())  # The address bar may be on the projector.
        return work
    if query.keys() & {"games", "rules", "count"}:
        return None
    with contextlib.suppress(MushkaError):
        return (folder and folder.assignment()) or last_set(page)
    return None


def last_set(page: Page) -> Assignment | None:
    with contextlib.suppress(MushkaError):
        return assignment_in(note.value) if (note := page.private_store.entries.note(LAST_SET)) else None
    return None


def as_new(page: Page, work: Assignment) -> Assignment:
    """These questions as today's work, with cards of its own and a key that only this browser holds."""
    key, today = new_key(), datetime.date.today().isoformat()
    work = replace(work, seed=seed_of(key), date=today, edition=EDITION, revision=0, original=None)
    _hold(page, work, key)
    return work


def give(page: Page, work: Assignment, *, to_the_room: bool) -> None:
    """The work must be held."""
    if to_the_room and (folder := teachers_folder(page)):
        folder.set(work)
    keys = held(page)
    for each in filter(None, [last_set(page), work]):  # Release 1 remembered only the last.
        _hold(page, each, keys.get(each.id, (each, ""))[1])
    page.private_store.note(LAST_SET, work.code())


def give_again(page: Page, missed: Sequence[Skill], house: House) -> Assignment:
    """Set three questions on each rule, and six at least. The screen that sets work shows it too."""
    skills = tuple(missed[:MAX_QUESTIONS])
    count = min(max(6, 3 * len(skills)), MAX_QUESTIONS)
    work = as_new(page, Assignment(skills, count, title=_("What we missed"), house=house))
    give(page, work, to_the_room=True)
    page.set_query()
    page.announce()
    return work


def _hold(page: Page, work: Assignment, key: str) -> None:
    page.private_store.note(HELD + work.id, f"{key} {work.code()}")
