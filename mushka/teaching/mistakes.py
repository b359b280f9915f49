"""A learner's clear mistakes in his matches, kept so that they can be put to him again."""

import hashlib
import json
from contextlib import suppress
from typing import Final

from mushka.engine.errors import MushkaError
from mushka.engine.record import Record
from mushka.i18n import N_
from mushka.storage.entries import Entries, Note
from mushka.storage.keys import MISTAKE

from .costs import Weighed
from .exercises import Exercise
from .exercises.judge import CLEAR_LOSS, Judge, losses_in

KEPT: Final = 20


def mistake_note(weighed: Weighed) -> Note | None:
    """Return the note that keeps a move, if it was a clear mistake. Every move within the noise will be right."""
    hint, decision = weighed
    if not (hint and decision and decision.is_mistake and decision.gap * 10 >= CLEAR_LOSS):
        return None
    losses = losses_in(hint) | {str(decision.move): round(decision.gap * 10)}
    deal = Record.of(decision.position).to_dict()
    name = MISTAKE + hashlib.sha256(json.dumps(deal).encode()).hexdigest()[:12]
    return Note(name, json.dumps({"deal": deal, "losses": losses}, separators=(",", ":")))


def outdated_mistakes(entries: Entries, new: Note) -> list[Note]:
    """Return the notes that make way for a new one: those of its name, and the oldest."""
    others = [name for name in entries.subjects(Note, MISTAKE) if name != new.name]
    return [note for name in (new.name, *others[KEPT - 1 :]) for note in entries.about(Note, name)]


def mistake_question(entries: Entries, name: str) -> Exercise | None:
    """Return the question of this id, which is a note's name and a day, unless the note is gone or damaged."""
    if note := entries.note(name.rpartition("/")[0]):
        with suppress(MushkaError, ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
            kept = json.loads(note.value)
            position = Record.from_dict(kept["deal"]).replay()
            losses = {str(move): int(loss) for move, loss in kept["losses"].items()}
            prompt = N_("This was your turn in a match. Find a better move than you made then.")
            question = Judge(position, losses=losses, prompt=prompt, id=name)
            return question if losses and question.mark(question.solution()) == "right" else None
    return None
