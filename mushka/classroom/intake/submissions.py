"""The hand-ins that are to be marked. Whatever is wrong with one is noted, and never stops the others."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from mushka.engine.errors import MushkaError
from mushka.engine.textfile import read_bytes
from mushka.i18n import _

from ..assignment.assignment import Assignment
from ..assignment.hand_in import HandIn
from ..marking.gradebook import Gradebook
from ..marking.matching import Decisions, Order
from ..marking.paper import Paper, dated
from ..marking.term import Term
from ..room.class_folder import ClassFolder, parse_journal, read_journal
from ..rosters import Roster
from .codes import MAX_HAND_INS, codes, read
from .extract import MAX_MEMBERS, MAX_TEXT, MAX_UNPACKED, is_litter, pieces, too_big
from .sources import IN_CLASS, FileRemark, Source, suspicions


class Pile:
    """Hand-ins from any number of files, zips and folders, which `gradebook` and `term` mark."""

    def __init__(self, *paths: str | os.PathLike[str]) -> None:
        self.works: dict[str, tuple[HandIn, tuple[Source, ...]]] = {}
        """By their seals, each with where it came from."""
        self.remarks: list[FileRemark] = []
        self.current: Assignment | None = None
        """The work that is set in a class's folder that was added, even if nobody has begun it."""
        self.share = 0.0
        """How far `marking` has come."""
        self.wordings: dict[str, Assignment] = {}
        """The latest of each assignment, by its id."""
        self._papers: dict[str, Paper] = {}
        self._offered = 0  # Codes in the batch that is being added.
        self._files: list[tuple[Source, HandIn]] = []  # Those of the batch that have a file to themselves.
        for path in paths:
            self.add_path(Path(path))

    def __bool__(self) -> bool:
        return bool(self.works or self.remarks)

    # Adding

    def add_path(self, path: Path) -> None:
        """Add a file, a zip, a folder of them, or a class's folder."""
        if not os.path.isdir(path):
            with self._batch():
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
                    return self._remark(Source(str(path)), cause.format(most=MAX_MEMBERS))
            with self._batch():
                for file in sorted(filter(os.path.isfile, files)):
                    self._add_from_disk(file)
            if not files:
                self._remark(Source(str(path)), _("It is empty."))

    @contextmanager
    def _batch(self) -> Iterator[None]:
        """Add files that came together. They share the limit, and their paths are compared for senders."""
        self._offered, self._files = 0, []
        yield
        self.remarks += suspicions(self._files)

    def _add_from_disk(self, path: Path) -> None:
        try:
            if os.path.isfile(path) and path.stat().st_size > MAX_UNPACKED:
                raise too_big(MAX_UNPACKED if path.suffix.lower() == ".zip" else MAX_TEXT)
            self._add_pieces(path.as_posix(), read_bytes(path, MAX_UNPACKED))
        except MushkaError as error:
            self._remark(Source(path.as_posix()), error)

    def add_class(self, folder: ClassFolder) -> None:
        """Add a class's folder. It may be added again as it grows."""
        faults = []
        try:
            self.current = folder.assignment()
            for wording in folder.assignments():
                self.learn(wording)
        except MushkaError as error:
            faults.append(FileRemark("assignment.txt", str(error)))
        for path in folder.journals():
            try:
                self.keep(read_journal(path), IN_CLASS)
            except MushkaError as error:
                faults.append(FileRemark(path.name, str(error)))
        self.remarks += [fault for fault in faults if fault not in self.remarks]

    def add_file(self, name: str, data: bytes, limit: int = MAX_UNPACKED) -> None:
        """Add the hand-ins in a file. One that was renamed is still marked for the name inside it."""
        if len(data) > limit:
            advice = _("If it is a zip, unpack it and give the files themselves.")
            return self._remark(Source(name), f"{too_big(limit)} {advice}")
        with self._batch():
            self._add_pieces(name, data)

    def _add_pieces(self, name: str, data: bytes) -> None:
        for source, text in pieces(name, data):
            try:
                if isinstance(text, MushkaError):
                    raise text
                if text.lstrip().startswith('{"v": ') and source.file.endswith(".jsonl"):
                    self._add(source, parse_journal(text.encode()))
                elif not self._add_codes(source, codes(text)):
                    break
            except MushkaError as error:
                self._remark(source, error)

    def add_text(self, text: str) -> None:
        """Add a pasted column of codes."""
        if len(text) > MAX_TEXT:
            raise too_big(MAX_TEXT)
        if not text.strip():
            raise MushkaError(_("Paste the codes into the box first."))
        with self._batch():
            self._add_codes(Source(), codes(text, every_line=True))

    def _add_codes(self, source: Source, found: list[tuple[int, str]]) -> bool:
        """Say whether there is room for more."""
        is_whole_file = len(found) == 1 and source.file and not source.place
        for line, code in found:
            here = (
                source
                if is_whole_file or source.place
                else source._replace(place=_("line {n}").format(n=line))
            )
            self._offered += 1
            if self._offered > MAX_HAND_INS:
                cause = _("The limit is {most} hand-ins at a time, and the rest were not read.")
                self._remark(here, cause.format(most=MAX_HAND_INS))
                return False
            if isinstance(work := read(code), MushkaError):
                self._remark(here, work)
                continue
            self._add(here, work)
            if is_whole_file:
                self._files.append((source, work))
        return True

    def _add(self, source: Source, work: HandIn) -> None:
        if work.seal in self.works:
            if set(self.works[work.seal][0].attempts) == set(work.attempts):
                cause = _("It is a duplicate: the work of {name} is already here, and counts once.")
            else:
                cause = _(
                    "The work of {name} came twice, at different stages. All its answers count, once each."
                )
            self._remark(source, cause.format(name=work.name), is_marked=True, about=work)
        self.keep(work, source)

    def keep(self, work: HandIn, *sources: Source) -> None:
        """Take a hand-in in, with no remark if it is here already."""
        self.learn(work.assignment)
        kept, known = self.works.get(work.seal, (work, ()))
        self.works[work.seal] = kept.plus(work.attempts), tuple(dict.fromkeys((*known, *sources)))

    def remove(self, seal: str) -> None:
        """Take a hand-in out, with the remarks on the files that held it."""
        if seal in self.works:
            places = set(map(str, self.works.pop(seal)[1]))
            self.remarks = [remark for remark in self.remarks if remark.source not in places]

    def add_pile(self, other: Pile) -> None:
        """Take in all that another pile holds. The limit on hand-ins counts for each pile by itself."""
        for wording in other.wordings.values():
            self.learn(wording)
        for work, sources in other.works.values():
            self._add(next(iter(sources), Source()), work)
            self.keep(work, *sources)
        self.remarks = list(dict.fromkeys([*self.remarks, *other.remarks]))

    def learn(self, wording: Assignment) -> None:
        if wording.revision >= self.wordings.get(wording.id, wording).revision:
            self.wordings[wording.id] = wording

    def _remark(
        self, source: Source, cause: object, *, is_marked: bool = False, about: HandIn | None = None
    ) -> None:
        self.remarks.append(
            FileRemark(str(source), str(cause), is_marked, about.assignment.id if about else "")
        )

    # Sorting

    def assignments(self) -> list[tuple[Assignment, int]]:
        """List the assignments with their numbers of hand-ins. The likeliest to be meant comes first."""
        counts = Counter(work.assignment.id for work, _sources in self.works.values())
        order = sorted(counts, key=lambda key: (not self.current or key != self.current.id, -counts[key]))
        return [(self.wordings[key], counts[key]) for key in order]

    def title(self, assignment: Assignment) -> str:
        """Name an assignment, with its date if it has no title."""
        works = (work for work, _sources in self.works.values() if work.assignment.id == assignment.id)
        return dated(self.wordings.get(assignment.id, assignment), works)

    def sorted_for(
        self, *wanted: Assignment | None, names_others: bool = True
    ) -> tuple[list[HandIn], list[FileRemark]]:
        """Return the work to mark for these assignments, and what is to be said of everything else.

        A gradebook is passed on, so it must not name those who did other work: they may be another class.
        """
        ids = {assignment.id for assignment in wanted if assignment}
        works, remarks = [], [remark for remark in self.remarks if not remark.about or remark.about in ids]
        for work, sources in self.works.values():
            sent = [source for source in sources if source != IN_CLASS]
            where = str(sent[0]) if sent else _("{name}, in class").format(name=work.name)
            if work.assignment.id not in ids:
                if sent and names_others:  # A class's folder keeps its earlier work, and that is no fault.
                    cause = _("{name} did another assignment: “{title}”.")
                    title = dated(self.wordings[work.assignment.id], [work])
                    remarks.append(FileRemark(where, cause.format(name=work.name, title=title)))
            elif work.has_answers:
                works.append(work)
            else:
                remarks.append(FileRemark(where, _("{name} has answered nothing.").format(name=work.name)))
        return works, remarks

    # Marking

    def marking(self, *wanted: Assignment) -> Iterator[None]:
        """Replay what is new of these assignments, or of all, a hand-in at each step."""
        works = self.sorted_for(*wanted or self.wordings.values())[0]
        for done, work in enumerate(works):
            self.share = done / len(works)
            if (paper := self._papers.get(work.seal)) is None or paper.work != work:
                self._papers[work.seal] = Paper.of(work, paper)
                yield

    def gradebook(
        self,
        assignment: Assignment | None = None,
        roster: Roster | None = None,
        decisions: Decisions | None = None,
        *,
        order: Order = "list",
    ) -> Gradebook:
        """Mark this assignment, or else the likeliest."""
        assignment = assignment or next((found for found, _count in self.assignments()), None)
        if assignment is None:
            raise MushkaError(_("There is nothing to mark."))
        for _step in self.marking(assignment):
            pass
        works, remarks = self.sorted_for(assignment, names_others=False)
        papers = [replace(self._papers[work.seal], sources=self.works[work.seal][1]) for work in works]
        wording = self.wordings.get(assignment.id, assignment)
        return Gradebook(wording, papers, roster, decisions, remarks, order=order)

    def term(
        self,
        roster: Roster | None = None,
        decisions: Decisions | None = None,
        *,
        order: Order = "list",
        only: Collection[str] | None = None,
    ) -> Term:
        """Mark every assignment that somebody has answered, or `only` those with these ids."""
        wanted = [found for found, _count in self.assignments() if only is None or found.id in only]
        books = [self.gradebook(found, roster, decisions, order=order) for found in wanted]
        return Term(
            [book for book in books if book.papers],
            self.sorted_for(*wanted, names_others=False)[1],
            order=order,
        )
