"""Finding the hand-ins in a text, and saying what stands where one should."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.teaching import progress
from mushka.teaching.packing import either

from ..assignment import assignment
from ..assignment import hand_in as handin
from ..assignment.hand_in import HandIn

MAX_HAND_INS = 2000
# Every code begins with zlib's header, so one that has lost its prefix still shows, in either alphabet.
_STARTS = re.compile(
    rf"(?:(?P<work>{either(handin.PREFIX)})|(?P<link>{either(assignment.PREFIX)})"
    rf"|(?P<progress>{either(progress.CODE_PREFIX)}))[\s>]*(?:eN|F3D)?"
    r"|(?<![\w-])(?:(?P<old>(?-i:eN[o-r]))|(?P<new>F3D))(?=[\w-]{100})",
    re.IGNORECASE,
)


def codes(text: str, *, every_line: bool = False) -> list[tuple[int, str]]:
    """Find each code with its line number. It may be wrapped, so it runs up to the next code.

    With `every_line`, lines of words come too. A text with no code comes whole.
    """
    starts = [found.start() for found in islice(_STARTS.finditer(text), MAX_HAND_INS + 1)]
    if len(starts) > MAX_HAND_INS:
        raise MushkaError(_("It holds more than {most} codes, and was not read.").format(most=MAX_HAND_INS))
    if every_line and starts:
        starts = sorted({*starts, *islice(_wordy_lines(text), MAX_HAND_INS)})
    pieces, line, seen = [], 1, 0
    for start, stop in pairwise([*(starts or [0]), len(text)]):
        line, seen = line + text.count("\n", seen, start), start
        pieces.append((line, text[start:stop]))
    return pieces


def _wordy_lines(text: str) -> Iterator[int]:
    """Return where the lines begin that have no code, and are not the rest of a wrapped one."""
    is_wrapping = False
    for line in re.finditer(".+", text):
        if start := _STARTS.search(line[0]):
            is_wrapping = isinstance(read(line[0][start.start() :]), MushkaError)
        elif line[0].strip() and not (is_wrapping and len(line[0].lstrip("> ").split()) <= 1):
            is_wrapping = False
            yield line.start()


def read(text: str) -> HandIn | MushkaError:
    """Read the hand-in that the text begins with, or say why it is none."""
    start = _STARTS.match(text)
    match start and start.lastgroup:
        case "link":
            return MushkaError(_("It is the link to the assignment, not the answers."))
        case "old" | "new" as alphabet:
            text = ("MH1." if alphabet == "old" else handin.PREFIX) + text
        case kind if kind == "progress" or (not kind and progress.FORMAT in text):
            return MushkaError(_("It is a learner’s saved progress, not a hand-in."))
        case None if text.strip():
            message = _("It holds no hand-in: the code of one begins with {prefix}")
            return MushkaError(message.format(prefix=handin.PREFIX))
    try:
        return HandIn.loads(text[: handin.MAX_BYTES])
    except MushkaError as error:
        return error
