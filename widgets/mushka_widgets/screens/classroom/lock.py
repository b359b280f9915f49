"""Keeping the teacher's pages closed in a browser that pupils use too."""

import hashlib
import re
import secrets

from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.storage.keys import TEACHER_WAS_HERE, TEACHERS_PIN, TICKET
from mushka.teaching.progress import Note, now

from ...page import Page

_SITTING = 45 * 60_000  # Milliseconds after the teacher's last change, for which her pages open unasked.


class Lock:
    """The lock on the teacher's pages, in use once pupils have worked in this browser or she has set a PIN.

    A page that she has opened stays open until a pupil signs in. A new page opens by itself only if she
    was here a moment ago, and no pupil has answered anything since.
    """

    def __init__(self, page: Page) -> None:
        self._page = page
        self._was_open = False

    @property
    def has_pin(self) -> bool:
        return TEACHERS_PIN in self._page.private_store.texts

    @property
    def is_in_use(self) -> bool:
        return self.has_pin or bool(self._page.pupils.texts)

    def is_open(self) -> bool:
        if not self.is_in_use:
            return True
        sign_in, answer = self._last_of_pupils()
        match self._page.device.texts.get(TEACHER_WAS_HERE, "").split():
            case [time, sign_in_then, answer_then] if time.isdecimal() and sign_in_then == sign_in:
                self._was_open |= answer_then == answer and now() - int(time) < _SITTING
            case _:
                self._was_open = False
        return self._was_open

    def _last_of_pupils(self) -> tuple[str, str]:
        """Return the times at which a pupil last signed in or out, and last did anything."""
        entries = self._page.pupils.entries
        tickets = (note.time for note in entries.of_kind(Note) if note.name.startswith(TICKET))
        return str(max(tickets, default=0)), str(max((entry.time for entry in entries), default=0))

    def open(self) -> None:
        """Note that the teacher is here."""
        if self.is_in_use:
            self._page.device.put({TEACHER_WAS_HERE: " ".join([str(now()), *self._last_of_pupils()])})

    def close(self) -> None:
        self._page.device.put({}, drop=[TEACHER_WAS_HERE])

    def check(self, pin: str) -> None:
        salt, _space, hashed = self._page.private_store.texts.get(TEACHERS_PIN, "").partition(" ")
        if self.has_pin and _hashed(salt, pin) != hashed:
            raise MushkaError(_("That is not your PIN."))

    def set_pin(self, pin: str) -> None:
        if not re.fullmatch("[0-9]{4,12}", pin.strip()):
            raise MushkaError(_("A PIN has from 4 to 12 digits."))
        salt = secrets.token_hex(8)
        self._page.private_store.put({TEACHERS_PIN: f"{salt} {_hashed(salt, pin)}"})
        self.open()

    def remove_pin(self) -> None:
        self._page.private_store.put({}, drop=[TEACHERS_PIN])


def _hashed(salt: str, pin: str) -> str:
    return hashlib.sha256(f"{salt} {pin.strip()}".encode(errors="replace")).hexdigest()
