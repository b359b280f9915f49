"""A match as an entry of the learner's progress: its id, its seed and its moves, and who plays it."""

import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, find_game
from mushka.engine.games.deal import PLAYERS
from mushka.engine.match import Match
from mushka.engine.naming import signed
from mushka.i18n import _
from mushka.storage.copies import Copies
from mushka.storage.entries import Entries, Entry, Note, SavedMatch
from mushka.storage.keys import MATCH_PEOPLE


@dataclass(frozen=True)
class Players:
    """The people at a table, by player. Bots have the other places."""

    people: dict[int, str] = field(default_factory=lambda: {0: ""})
    """Somebody who plays alone needs no name."""
    hints: bool = True

    @classmethod
    def loads(cls, text: str, players: int) -> "Players":
        """Read what `dumps` wrote. Anything else gives player 0, alone against bots."""
        with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
            data = json.loads(text)
            people = {int(player): str(name) for player, name in data["people"].items()}
            if people and all(0 <= player < players for player in people):
                return cls(people, bool(data["hints"]))
        return cls()

    def dumps(self) -> str:
        return json.dumps({"people": self.people, "hints": self.hints})


class MatchSummary(NamedTuple):
    """What a list of matches shows of one."""

    is_over: bool
    totals: list[str]
    """Each player's points, or in a game for chips the chips won in finished deals, as they are written."""

    @classmethod
    def of(cls, match: Match) -> "MatchSummary":
        if match.scores:
            return cls(match.is_over, [str(score).replace("-", "−") for score in match.scores])
        won = (sum(row[player] for row in match.sheet) for player in range(match.players))
        return cls(match.is_over, [signed(chips) for chips in won])

    @classmethod
    def stored_in(cls, entry: SavedMatch) -> "MatchSummary | None":
        with suppress(ValueError, TypeError, RecursionError):
            is_over, totals = json.loads(entry.standing)
            return cls(bool(is_over), [str(total) for total in totals][: PLAYERS[-1]])
        return None


def to_entry(
    match: Match, bot: str, players: Players | None = None, *, id: str = "", page: str = ""
) -> SavedMatch:
    """Return a copy of the match with this id, or else of a new match."""
    moves = ";".join(",".join(map(str, deal.moves)) for deal in match.deals)
    house = json.dumps(match.house.changes(), sort_keys=True)
    id, people = id or secrets.token_hex(6), (players or Players()).dumps()
    standing = json.dumps(MatchSummary.of(match))
    return SavedMatch(
        match.game.id, match.players, int(match.seed), house, bot, moves, id, people, page, standing
    )


def from_entry(entry: SavedMatch, known: Game | None = None) -> Match:
    """Deal again and replay, so that every move is checked. `known` is a game that its id may stand for."""
    game = known if known and known.id == entry.game else find_game(entry.game)
    try:
        match = Match.start(game, entry.players, entry.seed, house=dict(json.loads(entry.house)))
        for number, moves in enumerate(entry.moves.split(";")):
            match = (match.next_deal() if number else match).play(*filter(None, moves.split(",")))
    except (ValueError, TypeError, RecursionError):
        raise MushkaError(_("That saved match is damaged, and cannot be opened.")) from None
    return match


def players_of(entries: Entries, entry: SavedMatch) -> Players:
    notes = _people_notes(entries, entry)
    return Players.loads(notes[-1].value if notes and not entry.people else entry.people, entry.players)


def _people_notes(entries: Entries, entry: SavedMatch) -> list[Note]:
    """Return the notes that name the people of a copy that was stored without them."""
    return entries.about(Note, f"{MATCH_PEOPLE}{entry.game} {entry.players} {entry.seed}")


def continues(later: SavedMatch, entry: SavedMatch) -> bool:
    """Say whether one copy of a match has every move of another."""
    moves, later_moves = (copy.moves.replace(";", ",;,").rstrip(",") for copy in (entry, later))
    return later.house == entry.house and (not moves or f"{later_moves},".startswith(f"{moves},"))


def saved_matches(entries: Entries) -> Copies[SavedMatch]:
    return Copies(entries, SavedMatch, continues)


def outdated_by(entries: Entries, entry: SavedMatch) -> list[Entry]:
    """Return the stored copies that this one continues, and the notes that only they need."""
    copies = entries.about(SavedMatch, entry.about)
    outdated = saved_matches(entries).outdated_by(entry)
    are_notes_spent = any(not copy.people for copy in outdated) and all(
        copy.people or copy in outdated for copy in copies
    )
    return [*outdated, *(_people_notes(entries, entry) if are_notes_spent else ())]
