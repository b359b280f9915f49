"""The deals of a challenge, and how one person's moves play them out."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from mushka.chance import Chance
from mushka.engine.games import Game
from mushka.engine.house import House
from mushka.engine.match import Match
from mushka.play import Controller
from mushka.play.opponents import Opponent

from ..packing import cut_short

MOST_DEALS: Final = 5
OF_A_MATCH: Final = ("start", "max_deals", "stake")
"""The house rules about a whole match, which a challenge leaves out."""
OPPONENT: Final = Opponent.of("book")
"""A link holds none of its moves, so it must choose the same in every release."""

Moves = tuple[str, ...]


def of_a_deal(house: House) -> House:
    """Return the house rules that bear on a single deal."""
    return House(**{name: value for name, value in house.changes().items() if name not in OF_A_MATCH})


@dataclass(frozen=True)
class Challenge:
    """So many `deals` of the match that a seed gives, after those `skipped`, for one `player` of that match.

    Each deal begins at the starting score, so that an earlier one can neither change it nor end the match.
    """

    game: Game
    players: int
    seed: int
    house: House
    deals: int
    skipped: int = 0
    player: int = 0

    @classmethod
    def of(cls, match: Match, player: int) -> Challenge:
        """Take the last few finished deals of a match."""
        house = of_a_deal(match.house)
        deals = min(len(match.sheet), MOST_DEALS)
        return cls(match.game, match.players, int(match.seed), house, deals, len(match.sheet) - deals, player)

    def dealt(self, deal: int) -> Match:
        """Return a deal, counted from 0, as a match of its own."""
        before = self.skipped + deal
        dealer = Match.start(self.game, self.players, self.seed).first_dealer + before
        position = self.game.deal(self.players, Chance(self.seed, "deal", before + 1), house=self.house)
        return Match(self.seed, dealer % self.players, (position,))

    def played(self, deal: int, moves: Moves) -> Match:
        """Return a deal after the player's moves and all the opponents' replies."""
        return _played(self, deal, moves)

    def moves_in(self, match: Match, deal: int = -1) -> Moves:
        """Return the player's own moves in a deal of a match."""
        end, seat = match.deals[deal], match.seat_of(self.player, deal)
        return tuple(
            str(move) for before, move in zip(end.line, end.moves, strict=False) if before.to_move == seat
        )

    def gain(self, deal: int, moves: Moves) -> int:
        """Return what the player gained in a finished deal: points written off, or in Lenturlu chips."""
        change = self.played(deal, moves).sheet[0][self.player]
        return -change if self.game.unit == "points" else change


@lru_cache(maxsize=256)
def _played(challenge: Challenge, deal: int, moves: Moves) -> Match:
    match = challenge.dealt(deal)
    controller = Controller(match, OPPONENT.seated(match, [challenge.player]))
    seat = match.seat_of(challenge.player)
    for move in (None, *moves):
        if move is not None:
            verdict = controller.play(controller.number, seat, move)
            if not (verdict and verdict.is_legal and str(verdict.move) == move):
                raise cut_short()  # The verdict itself could name a card that is still hidden.
        while controller.move_bot(controller.number):
            pass
    return controller.match
