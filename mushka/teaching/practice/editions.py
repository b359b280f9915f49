"""The editions of the drills. Links, progress and hand-ins name theirs, so a released one never changes.

Edition 1 is the four `*_drills` modules with their `Dealer`. To mend a drill, write it anew in a new
edition's module, which lists only what it replaces, and add that module's `DRILLS` to `MENDED`. An edition
cannot add a drill: one for a new rule joins edition 1's tables, from which `rules` is read.
"""

from mushka.engine.errors import MushkaError, quoted
from mushka.engine.games import Game
from mushka.i18n import _

from . import deal_drills, edition_2, edition_3, house_drills, run_drills, score_drills, trick_drills
from .dealer import Drill

MENDED: list[dict[str, Drill]] = [edition_2.DRILLS, edition_3.DRILLS]
EDITION = 1 + len(MENDED)
"""The one that new questions, tests and assignments get."""
MAX_SEED = 10**9
_TRICK_DRILLS = deal_drills.DRILLS | trick_drills.DRILLS | score_drills.DRILLS | house_drills.DRILLS


def drills(game: Game, edition: int) -> dict[str, Drill]:
    found = _TRICK_DRILLS if game.has_tricks else run_drills.DRILLS
    for mended in MENDED[: read_edition(str(edition)) - 1]:
        found = {rule: mended.get(rule, drill) for rule, drill in found.items()}
    return found


def stamp(seed: int, edition: int) -> str:
    """A seed as the id of a question or a test holds it: `7` in edition 1, and `7e2` in edition 2."""
    return f"{seed}e{edition}" if edition > 1 else str(seed)


def read_stamp(text: str) -> tuple[int, int]:
    seed, _e, edition = text.partition("e")
    return read_seed(seed), read_edition(edition or "1")


def read_edition(text: str) -> int:
    if not (edition := read_seed(text)):
        raise _damaged(text)
    if edition > 1 + len(MENDED):
        raise MushkaError(_("It comes from a newer version of the course. Open it there."))
    return edition


def read_seed(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 10 and int(text) <= MAX_SEED):
        raise _damaged(text)
    return int(text)


def _damaged(text: str) -> MushkaError:
    return MushkaError(_("The number in this link is damaged: “{text}”.").format(text=quoted(text)))
