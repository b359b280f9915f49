"""A class's hand-ins, list and decisions, unpacked so that they can be marked and changed."""

from __future__ import annotations

from collections.abc import Iterable

from ..assignment.hand_in import HandIn
from ..intake.submissions import Pile
from ..room.class_folder import ClassFolder
from ..rosters import Pupil, Roster, match, name_key
from . import stored_marking
from .matching import carried_over
from .school_class import SchoolClass

_FEWEST_TO_JUDGE = 3  # Names. Fewer may well be nicknames, or pupils who have just joined.
_BIGGEST_CLASS = 40


class Marking:
    """An unpacked class. Change `pile`, `decisions` and `settings`, and then store what `packed` returns."""

    def __init__(self, school_class: SchoolClass) -> None:
        self._class = SchoolClass()
        self.pile = Pile()
        self.roster: Roster | None = None
        self.decisions: dict[str, str] = {}
        self.settings: dict[str, str] = {}
        self.take(school_class)

    def take(self, new: SchoolClass) -> bool:
        """Go over to another version or class, and return whether it is marked any differently."""
        old, self._class = self._class, new
        if old.hand_ins != new.hand_ins:
            self.pile = stored_marking.load_pile(new.hand_ins)
        if old.roster != new.roster:
            self.roster = stored_marking.load_roster(new.roster)
        self.decisions, self.settings = dict(new.decisions), dict(new.settings)
        return any(
            getattr(old, n) != getattr(new, n) for n in ("hand_ins", "roster", "decisions", "settings")
        )

    def packed(self) -> SchoolClass:
        """Return the class's next version, with all that has been changed here."""
        self._class = self._class.changed(
            hand_ins=stored_marking.dump_pile(self.pile),
            roster=stored_marking.dump_roster(self.roster),
            decisions=dict(self.decisions),
            settings=dict(self.settings),
        )
        return self._class

    @property
    def _works(self) -> list[HandIn]:
        return [work for work, _sources in self.pile.works.values()]

    def use(self, roster: Roster | None) -> None:
        """Replace the class list. Every mark stays with its pupil, or the teacher is asked again."""
        answered = [work for work in self._works if work.has_answers]
        self.decisions = carried_over(answered, self.decisions, self.roster, roster)
        self.roster = roster

    def read_room(self, folder: ClassFolder) -> None:
        """Take in the work of the class's room, and note that it is to be read again from now on."""
        self.pile.add_class(folder)
        self.settings["room"] = "on"

    def clear(self) -> None:
        self.pile, self.roster, self.decisions, self.settings = Pile(), None, {}, {}

    def give_away(self, assignment_id: str, other: Marking) -> None:
        """Move an assignment's hand-ins, with what was decided about them, to another class."""
        other.pile.add_pile(part := part_of(self.pile, assignment_id))
        self.pile.remarks = [remark for remark in self.pile.remarks if remark.about != assignment_id]
        for seal in part.works:
            self.pile.remove(seal)
            if seal in self.decisions:
                other.decisions[seal] = self.decisions.pop(seal)

    def are_strangers(self, names: Iterable[str], assignment_id: str = "") -> bool | None:
        """Return whether these seem to be another class's pupils, or None if there are too few to tell.

        Hand-ins for one assignment come in batches, so a new batch is compared with that assignment's own only
        when together they are too many for one class.
        """
        theirs, handed_in = _distinct(names), _distinct(work.name for work in self._works)
        known = [pupil.name for pupil in self.roster or ()]
        known += [work.name for work in self._works if work.assignment.id != assignment_id]
        ours = _distinct(known) or (handed_in if len(handed_in) + len(theirs) > _BIGGEST_CLASS else [])
        del theirs[_BIGGEST_CLASS:]
        if (most := min(len(ours), len(theirs))) < _FEWEST_TO_JUDGE:
            return None
        pupils = [Pupil(name) for name in ours]
        return 2 * sum(any(match(name, pupils)) for name in theirs) < most


def _distinct(names: Iterable[str]) -> list[str]:
    return list({name_key(name): name for name in names}.values())


def part_of(pile: Pile, assignment_id: str) -> Pile:
    """Return the hand-ins for one assignment, and the remarks about them."""
    part = Pile()
    part.learn(pile.wordings[assignment_id])
    for work, sources in pile.works.values():
        if work.assignment.id == assignment_id:
            part.keep(work, *sources)
    part.remarks = [remark for remark in pile.remarks if remark.about == assignment_id]
    return part
