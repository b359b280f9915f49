"""JSON as a code that survives being pasted into a message: a prefix, then zlib in URL-safe base64."""

import base64
import binascii
import json
import re
import zlib
from typing import Any

from ..errors import MushkaError
from ..i18n import _
from ..textfile import decode

# What messengers and editors put into a long word.
_BREAKS = re.compile(r"[\s\u00ad\u200b-\u200d\u2060\ufeff]+")


def pack(data: object, prefix: str) -> str:
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode("utf-8", "replace")
    return prefix + base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")


def unpack(data: str | bytes, prefix: str, limit: int) -> dict[str, Any]:
    """The JSON object in a code, or in a file that holds a code or the JSON itself, of up to `limit` bytes."""
    if len(data) > limit:
        raise _too_big(limit)
    text = (data if isinstance(data, str) else decode(data)).strip().lstrip("\ufeff")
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
    code = re.search(re.escape(prefix) + r"([A-Za-z0-9_-]*)", _BREAKS.sub("", text), re.IGNORECASE)
    if not code:
        raise MushkaError(
            _("It is of another kind: the code should begin with {prefix}").format(prefix=prefix)
        )
    # Words may have been pasted after the code. The stream says where it ends, and a checksum guards it.
    letters = code[1][:-1] if len(code[1]) % 4 == 1 else code[1]
    inflater = zlib.decompressobj()
    try:
        inflated = inflater.decompress(base64.urlsafe_b64decode(letters + "=="), limit + 1)
    except (binascii.Error, zlib.error):
        raise cut_short() from None
    if len(inflated) > limit:
        raise _too_big(limit)
    if not inflater.eof:
        raise cut_short()
    return inflated.decode("utf-8", "replace")


def _too_big(limit: int) -> MushkaError:
    return MushkaError(_("It is too big: the limit is {size} KB.").format(size=limit // 1000))


def cut_short() -> MushkaError:
    return MushkaError(_("It is cut short or damaged. Copy or save it again, whole."))
