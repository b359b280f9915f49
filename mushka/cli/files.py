"""Reading the deal files and class lists that commands are given, in the encoding of `--encoding`."""

import argparse
import codecs
import sys

from mushka.engine.errors import quoted
from mushka.engine.record import MAX_BYTES, Record
from mushka.engine.textfile import decode, encoding_of, is_unicode, read_bytes
from mushka.i18n import _


def add_encoding(parser: argparse.ArgumentParser, explanation: str = "") -> None:
    explanation = explanation or _("the file’s encoding, such as cp1250, if its letters come out wrong")
    parser.add_argument("--encoding", type=_known_encoding, metavar="NAME", help=explanation)


def _known_encoding(name: str) -> str:
    try:
        b"\xff".decode(name, "replace")
    except (LookupError, ValueError):
        message = _("“{name}” is not an encoding of text. Try utf-8, cp1251 or cp1250.")
        raise argparse.ArgumentTypeError(message.format(name=quoted(name))) from None
    return codecs.lookup(name).name


def choose_encoding(path: object, data: bytes, given: str | None) -> str:
    """Return the `given` encoding, or else the likeliest. A guess is named on standard error."""
    encoding = given or encoding_of(data)
    if not given and not is_unicode(encoding):
        message = _(
            "The file does not name its encoding, and was read as {encoding}. "
            "If letters are wrong, give another with --encoding, such as cp1251, cp1250 or cp1252."
        )
        print(f"{path}: {message.format(encoding=encoding)}", file=sys.stderr)
    return encoding


def load_record(path: str, encoding: str | None) -> Record:
    data = read_bytes(path, MAX_BYTES)
    return Record.loads(decode(data, choose_encoding(path, data, encoding)))
