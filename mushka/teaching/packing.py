"""JSON as a code that survives being pasted into a message: a prefix, then zlib in letters and digits.

The prefix's digit names the alphabet. `2` is base32hex, which has no sign for a chat or autocorrect to
change, and no case to lose. `1` is URL-safe base64.
"""

import base64
import contextlib
import json
import re
import zlib
from collections.abc import Iterator
from typing import Any

from mushka.engine.errors import MushkaError
from mushka.engine.textfile import decode
from mushka.i18n import _


def pack(data: object, prefix: str) -> str:
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode("utf-8", "replace")
    encode = base64.urlsafe_b64encode if prefix.endswith("1.") else base64.b32hexencode
    return prefix + encode(zlib.compress(text, 9)).decode().rstrip("=")


def either(prefix: str) -> str:
    """A pattern for this kind of prefix, with the digit of either alphabet."""
    return rf"{prefix[:-2]}[12]\."


def unpack(data: str | bytes, prefix: str, limit: int) -> dict[str, Any]:
    """The JSON object in a code, or in a file that holds a code or the JSON itself, of up to `limit` bytes."""
    if len(data) > limit:
        raise _too_big(limit)
    text = (
        (data if isinstance(data, str) else decode(data, json.detect_encoding(data))).strip().lstrip("\ufeff")
    )
    if not text:
        raise MushkaError(_("It is empty."))
    if not text.startswith("{"):
        text = _inflated(text, prefix, limit)
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        raise cut_short() from None
    if not isinstance(found, dict):
        raise cut_short()
    return found


def _inflated(text: str, prefix: str, limit: int) -> str:
    start = re.search(either(prefix), text := "".join(text.split()), re.IGNORECASE)
    if not start:
        raise MushkaError(
            _("It is of another kind: the code should begin with {prefix}").format(prefix=prefix)
        )
    for stream in (_base64 if start[0].endswith("1.") else _base32)(text[start.end() :]):
        # Words may have been pasted after the code. The stream says where it ends, and a checksum guards it.
        inflater = zlib.decompressobj()
        with contextlib.suppress(zlib.error):
            if len(inflated := inflater.decompress(stream, limit + 1)) > limit:
                raise _too_big(limit)
            if inflater.eof:
                return inflated.decode("utf-8", "replace")
    raise cut_short()


def _base32(text: str) -> Iterator[bytes]:
    """Whatever is not of the alphabet was put in on the way: line breaks, soft hyphens, a reply's `>`."""
    letters = re.sub("[^0-9A-Va-v]+", "", text)
    letters += "0" * (8 - len(letters) % 8)
    yield int(letters, 32).to_bytes(len(letters) * 5 // 8)


def _base64(text: str) -> Iterator[bytes]:
    """Decode base64, once for each thing that a dash may have been before autocorrect."""
    text = re.sub("[\u2010\u2011\u2212]", "-", text)
    for reading in dict.fromkeys(re.sub("[–—]", hyphens, text) for hyphens in ("--", "-", "---")):
        letters = re.sub("[^A-Za-z0-9_-]+", "", reading)
        yield base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4))


def _too_big(limit: int) -> MushkaError:
    return MushkaError(_("It is too big: the limit is {size} KB.").format(size=limit // 1000))


def cut_short() -> MushkaError:
    return MushkaError(_("It is cut short or damaged. Copy or save it again, whole."))
