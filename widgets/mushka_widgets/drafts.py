"""Answers that are half given, kept so that they survive a sheet, a link and a reload."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from mushka import Hand
from mushka.engine.errors import MushkaError

from .store import Store

_MOST = 20  # Practice has no end of questions, so the oldest drafts make way.


class AnswerDraft(NamedTuple):
    """The cards that are marked, and the numbers that differ from those first shown, by field or as `step`."""

    picked: Hand = Hand("")
    typed: Mapping[str, str] = {}


class Drafts(NamedTuple):
    """One person's drafts by exercise, which a store keeps in the note of this name."""

    store: Store
    name: str

    def get(self, exercise: str) -> AnswerDraft:
        """Give the draft of an exercise, which is blank if none can be read."""
        try:
            picked, typed = self._all()[exercise]
            return AnswerDraft(Hand(picked), {name: str(value) for name, value in typed.items()})
        except (LookupError, TypeError, ValueError, AttributeError, MushkaError):
            return AnswerDraft()

    def latest(self) -> str:
        """Give the exercise whose draft was changed last, or nothing."""
        return next(reversed(self._all()), "")

    def put(self, exercise: str, draft: AnswerDraft) -> None:
        """Keep a draft. A blank one removes what was kept."""
        drafts = self._all()
        drafts.pop(exercise, None)
        if draft != AnswerDraft():
            drafts[exercise] = [str(draft.picked), draft.typed]
        if drafts:
            self.store.note(self.name, json.dumps(dict(list(drafts.items())[-_MOST:])))
        elif note := self.store.entries.note(self.name):
            self.store.forget(note)

    def _all(self) -> dict[str, Any]:
        note = self.store.entries.note(self.name)
        try:
            return dict(json.loads(note.value)) if note else {}
        except (TypeError, ValueError):
            return {}
