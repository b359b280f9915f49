"""The pile of hand-ins to be marked. Whatever is wrong with one is noted, and never stops the others."""

from __future__ import annotations

import os
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ..errors import MushkaError
from ..i18n import _
from ..teaching import progress
from ..teaching.packing import either
from ..textfile import read_bytes
from . import assignment, handin
from .assignment import Assignment
from .folder import ClassFolder, parse_journal, read_journal
from .handin import HandIn
from .rosters.names import match, tidy
from .rosters.roster import Pupil
from .unwrapping import MAX_MEMBERS, MAX_TEXT, MAX_UNPACKED, is_litter, texts, too_big

MAX_HAND_INS = 2000
_CODE = re.compile(rf"(?={either(handin.PREFIX)})", re.IGNORECASE)
_MOODLE_SENDER = re.compile(r"([^/]{1,200}?)_\d+_assignsubmission_")


class Remark(NamedTuple):
    """Something about a file, or a line of pasted text, that the teacher should know."""

    source: str
    cause: str
    is_marked: bool = False

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


class Pile:
    def __init__(self) -> None:
        self._works: dict[tuple[str, str], tuple[str, HandIn]] = {}  # With where each came from first.
        self._remarks: list[Remark] = []
        self._offered = 0
        self._set: list[Assignment] = []

    def __bool__(self) -> bool:
        return bool(self._works or self._remarks)

    # Adding

    def add_path(self, path: Path) -> None:
        """A file, a zip, a folder of them, or a class's folder."""
        if not os.path.isdir(path):
            self._add_from_disk(path)
        elif (folder := ClassFolder(path)).is_in_use:
            self.add_class(folder)
        else:
            files: list[Path] = []
            for parent, folders, names in os.walk(path):
                folders[:] = [name for name in folders if not is_litter(name) and name != "__MACOSX"]
                files += [Path(parent, name) for name in names if not is_litter(name)]
                if len(files) > MAX_MEMBERS:
                    cause = _("The folder holds too many files: the limit is {most}.")
                    return self._remark(str(path), cause.format(most=MAX_MEMBERS))
            for file in sorted(filter(os.path.isfile, files)):
                self._add_from_disk(file)
            if not files:
                self._remark(str(path), _("It is empty."))

    def _add_from_disk(self, path: Path) -> None:
        try:
            if os.path.isfile(path) and path.stat().st_size > MAX_UNPACKED:
                raise too_big(MAX_UNPACKED if path.suffix.lower() == ".zip" else MAX_TEXT)
            self.add_file(path.as_posix(), read_bytes(path, MAX_UNPACKED))
        except MushkaError as error:
            self._remark(path.as_posix(), error)

    def add_class(self, folder: ClassFolder) -> None:
        try:
            self._set += filter(None, [folder.assignment()])
        except MushkaError as error:
            self._remark("assignment.txt", error)
        for path in folder.journals():
            try:
                work = read_journal(path)
                self._keep(_("{name}, in class").format(name=work.name), work, is_quiet=True)
            except MushkaError as error:
                self._remark(path.name, error)

    def add_file(self, name: str, data: bytes, limit: int = MAX_UNPACKED) -> None:
        """Only the contents count, so a file that was renamed is still marked for the name inside it."""
        if len(data) > limit:
            advice = _("If it is a zip, unpack it and give the files themselves.")
            return self._remark(name, f"{too_big(limit)} {advice}")
        for path, text in texts(name, data):
            if isinstance(text, MushkaError):
                self._remark(path, text)
            elif text.lstrip().startswith('{"v": ') and path.endswith(".jsonl"):
                self._add_journal(path, text)
            elif len(_CODE.findall(text)) > 1:
                self._add_column(text, path)
            elif work := self._add_code(path, _CODE.split(text)[-1]):
                self._check_sender(path, work)

    def add_text(self, text: str) -> None:
        """A pasted column of codes."""
        if len(text) > MAX_TEXT:
            raise too_big(MAX_TEXT)
        if not text.strip():
            raise MushkaError(_("Paste the codes into the box first."))
        self._add_column(text)

    def _add_journal(self, path: str, text: str) -> None:
        try:
            self._keep(path, parse_journal(text.encode()))
        except MushkaError as error:
            self._remark(path, error)

    def _add_column(self, text: str, path: str = "") -> None:
        """A code may be wrapped over lines. In a file, lines with no code are taken for its headings."""
        lines = text.splitlines()
        pieces = [(n, piece) for n, line in enumerate(lines, 1) for piece in _pieces(line)]
        place = 0
        while place < len(pieces) and self._offered <= MAX_HAND_INS:
            number, code = pieces[place]
            source = _("line {n}").format(n=number)
            source = f"{path}, {source}" if path else source
            place += 1
            if _CODE.match(code) and _read(code) is None:
                end = next((n for n in range(place, len(pieces)) if _CODE.match(pieces[n][1])), len(pieces))
                code, place = "".join([code, *(piece for _n, piece in pieces[place:end])]), end
            if _CODE.match(code) or not path:
                self._add_code(source, code)

    def _add_code(self, source: str, text: str) -> HandIn | None:
        self._offered += 1
        try:
            if self._offered > MAX_HAND_INS:
                cause = _("The limit is {most} hand-ins at a time, and the rest were not read.")
                raise MushkaError(cause.format(most=MAX_HAND_INS))
            if text.strip() and not _CODE.match(text):
                raise MushkaError(_what_else(text))
            work = HandIn.loads(text)
        except MushkaError as error:
            self._remark(source, error)
            return None
        self._keep(source, work)
        return work

    def _keep(self, source: str, work: HandIn, *, is_quiet: bool = False) -> None:
        key = (work.assignment.id, work.seal)
        if key not in self._works:
            self._works[key] = source, work
            return
        first, kept = self._works[key]
        self._works[key] = first, kept.plus(work.attempts)
        if is_quiet:  # A class's folder may be read again and again as it grows.
            return
        if set(kept.attempts) == set(work.attempts):
            cause = _("It is a duplicate: the work of {name} is already here, and counts once.")
        else:
            cause = _("The work of {name} came twice, at different stages. All its answers count, once each.")
        self._remark(source, cause.format(name=work.name), is_marked=True)

    def _check_sender(self, path: str, work: HandIn) -> None:
        if sender := _MOODLE_SENDER.search(path):
            found = match(sender[1], [Pupil(work.name)])
            if not (found.pupil or found.candidates):
                cause = _("{sender} sent it, but the work inside is signed {name}, and is marked so.")
                self._remark(path, cause.format(sender=tidy(sender[1]), name=work.name), is_marked=True)
        elif _letters(work.filename.removesuffix(".txt").removeprefix("mushka")) not in _letters(path):
            cause = _("The file has been renamed. The work inside is signed {name}, and is marked so.")
            self._remark(path, cause.format(name=work.name), is_marked=True)

    def _remark(self, source: str, cause: object, *, is_marked: bool = False) -> None:
        source = tidy(source)
        self._remarks.append(
            Remark(source if len(source) < 150 else f"…{source[-150:]}", str(cause), is_marked)
        )

    # Sorting

    def assignments(self) -> list[tuple[Assignment, int]]:
        """Each with its number of hand-ins. The likeliest to be meant comes first."""
        counts = Counter(key[0] for key in self._works)
        found = {work.assignment.id: work.assignment for _source, work in self._works.values()}
        is_set = {work.id for work in self._set}
        order = sorted(found, key=lambda key: (key not in is_set, -counts[key]))
        return [(found[key], counts[key]) for key in order]

    def sorted_for(self, wanted: Assignment | None) -> tuple[list[HandIn], list[Remark]]:
        """The work to mark for one assignment, and what is to be said of everything else."""
        works, remarks = [], list(self._remarks)
        for source, work in self._works.values():
            is_in_class = source == _("{name}, in class").format(name=work.name)
            if wanted is None or work.assignment.id != wanted.id:
                if not is_in_class:  # A class's folder keeps its earlier work, and that is no fault.
                    cause = _("{name} did another assignment: “{title}”.")
                    remarks.append(
                        Remark(tidy(source), cause.format(name=work.name, title=work.assignment.heading))
                    )
            elif work.has_answers:
                works.append(work)
            else:
                remarks.append(Remark(tidy(source), _("{name} has answered nothing.").format(name=work.name)))
        return works, remarks


def _pieces(line: str) -> list[str]:
    """The codes in a line, each with what follows it; or the line itself if it has none."""
    before, *codes = _CODE.split(line)
    return codes or [before] * bool(before.strip())


def _read(code: str) -> HandIn | None:
    try:
        return HandIn.loads(code)
    except MushkaError:
        return None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, tidy(text).casefold()))


def _what_else(text: str) -> str:
    if assignment.PREFIX in text:
        return _("It is the link to the assignment, not the answers.")
    if progress.CODE_PREFIX in text or progress.FORMAT in text:
        return _("It is a learner’s saved progress, not a hand-in.")
    return _("It holds no hand-in: the code of one begins with {prefix}").format(prefix=handin.PREFIX)
