"""The folder of `mushka serve --class`: the work that is set, and a journal for each pupil.

    class.txt                         the folder's id
    assignment.txt                    the code of the work that is set now
    work/ASSIGNMENT/assignment.txt    the code of that work, as it was last changed
    work/ASSIGNMENT/PUPIL.jsonl       a hand-in with no attempts, and then a line for each attempt
    work/ASSIGNMENT/PUPIL.wrong       a byte for each wrong code that was given for this pupil

Both names are ids of ours, so nothing that a pupil types is ever part of a path.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
import secrets
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from mushka.engine.errors import MushkaError
from mushka.engine.textfile import read_bytes, write_bytes
from mushka.i18n import _
from mushka.teaching.packing import cut_short

from ..assignment.assignment import MAX_BYTES, Assignment
from ..assignment.hand_in import HandIn

MAX_PUPILS = 1000
MAX_JOURNAL = 1_000_000
MAX_WRONG_CODES = 5


class ClassFolder:
    """A class's folder on the teacher's disk, which her pages and her pupils' pages all read and write."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._current = self.path / "assignment.txt"

    @cached_property
    def id(self) -> str:
        """The id by which the teacher's browser knows the folder, wherever it is. The first use makes it."""
        path = self.path / "class.txt"
        with contextlib.suppress(MushkaError):
            if found := re.search(rb"[0-9a-f]{16}", read_bytes(path, 100)):
                return found[0].decode()
        new = secrets.token_hex(8)
        with contextlib.suppress(OSError):  # Setting work will say what is wrong with the folder.
            write_bytes(path, f"{new}\n".encode())
        return new

    @property
    def is_in_use(self) -> bool:
        return self._current.is_file() and (self.path / "work").is_dir()

    def assignment(self) -> Assignment | None:
        """Return the work that is set now."""
        return _read_assignment(self._current) if self._current.is_file() else None

    def assignments(self) -> list[Assignment]:
        """Return all the work that was set here, as it was last changed."""
        found = {}
        for path in [*sorted(self.path.glob("work/*/assignment.txt")), self._current]:
            with contextlib.suppress(MushkaError):
                work = _read_assignment(path)
                found[work.id] = work
        return list(found.values())

    def latest(self, assignment: Assignment) -> Assignment:
        """Return this work with the title and the help that the teacher last gave it here."""
        with contextlib.suppress(MushkaError):
            return _read_assignment(self._work_folder(assignment) / self._current.name)
        return assignment

    def set(self, assignment: Assignment) -> None:
        """Lead pupils to this work from now on. What they did for earlier work stays."""
        with _writing():
            self._work_folder(assignment).mkdir(parents=True, exist_ok=True)
            for path in (self._work_folder(assignment) / self._current.name, self._current):
                write_bytes(path, f"{assignment.code()}\n".encode())
            _sync_folders(self._work_folder(assignment), self.path / "work", self.path)

    def takes(self, assignment: Assignment) -> bool:
        """Return whether the teacher has set this work here, now or earlier."""
        with contextlib.suppress(MushkaError):
            return self._work_folder(assignment).is_dir() or self.assignment() == assignment
        return False

    def keep(self, work: HandIn) -> HandIn:
        """Put on the disk what the pupil's journal lacks, and give all that it then holds."""
        path = self._work_folder(work.assignment) / f"{work.id}.jsonl"
        kept = None
        with contextlib.suppress(MushkaError):
            kept = read_journal(path)
        if kept and kept.seal != work.seal:
            raise MushkaError(_("This work was begun under another name."))
        whole = (kept or work).plus(work.attempts)
        lines: list[object] = [] if kept else [replace(work, attempts=()).to_dict()]
        lines += map(whole.row, whole.attempts[len(kept.attempts) if kept else 0 :])
        with _writing():
            if not kept:
                path.parent.mkdir(parents=True, exist_ok=True)
                if len(self.journals(work.assignment)) >= MAX_PUPILS:
                    raise MushkaError(_("This class is full. Tell your teacher."))
            if lines:  # Each begins with its line break, so that a torn line never spoils the next.
                _append(path, "".join("\n" + json.dumps(line, ensure_ascii=False) for line in lines))
            if not kept:
                _sync_folders(path.parent)
        return replace(whole, assignment=work.assignment)

    def works(self, assignment: Assignment) -> list[HandIn]:
        """Return what pupils have done here, passing over any journal that cannot be read."""
        found = []
        for path in self.journals(assignment):
            with contextlib.suppress(MushkaError):
                found.append(read_journal(path))
        return found

    def count_wrong_code(self, work: HandIn) -> None:
        """Note that somebody gave this pupil's name with a wrong code."""
        with _writing():
            _append(self._wrong_codes(work), "x")

    def is_locked(self, work: HandIn) -> bool:
        """Return whether so many wrong codes were given that only the teacher can open this work again."""
        try:
            return self._wrong_codes(work).stat().st_size >= MAX_WRONG_CODES
        except OSError:
            return False

    def unlock(self, work: HandIn) -> None:
        with _writing():
            self._wrong_codes(work).unlink(missing_ok=True)

    def _wrong_codes(self, work: HandIn) -> Path:
        return self._work_folder(work.assignment) / f"{work.id}.wrong"

    def journals(self, assignment: Assignment | None = None) -> list[Path]:
        return sorted(self.path.glob(f"work/{assignment.id if assignment else '*'}/*.jsonl"))

    def _work_folder(self, assignment: Assignment) -> Path:
        return self.path / "work" / assignment.id


def _read_assignment(path: Path) -> Assignment:
    return assignment_in(read_bytes(path, MAX_BYTES).decode("utf-8", "replace"))


@lru_cache(maxsize=64)
def assignment_in(code: str) -> Assignment:
    """Read an assignment's code. It is cached, because pages poll, and a teacher's own deals take a search."""
    return Assignment.loads(code)


def read_journal(path: Path) -> HandIn:
    return parse_journal(read_bytes(path, MAX_JOURNAL))


def parse_journal(data: bytes) -> HandIn:
    """Read a journal. A line that a dying server left torn was never acknowledged, and is passed over."""
    work, attempts = None, []
    for line in data.splitlines():
        try:
            value = json.loads(line)
        except (ValueError, RecursionError):
            continue
        if isinstance(value, dict):
            work = work or HandIn.from_dict(value)
        elif work:
            with contextlib.suppress(MushkaError):
                attempts.append(work.read_row(value))
    if work is None:
        raise cut_short()
    return work.plus(attempts)


def _append(path: Path, text: str) -> None:
    with path.open("ab") as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())


def _sync_folders(*folders: Path) -> None:
    """Make new names last. Windows cannot open a folder, and needs no such step."""
    for folder in folders:
        with contextlib.suppress(OSError):
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)


@contextlib.contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = _("The teacher’s computer could not save this: {cause}. Try again when that is mended.")
        raise MushkaError(message.format(cause=error.strerror)) from error
