"""A match against bots as an entry of the learner's progress: its seed and its moves."""

import json

from ..errors import MushkaError
from ..i18n import _
from ..match import Match
from .prepared import split_moves
from .progress import Progress, SavedMatch


def to_entry(match: Match, bot: str) -> SavedMatch:
    moves = ";".join(",".join(map(str, deal.moves)) for deal in match.deals)
    house = json.dumps(match.house.changes(), sort_keys=True)
    return SavedMatch(match.game.id, match.players, int(match.seed), house, bot, moves)


def from_entry(entry: SavedMatch) -> Match:
    """Deal again and replay, so that every move is checked."""
    try:
        match = Match.start(entry.game, entry.players, entry.seed, house=dict(json.loads(entry.house)))
        for number, moves in enumerate(entry.moves.split(";")):
            match = (match.next_deal() if number else match).play(*split_moves(moves))
    except (ValueError, TypeError, RecursionError):
        raise MushkaError(_("That saved match is damaged, and cannot be opened.")) from None
    return match


def saved_matches(progress: Progress) -> list[SavedMatch]:
    """The latest first, without the earlier states of a match that an old progress file brings back."""
    entries = sorted(progress.of_kind(SavedMatch), key=lambda entry: -entry.time)
    kept: list[SavedMatch] = []
    for entry in entries:
        if not any(later.seed == entry.seed and later.moves.startswith(entry.moves) for later in kept):
            kept.append(entry)
    return kept
