"""A match as an entry of the learner's progress: its seed and its moves, and who plays it."""

import json
from contextlib import suppress
from dataclasses import dataclass, field

from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, find_game
from mushka.engine.match import Match
from mushka.i18n import _

from .prepared import split_moves
from .progress import Note, Progress, SavedMatch


@dataclass(frozen=True)
class Players:
    """The people at a table, by player. Bots have the other places."""

    people: dict[int, str] = field(default_factory=lambda: {0: ""})
    """Somebody who plays alone needs no name."""
    hints: bool = True

    @classmethod
    def of(cls, note: Note | None, players: int) -> "Players":
        """Without a readable note it is player 0, alone against bots."""
        with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
            data = json.loads(note.value if note else "")
            people = {int(player): str(name) for player, name in data["people"].items()}
            if people and all(0 <= player < players for player in people):
                return cls(people, bool(data["hints"]))
        return cls()

    def dumps(self) -> str:
        return json.dumps({"people": self.people, "hints": self.hints})


def note_name(entry: SavedMatch) -> str:
    return f"match {entry.game} {entry.players} {entry.seed}"


def company_of(progress: Progress, entry: SavedMatch) -> Players:
    return Players.of(progress.note(note_name(entry)), entry.players)


def to_entry(match: Match, bot: str) -> SavedMatch:
    moves = ";".join(",".join(map(str, deal.moves)) for deal in match.deals)
    house = json.dumps(match.house.changes(), sort_keys=True)
    return SavedMatch(match.game.id, match.players, int(match.seed), house, bot, moves)


def from_entry(entry: SavedMatch, known: Game | None = None) -> Match:
    """Deal again and replay, so that every move is checked. `known` is a game that its id may stand for."""
    game = known if known and known.id == entry.game else find_game(entry.game)
    try:
        match = Match.start(game, entry.players, entry.seed, house=dict(json.loads(entry.house)))
        for number, moves in enumerate(entry.moves.split(";")):
            match = (match.next_deal() if number else match).play(*split_moves(moves))
    except (ValueError, TypeError, RecursionError):
        raise MushkaError(_("That saved match is damaged, and cannot be opened.")) from None
    return match


def is_earlier_state(entry: SavedMatch, later: SavedMatch) -> bool:
    return note_name(entry) == note_name(later) and later.moves.startswith(entry.moves)


def saved_matches(progress: Progress) -> list[SavedMatch]:
    """The latest first, without the earlier states of a match that an old progress file brings back."""
    entries = sorted(progress.of_kind(SavedMatch), key=lambda entry: -entry.time)
    kept: list[SavedMatch] = []
    for entry in entries:
        if not any(is_earlier_state(entry, later) for later in kept):
            kept.append(entry)
    return kept
