"""The work that a teacher has given out: which class it is for, and who holds its key."""

import contextlib
import datetime
from collections.abc import Sequence
from dataclasses import replace

from mushka import House
from mushka.classroom import Assignment, Skill
from mushka.classroom.assignment.assignment import MAX_QUESTIONS, new_key, seed_of
from mushka.classroom.room.class_folder import assignment_in
from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.teaching.practice import EDITION

from ...page import Page
from .class_store import class_store


def class_works(page: Page) -> dict[str, Assignment]:
    """Return the work that was set for the class in view, by id and the latest last."""
    classes = class_store(page)
    if classes.is_closed:
        return {}
    works = [work for work, _key in classes.current.assignments().values()]
    return {work.id: work for work in [*works, *(classes.room.assignments() if classes.room else ())]}


def _key_of(page: Page, work: Assignment) -> str | None:
    """Return the work's key if this page holds the work. It is empty for work that never had one."""
    classes = class_store(page)
    if work.id in classes.keys:
        return classes.keys[work.id]
    entries = (
        [] if classes.is_closed else [each.works[work.id] for each in classes.stored if work.id in each.works]
    )
    return max((entry.rpartition(" ")[0] for entry in entries), default=None)


def is_held(page: Page, work: Assignment) -> bool:
    """Return whether this page may show the work's answers."""
    classes = class_store(page)
    return _key_of(page, work) is not None or (classes.folder is not None and not classes.is_closed)


def has_no_key(work: Assignment) -> bool:
    """Return whether the work is of the oldest form, which gave its teacher no link of her own."""
    return bool(work.to_dict()["v"] == 1)


def teachers_query(page: Page, work: Assignment) -> str:
    key = _key_of(page, work)
    return f"work={work.code()}&key={key}" if key else f"work={work.code()}"


def work_in_view(page: Page) -> Assignment | None:
    """Return the work that the address names, or else the running work of the class in view."""
    query, classes = page.query, class_store(page)
    if "work" not in query:
        return None if query.keys() & {"games", "rules", "count"} else running_work(page)
    work = assignment_in(query["work"])
    if work.opens_with(key := query.get("key", "")):
        classes.keys[work.id] = key
        classes.set_query(work=work.code())  # The address bar may be on the projector.
        if not classes.is_closed and all(work.id not in each.works for each in classes.stored):
            classes.save(classes.current.with_work(work, key))
    return max(work, class_works(page).get(work.id, work), key=lambda form: form.revision)


def running_work(page: Page) -> Assignment | None:
    """Return the work that is set in the class's room, or else what was set for the class last."""
    classes = class_store(page)
    if classes.is_closed:
        return None
    with contextlib.suppress(MushkaError):
        if classes.room and (work := classes.room.assignment()):
            return work
    return next((work for work, _key in reversed(classes.current.assignments().values())), None)


def as_new(page: Page, work: Assignment) -> Assignment:
    """Return these questions as today's work, with cards of its own and a key that only this page holds."""
    key, today = new_key(), datetime.date.today().isoformat()
    work = replace(work, seed=seed_of(key), date=today, edition=EDITION, revision=0, original=None)
    class_store(page).keys[work.id] = key
    return work


def give(page: Page, work: Assignment, *, to_the_room: bool) -> None:
    """Set work, which this page holds, for the class in view."""
    classes = class_store(page)
    if to_the_room and classes.room:
        classes.room.set(work)
    classes.save(classes.current.with_work(work, _key_of(page, work) or ""))
    classes.keys.pop(work.id, None)  # The class has it now, under the lock.


def follow_up(missed: Sequence[Skill], house: House) -> Assignment:
    """Return three questions on each rule, and six at least."""
    skills = tuple(missed[:MAX_QUESTIONS])
    count = min(max(6, 3 * len(skills)), MAX_QUESTIONS)
    return Assignment(skills, count, title=_("What we missed"), house=house)
