"""Reading what a teacher's browser stored before it had classes: a marking for each folder, and notes on set work."""

import contextlib
import json
from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from urllib.parse import parse_qsl

from mushka.engine.errors import MushkaError
from mushka.storage.keys import HELD, LAST_SET, MARKING
from mushka.teaching.progress import Note, Progress

from ..assignment.assignment import Assignment
from ..room.class_folder import ClassFolder, assignment_in
from . import stored_marking
from .school_class import SchoolClass, digest

FIRST = "first"
"""The id of the class that a teacher has before she makes any."""


def old_classes(
    texts: Mapping[str, str], entries: Progress, folder: ClassFolder | None, filed: Container[str] = ()
) -> Iterator[tuple[SchoolClass, list[str]]]:
    """Yield each old marking as a class, with the stored keys that it replaces.

    Set work goes to the class that has marked it or whose `folder` has it, and otherwise to the first.
    An old progress file may bring back notes on work that is `filed` in a class, and those are passed over.
    """
    rooms: dict[str, dict[str, str]] = {}
    for key, text in texts.items():
        if key.startswith(MARKING):
            room, _slash, part = key.removeprefix(MARKING).partition("/")
            rooms.setdefault(room, {})[part] = text
    served = _room_of(folder, rooms) if folder else None
    notes: dict[str, list[tuple[Note, Assignment]]] = {}
    for note, work in _notes_on_work(entries):
        if work.id in filed:
            continue
        marked_in = (room for room, parts in rooms.items() if work.id in _marked(parts.get("pile", ""))[0])
        room = served if folder and served and folder.takes(work) else next(marked_in, "")
        notes.setdefault(room, []).append((note, work))
    for room in sorted({*rooms, *notes}):
        with contextlib.suppress(MushkaError):  # What cannot be read stays in the store untouched.
            parts, own = rooms.get(room, {}), notes.get(room, [])
            found = _as_class(room, parts, own)
            if folder and room == served:
                found = replace(found, name=folder.path.name, folder=folder.id)
            yield found, [*(f"{MARKING}{room}/{part}" for part in parts), *(note.key for note, _work in own)]


def _as_class(room: str, parts: Mapping[str, str], notes: list[tuple[Note, Assignment]]) -> SchoolClass:
    keys = {work.id: note.value.rpartition(" ")[0] for note, work in notes if note.name != LAST_SET}
    works: dict[str, str] = {}
    for _note, work in notes:
        works.pop(work.id, None)
        works[work.id] = f"{keys.get(work.id, '')} {work.code()}"
    return SchoolClass(
        history=(room or FIRST, digest(json.dumps([parts, works], sort_keys=True))),
        works=works,
        hand_ins=parts.get("pile", ""),
        roster=parts.get("roster", ""),
        decisions=stored_marking.load_old_decisions(parts.get("decisions", ""), parts.get("roster", "")),
        settings={name: value for name, value in parse_qsl(parts.get("view", "")) if name != "work"},
    )


def _notes_on_work(entries: Progress) -> Iterator[tuple[Note, Assignment]]:
    """Yield the notes with their work, and the note on what was set last at the end."""
    held = [note for note in entries.of_kind(Note) if note.name.startswith(HELD)]
    for note in [*held, *(note for note in entries.of_kind(Note) if note.name == LAST_SET)]:
        with contextlib.suppress(MushkaError):
            yield note, assignment_in(note.value.rpartition(" ")[2])


def _room_of(folder: ClassFolder, rooms: Mapping[str, Mapping[str, str]]) -> str:
    """Return the name of the folder's marking. It was a digest of the path, which may have changed since."""
    by_path = digest(str(folder.path))
    for room in sorted(filter(None, rooms), key=lambda room: room != by_path):
        current = _marked(rooms[room].get("pile", ""))[1]
        if folder.takes(current) if current else room == by_path:
            return room
    return folder.id


@lru_cache(maxsize=32)
def _marked(hand_ins: str) -> tuple[frozenset[str], Assignment | None]:
    """Return the ids of the assignments in a marking, and the one that was set in its room."""
    with contextlib.suppress(MushkaError):
        pile = stored_marking.load_pile(hand_ins)
        return frozenset(pile.wordings), pile.current
    return frozenset(), None
