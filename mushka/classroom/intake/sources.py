"""Where a hand-in came from, and whether that fits the name inside it."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import starmap
from typing import NamedTuple

from mushka.i18n import _

from ..assignment.hand_in import HandIn
from ..assignment.name_folding import tidy
from ..rosters.names import words

_SENDERS = re.compile(
    r"/([^/]{1,200}?)_\d+_assignsubmission_"  # Moodle.
    r"|/([^/_\s]{1,200})(?:_late)?_(?!20\d\d_?[01]\d_?[0-3]\d\D)\d+_(?:\d+_[^/]*|(?:text|link)\.html)$"  # Canvas.
    r"|/mushka-[^/\s]+ - ([^/]{1,200})\.\w+$"  # An upload to Google Forms.
    r"|/([^/]{1,200})/[^/]+/(?:version|версія) \d+/[^/]+$",  # Teams.
    re.IGNORECASE,
)


class Source(NamedTuple):
    """A file, with the line or row if it holds several, and the sender and time if it tells them."""

    file: str = ""
    place: str = ""
    sender: str = ""
    time: str = ""

    def __str__(self) -> str:
        if self == IN_CLASS:
            return _("in class")
        file = self.file if len(self.file) < 150 else f"…{self.file[-150:]}"
        known = ", ".join(text[:100] for text in (self.sender, self.time) if text)
        where = ", ".join(filter(None, (file, self.place)))
        return tidy(f"{where} ({known})" if known else where)


IN_CLASS = Source(place="class")


class FileRemark(NamedTuple):
    """Something about a file, or a line of pasted text, that the teacher should know."""

    source: str
    cause: str
    is_marked: bool = False
    about: str = ""
    """The id of the assignment, if it concerns only that one."""

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


def uploader(path: str) -> str | None:
    """Read the sender from a school system's path: nobody if marking is blind, `None` for other paths."""
    if not (found := _SENDERS.search(f"/{path}")):
        return None
    if found[2]:
        return "" if found[2].lower() in ("anon", "anonymous") else found[2]
    name = found[1] or found[3] or found[4]
    return tidy(name) if _is_name(name) else "" if found[1] else None


def _is_name(text: str) -> bool:
    """Say whether the text has two words, unlike “Participant 41” in any language."""
    return sum(word.isalpha() for word in words(text)) > 1


def suspicions(files: Sequence[tuple[Source, HandIn]]) -> Iterator[FileRemark]:
    """Remark on each file of one zip or folder that was renamed, or that somebody else sent."""
    depth = _depth_of_pupils_folders(files)
    for source, work in files:
        sender, folders = uploader(source.file), source.file.split("/")[:-1]
        if sender is None and depth is not None and depth < len(folders) and _is_name(folders[depth]):
            sender = tidy(folders[depth])
        if cause := _suspicion(source, work, sender):
            yield FileRemark(str(source), cause, is_marked=True, about=work.assignment.id)


def _depth_of_pupils_folders(files: Sequence[tuple[Source, HandIn]]) -> int | None:
    """Find where in the paths each pupil has a folder: at least half of the work lies in its signer's."""
    paths = [(source.file.split("/")[:-1], work.name) for source, work in files]
    for depth in range(max((len(folders) for folders, _name in paths), default=0)):
        here = [(folders[depth][:200], name) for folders, name in paths if depth < len(folders)]
        if len({folder for folder, _name in here}) > 1 and 2 * sum(starmap(_is_called, here)) >= len(paths):
            return depth
    return None


def _suspicion(source: Source, work: HandIn, sender: str | None) -> str:
    if sender and not _is_called(sender, work.name):
        cause = _("{sender} sent it, but the work inside is signed {name}, and is marked so.")
        return cause.format(sender=sender, name=work.name)
    saved_as = _letters(work.filename.removesuffix(".txt").removeprefix("mushka"))
    if sender is None and not source.sender and saved_as not in _letters(source.file):
        cause = _("The file has been renamed. The work inside is signed {name}, and is marked so.")
        return cause.format(name=work.name)
    return ""


def _is_called(sender: str, name: str) -> bool:
    letters, parts = _letters(sender), [_letters(word) for word in words(name)]
    if sum(part in letters for part in parts) >= min(2, len(parts)):
        return True
    return any(
        SequenceMatcher(None, letters, "".join(order)).ratio() >= 0.8 for order in (parts, parts[::-1])
    )


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, "".join(words(text))))
