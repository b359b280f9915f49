"""A class's hand-ins and its list as short texts, for the teacher's browser and a class's file."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mushka.engine.errors import MushkaError
from mushka.teaching.packing import pack, unpack

from ..assignment.assignment import Assignment, check_version, damaged
from ..assignment.hand_in import HandIn
from ..intake.sources import FileRemark, Source
from ..intake.submissions import Pile
from ..rosters import Roster
from .identity import PupilIndex

_PREFIX = "MM1."  # No chat carries it, so it takes the shorter alphabet.
_MAX_BYTES = 50_000_000


def dump_pile(pile: Pile) -> str:
    data = {
        "v": 1,
        "works": [[work.to_dict(), sources] for work, sources in pile.works.values()],
        "wordings": [wording.to_dict() for wording in pile.wordings.values()],
        "current": pile.current and pile.current.id,
        "remarks": pile.remarks,
    }
    return pack(data, _PREFIX) if pile else ""


def load_pile(text: str) -> Pile:
    pile = Pile()
    with _reading(text) as data:
        for wording in data.get("wordings", ()):
            pile.learn(Assignment.from_dict(wording))
        for work, sources in data.get("works", ()):
            pile.keep(HandIn.from_dict(work), *(Source(*map(str, source)) for source in sources))
        pile.current = pile.wordings.get(data.get("current", ""))
        pile.remarks = [
            FileRemark(str(source), str(cause), bool(is_marked), str(about))
            for source, cause, is_marked, about in data.get("remarks", ())
        ]
    return pile


def dump_roster(roster: Roster | None) -> str:
    return pack({"v": 1, "roster": roster.to_stored()}, _PREFIX) if roster else ""


def load_roster(text: str) -> Roster | None:
    with _reading(text) as data:
        return Roster.from_stored(data["roster"]) if data else None


def load_old_decisions(text: str, roster: str) -> dict[str, str]:
    """Read decisions that name pupils by their rows, against the list that was stored beside them."""
    with _reading(text) as data:
        decisions = {seal: str(made) for seal, made in data.get("decisions", {}).items()}
    identities = PupilIndex(load_roster(roster) if decisions else None).identities
    rows = {pupil.key: identity.decision for pupil, identity in identities.items()}
    return {
        seal: rows.get(made, made)
        for seal, made in decisions.items()
        if made in rows or not made[:1].isdigit()
    }


@contextmanager
def _reading(text: str) -> Iterator[dict[str, Any]]:
    """Unpack a text, and report any wrong shape in it as damage. An empty text holds nothing."""
    data = unpack(text, _PREFIX, _MAX_BYTES) if text else {}
    if text:
        check_version(data.get("v"))
    try:
        yield data
    except MushkaError:
        raise
    except (TypeError, ValueError, LookupError, AttributeError):
        raise damaged() from None
