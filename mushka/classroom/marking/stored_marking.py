"""A marking as text for the teacher's browser: the pile, the class list and her decisions. It holds no marks."""

from typing import Any

from mushka.engine.errors import MushkaError
from mushka.teaching.packing import pack, unpack

from ..assignment.assignment import Assignment, check_version, damaged
from ..assignment.hand_in import HandIn
from ..intake.sources import Remark, Source
from ..intake.submissions import Pile
from ..rosters import Roster
from .identity import PupilIndex
from .matching import Decisions

_PREFIX = "MM1."  # No chat carries it, so it takes the shorter alphabet.
_MAX_BYTES = 50_000_000


def with_identities(decisions: Decisions, roster: Roster | None) -> dict[str, str]:
    """Replace the row numbers in decisions of release 2 with the pupils who stand there on its list."""
    rows = {pupil.key: identity.decision for pupil, identity in PupilIndex(roster).identities.items()}
    return {
        seal: rows.get(made, made)
        for seal, made in decisions.items()
        if made in rows or not made[:1].isdigit()
    }


def dumps(pile: Pile | None = None, roster: Roster | None = None, decisions: Decisions | None = None) -> str:
    data: dict[str, Any] = {"v": 1, "decisions": dict(decisions or {})}
    if pile is not None:
        data["works"] = [[work.to_dict(), sources] for work, sources in pile.works.values()]
        data["wordings"] = [wording.to_dict() for wording in pile.wordings.values()]
        data["current"] = pile.current and pile.current.id
        data["remarks"] = pile.remarks
    if roster is not None:
        data["roster"] = roster.to_stored()
    return pack(data, _PREFIX)


def loads(text: str) -> tuple[Pile, Roster | None, dict[str, str]]:
    data = unpack(text, _PREFIX, _MAX_BYTES)
    check_version(data.get("v"))
    pile, roster = Pile(), None
    try:
        for wording in data.get("wordings", ()):
            pile.learn(Assignment.from_dict(wording))
        for work, sources in data.get("works", ()):
            pile.keep(HandIn.from_dict(work), *(Source(*map(str, source)) for source in sources))
        pile.current = pile.wordings.get(data.get("current", ""))
        pile.remarks = [Remark(*remark) for remark in data.get("remarks", ())]
        if "roster" in data:
            roster = Roster.from_stored(data["roster"])
        return pile, roster, {seal: str(decision) for seal, decision in data["decisions"].items()}
    except MushkaError:
        raise
    except (TypeError, ValueError, LookupError, AttributeError):
        raise damaged() from None
