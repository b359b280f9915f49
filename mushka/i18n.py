"""The reader's language, and gettext in it."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from .engine.errors import MushkaError

LANGUAGES = {"en": "English", "uk": "Українська"}
LOCALE = Path(__file__).parent / "locale"

_default = "en"
_spoken: ContextVar[str | None] = ContextVar("language", default=None)


def _known(code: str) -> str:
    if code not in LANGUAGES:
        raise MushkaError(
            _("There is no language “{code}”. Choose from: {known}.").format(
                code=code, known=", ".join(LANGUAGES)
            )
        )
    return code


def language() -> str:
    """The code of the language in which words are made now."""
    return _spoken.get() or _default


def set_language(code: str) -> None:
    """Choose the language for everything outside a `speaking` block."""
    global _default
    _default = _known(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Make words in another language for the length of a `with` block."""
    token = _spoken.set(_known(code))
    try:
        yield
    finally:
        _spoken.reset(token)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("mushka", LOCALE, [code], fallback=True)


def _(message: str) -> str:
    return _catalogue(language()).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(language()).ngettext(singular, plural, abs(count))


def pgettext(context: str, message: str) -> str:
    return _catalogue(language()).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message for the catalogue where it is defined; `_` translates it where it is shown."""
    return message
