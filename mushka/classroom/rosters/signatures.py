"""Telling a file's kind from its first bytes, since files are often renamed."""

from mushka.engine.errors import MushkaError
from mushka.i18n import N_, _

_SIGNATURES = {
    "zip": (b"PK\x03\x04", b"PK\x05\x06"),
    "old office": (b"\xd0\xcf\x11\xe0",),
    "pdf": (b"%PDF",),
    "picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"),
    "archive": (b"\x1f\x8b", b"Rar!", b"7z\xbc\xaf"),
}
_REFUSALS = {
    "old office": N_(
        "It is an old Office file (.xls, .doc or .msg), or has a password. "
        "Open it, and save it as xlsx, CSV or text."
    ),
    "pdf": N_("It is a PDF. Copy the text from it and paste it."),
    "picture": N_("It is a picture, and its text cannot be read. Ask for the text itself."),
    "archive": N_("It is an archive, but not a zip. Unpack it, and give the files themselves."),
}


def kind_of_file(data: bytes) -> str:
    """Return a key of `_SIGNATURES`, or nothing for a file that may be text."""
    return next((kind for kind, starts in _SIGNATURES.items() if data.startswith(starts)), "")


def refuse_unreadable(data: bytes) -> None:
    """Say what to do with a file that is neither text nor a zip."""
    if refusal := _REFUSALS.get(kind_of_file(data)):
        raise MushkaError(_(refusal))
